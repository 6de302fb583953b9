class hand:
    def isBlackjack(self):
        """Return True if the hand is two cards that make 21, and else False."""


def test_is_blackjack(student):
    """isBlackjack() is true of 21 on two cards, and of no other hand.

    Which two things must both be true?
    """
    assert student.hand_of("A K").isBlackjack()
    for ranks in ["A 9", "K Q", "7 7 7"]:
        assert student.hand_of(ranks).isBlackjack() is False

# Blackjack lab - milestones 1-3
from random import shuffle as mix

PICTURES = {11: "J", 12: "Q", 13: "K", 14: "A"}


class card:

    def __init__(self, suit, rank):
        """rank goes from 2 up to 14"""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """short name, eg Q-Hearts"""
        return "{}-{}".format(PICTURES.get(self._rank, self._rank), self._suit)

    def points(self):
        """what the card is worth by itself"""
        if self._rank == 14:
            return 11
        return min(10, self._rank)


class deck:

    def __init__(self):
        """builds the pack in order"""
        self._pack = list()
        for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
            self._pack.extend(card(suit, rank) for rank in range(2, 15))

    def shuffle(self):
        """mixes the pack"""
        mix(self._pack)

    def draw(self):
        """deals the last card"""
        return self._pack.pop(-1)


class hand:

    def __init__(self, owner="Player"):
        """no cards yet"""
        self._owner = owner
        self._cards = list()

    def add(self, card):
        """adds a card"""
        self._cards.append(card)

    def showFirst(self):
        """first card only"""
        print(self._cards[0].cardInfo())

    def cardList(self):
        """all the cards"""
        print([one.cardInfo() for one in self._cards])

    def showHand(self):
        """everything"""
        print(self._owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """adds up the points, an ace drops to 1 if we are over"""
        values = [one.points() for one in self._cards]
        if sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def test_hand(ranks, expected):
    """checks one tally"""
    trial = hand("Test")
    for rank in ranks:
        trial.add(card("Clubs", rank))
    trial.showHand()
    print("ok" if trial.tally() == expected else "FAILED")


def deal():
    pass


def player_turn():
    pass


def dealer_turn():
    pass


if __name__ == "__main__":
    test_hand([2, 3], 5)
    test_hand([14, 13], 21)
    test_hand([14, 14], 12)
    test_hand([14, 9, 12], 20)

"""Blackjack lab.

Suits are stored as 0-3 and ranks as 1-13.
"""
import random

SUIT_TEXT = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANK_TEXT = [None, "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


class card:

    def __init__(self, suit, rank):
        """Store the two numbers."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Look both numbers up and return the text."""
        return RANK_TEXT[self.rank] + " of " + SUIT_TEXT[self.suit]


class deck:

    def __init__(self):
        """Count through the suits and ranks."""
        self.cards = [card(suit, rank) for suit in range(4) for rank in range(1, 14)]

    def shuffle(self):
        """Use the library shuffle."""
        random.shuffle(self.cards)

    def draw(self):
        """Pop and return."""
        return self.cards.pop()


class hand:

    def __init__(self, owner="Player"):
        """Store the owner; no cards so far."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Store another card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the card at index 0."""
        print(self.owner, "face-up card is the", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards with 'and' between them."""
        print(" and ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Print the three parts in order."""
        print(self.owner, "cards are ", end="")
        self.cardList()
        print(self.owner, "tally is", self.tally())

    def tally(self):
        """Return the Blackjack value."""
        ranks = [item.rank for item in self.cards]
        value = sum(10 if rank > 10 else rank for rank in ranks)
        if 1 in ranks and value + 10 <= 21:
            value = value + 10
        return value


def peek(dealer):
    """Check the dealer's two cards for 21 without showing them."""
    numbers = [11 if item.rank == 1 else item.rank for item in dealer.cards]
    return sum(numbers) == 21


def get_answer(message, valid):
    """Validate the user's answer."""
    while True:
        answer = input(message).strip().lower()
        if answer in valid:
            return answer
        print("Answer with", " or ".join(valid))


def do_player(cards, player):
    """Run the hit/stand loop."""
    while player.tally() < 21:
        if get_answer("Do you hit (h) or stand (s)? ", ["h", "s"]) == "s":
            break
        player.add(cards.draw())
        player.showHand()


def do_dealer(cards, dealer):
    """Run the dealer's loop."""
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()


def do_round(cards, player, dealer):
    """Play the dealt hands and return 'won', 'lost' or 'tied'."""
    if player.tally() == 21:
        dealer.showHand()
        return "tied" if dealer.tally() == 21 else "won"
    if peek(dealer):
        print("The dealer peeks... Blackjack!")
        return "lost"
    do_player(cards, player)
    if player.tally() > 21:
        return "lost"
    do_dealer(cards, dealer)
    if player.tally() == dealer.tally():
        return "tied"
    return "lost" if player.tally() < dealer.tally() <= 21 else "won"


def main():
    """Deal each round and keep the counts."""
    counts = {"won": 0, "lost": 0, "tied": 0}
    while True:
        cards = deck()
        cards.shuffle()
        player, dealer = hand(), hand("Dealer")
        for taker in (dealer, player, dealer, player):
            taker.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        result = do_round(cards, player, dealer)
        counts[result] += 1
        print("You have", result, "the round.")
        print("Rounds won: {won}. Rounds lost: {lost}. Rounds tied: {tied}.".format(**counts))
        if get_answer("Do you continue (c) or quit (q)? ", ["c", "q"]) == "q":
            break


if __name__ == "__main__":
    main()

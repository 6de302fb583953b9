"""Blackjack with the player on the left and the dealer on the right."""
import random
from itertools import zip_longest

COLUMN = 22


class card:
    def __init__(self, suit, rank):
        """Set the suit and rank."""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """Return the card as text."""
        return f"{self._rank} of {self._suit}"

    def points(self):
        """Return the value, with an ace as 1."""
        if self._rank == "Ace":
            return 1
        return int(self._rank) if self._rank.isdecimal() else 10


class deck:
    def __init__(self):
        """Make a standard deck."""
        ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        suits = "Spades Hearts Diamonds Clubs".split()
        self._cards = [card(suit, rank) for suit in suits for rank in ranks]

    def shuffle(self):
        """Shuffle what is left."""
        random.shuffle(self._cards)

    def draw(self):
        """Deal from the end."""
        return self._cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Make an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add to the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print card one."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print each card on a line."""
        for each in self.cards:
            print(each.cardInfo())

    def showHand(self):
        """Print the owner, cards and total."""
        print(self.owner)
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the total."""
        points = [each.points() for each in self.cards]
        soft = sum(points) + 10
        return soft if 1 in points and soft <= 21 else sum(points)


def row(left, right):
    """Print one line of both columns."""
    print(f"{left:^{COLUMN}}|{right:^{COLUMN}}")


def table(player, dealer, hide):
    """Print both hands next to each other."""
    left = [each.cardInfo() for each in player.cards]
    right = [each.cardInfo() for each in dealer.cards]
    if hide:
        right[1] = "(face down)"
    print()
    row("PLAYER", "DEALER")
    row("-" * COLUMN, "-" * COLUMN)
    for pair in zip_longest(left, right, fillvalue=""):
        row(*pair)
    row(f"= {player.tally()}", "= ?" if hide else f"= {dealer.tally()}")


def turns(cards, player, dealer):
    """Let the player move, then the dealer."""
    while player.tally() < 21:
        table(player, dealer, True)
        move = input("hit or stand?".center(2 * COLUMN) + "\n").lower()[:1]
        if move == "h":
            player.add(cards.draw())
        elif move == "s":
            break
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(cards.draw())


def labels(left, right):
    """Return the word to put under each column."""
    if left == right:
        return "tie", "tie"
    if left > 21 or left < right <= 21:
        return "", "*** WINNER ***"
    return "*** WINNER ***", ""


def main():
    """Play rounds and count the wins on each side."""
    history = []
    while True:
        cards = deck()
        cards.shuffle()
        player, dealer = hand(), hand("Dealer")
        for side in (player, dealer, player, dealer):
            side.add(cards.draw())
        turns(cards, player, dealer)
        table(player, dealer, False)
        history.append(labels(player.tally(), dealer.tally()))
        row(*history[-1])
        # a blank on one side means that the other side won
        lefts, rights = zip(*history)
        row(f"wins: {rights.count('')}", f"wins: {lefts.count('')}")
        print(f"ties: {lefts.count('tie')}".center(2 * COLUMN + 1))
        if input("deal or leave?".center(2 * COLUMN) + "\n").lower()[:1] == "l":
            break


if __name__ == "__main__":
    main()

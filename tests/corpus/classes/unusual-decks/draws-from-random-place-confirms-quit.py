"""Blackjack where cards are pulled from anywhere in the pack."""

import random

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Keep the suit and the rank number."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)


class deck:
    """Pick a card, any card."""

    def __init__(self):
        """Lay out all 52."""
        self.fan = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix the fan."""
        random.shuffle(self.fan)

    def draw(self):
        """Pull out a card from a random position."""
        return self.fan.pop(random.randrange(len(self.fan)))


class hand:
    """What one side is holding."""

    def __init__(self, owner="Player"):
        """Begin empty-handed."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Put a card in the hand."""
        self.cards += [card]

    def showFirst(self):
        """Return the text of the face-up card."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Return the text of all the cards."""
        return "  ".join([item.cardInfo() for item in self.cards])

    def showHand(self):
        """Print the whole hand on one line."""
        print(f"{self.owner} -> {self.cardList()} ({self.tally()})")

    def tally(self):
        """Work out the best value of the hand."""
        ranks = [each.rank for each in self.cards]
        points = 0
        for rank in ranks:
            points += min(rank, 10)
        if 1 in ranks and points + 10 <= 21:
            points += 10  # there is room for one ace to be 11
        return points


def yes_no(question):
    """Ask a yes/no question until it is answered."""
    while True:
        reply = input(question + " [y/n] ").strip().lower()
        if reply in {"y", "yes"}:
            return True
        if reply in {"n", "no"}:
            return False
        print("Just y or n please")


def start(pack):
    """Deal and show the opening cards."""
    me, bank = hand(), hand("Dealer")
    for seat in (me, bank) * 2:
        seat.add(pack.draw())
    print("Dealer has", bank.showFirst(), "and one face down")
    me.showHand()
    return me, bank


def my_go(pack, me):
    """Take cards until I say no or cannot."""
    while me.tally() < 21 and yes_no("Another card?"):
        me.add(pack.draw())
        me.showHand()


def bank_go(pack, bank):
    """Play and reveal the dealer's hand."""
    while bank.tally() < 17:
        bank.add(pack.draw())
    bank.showHand()


def outcome(me, bank):
    """Return W, L or D."""
    if me.tally() == 21 and (bank.tally(), len(bank.cards)) != (21, 2):
        return "W"
    if me.tally() > 21 or me.tally() < bank.tally() <= 21:
        return "L"
    return "D" if me.tally() == bank.tally() else "W"


def wants_out():
    """Check twice, in case n was typed by habit."""
    return not yes_no("Keep playing?") and yes_no("Really quit?")


def main():
    """Loop over the rounds."""
    history = ""  # one letter for each round
    while True:
        pack = deck()
        pack.shuffle()
        me, bank = start(pack)
        my_go(pack, me)
        bank_go(pack, bank)
        history += outcome(me, bank)
        print({"W": "You won :)", "L": "You lost :(", "D": "Tie :|"}[history[-1]])
        print(" ".join(f"{letter}:{history.count(letter)}" for letter in "WLD"))
        if wants_out():
            print("See ya")
            return


if __name__ == "__main__":
    main()

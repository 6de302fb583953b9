"""Blackjack. The dealer secretly plays first, then a table of rules picks the winner."""

from collections import Counter
from itertools import product
from random import random

SUIT_NAMES = ["Clubs", "Diamonds", "Hearts", "Spades"]
WORDS = ("Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King").split()
WORTH = dict(zip(WORDS, [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))

# Read from the top. The first test that is true decides the round.
RULES = [
    (lambda you, dealer: you > 21, "losses", "Too many. You lose."),
    (lambda you, dealer: dealer > 21, "wins", "The dealer overdid it. You win."),
    (lambda you, dealer: you > dealer, "wins", "Yours is higher. You win."),
    (lambda you, dealer: you < dealer, "losses", "Yours is lower. You lose."),
    (lambda you, dealer: True, "draws", "Dead even. It is a tie."),
]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep rank and suit together as a pair."""
        self.pair = (rank, suit)

    def cardInfo(self):
        """Spell the card out in words."""
        return "%s of %s" % self.pair


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Pair every suit with every rank."""
        self.remaining = [card(suit, rank) for suit, rank in product(SUIT_NAMES, WORDS)]

    def shuffle(self):
        """Sort the cards by a random number each."""
        self.remaining.sort(key=lambda _: random())

    def draw(self):
        """Cut to the middle of the pack and take that card."""
        return self.remaining.pop(len(self.remaining) // 2)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Begin with an empty tuple of cards."""
        self.owner = owner
        self.contents = ()

    def add(self, card):
        """Make the tuple one card longer."""
        self.contents += (card,)

    def showFirst(self):
        """Return the name of the first card (the handout allows returning)."""
        return self.contents[0].cardInfo()

    def cardList(self):
        """Return all the names with commas between."""
        return ", ".join(map(card.cardInfo, self.contents))

    def showHand(self):
        """Print owner, cards and tally on one line."""
        print(f"{self.owner:>8} | {self.cardList()} | {self.tally()}")

    def tally(self):
        """Add from small to large, so that the aces come last."""
        values = sorted(WORTH[held.pair[0]] for held in self.contents)
        total = 0
        while values:
            value = values.pop(0)
            # Leave room for the other aces, which need 1 each.
            if value == 11 and total + 11 + len(values) > 21:
                value = 1
            total += value
        return total


def opening_hand(owner, pack):
    """Return a new hand with two cards in it."""
    fresh = hand(owner)
    fresh.add(pack.draw())
    fresh.add(pack.draw())
    return fresh


def fill_dealer(dealer, pack):
    """Draw quietly up to 17 or more."""
    if dealer.tally() < 17:
        dealer.add(pack.draw())
        fill_dealer(dealer, pack)


def take_turn(player, pack):
    """Keep offering cards until the player sticks or is bust."""
    player.showHand()
    while player.tally() <= 21:
        match input("Type 'twist' for a card or 'stick' to stop: ").lower().split():
            case ["twist" | "t"]:
                player.add(pack.draw())
                player.showHand()
            case ["stick" | "s"]:
                return
            case _:
                print("That was neither.")


def judge(player, dealer):
    """Return the score column and the message for these hands."""
    if player.tally() == 21:
        # A 21 wins, and only a dealer's two-card 21 can hold it to a tie.
        if dealer.tally() != 21 or len(dealer.contents) > 2:
            return "wins", "Twenty-one. You win."
    for test, column, message in RULES:
        if test(player.tally(), dealer.tally()):
            return column, message


def one_round():
    """Play a round and return its score column."""
    pack = deck()
    pack.shuffle()
    dealer, player = opening_hand("Dealer", pack), opening_hand("Player", pack)
    fill_dealer(dealer, pack)
    print("\nThe dealer's up card is the", dealer.showFirst())
    if player.tally() == 21:
        player.showHand()
    else:
        take_turn(player, pack)
    dealer.showHand()
    column, message = judge(player, dealer)
    print(message)
    return column


def main():
    """Run rounds and keep the ledger."""
    ledger = Counter(wins=0, losses=0, draws=0)
    while True:
        ledger[one_round()] += 1
        print("So far: wins={wins} losses={losses} draws={draws}".format(**ledger))
        if input("Enter for another round, or 'done' to finish: ").strip().lower() == "done":
            break


if __name__ == "__main__":
    main()

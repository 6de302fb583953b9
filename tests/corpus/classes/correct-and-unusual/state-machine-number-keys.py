"""Blackjack as a finite state machine.

Every state is a function that does one thing and returns the next state.
"""

from enum import Enum, IntEnum
from random import SystemRandom
from types import SimpleNamespace

Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Rank = IntEnum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")


class Card:
    """A Suit member paired with a Rank member."""

    def __init__(self, suit, rank):
        """Store both parts."""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """Return e.g. 'Seven of Clubs'. Plain strings work as well as enums."""
        rank = getattr(self._rank, "name", self._rank)
        suit = getattr(self._suit, "name", self._suit)
        return f"{str(rank).title()} of {str(suit).title()}"

    def points(self):
        """Return the value with an ace as 1."""
        return min(int(self._rank), 10)


class Deck:
    """A stack of cards."""

    def __init__(self):
        """Push every combination on the stack."""
        self._stack = [Card(suit, rank) for rank in Rank for suit in Suit]

    def shuffle(self):
        """Shuffle with the operating system's randomness."""
        SystemRandom().shuffle(self._stack)

    def draw(self):
        """Pop the stack."""
        return self._stack.pop()


class Hand:
    """The cards in front of one participant."""

    def __init__(self, owner="Player"):
        """Create an empty hand."""
        self._owner = owner
        self._cards = []

    def __len__(self):
        """Return the number of cards."""
        return len(self._cards)

    def add(self, card):
        """Receive one card."""
        self._cards.append(card)

    def showFirst(self):
        """Print only the face-up card."""
        print(f"[{self._owner}] face up: {self._cards[0].cardInfo()}")

    def cardList(self):
        """Print a bullet for each card."""
        for held in self._cards:
            print("   *", held.cardInfo())

    def showHand(self):
        """Print heading, cards and value."""
        print(f"[{self._owner}]")
        self.cardList()
        print("   value:", self.tally())

    def tally(self):
        """Return the best of all the totals that the aces allow."""
        totals = {0}
        for held in self._cards:
            options = (1, 11) if held.points() == 1 else (held.points(),)
            totals = {total + option for total in totals for option in options}
        return max((total for total in totals if total <= 21), default=min(totals))


def choose(*options):
    """Show numbered options and return the chosen one."""
    numbered = {str(number): text for number, text in enumerate(options, 1)}
    while True:
        for number, text in numbered.items():
            print(f"  {number}) {text}")
        picked = input("Selection: ").strip()
        if picked in numbered:
            return numbered[picked]
        print("Invalid selection.")


def dealing(table):
    """State: lay out a new round."""
    table.deck = Deck()
    table.deck.shuffle()
    table.player, table.dealer = Hand(), Hand("Dealer")
    for receiver in (table.dealer, table.player) * 2:
        receiver.add(table.deck.draw())
    table.dealer.showFirst()
    table.player.showHand()
    return judging if table.player.tally() == 21 else deciding


def deciding(table):
    """State: wait for the player's move."""
    return hitting if choose("Hit", "Stand") == "Hit" else dealer_drawing


def hitting(table):
    """State: the player takes a card. At 21 they are simply asked again."""
    table.player.add(table.deck.draw())
    table.player.showHand()
    return judging if table.player.tally() > 21 else deciding


def dealer_drawing(table):
    """State: repeats itself until the dealer has 17."""
    if table.dealer.tally() >= 17:
        return judging
    table.dealer.add(table.deck.draw())
    return dealer_drawing


def strength(cards):
    """Rank a hand: bust is lowest, a two-card 21 is highest."""
    if cards.tally() > 21:
        return 0
    return 22 if (cards.tally(), len(cards)) == (21, 2) else cards.tally()


def judging(table):
    """State: work out the outcome."""
    table.dealer.showHand()
    mine, theirs = strength(table.player), strength(table.dealer)
    # the player's 21 loses only to a dealer blackjack
    if mine > theirs or mine == theirs == 21:
        table.outcome = "PLAYER WINS"
    elif mine == theirs:
        table.outcome = "PUSH"
    else:
        table.outcome = "DEALER WINS"
    return scoring


def scoring(table):
    """State: record and report."""
    table.counts[table.outcome] += 1
    print("RESULT:", table.outcome)
    print("wins={} losses={} draws={}".format(*table.counts.values()))
    return offering


def offering(table):
    """State: go on, or halt the machine with None."""
    return dealing if choose("New round", "Exit") == "New round" else None


def main():
    """Drive the machine."""
    table = SimpleNamespace(counts={"PLAYER WINS": 0, "DEALER WINS": 0, "PUSH": 0})
    state = dealing
    while state:
        state = state(table)


if __name__ == "__main__":
    main()

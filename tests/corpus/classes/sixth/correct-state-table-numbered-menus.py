"""Blackjack as a finite state machine.

I program conveyor controllers in the daytime, so this is laid out the same way:
every step is a function that does its job and hands back the step to run next.
"""
import random
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Rank = Enum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")

LIMIT = 21
DEALER_SETPOINT = 17


class Card:
    """A suit and a rank."""

    def __init__(self, suit, rank):
        """Latch both inputs."""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """Give the card in words, such as 'Seven of Clubs'."""
        rank = getattr(self._rank, "name", str(self._rank))
        suit = getattr(self._suit, "name", str(self._suit))
        return f"{rank.title()} of {suit.title()}"

    @property
    def low_value(self):
        """Points with an ace taken as one."""
        return min(self._rank.value, 10)


class Deck:
    """First in, first out buffer of cards."""

    def __init__(self):
        """Load one card of every suit and rank."""
        self._buffer = [Card(suit, rank) for rank in Rank for suit in Suit]

    def shuffle(self):
        """Sort on a random key, which mixes the buffer."""
        self._buffer.sort(key=lambda _: random.random())

    def draw(self):
        """Take the front card off and return it."""
        front, *self._buffer = self._buffer
        return front


class Hand:
    """The cards at one seat."""

    def __init__(self, owner="Player"):
        """Label the seat and leave it empty."""
        self.owner = owner
        self.held = ()

    def add(self, card):
        """Put the card at the end."""
        self.held += (card,)

    def showFirst(self):
        """Print only the face-up card."""
        print(f"{self.owner} face up > {self.held[0].cardInfo()}")

    def cardList(self):
        """Print all the cards on a line."""
        print("   " + " / ".join(each.cardInfo() for each in self.held))

    def showHand(self):
        """Print a full readout of this seat."""
        print(f"{self.owner} holds >")
        self.cardList()
        print(f"   total = {self.tally()}")

    def tally(self):
        """Return the best of all the totals that the aces allow."""
        totals = {0}
        for each in self.held:
            options = (1, 11) if each.low_value == 1 else (each.low_value,)
            totals = {total + option for total in totals for option in options}
        return max((total for total in totals if total <= LIMIT), default=min(totals))

    def strength(self):
        """Return a number to compare hands by. A two-card 21 outranks all others."""
        if self.tally() > LIMIT:
            return 0
        return self.tally() + (self.tally() == LIMIT and len(self.held) == 2)


@dataclass
class Table:
    """Everything that the steps share."""

    pack: Deck = None
    player: Hand = None
    dealer: Hand = None
    outcome: str = ""
    counters: Counter = field(default_factory=Counter)


def picks_first(first, second):
    """Offer a menu of two and return True if the first is picked."""
    while (entry := input(f"1) {first}   2) {second}   > ").strip()) not in ("1", "2"):
        print("Only 1 or 2, please.")
    return entry == "1"


def step_deal(table):
    """Set up a new pack and two hands of two cards."""
    table.pack, table.player, table.dealer = Deck(), Hand(), Hand("Dealer")
    table.pack.shuffle()
    for seat in (table.player, table.dealer) * 2:
        seat.add(table.pack.draw())
    print("=" * 44)
    table.dealer.showFirst()
    return step_player


def step_player(table):
    """Take one decision from the player."""
    table.player.showHand()
    if table.player.tally() >= LIMIT:
        return step_judge  # nothing more to decide at 21 or above
    if picks_first("Hit", "Stand"):
        table.player.add(table.pack.draw())
        return step_player
    return step_dealer


def step_dealer(table):
    """Feed the dealer one card per pass until the setpoint is reached."""
    if table.dealer.tally() >= DEALER_SETPOINT:
        return step_judge
    table.dealer.add(table.pack.draw())
    return step_dealer


def step_judge(table):
    """Turn the dealer's cards over and announce the result."""
    table.dealer.showHand()
    # The dealer never draws after a player bust, so both cannot be zero.
    margin = table.player.strength() - table.dealer.strength()
    table.outcome = "win" if margin > 0 else "loss" if margin < 0 else "draw"
    print({"win": "Player wins.", "loss": "Dealer wins.", "draw": "Push."}[table.outcome])
    return step_count


def step_count(table):
    """Bump the right counter and display all three."""
    seen = table.counters
    seen[table.outcome] += 1
    print(f"[ wins {seen['win']:03} | losses {seen['loss']:03} | draws {seen['draw']:03} ]")
    return step_again


def step_again(_table):
    """Go back to the deal, or stop the machine."""
    return step_deal if picks_first("Another round", "Quit") else None


def main():
    """Run steps until one has no successor."""
    table = Table()
    step = step_deal
    while step:
        step = step(table)


if __name__ == "__main__":
    main()

"""Console Blackjack, modelled as a small state machine.

Each phase of a round is a method that returns the phase to run next.
The round never prints its own news: it publishes events to listeners.
"""

from __future__ import annotations

import itertools
import random
from collections import Counter, deque
from dataclasses import dataclass
from enum import Enum
from typing import Callable

LIMIT = 21
DEALER_FLOOR = 17
PIPS = {str(n): n for n in range(2, 11)} | {"Jack": 10, "Queen": 10, "King": 10, "Ace": 1}
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")


class Verdict(Enum):
    """How a round ended, from the player's side."""

    WIN = "The round goes to you. You win!"
    LOSS = "The round goes to the house. You lose."
    PUSH = "Push. Honours even."


@dataclass(frozen=True)
class Card:
    """An immutable playing card."""

    suit: str
    rank: str

    def cardInfo(self) -> str:
        """Return the card's full name."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """Fifty-two cards, drawn from the left."""

    def __init__(self) -> None:
        """Build one card for every suit and rank."""
        self._pile = deque(itertools.starmap(Card, itertools.product(SUITS, PIPS)))

    def shuffle(self) -> None:
        """Replace the pile with a random permutation of itself."""
        self._pile = deque(random.sample(list(self._pile), len(self._pile)))

    def draw(self) -> Card:
        """Remove and return the top card."""
        return self._pile.popleft()


class Hand:
    """The cards in front of one participant."""

    def __init__(self, owner: str = "Player") -> None:
        """Start empty."""
        self.owner = owner
        self._held: tuple[Card, ...] = ()

    def add(self, card: Card) -> None:
        """Accept one more card."""
        self._held += (card,)

    def showFirst(self) -> None:
        """Print only the up-card."""
        print(f"{self.owner} up-card | {self._held[0].cardInfo()}")

    def cardList(self) -> None:
        """Print all the cards on one line."""
        print(" / ".join(map(Card.cardInfo, self._held)))

    def showHand(self) -> None:
        """Print owner, cards and value."""
        print(f"{self.owner} | ", end="")
        self.cardList()
        print(f"{self.owner} value | {self.tally()}")

    def tally(self) -> int:
        """Return the best total over every way of counting the aces."""
        totals = {0}
        for held in self._held:
            worths = (1, 11) if held.rank == "Ace" else (PIPS[held.rank],)
            totals = {total + worth for total in totals for worth in worths}
        return max((total for total in totals if total <= LIMIT), default=min(totals))

    @property
    def natural(self) -> bool:
        """Tell whether this is 21 on two cards."""
        return len(self._held) == 2 and self.tally() == LIMIT


def choose(question: str, *options: str) -> str:
    """Ask until the reply is the start of one option, and return that option."""
    while True:
        reply = input(f"{question} <{'|'.join(options)}> ").strip().casefold()
        matches = [option for option in options if option.startswith(reply)]
        if len(matches) == 1:
            return matches[0]
        print("Unrecognised command.")


class Round:
    """One deal, from shuffle to verdict."""

    def __init__(self, publish: Callable[[str], None]) -> None:
        """Set out a deck and two empty hands."""
        self.publish = publish
        self.deck = Deck()
        self.player = Hand()
        self.dealer = Hand("Dealer")

    def run(self) -> Verdict:
        """Step through the phases until one of them returns None."""
        phase = self._opening
        while phase is not None:
            phase = phase()
        return self._verdict()

    def _opening(self):
        """Deal alternately, player first."""
        self.deck.shuffle()
        for seat in (self.player, self.dealer) * 2:
            seat.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()
        # A natural on either side leaves nothing to decide.
        return self._reveal if self.player.natural or self.dealer.natural else self._decision

    def _decision(self):
        """Take a single decision from the player."""
        if choose("Your move", "hit", "stand") == "stand":
            return self._house
        self.player.add(self.deck.draw())
        self.player.showHand()
        return self._decision if self.player.tally() < LIMIT else self._reveal

    def _house(self):
        """Draw for the dealer up to the floor."""
        while self.dealer.tally() < DEALER_FLOOR:
            self.dealer.add(self.deck.draw())
            self.publish("The dealer takes a card.")
        return self._reveal

    def _reveal(self):
        """Turn the dealer's cards over; this is the last phase."""
        self.dealer.showHand()

    def _verdict(self) -> Verdict:
        """Compare the two hands."""
        ours, theirs = self.player.tally(), self.dealer.tally()
        if ours > LIMIT:
            return Verdict.LOSS
        if theirs > LIMIT or ours > theirs:
            return Verdict.WIN
        return Verdict.PUSH if ours == theirs else Verdict.LOSS


def report(ledger: Counter) -> None:
    """Print the running record."""
    print(f"wins={ledger[Verdict.WIN]} losses={ledger[Verdict.LOSS]} draws={ledger[Verdict.PUSH]}")


def main() -> None:
    """Run rounds until the player leaves."""
    ledger: Counter = Counter()
    for number in itertools.count(1):
        print(f"\n:: Round {number} ::")
        verdict = Round(publish=print).run()
        print(verdict.value)
        ledger[verdict] += 1
        report(ledger)
        if choose("What next?", "deal", "exit") == "exit":
            break


if __name__ == "__main__":
    main()

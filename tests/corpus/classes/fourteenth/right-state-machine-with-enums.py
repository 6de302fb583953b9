"""Blackjack as a finite state machine (we did these in digital logic)."""
from __future__ import annotations

from collections import Counter, deque
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from random import sample


@dataclass(frozen=True)
class Card:
    suit: str
    rank: str

    def cardInfo(self) -> str:
        """Short form, rank then suit."""
        return f"{self.rank}{self.suit}"

    def options(self) -> tuple[int, ...]:
        """Every value this card is allowed to take."""
        match self.rank:
            case "A":
                return (1, 11)
            case "J" | "Q" | "K":
                return (10,)
            case number:
                return (int(number),)


class Deck:
    def __init__(self) -> None:
        """Cartesian product of suits and ranks."""
        ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self._queue = deque(Card(*pair) for pair in product("♠♥♦♣", ranks))

    def shuffle(self) -> None:
        """Replace the queue with a random permutation of itself."""
        self._queue = deque(sample(list(self._queue), len(self._queue)))

    def draw(self) -> Card:
        """Dequeue the top card."""
        return self._queue.popleft()


class Hand:
    def __init__(self, owner: str = "Player") -> None:
        """An empty hand with a label."""
        self.owner = owner
        self._held: tuple[Card, ...] = ()

    def add(self, card: Card) -> None:
        """Extend the hand by one card."""
        self._held += (card,)

    def showFirst(self) -> str:
        """Text for the up card."""
        return self._held[0].cardInfo()

    def cardList(self) -> str:
        """Text for all of the cards."""
        return " ".join(map(Card.cardInfo, self._held))

    def showHand(self) -> None:
        """One line summary of the hand."""
        print(f"{self.owner:>6} | {self.cardList()} => {self.tally()}")

    def tally(self) -> int:
        """Best sum over every way of counting the aces."""
        sums = {sum(combo) for combo in product(*(held.options() for held in self._held))}
        return max((total for total in sums if total <= 21), default=min(sums))


class State(Enum):
    DEAL = auto()
    PLAYER = auto()
    DEALER = auto()
    SETTLE = auto()
    AGAIN = auto()
    DONE = auto()


class Machine:
    """Each handler does one step and returns the next state."""

    def __init__(self) -> None:
        """Start with an empty record."""
        self.record = Counter()

    def on_deal(self) -> State:
        """New deck, new hands."""
        self.deck, self.you, self.house = Deck(), Hand(), Hand("Dealer")
        self.deck.shuffle()
        for seat in (self.house, self.house, self.you, self.you):
            seat.add(self.deck.draw())
        print(f"\nDealer | {self.house.showFirst()} ??")
        self.you.showHand()
        # naturals skip both turns
        return State.SETTLE if 21 in (self.you.tally(), self.house.tally()) else State.PLAYER

    def on_player(self) -> State:
        """Read one move. Unknown input is a self loop."""
        match input("hit / stand > ").casefold().strip():
            case "h" | "hit":
                self.you.add(self.deck.draw())
                self.you.showHand()
                return State.SETTLE if self.you.tally() >= 21 else State.PLAYER
            case "s" | "stand":
                return State.DEALER
        return State.PLAYER

    def on_dealer(self) -> State:
        """One dealer decision."""
        if self.house.tally() >= 17:
            return State.SETTLE
        self.house.add(self.deck.draw())
        return State.DEALER

    def on_settle(self) -> State:
        """Compare the hands and record the outcome."""
        self.house.showHand()
        # a bust hand ranks below everything
        mine, theirs = (-1 if seat.tally() > 21 else seat.tally()
                        for seat in (self.you, self.house))
        outcome = "tied" if mine == theirs else "won" if mine > theirs else "lost"
        self.record[outcome] += 1
        print(f"You {outcome}.")
        print(" / ".join(f"{key} {self.record[key]}" for key in ("won", "lost", "tied")))
        return State.AGAIN

    def on_again(self) -> State:
        """Deal again or halt."""
        transitions = {"deal": State.DEAL, "d": State.DEAL, "quit": State.DONE, "q": State.DONE}
        return transitions.get(input("deal / quit > ").casefold().strip(), State.AGAIN)

    def run(self) -> None:
        """Step until the final state."""
        state = State.DEAL
        while state is not State.DONE:
            state = getattr(self, f"on_{state.name.lower()}")()


if __name__ == "__main__":
    Machine().run()

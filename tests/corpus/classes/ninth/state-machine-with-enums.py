"""Blackjack as a finite state machine. Every state is a function that returns the next one."""
from __future__ import annotations

import random
from collections import Counter, deque
from enum import Enum
from itertools import product

Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Rank = Enum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")


class Result(Enum):
    WIN = "You win."
    LOSS = "You lose."
    DRAW = "It's a draw."


class Card:
    def __init__(self, suit: Suit, rank: Rank):
        self.suit, self.rank = suit, rank

    def cardInfo(self) -> str:
        return f"{self.rank.name.title()} of {self.suit.name.title()}"

    __repr__ = cardInfo

    @property
    def values(self) -> set[int]:
        """Everything this card could be worth."""
        return {1, 11} if self.rank is Rank.ACE else {min(self.rank.value, 10)}


class Deck:
    def __init__(self):
        self._cards = deque(Card(s, r) for s, r in product(Suit, Rank))

    def __len__(self):
        return len(self._cards)

    def shuffle(self) -> None:
        random.shuffle(self._cards)

    def draw(self) -> Card:
        return self._cards.popleft()


class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self._cards: list[Card] = []

    def add(self, card: Card) -> None:
        self._cards.append(card)

    def showFirst(self) -> None:
        print(f"{self.owner}: {self._cards[0]}, [hidden]")

    def cardList(self) -> None:
        print(*self._cards, sep=", ", end=" ")

    def showHand(self) -> None:
        print(f"{self.owner}: ", end="")
        self.cardList()
        print(f"=> {self.tally()}")

    def tally(self) -> int:
        """Work out every possible total, and pick the best one."""
        totals = {0}
        for c in self._cards:
            totals = {t + v for t in totals for v in c.values}
        return max((t for t in totals if t <= 21), default=min(totals))


class Context:
    """Data shared between the states."""

    def __init__(self):
        self.deck = self.player = self.dealer = self.result = None
        self.history = Counter()


def dealing(ctx):
    """Fresh deck, fresh hands."""
    ctx.deck, ctx.player, ctx.dealer = Deck(), Hand(), Hand("Dealer")
    ctx.deck.shuffle()
    for target in [ctx.dealer] * 2 + [ctx.player] * 2:
        target.add(ctx.deck.draw())
    print(f"\n--- round {ctx.history.total() + 1} ---")
    ctx.dealer.showFirst()
    ctx.player.showHand()
    # the dealer peeks, so a natural on either side skips both turns
    return showdown if 21 in (ctx.player.tally(), ctx.dealer.tally()) else choosing


def choosing(ctx):
    """Read one move."""
    match input("hit / stand > ").casefold().strip():
        case "h" | "hit":
            ctx.player.add(ctx.deck.draw())
            ctx.player.showHand()
            return showdown if ctx.player.tally() > 21 else choosing
        case "s" | "stand":
            return house
        case other:
            print(f"unknown command {other!r}")
            return choosing


def house(ctx):
    """One dealer decision per visit."""
    if ctx.dealer.tally() >= 17:
        return showdown
    ctx.dealer.add(ctx.deck.draw())
    return house


def showdown(ctx):
    """Reveal and compare."""
    ctx.dealer.showHand()
    p, d = ctx.player.tally(), ctx.dealer.tally()
    if p > 21 or p < d <= 21:
        ctx.result = Result.LOSS
    else:
        ctx.result = Result.DRAW if p == d else Result.WIN
    print(ctx.result.value)
    return scoring


def scoring(ctx):
    """Record the result and print the running score."""
    h = ctx.history
    h[ctx.result] += 1
    print(f"wins {h[Result.WIN]}, losses {h[Result.LOSS]}, draws {h[Result.DRAW]}")
    return between_rounds


def between_rounds(ctx):
    """None is the halting state."""
    routes = {"y": dealing, "yes": dealing, "n": None, "no": None}
    return routes.get(input("again? yes / no > ").casefold().strip(), between_rounds)


def main():
    ctx, state = Context(), dealing
    while state:
        state = state(ctx)


if __name__ == "__main__":
    main()

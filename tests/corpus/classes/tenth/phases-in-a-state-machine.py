# Blackjack as a state machine (same trick I used for a platformer).
# Every phase is a function that gets the table and returns the next phase.

from collections import Counter
from dataclasses import dataclass
from itertools import product
from random import randrange
from types import SimpleNamespace

POINTS = {str(n): n for n in range(2, 11)} | {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
LIMIT = 21
DEALER_STOP = 17


@dataclass(frozen=True)
class Card:
    suit: str
    rank: str

    def cardInfo(self) -> str:
        """Human readable name."""
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self) -> None:
        """All 52 combinations."""
        suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
        self._cards = [Card(*pair) for pair in product(suits, POINTS)]

    def __len__(self) -> int:
        return len(self._cards)

    def shuffle(self) -> None:
        """Fisher-Yates, from the back."""
        for i in range(len(self) - 1, 0, -1):
            j = randrange(i + 1)
            self._cards[i], self._cards[j] = self._cards[j], self._cards[i]

    def draw(self) -> Card:
        """Pop from the front."""
        return self._cards.pop(0)


class Hand:
    def __init__(self, owner: str = "Player") -> None:
        self.owner = owner
        self._cards: list[Card] = []

    def add(self, card: Card) -> None:
        self._cards.append(card)

    def showFirst(self) -> None:
        """Print only the up card."""
        print(f"{self.owner} up card: {self._cards[0].cardInfo()}")

    def cardList(self) -> None:
        """One bullet per card."""
        for c in self._cards:
            print("  *", c.cardInfo())

    def showHand(self) -> None:
        """Owner, bullets, value."""
        print(f"[{self.owner}]")
        self.cardList()
        print("  =", self.tally())

    def tally(self) -> int:
        """Aces start high and get knocked down one at a time."""
        value = sum(POINTS[c.rank] for c in self._cards)
        for c in self._cards:
            if c.rank == "Ace" and value > LIMIT:
                value -= 10
        return value


def dealing(table):
    """New hands; skip to the showdown if anyone has a natural."""
    if len(table.deck) < 26:  # the cut card
        table.deck = Deck()
        table.deck.shuffle()
        print("(reshuffled)")
    table.you, table.house = Hand(), Hand("Dealer")
    for seat in (table.house, table.house, table.you, table.you):
        seat.add(table.deck.draw())
    table.house.showFirst()
    if LIMIT in (table.you.tally(), table.house.tally()):
        return showdown
    return deciding


def deciding(table):
    """One decision from the player."""
    table.you.showHand()
    match input("hit / stand > ").strip().casefold():
        case "h" | "hit":
            table.you.add(table.deck.draw())
            return deciding if table.you.tally() < LIMIT else showdown
        case "s" | "stand":
            return house_drawing
        case _:
            print("Unknown command.")
            return deciding


def house_drawing(table):
    """One decision from the dealer."""
    if table.house.tally() >= DEALER_STOP:
        return showdown
    table.house.add(table.deck.draw())
    print("Dealer takes a card.")
    return house_drawing


def showdown(table):
    """Reveal both hands and record the result."""
    table.you.showHand()
    table.house.showHand()
    you, house = table.you.tally(), table.house.tally()
    if you > LIMIT or you < house <= LIMIT:
        key, text = "losses", "You lose."
    elif you == house:
        key, text = "draws", "It's a draw."
    else:
        key, text = "wins", "You win."
    table.score[key] += 1
    print(text)
    print(" | ".join(f"{k}: {table.score[k]}" for k in ("wins", "losses", "draws")))
    return between_rounds


def between_rounds(table):
    """None is the stop state."""
    reply = input("continue / quit > ").strip().casefold()
    exits = {"c": dealing, "continue": dealing, "q": None, "quit": None}
    return exits.get(reply, between_rounds)


def main():
    """Turn the crank until a phase returns None."""
    table = SimpleNamespace(deck=Deck(), score=Counter())
    table.deck.shuffle()
    phase = dealing
    while phase:
        phase = phase(table)


if __name__ == "__main__":
    main()

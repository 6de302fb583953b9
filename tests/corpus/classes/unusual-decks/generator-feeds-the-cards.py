"""Blackjack. A generator supplies cards for ever, one deck after another."""

import random
from enum import Enum

SUITS = "♠♥♦♣"
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    """A card such as [Q♥]."""

    def __init__(self, suit, rank):
        """Store the suit symbol and the rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Give back the card as short text."""
        return f"[{self.rank}{self.suit}]"


class deck:
    """Fifty-two cards."""

    def __init__(self):
        """Pair each suit with each rank."""
        self._cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Shuffle, and return the deck so that calls can be chained."""
        random.shuffle(self._cards)
        return self

    def draw(self):
        """Remove a card and return it."""
        return self._cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ": ", end="")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        low = sum(min(RANKS.index(item.rank) + 1, 10) for item in self.cards)
        has_ace = any(item.rank == "A" for item in self.cards)
        # Two elevens would be 22, so at most one ace is ever high.
        return low + 10 if has_ace and low <= 11 else low


class Result(Enum):
    """How a round can end."""

    WIN = "you win"
    LOSS = "dealer wins"
    DRAW = "push"


def card_supply(table):
    """Yield cards, skipping any whose twin is on the table."""
    while True:
        pack = deck().shuffle()
        # held cards are left out of this pass through the deck
        showing = {item.cardInfo() for seat in table for item in seat.cards}
        for _ in range(52):
            candidate = pack.draw()
            if candidate.cardInfo() not in showing:
                yield candidate


def prefers(first: str, second: str) -> bool:
    """Offer two words, each of which can be cut to its first letter."""
    while True:
        said = input(f"{first} or {second}? [{first[0]}/{second[0]}] ").lower().strip()
        for word in (first, second):
            if said in (word, word[0]):
                return word == first


def seat_everyone(supply, table) -> None:
    """Replace the hands with newly dealt ones."""
    table[:] = [hand(), hand("Dealer")]
    for seat in table * 2:
        seat.add(next(supply))


def act(supply, player) -> None:
    """Take the player's decisions."""
    player.showHand()
    while player.tally() < 21 and prefers("hit", "stand"):
        player.add(next(supply))
        player.showHand()


def react(supply, player, dealer) -> None:
    """Take the dealer's cards."""
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(next(supply))
    dealer.showHand()


def decide(player: int, dealer: int) -> Result:
    """Judge two totals."""
    if player > 21:
        return Result.LOSS
    if player == dealer:
        return Result.DRAW
    return Result.WIN if dealer > 21 or player > dealer else Result.LOSS


def main() -> None:
    """Play until done."""
    table = []
    supply = card_supply(table)
    totals = {result: 0 for result in Result}
    while True:
        seat_everyone(supply, table)
        player, dealer = table
        dealer.showFirst()
        act(supply, player)
        react(supply, player, dealer)
        result = decide(player.tally(), dealer.tally())
        totals[result] += 1
        print(result.value)
        print("wins: {}, losses: {}, draws: {}".format(*totals.values()))
        if not prefers("again", "done"):
            break


if __name__ == "__main__":
    main()

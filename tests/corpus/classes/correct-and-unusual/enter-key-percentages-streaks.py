"""Blackjack for people who like statistics. Mostly played with the Enter key."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
HARD_VALUE = {"Ace": 1, **{str(pips): pips for pips in range(2, 11)},
              "Jack": 10, "Queen": 10, "King": 10}


@dataclass(frozen=True)
class card:
    """An immutable card. The dataclass writes __init__(self, suit, rank)."""

    suit: str
    rank: str

    def cardInfo(self) -> str:
        """Return rank and suit in words."""
        return f"{self.rank} of {self.suit}"


class deck:
    """52 cards that never move, and a list of the positions still to be dealt."""

    def __init__(self) -> None:
        """Create the cards and their dealing order."""
        self.catalogue = tuple(card(suit, rank) for suit in SUITS for rank in HARD_VALUE)
        self.order = list(range(52))

    def shuffle(self) -> None:
        """Permute the dealing order."""
        random.shuffle(self.order)

    def draw(self) -> card:
        """Use up the next position and return its card."""
        return self.catalogue[self.order.pop()]


class hand:
    """A sample from the deck."""

    def __init__(self, owner: str = "Player") -> None:
        """Start with an empty sample."""
        self.owner = owner
        self.cards: list[card] = []

    def add(self, card: card) -> None:
        """Include one card."""
        self.cards.append(card)

    def showFirst(self) -> None:
        """Print the visible card."""
        print(f"{self.owner} upcard: {self.cards[0].cardInfo()}")

    def cardList(self) -> None:
        """Print all cards."""
        print(" / ".join(item.cardInfo() for item in self.cards))

    def showHand(self) -> None:
        """Print owner, cards and total, marking soft totals."""
        print(self.owner, end=": ")
        self.cardList()
        print(f"  total {self.tally()} ({'hard' if self.tally() == self.hard() else 'soft'})")

    def hard(self) -> int:
        """Return the total with every ace as 1."""
        return sum(HARD_VALUE[item.rank] for item in self.cards)

    def tally(self) -> int:
        """Return the best total. At most one ace can ever be 11."""
        has_ace = any(item.rank == "Ace" for item in self.cards)
        return self.hard() + (10 if has_ace and self.hard() <= 11 else 0)


def bust_risk(player: hand) -> float:
    """Estimate the chance that one more card busts, as if from a full deck."""
    return sum(player.hard() + value > 21 for value in HARD_VALUE.values()) / 13


def deal(pack: deck) -> tuple[hand, hand]:
    """Deal alternately and show what may be seen."""
    player, dealer = hand(), hand("Dealer")
    for turn in range(4):
        (player if turn % 2 else dealer).add(pack.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def take_hits(pack: deck, player: hand) -> None:
    """Enter hits and s stands."""
    while player.tally() < 21:
        print(f"  risk of busting: about {bust_risk(player):.0%}")
        reply = input("Enter = hit, s = stand: ").strip().lower()
        if reply == "s":
            break
        if reply:
            print("Not understood.")
            continue
        player.add(pack.draw())
        player.showHand()


def fill_dealer(pack: deck, dealer: hand) -> None:
    """Apply the dealer's fixed strategy."""
    while dealer.tally() <= 16:
        dealer.add(pack.draw())


def classify(mine: int, theirs: int) -> str:
    """Turn two totals into win, loss or draw."""
    if mine > 21:
        return "loss"
    margin = mine - (theirs if theirs <= 21 else 0)
    return "win" if margin > 0 else "loss" if margin < 0 else "draw"


def trial() -> str:
    """Play one round."""
    pack = deck()
    pack.shuffle()
    player, dealer = deal(pack)
    # the dealer peeks, so a dealer blackjack stops the round here
    if dealer.tally() < 21:
        take_hits(pack, player)
    if player.tally() < 21:
        fill_dealer(pack, dealer)
    dealer.showHand()
    return classify(player.tally(), dealer.tally())


def report(results: list[str]) -> None:
    """Print counts, shares and streaks."""
    counts, played = Counter(results), len(results)
    runs = [(kind, len(list(group))) for kind, group in groupby(results)]
    best = max((length for kind, length in runs if kind == "win"), default=0)
    print(f"Round {played} is a {results[-1]} for you.")
    print(" | ".join(f"{label} {counts[kind]}/{played} ({counts[kind] / played:.1%})"
                     for label, kind in (("Won", "win"), ("Lost", "loss"), ("Drawn", "draw"))))
    print(f"Current streak: {runs[-1][1]} x {runs[-1][0]}. Longest winning streak: {best}.")


def main() -> None:
    """Collect results until the player stops."""
    results = []
    while True:
        results.append(trial())
        report(results)
        if input("Enter = next round, q = quit: ").strip().lower() == "q":
            return
        print()


if __name__ == "__main__":
    main()

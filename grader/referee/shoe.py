"""Turns a deal's ranks into the cards that the sandbox gives each side."""

import random
from functools import lru_cache

from grader.lab.cards import LABELS, SUITS
from grader.sandbox.game import DEALER, NOBODY, PLAYER, Deal

# Low cards follow the deal's own, so that a wrong draw shows itself without ending the round.
SPARE = {PLAYER: "2 3 5 4 6 7 8 9 10", DEALER: "2 3 2 5 3 6 7 8 9 10", NOBODY: "7 8 7 8"}
OWN_DECK = {PLAYER: "", DEALER: "", NOBODY: ""}


@lru_cache(maxsize=2048)
def shoe_for(deal: Deal) -> dict[str, str]:
    """Return each side's cards, and then its spares."""
    if not deal.player and not deal.dealer:
        return OWN_DECK
    used: set[str] = set()
    ranks = {PLAYER: deal.player, DEALER: deal.dealer, NOBODY: ""}
    cards = {side: _with_suits(ranks[side], side, used) for side in ranks}
    return {side: " ".join(cards[side] + _with_suits(SPARE[side], side, used)) for side in ranks}


def shuffled_shoe(seed: int) -> dict[str, str]:
    """Return cards at random, in place of a deck of the game's own that does not work."""
    cards = random.Random(seed).sample(LABELS, len(LABELS))
    return {PLAYER: " ".join(cards[:20]), DEALER: " ".join(cards[20:48]), NOBODY: cards[48]}


def _with_suits(ranks: str, side: str, used: set[str]) -> list[str]:
    # A card's suit depends on its place alone where it can, so two deals differ only as written.
    suits = list(SUITS)
    labels = []
    for place, rank in enumerate(ranks.split(), 2 if side == DEALER else 0):
        for step in range(4):
            label = rank + suits[(place + step) % 4]
            if label not in used:
                break
        used.add(label)
        labels.append(label)
    return labels

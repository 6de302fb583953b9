"""Stacks the cards so that each side gets the ones that a deal means it to."""

import random
from collections import Counter
from functools import lru_cache

from grader.lab.cards import LABELS, SUITS
from grader.referee.plan import DEALER, NOBODY, PLAYER, Deal, Habits, Plan

# Low cards follow the deal's own, so that a wrong draw shows itself without ending the round.
SPARE = {PLAYER: "4 3 5 4 6 7 8 9", DEALER: "2 3 2 5 3 6 7 8 9 9", NOBODY: "7 8 7 8"}
AHEAD = 16


class Shoe:
    """Guesses who gets each next card. `corrections` holds what earlier attempts proved."""

    def __init__(self, plan: Plan, habits: Habits, corrections: dict[int, str], own: bool) -> None:
        """`own` says whether the game's own deck can supply the rounds that have no deal."""
        self.plan, self.habits, self.corrections, self.own = plan, habits, corrections, own
        self.meant: list[str] = []  # for each draw of the sitting
        self.pending: list[str] = []
        self.begin_round(0)

    def begin_round(self, index: int) -> None:
        """Set out the cards for a round."""
        self.first = len(self.meant)
        self.index = index

    def stack(self, after_a_hit: bool = False) -> list[str]:
        """Return the cards for the draws to come, or none to leave them to the game's deck."""
        if self.index >= len(self.plan.deals):
            self.pending = []
            chance = None if self.own else random.Random(self.plan.seed * 1000 + len(self.meant))
            return chance.sample(LABELS, AHEAD) if chance else []
        so_far = "".join(self.meant[self.first :])
        guess = PLAYER if after_a_hit else self.habits.opening[len(so_far) :]
        self.pending = list(guess.ljust(AHEAD, DEALER))
        for index, side in self.corrections.items():
            if 0 <= index - len(self.meant) < len(self.pending):
                self.pending[index - len(self.meant)] = side
        return _stacked(self.plan.deals[self.index], so_far, "".join(self.pending))[:]

    def drawn(self, count: int) -> str:
        """Note that the game took some cards, and return whom the first was meant for."""
        self.meant += (self.pending + [""] * count)[:count]
        del self.pending[:count]
        return self.meant[-count]

    def went_astray(self, count: int) -> None:
        """Note that the last cards began a round that was not expected yet."""
        self.meant[len(self.meant) - count :] = [""] * count
        self.pending = []

    def correct(self, received: list[str]) -> bool:
        """Learn from the first card that went to the wrong side. Tell whether there was one."""
        for index, (meant, got) in enumerate(zip(self.meant, received, strict=False)):
            is_burnt = received[index : index + 2] == [NOBODY, PLAYER] and meant == PLAYER
            if meant and (is_burnt or got not in (meant, NOBODY)):
                self.corrections[index] = got
                return True
        return False


@lru_cache(maxsize=512)
def _queues(deal: Deal) -> dict[str, list[str]]:
    """Return the cards for each side, and then its spares."""
    used, ranks = Counter[str](), {PLAYER: deal.player, DEALER: deal.dealer, NOBODY: ""}
    queues = {side: _suited(ranks[side].split(), used, side) for side in ranks}
    for side, queue in queues.items():
        queue += _suited(SPARE[side].split(), used, side)
    return queues


@lru_cache(maxsize=4096)
def _stacked(deal: Deal, so_far: str, sides: str) -> list[str]:
    """Return each side's next card in turn, given the sides that have had one so far."""
    queues = _queues(deal)
    taken, cards = Counter(so_far), []
    for side in sides:
        cards.append(queues[side][min(taken[side], len(queues[side]) - 1)])
        taken[side] += 1
    return cards


def _suited(ranks: list[str], used: Counter[str], side: str) -> list[str]:
    # A card's suit depends on its place alone where it can, so two deals differ only as written.
    labels = []
    for place, rank in enumerate(ranks, 2 * (side == DEALER)):
        choices = [rank + list(SUITS)[(place + step) % 4] for step in range(4)]
        labels.append(min(choices, key=used.__getitem__))
        used[labels[-1]] += 1
    return labels

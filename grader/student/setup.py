"""What is known of a program's classes, and which of their methods the grader plays instead."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from grader.lab.cards import LABELS, best_total, rank_of
from grader.sandbox.run_error import RunError
from grader.sandbox.script import DeckRun
from grader.student.catalog import Catalog


class Substitute(Enum):
    """How the grader plays a method that has failed its check."""

    INSTEAD = "the student's own is not called"
    AFTER_OWN = "the student's own still runs first, since the game may read what it stores"


@dataclass(frozen=True)
class Setup:
    """How one program is run. It goes with every request to the sandbox."""

    # Found by `survey`, before any check.
    classes: tuple[str, ...] = ()  # those of card, deck and hand that are defined
    load_error: RunError | None = None  # what stops the top level of the file
    definitions_only: bool = False  # the top level hangs, so it is left out
    first_deck: DeckRun = field(default_factory=DeckRun)
    deck_cards: Catalog = field(default_factory=Catalog)  # which of the deck's cards is which
    # The cards that checks use: the deck's, or else some of the grader's own spelling.
    catalog: Catalog = field(default_factory=Catalog)
    plain_cards: bool = False  # hands take what the deck holds, such as strings, for cards

    # Found by the checks of the classes. This is how one bug is charged once.
    broken: frozenset[str] = frozenset()  # methods that failed their check, such as "hand.tally"
    substitutes: Mapping[str, Substitute] = field(default_factory=dict)  # by a name such as "tally"
    hands_share_cards: bool = False  # so a check loads the program afresh for each hand
    own_lists: bool = False  # and in a game, each new hand is given lists of its own

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each card's label, by whatever the sandbox calls it."""
        labels = {label: label for label in LABELS}
        for label, recipe in self.deck_cards.recipes.items():
            if isinstance(recipe, str):
                labels[recipe] = label
        return labels

    @cached_property
    def doubles(self) -> dict[str, str]:
        """For each card that the deck lacks, the one that plays it: of its rank, or its value."""
        known = list(self.catalog.recipes)
        doubles = {}
        for label in LABELS:
            if known and label not in self.catalog.recipes:
                worth_the_same = [c for c in known if best_total([c]) == best_total([label])]
                doubles[label] = (self.catalog.having(rank_of(label)) or worth_the_same or known)[0]
        return doubles

    @cached_property
    def recipes(self) -> dict[str, object]:
        """How the sandbox makes the card for each label."""
        recipes: dict[str, object] = dict(self.catalog.recipes)
        for label, double in self.doubles.items():
            recipes[label] = recipes[double]
        return recipes

    def with_substitute(self, method: str, how: Substitute | None) -> "Setup":
        """Return a setup in which the grader plays a method, or with None in which it does not."""
        substitutes = dict(self.substitutes)
        if how:
            substitutes[method] = how
        else:
            substitutes.pop(method, None)
        return replace(self, substitutes=substitutes)

"""This term's rules: one small value, read from the rubric."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from string import Template

from grader.lab.cards import best_total, is_soft
from grader.lab.interface import INTERFACE, NewMethod

VALUES = {
    "dealer_stands_on": ["17", "15", "16", "18", "19"],
    "soft_17": ["stand", "hit"],
    "ties": ["push", "dealer"],
    "names": ["course", "pep8"],
}


def snake_case(name: str) -> str:
    """Return a method's name as PEP 8 would spell it: `cardInfo` becomes `card_info`."""
    return re.sub(r"(?<=[a-z0-9])[A-Z]", r"_\g<0>", name).lower()


PEP_8 = {name: name.title() for name in INTERFACE}
PEP_8 |= {method: snake_case(method) for methods in INTERFACE.values() for method in methods}


@dataclass(frozen=True)
class House:
    """The house rules. The defaults are the course's own."""

    dealer_stands_on: int = 17
    soft_17: str = "stand"
    ties: str = "push"
    names: str = "course"
    new_methods: tuple[NewMethod, ...] = ()

    @property
    def is_possible(self) -> bool:
        """Whether the rules go together."""
        return self.soft_17 == "stand" or self.dealer_stands_on == 17

    @property
    def has_pushes(self) -> bool:
        """Whether a round can be a draw."""
        return self.ties == "push"

    def dealer_draws(self, cards: Sequence[str]) -> bool:
        """Tell whether a dealer with these cards must take another."""
        total = best_total(cards)
        if total == self.dealer_stands_on:
            return self.soft_17 == "hit" and is_soft(cards)
        return total < self.dealer_stands_on

    def name(self, course_name: str) -> str:
        """Return what this term calls a class or a method."""
        return self.renamed.get(course_name, course_name)

    def course_name(self, name: str) -> str:
        """Undo `name`."""
        return next((old for old, new in self.renamed.items() if new == name), name)

    @property
    def renamed(self) -> dict[str, str]:
        """This term's name for each class and method, if they are not the course's."""
        if self.names != "pep8":
            return {}
        return PEP_8 | {method.name: snake_case(method.name) for method in self.new_methods}

    def say(self, text: str) -> str:
        """Fill in words such as `$limit`, and give the methods in a text this term's names."""
        limit = self.dealer_stands_on
        draws = f"until reaching {limit} or more"
        stands = f"on {limit} or more, soft {limit} too"
        if self.soft_17 == "hit":
            draws += ", and on a soft 17"
            stands = f"on {limit} or more, but not on a soft 17"
        filled = Template(text).safe_substitute(
            limit=limit,
            draws=draws,
            stands=stands,
            ties="are a draw" if self.has_pushes else "go to the dealer",
            counts="wins, losses and draws" if self.has_pushes else "wins and losses",
        )
        return self.rename(filled)

    def rename(self, text: str) -> str:
        """Give this term's names to the classes and methods that a message calls."""
        return re.sub(r"\b\w+(?=\(\))", lambda called: self.name(called[0]), text)


COURSE = House()


def every_house() -> Iterator[House]:
    """Yield each allowed mix of the rules."""
    for limit, soft_17, ties, names in product(*VALUES.values()):
        house = House(int(limit), soft_17, ties, names)
        if house.is_possible:
            yield house

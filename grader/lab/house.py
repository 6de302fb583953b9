"""This term's rules: one small value, read from the rubric."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from string import Template

from grader.lab.cards import best_total, is_soft
from grader.lab.interface import INTERFACE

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
        return total < self.dealer_stands_on + (self.soft_17 == "hit" and is_soft(cards))

    def name(self, course_name: str) -> str:
        """Return what this term calls a class or a method."""
        return PEP_8.get(course_name, course_name) if self.names == "pep8" else course_name

    def say(self, text: str) -> str:
        """Fill in words such as `$limit`, and give the methods in a text this term's names."""
        limit, hits_soft = self.dealer_stands_on, self.soft_17 == "hit"
        return self.rename(
            Template(text).safe_substitute(
                limit=limit,
                draws=f"until reaching {limit} or more" + ", and on a soft 17" * hits_soft,
                stands=f"on {limit} or more, "
                + ("but not on a soft 17" if hits_soft else f"soft {limit} too"),
                ties="are a draw" if self.has_pushes else "go to the dealer",
                counts="wins, losses and draws" if self.has_pushes else "wins and losses",
            )
        )

    def rename(self, text: str) -> str:
        """Give this term's names to the classes and methods that a message calls."""
        return re.sub(r"\b\w+(?=\(\))", lambda called: self.name(called[0]), text)


COURSE = House()


def every_house() -> Iterator[House]:
    """Yield each allowed mix of the rules."""
    houses = (House(int(limit), *others) for limit, *others in product(*VALUES.values()))
    return (house for house in houses if house.is_possible)

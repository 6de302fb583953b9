"""The checks: plain functions, one module a milestone.

A check's id is its module's GROUP and its name without `test_`. The first paragraph of its
docstring is the title that the student reads, and the second is the hint. Both may use
words such as `$limit`, which `House.say` fills in from the rules.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module

from grader.lab.house import COURSE, House

# In running order: a later check leans on what an earlier one found.
MODULES = [
    f"{__name__}.test_{name}"
    for name in ("card", "deck", "hand", "round", "result", "sitting", "lab", "style", "bonus")
]


@dataclass(frozen=True)
class Check:
    """What is known of a check before it runs."""

    id: str
    title: str
    hint: str
    milestone: str
    function: Callable[..., None]

    @cached_property
    def takes(self) -> list[str]:
        """What it is handed: some of `student`, `table` and `work`."""
        return [*inspect.signature(self.function).parameters]


@cache
def all_checks(house: House = COURSE) -> dict[str, Check]:
    """Return every check by its id, in running order."""
    found = {}
    for module in map(import_module, MODULES):
        for name, function in vars(module).items():
            if name.startswith("test_"):
                title, _, hint = house.say(inspect.getdoc(function) or name).partition("\n\n")
                check_id = f"{module.GROUP}.{name.removeprefix('test_')}"
                found[check_id] = Check(
                    check_id, title, " ".join(hint.split()), module.MILESTONE, function
                )
    return found

"""The checks: plain functions, one module a milestone.

A module declares its GROUP, its KIND and its MILESTONE. A check's id is the group and its name
without `test_`. The first paragraph of its docstring is the title that the student reads, and the
second is the hint. Both may use words such as `$limit`, which `House.say` fills in from the rules.
"""

from functools import cache
from importlib import import_module

from grader.checks.declare import Check, read_check
from grader.lab.house import COURSE, House

__all__ = ["Check", "all_checks"]

# In running order: a later check leans on what an earlier one found.
MODULES = ("card", "deck", "hand", "round", "result", "sitting", "lab", "style", "bonus")


@cache
def all_checks(house: House = COURSE) -> dict[str, Check]:
    """Return the grader's own checks by their ids, in running order."""
    checks = {}
    for topic in MODULES:
        module = import_module(f"{__name__}.test_{topic}")
        for name, function in vars(module).items():
            if name.startswith("test_"):
                check = read_check(function, module.GROUP, module.KIND, module.MILESTONE, house)
                checks[check.id] = check
    return checks

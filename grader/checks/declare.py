"""What a check declares about itself."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from grader.lab.house import House
from grader.lab.interface import METHOD_ROLES
from grader.student.program import Program
from grader.verdicts import CheckKind

Function = TypeVar("Function", bound=Callable[..., None])


@dataclass(frozen=True)
class Deduction:
    """What a failed deduction takes off."""

    points: float  # unless the rubric gives another number
    # It never takes more than was earned by the checks that this is true of.
    covers: Callable[["Check", Program], bool]


@dataclass(frozen=True)
class Check:
    """What is known of a check before it runs."""

    id: str
    title: str
    hint: str
    kind: CheckKind
    milestone: str
    function: Callable[..., None]
    takes: tuple[str, ...]  # its parameters, such as `student` or `table`
    method: str = ""  # that a check of a class tests, such as "hand.tally"
    deduction: Deduction | None = None
    is_the_courses: bool = False  # it comes from course_checks.py

    @property
    def class_name(self) -> str:
        """The class whose method it tests, or ""."""
        return self.method.partition(".")[0]


def about(method: str) -> Callable[[Function], Function]:
    """Declare the method that a check tests, such as "hand.tally"."""
    if method not in METHOD_ROLES:
        raise ValueError(f"{method} is not in lab/interface.py")
    return _declaring("method", method)


def deduction(
    points: float, covers: Callable[[Check, Program], bool]
) -> Callable[[Function], Function]:
    """Declare what a check takes off when it fails. See `Deduction`."""
    return _declaring("deduction", Deduction(points, covers))


def _declaring(name: str, value: object) -> Callable[[Function], Function]:
    def declare(function: Function) -> Function:
        setattr(function, name, value)
        return function

    return declare


def read_check(
    function: Callable[..., None], group: str, kind: CheckKind, milestone: str, house: House
) -> Check:
    """Return the check that a function is, worded for some house rules."""
    name = function.__name__
    title, _, hint = house.say(inspect.getdoc(function) or name).partition("\n\n")
    return Check(
        id=f"{group}.{name.removeprefix('test_')}",
        title=title,
        hint=" ".join(hint.split()),
        kind=kind,
        milestone=milestone,
        function=function,
        takes=tuple(inspect.signature(function).parameters),
        method=getattr(function, "method", ""),
        deduction=getattr(function, "deduction", None),
    )

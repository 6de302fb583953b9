"""The ways in which a check ends other than by passing, and the evidence that they carry."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field
from typing import TypeVar

from grader.enums import TextEnum
from grader.sandbox.run_error import RunError

Self = TypeVar("Self", bound="Verdict")
CAUSE, PLACE = "cause", "place"
DECKS_SHARE_CARDS = "a new deck is not full"  # a cause that a class's check and a game's both meet


class Status(TextEnum):
    """How a check ended."""

    PASSED = "passed"
    FAILED = "failed"
    BLOCKED = "blocked"
    REVIEW = "review"


class CheckKind(TextEnum):
    """What a check is about. That decides when it runs, and how it is scored."""

    CLASS = "class"
    GAME = "game"
    DEDUCTION = "deduction"  # takes points off, in place of the checks that it saves
    STYLE = "style"  # earned in part
    EXTENSION = "extension"  # left out when the program does not attempt it
    MANUAL = "manual"  # marked by a person


@dataclass
class Ending:
    """One distinct way in which a game's rounds end, for a person to read when the grader can't."""

    text: str  # as it was printed
    rounds: int  # how many ended so
    due: list[str]  # the results that the rules gave in those rounds, such as "a win"
    checks: list[str]  # the ids of the checks that those rounds belong to
    hands: dict[str, list[str]]  # the cards of one such round


@dataclass
class Evidence:
    """The smallest case that shows a verdict. Cards are labels, such as "KS"."""

    hands: dict[str, list[str]] = field(default_factory=dict)
    keys: list[str] = field(default_factory=list)
    screen: str = ""
    # With these two, the same game can be dealt again.
    stack: list[str] = field(default_factory=list)
    seed: int | None = None
    deals: list[list[str]] = field(default_factory=list)  # each round's ranks, as they were meant
    nearest_right: list[str] = field(default_factory=list)  # the ranks of a like round that passed
    repeated: bool = False  # it shows only when the method is called a second time
    endings: list[Ending] = field(default_factory=list)  # when no result could be read


@dataclass
class Finding:
    """A remark on one line of the student's source. Line 0 means the whole file.

    A `cause` is a line that there is evidence against. A `place` is only where a crash surfaced,
    where a function begins, or a line that `did` something in the failing case.
    """

    file: str
    line: int
    text: str
    kind: str = CAUSE
    did: str = ""  # it follows "which", as in "printed the score"


class Verdict(Exception):
    """Ends a check. The message is written for the student."""

    status = Status.FAILED

    def __init__(
        self,
        message: str,
        hint: str = "",
        evidence: Evidence | None = None,
        run_error: RunError | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.own_message = message  # before those of other faults are added to it
        self.names_others = False  # some have been added
        self.after_repairs = False  # it is about the program as the grader had edited it
        self.hint = hint
        self.evidence = evidence
        self.run_error = run_error
        self.findings: list[Finding] = []
        self.share = 0.0  # of the check's points; only style is earned in part
        self.cause: Hashable = message  # faults with the same cause are charged once
        self.incidental = False  # see `in_passing`
        self.charged_by_the_game = False  # a check of the game put it under one of a class
        if run_error and run_error.line:
            self.findings.append(Finding(run_error.file, run_error.line, message, PLACE))
            self.cause = f"{run_error.file}:{run_error.line}"

    def because(self: Self, cause: Hashable) -> Self:
        """Name the cause, where other cases of the same bug would be worded differently."""
        self.cause = cause
        return self

    def also(self, other: "Verdict", lead: str = "Also") -> None:
        """Add another verdict's message to this one's."""
        self.message += f" {lead}: {other.message}"
        self.names_others = True

    def in_passing(self: Self) -> Self:
        """Return a copy for a check that met this on its way. Another should take the blame."""
        twin = copy(self)
        twin.incidental = True
        return twin


class Fault(Verdict):
    """The program is wrong."""

    @classmethod
    def asserted(cls, error: AssertionError) -> "Fault":
        """Return the fault for an `assert` that failed. With no words, it is a cause of its own."""
        fault = cls(str(error) or "Your program does not do this.")
        return fault if error.args else fault.because(object())


class NotWritten(Fault):
    """A class or a method is missing, or still a stub."""


class Stub(NotWritten):
    """A method is there, with no code in it."""


class Blocked(Verdict):
    """The check cannot run until something else is fixed."""

    status = Status.BLOCKED
    waits_for = ""

    def until(self, what: str) -> "Blocked":
        """Name what must be fixed: a check's id, or a method such as "deck.draw"."""
        self.waits_for = what
        return self


class NeverArose(Blocked):
    """The case that a check is about did not come up."""


class NotYet(Blocked):
    """The check waits for a part of the lab that is not written."""


class Review(Verdict):
    """The grader cannot tell, so a person must."""

    status = Status.REVIEW


class GraderFailed(Review):
    """The grader itself went wrong."""


class NotAttempted(Verdict):
    """The program does not have this optional extension, so the check is left out."""

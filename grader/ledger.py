"""What the checks saw of one submission. Who takes the blame is settled afterwards."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from grader.verdicts import Fault, Verdict


class Ledger:
    """For each check, how each of its cases ended: with a verdict, or with None for right."""

    def __init__(self) -> None:
        self.check = ""  # the one that is running
        self.cases: dict[str, list[Verdict | None]] = defaultdict(list)
        self.judged: set[str] = set()  # checks that are made of cases, and not one case
        self.tested: dict[str, str] = {}  # the method that a check is about, such as "hand.add"

    def note(self, verdict: Verdict | None, under: str = "") -> None:
        """Add a case to the running check, or to the one that it belongs under."""
        self.cases[under or self.check].append(verdict and verdict.with_traceback(None))

    @contextmanager
    def case(self) -> Iterator[None]:
        """Note how a block ends and go on, so that one fault hides no other."""
        self.judged.add(self.check)
        try:
            yield
        except Verdict as verdict:
            self.note(verdict)
        except AssertionError as error:
            self.note(Fault.asserted(error))
        else:
            self.note(None)

"""What the checks saw of one submission. Who takes the blame is settled afterwards."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from grader.verdicts import Fault, Verdict

Cases = dict[str, list[Verdict | None]]  # by check. None is a case that went right


class Ledger:
    """For each check, how each of its cases ended: with a verdict, or with None for right."""

    def __init__(self) -> None:
        self.check = ""  # the one that is running
        self.cases: Cases = defaultdict(list)
        self.judged: set[str] = set()  # checks that are made of cases, and not one case

    def note(self, verdict: Verdict | None, under: str = "") -> None:
        """Add a case to the running check. A game that miscounts puts it `under` "hand.aces"."""
        if verdict and under:
            verdict.charged_by_the_game = True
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


def merged(*parts: Cases) -> Cases:
    """Return the cases of several ledgers as one. A check may have cases in more than one."""
    whole: Cases = {}
    for part in parts:
        for check, cases in part.items():
            whole.setdefault(check, []).extend(cases)
    return whole


def passed(cases: Cases) -> list[str]:
    """Return the checks whose every case went right."""
    return [check for check, verdicts in cases.items() if verdicts and not any(verdicts)]

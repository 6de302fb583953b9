"""Repairs the typos that stop a program, so that the rest of it can be marked.

`source/` proposes small edits. Each is tried by running the program, and the one that gets it
furthest is kept.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from grader import game
from grader.game import Progress, Ranks
from grader.referee.table import Table
from grader.sandbox.handle import Sandbox
from grader.sandbox.run_error import ErrorKind
from grader.source.edits import Edit
from grader.source.model import Source
from grader.source.nodes import UNREADABLE
from grader.source.typos import crashes
from grader.source.typos.game import for_a_dead_answer, for_a_wrong_answer, for_no_game
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.survey import first_crash, survey
from grader.verdicts import Fault, Finding, NotWritten, Verdict

# A win, a loss, a hit, a dealer's draw, and face cards.
ORDINARY = [
    ("10 9", "10 8"),
    ("4 5", "10 8"),
    ("7 4 9", "10 9"),
    ("10 K", "10 2 7"),
    ("J Q", "10 9"),
]
# Once one typo is charged, those in these rounds are repaired too.
RARER = [
    ("7 4 8", "10 9"),
    ("10 5 7", "10 8"),
    ("10 8", "10 6 6"),
    ("A K", "10 9"),
    ("10 9", "A K"),
    ("A K", "A Q"),
    ("10 5 6", "10 9"),
    ("A 6 10 3", "10 K"),
]
MOST_EDITS = 40  # that are tried on one submission
NEEDED_KEYS = ("hit", "stand", "again")  # answers without which other checks cannot run
TYPO_ERRORS = ("NameError", "AttributeError", "UnboundLocalError")
Candidate = tuple[int, Edit]  # which of the program's files, and the edit
Gain = tuple[int, ...]  # larger is better, and empty is no gain


@dataclass(frozen=True)
class Repaired:
    """A program as it is marked, and what it took to make it run."""

    program: Program
    setup: Setup
    table: Table
    repairs: tuple[Finding, ...]  # of syntax and of crashes. `lab.runs` charges for these
    stop: Verdict | None  # what stopped the program as it was handed in
    unaided: "Trial"  # after `repair_crashes`, and so with no substitutes
    edits_tried: int


@dataclass(frozen=True)
class Trial:
    """One version of the program, and how far it got."""

    program: Program
    setup: Setup
    table: Table
    progress: Progress

    @property
    def stop(self) -> Verdict | None:
        """What stopped it."""
        return self.progress.stop

    @property
    def distance(self) -> tuple[int, int]:
        """How far it got, in a form that can be compared."""
        return self.progress.rounds, self.progress.length


def as_handed_in(runner: Runner) -> Repaired:
    """Return a program for checks of the game, with nothing tried and nothing repaired."""
    program, setup = runner.program, runner.setup
    table = game.make_table(runner.box, program, setup)
    return Repaired(
        program, setup, table, (), None, Trial(program, setup, table, Progress(None, 0)), 0
    )


def repair_crashes(box: Sandbox, program: Program) -> Repaired:
    """Run a program as it was handed in, and repair the typos that stop it."""
    syntax_repairs = [repair for source in program.sources for repair in source.repairs]
    search = _Search(box, syntax_repairs, edits_tried=0)
    setup = survey(box, program)
    first = search.trial(program, setup, ORDINARY)
    stop = first.stop
    # An index that is out of range may be bad luck in one shuffle, as with `randint(0, 52)`.
    may_be_luck = stop and stop.run_error and stop.run_error.exception == "IndexError"
    if may_be_luck and not search.trial(program, setup, ORDINARY, luck=1).stop:
        stop = None
    best = search.repair_crashes(first, last_resort=False)
    repairs = tuple(search.repairs)
    return Repaired(best.program, best.setup, best.table, repairs, stop, best, search.edits_tried)


def repair_game(box: Sandbox, repaired: Repaired, setup: Setup) -> Repaired:
    """Get the game ready for its checks, with the substitutes that those of the classes chose.

    Only now may a crashing line be left out: before, the crash might have been a method's.
    """
    search = _Search(box, list(repaired.repairs), repaired.edits_tried)
    unaided = repaired.unaided
    best = replace(unaided, setup=setup)
    if unaided.stop or setup.substitutes != unaided.setup.substitutes or setup.hands_share_cards:
        aided = search.trial(unaided.program, setup, ORDINARY)
        is_our_doing = aided.stop and not unaided.stop
        if not is_our_doing:
            best = search.repair_crashes(aided, last_resort=True)
    if not game.probe(best.table):
        best = search.repair_keys(best)
    return replace(
        repaired,
        program=best.program,
        setup=best.setup,
        table=best.table,
        repairs=tuple(search.repairs),
        edits_tried=search.edits_tried,
    )


class _Search:
    """Tries edits, within one submission's allowance of them."""

    def __init__(self, box: Sandbox, repairs: list[Finding], edits_tried: int) -> None:
        self.box = box
        self.repairs = repairs
        self.edits_tried = edits_tried

    def trial(self, program: Program, setup: Setup, deals: Sequence[Ranks], luck: int = 0) -> Trial:
        """Play some deals. In a file with no game, make a deck, a card and a hand instead."""
        table = game.make_table(self.box, program, setup, luck)
        if program.asks_anything:
            return Trial(program, setup, table, game.how_far(table, deals))
        stage, fault = first_crash(Runner(self.box, program, setup))
        return Trial(program, setup, table, Progress(fault, stage))

    def repair_crashes(self, trial: Trial, last_resort: bool) -> Trial:
        """Keep taking the edit that gets the program furthest."""
        if not trial.stop and self.repairs:
            trial = self.trial(trial.program, trial.setup, ORDINARY + RARER)
        while trial.stop:
            may_leave_out = last_resort and trial.progress.rounds < len(ORDINARY)
            edits = _edits_for(trial.program, trial.stop, may_leave_out)
            best = self._best(edits, trial, ORDINARY + RARER, _distance_gained)
            if not best:
                break
            repair, trial = best
            self.repairs.append(repair)
        if trial.progress.rounds >= len(ORDINARY):  # a crash in a rarer round is its check's
            return replace(trial, progress=replace(trial.progress, stop=None))
        return trial

    def repair_keys(self, trial: Trial) -> Trial:
        """Make a dead answer work. Its own check still fails, and the others are not held up."""
        faults: dict[str, Verdict] = {}
        for key in NEEDED_KEYS:
            fault = game.dead_keys(trial.table).get(key)
            if not isinstance(fault, Fault) or isinstance(fault, NotWritten):
                continue
            if fault.run_error:
                edits = _edits_for(trial.program, fault, may_leave_out=False)
            else:
                edits = _in_each_file(trial.program, for_a_wrong_answer)
            best = self._best(edits, trial, ORDINARY, _keys_gained)
            if best:
                repair, better = best
                fault.findings = [repair]
                faults |= dict.fromkeys(_dead_keys(trial) - _dead_keys(better), fault)
                trial = better
        game.charge_repaired_keys(trial.table, faults)
        return trial

    def _best(
        self,
        edits: Iterator[Candidate],
        before: Trial,
        deals: Sequence[Ranks],
        gain: Callable[[Trial, Trial], Gain],
    ) -> tuple[Finding, Trial] | None:
        """Return the edit that gains most, and its trial, if one does any good."""
        best = None
        most: Gain = ()
        for index, edit in list(islice(edits, MOST_EDITS - self.edits_tried)):
            with suppress(*UNREADABLE):
                sources = list(before.program.running)
                sources[index] = sources[index].after(edit)
                self.edits_tried += 1
                program = before.program.edited(sources)
                after = self.trial(program, survey(self.box, program, before.setup), deals)
                gained = gain(before, after)
                if gained > most:
                    best, most = (sources[index].finding(edit), after), gained
                if gained and not after.stop:
                    break
        return best


def _edits_for(program: Program, stop: Verdict, may_leave_out: bool) -> Iterator[Candidate]:
    """Yield the edits that might get a program past what stopped it."""
    error = stop.run_error
    if program.syntax_error:  # what it misses may have been set aside
        return
    if not error:
        finder = for_no_game if isinstance(stop, NotWritten) else for_a_dead_answer
        yield from _in_each_file(program, finder)
        return
    for index, source in enumerate(program.running):
        if source.name == error.file and error.kind in (ErrorKind.CRASH, ErrorKind.PACKAGE):
            for edit in crashes.for_a_crash(source, error.line, error.text):
                yield index, edit
            if may_leave_out and error.kind == ErrorKind.CRASH:
                for edit in crashes.last_resorts(source, error.line, error.text):
                    yield index, edit


def _in_each_file(
    program: Program, finder: Callable[[Source], Iterator[Edit]]
) -> Iterator[Candidate]:
    for index, source in enumerate(program.running):
        for edit in finder(source):
            yield index, edit


def _distance_gained(before: Trial, after: Trial) -> Gain:
    """Rank an edit: it must get further, or as far with another typo in the way."""
    old = before.stop.run_error if before.stop else None
    new = after.stop.run_error if after.stop else None
    if after.stop and (new == old or after.distance < before.distance):
        return after.distance if after.progress.rounds > before.progress.rounds else ()
    if new and new.kind == ErrorKind.RECURSION:
        return ()
    if isinstance(after.stop, NotWritten) and not old:
        return ()
    is_same_line = old and new and after.distance == before.distance and new.line == old.line
    if is_same_line and new and new.exception not in TYPO_ERRORS:
        return (*after.distance, 0)
    return (*after.distance, 1)


def _keys_gained(before: Trial, after: Trial) -> Gain:
    if after.stop:
        return ()
    gained = len(_dead_keys(before)) - len(_dead_keys(after))
    return (gained,) if gained > 0 else ()


def _dead_keys(trial: Trial) -> set[str]:
    return game.dead_keys(trial.table).keys() & set(NEEDED_KEYS)

"""One marked program, set up again so that its failures can be watched and edits tried on it."""

from functools import cached_property
from typing import NamedTuple

from grader import game
from grader.checks import Check
from grader.checks.running import run_check
from grader.grading.lines.meter import MeteredSandbox
from grader.guesses import Guesses
from grader.ledger import Ledger
from grader.referee import deals
from grader.referee.rules import Rule
from grader.referee.table import Table
from grader.repairs import Repaired, as_handed_in, repair_crashes, repair_game
from grader.results import RUNS, CheckResult, Result
from grader.rubric import Rubric
from grader.sandbox.game import Deal
from grader.sandbox.script import Step
from grader.student.confirm import confirm_names
from grader.student.program import Program, read_program
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.student import Student
from grader.student.survey import survey
from grader.submission import Submission
from grader.verdicts import CheckKind, Status, Verdict

MOST_ROUNDS = 6  # of a failing case that is played again for each edit
# Rounds that an edit is apt to spoil, when it only moves a bug from one round to another.
EDGES = [
    Deal("A 10", "A 10"),
    Deal("A 10", "10 4 7"),
    Deal("10 6 6", "10 4 8"),
    Deal("10 8", "10 7"),
    Deal("10 8", "10 6 4"),
    Deal("10 8", "A 6"),
]
Seen = list[Verdict | None]  # how each of a check's cases ended


class ClassRun(NamedTuple):
    """One run of a check of the classes."""

    runner: Runner
    seen: Seen
    last_calls: list[Step]
    setup_after: Setup


def run_on_the_classes(check: Check, runner: Runner) -> ClassRun:
    """Run one check of the classes by itself."""
    ledger, student = Ledger(), Student(runner, check.method)
    run_check(check, ledger, student=student)
    return ClassRun(runner, ledger.cases[check.id], student.script.last_sent, student.setup)


class Workbench:
    """Use it in a `with`. Each part is set up only when some failure needs it.

    A check is run on what it was marked on: with the typos repaired, and with substitutes for the
    methods that had failed before it. So one bug does not hide the next.
    """

    def __init__(self, submission: Submission, result: Result, rubric: Rubric) -> None:
        self.rubric = rubric
        self.checks = {check.id: check for check in result.checks}
        self.box = MeteredSandbox()
        work = submission.as_graded(result.program)
        self._read = read_program(work, rubric.house, Guesses(result.reading))

    def __enter__(self) -> "Workbench":
        return self

    def __exit__(self, *error: object) -> None:
        self.box.close()

    def has_passed(self, check_id: str) -> bool:
        """Tell whether a check passed when the program was marked."""
        return check_id in self.checks and self.checks[check_id].status == Status.PASSED

    @cached_property
    def _program(self) -> Program:
        return confirm_names(self.box, self._read)

    @cached_property
    def handed_in(self) -> Runner:
        """The program with only its syntax repaired, and with no substitutes."""
        return Runner(self.box, self._program, survey(self.box, self._program))

    @cached_property
    def table_as_handed_in(self) -> Table:
        """The table for that program."""
        return game.make_table(self.box, self._program, self.handed_in.setup, aided=False)

    @cached_property
    def _without_crashes(self) -> Repaired:
        if self.has_passed(RUNS):
            return as_handed_in(self.handed_in)
        return repair_crashes(self.box, self._program)

    @cached_property
    def _classes(self) -> tuple[dict[str, ClassRun], Setup]:
        """Run the checks of the classes that did not pass. The others add no substitute."""
        repaired = self._without_crashes
        runs, setup = {}, repaired.setup
        for check in self.rubric.checks.values():
            if check.kind == CheckKind.CLASS and not self.has_passed(check.id):
                runner = Runner(self.box, repaired.program, setup)
                runs[check.id] = run_on_the_classes(check, runner)
                setup = runs[check.id].setup_after
        return runs, setup

    def class_run(self, check_id: str) -> ClassRun:
        """Return how a check of the classes went that did not pass."""
        return self._classes[0][check_id]

    @property
    def setup(self) -> Setup:
        """The setup with a substitute for each method that failed."""
        return self._classes[1]

    @cached_property
    def table(self) -> Table:
        """The table at which the game was marked. It plays few rounds but the failing ones."""
        table = repair_game(self.box, self._without_crashes, self.setup).table
        table.only_runs = self._few_runs()
        return table

    def _few_runs(self) -> list[tuple[Deal, ...]]:
        usual = (*deals.FIRST_ROUNDS, *deals.CONTRASTS, *EDGES)
        runs: list[tuple[Deal, ...]] = [usual]
        if not self.has_passed(Rule.REPLAY.value):
            runs = [(deal,) for deal in usual]
        for check in self.checks.values():
            if check.is_a_bug and check.evidence:
                runs.append(deals_of(check)[:MOST_ROUNDS])
                if check.evidence.nearest_right:
                    runs.append((Deal(*check.evidence.nearest_right),))
        return [run for run in dict.fromkeys(runs) if run]


def deals_of(check: CheckResult) -> tuple[Deal, ...]:
    """Return the rounds in which a check failed."""
    return tuple(Deal(*each) for each in check.evidence.deals) if check.evidence else ()

"""Marks one submission. `mark_reading` shows the whole order of the work."""

from itertools import chain

from grader.checks import Check, all_checks
from grader.checks.running import (
    check_classes,
    check_game,
    check_style,
    without_faults_of_substitutes,
)
from grader.checks.test_bonus import extensions_met
from grader.guesses import Guesses, best_outcome
from grader.ledger import merged, passed
from grader.repairs import Repaired, offer_late_repairs, repair_crashes, repair_game
from grader.results import RUNS, Result
from grader.rubric import Rubric
from grader.sandbox.handle import Sandbox
from grader.scoring.blame import Verdicts
from grader.scoring.score import result_of, score
from grader.student.confirm import confirm_names
from grader.student.program import Program, read_program
from grader.student.runner import Runner
from grader.style.work import Work
from grader.submission import Submission
from grader.verdicts import Blocked, CheckKind, NotAttempted, Review, Status

AT_THE_TABLE = (CheckKind.GAME, CheckKind.DEDUCTION, CheckKind.EXTENSION)


def mark(submission: Submission, rubric: Rubric) -> Result:
    """Return a submission's marks, on the reading of its typos and names that does best."""

    def mark_one(guesses: Guesses) -> Result:
        return mark_reading(submission, rubric, guesses)

    return best_outcome(mark_one, _worth, _is_final)


def mark_reading(submission: Submission, rubric: Rubric, guesses: Guesses) -> Result:
    """Return the marks of one reading."""

    def checks(*kinds: CheckKind) -> list[Check]:
        return [c for c in rubric.checks.values() if c.kind in kinds]

    program = read_program(submission, rubric.house, guesses)  # syntax repaired, names mapped
    with Sandbox() as box:
        repaired = repair_crashes(box, confirm_names(box, program))
        runner = Runner(box, repaired.program, repaired.setup)
        classes, setup = check_classes(checks(CheckKind.CLASS), runner)
        repaired = repair_game(box, repaired, setup)  # with substitutes for what failed
        game = check_game(checks(*AT_THE_TABLE), box, repaired)
        game = without_faults_of_substitutes(game, checks(CheckKind.GAME), box, repaired)

        behaviour = merged(classes, game)
        offer_late_repairs(repaired, chain(*behaviour.values()))
        names = repaired.program.names
        work = Work(program.sources, rubric.thresholds, names, passed(behaviour), rubric.house)
        style = check_style(checks(CheckKind.STYLE), work)

        result = score(submission, rubric, repaired, merged(behaviour, style))
        result.extensions = extensions_met(repaired.table, submission.files)
    result.reading = guesses.reading
    result.unconfined = box.unconfined
    result.hung = box.has_hung
    result.accident = result.accident or box.has_died
    return result


def _worth(result: Result) -> float:
    """Rank a reading by its points for behaviour. Of two equals, fewer repairs are better."""
    earned = sum(check.earned for check in result.checks if check.kind != CheckKind.STYLE)
    return round(earned, 2) - len(_repaired_lines(result)) / 1000


def _is_final(result: Result) -> bool:
    """Tell whether no reading could do better: nothing fails, and no line is repaired twice."""
    behaviour = [c for c in result.checks if c.kind in (CheckKind.CLASS, CheckKind.GAME)]
    lines = _repaired_lines(result)
    return all(c.status == Status.PASSED for c in behaviour) and len(set(lines)) == len(lines)


def _repaired_lines(result: Result) -> list[int]:
    return [each.line for check in result.checks if check.id == RUNS for each in check.findings]


def as_marked(box: Sandbox, program: Program) -> Repaired:
    """Return a program as the checks of its game find it, for playing that game again."""
    repaired = repair_crashes(box, confirm_names(box, program))
    checks = [check for check in all_checks().values() if check.kind == CheckKind.CLASS]
    _, setup = check_classes(checks, Runner(box, repaired.program, repaired.setup))
    return repair_game(box, repaired, setup)


def unmarked(submission: Submission, rubric: Rubric, why: str, review: bool = False) -> Result:
    """Return the result of a submission on which no check could run.

    With `review`, that is the grader's own failure, and a person must look.
    """
    verdicts: Verdicts = {}
    for check in rubric.checks.values():
        if check.kind == CheckKind.EXTENSION and check.id not in rubric.required:
            verdicts[check.id] = NotAttempted("")
        else:
            verdicts[check.id] = Review(why) if review else Blocked(why)
    result = result_of(submission, rubric, verdicts)
    result.problem = why
    result.runs = result.accident = review
    return result

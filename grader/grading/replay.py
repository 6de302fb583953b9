"""Lets a student play the deal that a check found fault with, or watch their classes go wrong."""

from grader import game
from grader.errors import InputError
from grader.grading.lines.case import Case
from grader.grading.lines.trace import trace_of
from grader.lab import paths
from grader.marking import as_marked
from grader.reports.terminal import say
from grader.reports.text import for_a_log, trace_lines
from grader.results import Result
from grader.rubric import Rubric, read_rubric
from grader.sandbox.screen import visible
from grader.student.survey import survey
from grader.submission import Submission

NO_GAME = "There is no game to replay yet."


def replay(
    submission: Submission, result: Result, check_id: str, rubric: Rubric | None = None
) -> None:
    """Run a check's failing case again, or with no id that of the first that has one."""
    checks = {c.id: c for c in [result.next_step, *result.checks] if c and c.can_be_replayed}
    if check_id and check_id not in checks:
        raise InputError(
            f"{check_id} has no deal to replay. These have: {', '.join(checks) or 'none'}."
        )
    if not checks and result.problem:
        say(f"{NO_GAME} {result.problem}")
        return
    if not checks:
        say("There is no deal to replay: no check found a fault with a hand or a deal.")
        return
    check = checks[check_id or next(iter(checks))]
    case = Case(submission, rubric or read_rubric(paths.RUBRIC), check, result.reading)
    if not case.program.asks_anything and (case.is_a_game or not check_id):
        say(f"{NO_GAME} Your program asks the player nothing.")
        if case.is_a_game:
            return
    say(f"{check.title}\n{check.message}", "bold")
    try:
        if case.is_a_game:
            _play(case, as_handed_in=check is result.next_step or bool(check.cause))
        elif case.prepare() and (trace := trace_of(case)):
            say("\n" + "\n".join(trace_lines(trace, result.sources)))
        else:
            say("\nNone of your own lines runs for this check yet.")
    finally:
        case.box.close()


def _play(case: Case, as_handed_in: bool) -> None:
    """A later check's deal can be reached only with the typos before it repaired."""
    say(
        "To see it, type in turn: " + ", ".join(key or "Enter" for key in case.evidence.keys) + "\n"
    )
    if as_handed_in:
        table = game.make_table(case.box, case.program, survey(case.box, case.program))
    else:
        table = as_marked(case.box, case.program).table

    def show(out: str) -> None:
        print(for_a_log(visible(out)), end="", flush=True)

    def answer() -> str | None:
        try:
            return input()
        except EOFError:
            say()
            return None

    run_error = game.replay(table, case.evidence, show, answer)
    if run_error:
        say(f"\nYour game {run_error}.", "red")

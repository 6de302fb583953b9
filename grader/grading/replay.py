"""Lets a student play the deal that a check found fault with, or watch their classes go wrong."""

from grader import game
from grader.errors import InputError
from grader.grading.as_seen import seen_by, table_as_seen
from grader.grading.lines.cases import case_of
from grader.grading.lines.trace import trace_of
from grader.grading.lines.workbench import Workbench
from grader.lab import paths
from grader.referee.table import Table
from grader.reports.terminal import say
from grader.reports.text import for_a_log, trace_lines
from grader.results import CheckResult, Result
from grader.rubric import Rubric, read_rubric
from grader.sandbox.screen import visible
from grader.submission import Submission
from grader.verdicts import Evidence

NO_GAME = "There is no game to replay yet."


def replay(
    submission: Submission, result: Result, check_id: str, rubric: Rubric | None = None
) -> None:
    """Run a check's failing case again, or with no id that of the first that has one."""
    check = _chosen(result, check_id)
    if not check:
        if result.problem:
            say(f"{NO_GAME} {result.problem}")
        else:
            say("There is no deal to replay: no check found a fault with a hand or a deal.")
        return
    deal = check.evidence if check.evidence and check.evidence.seed is not None else None
    with Workbench(submission, result, rubric or read_rubric(paths.RUBRIC)) as bench:
        if not bench.handed_in.program.asks_anything and (deal or not check_id):
            say(f"{NO_GAME} Your program asks the player nothing.")
            if deal:
                return
        say(f"{check.title}\n{check.message}", "bold")
        if not deal:
            _show_the_trace(bench, check, result)
        else:
            _play(table_as_seen(bench.box, bench.handed_in.program, seen_by(check)), deal)


def _chosen(result: Result, check_id: str) -> CheckResult | None:
    checks = {}
    for check in [result.next_step, *result.checks]:
        if check and check.can_be_replayed:
            checks[check.id] = check
    if not check_id:
        return next(iter(checks.values()), None)
    if check_id not in checks:
        others = ", ".join(checks) or "none"
        raise InputError(f"{check_id} has no deal to replay. These have: {others}.")
    return checks[check_id]


def _show_the_trace(bench: Workbench, check: CheckResult, result: Result) -> None:
    case = case_of(bench, check)
    trace = trace_of(case) if case else None
    if trace:
        say("\n" + "\n".join(trace_lines(trace, result.sources)))
    else:
        say("\nNone of your own lines runs for this check yet.")


def _play(table: Table, deal: Evidence) -> None:
    say("To see it, type in turn: " + ", ".join(key or "Enter" for key in deal.keys) + "\n")

    def show(out: str) -> None:
        print(for_a_log(visible(out)), end="", flush=True)

    def answer() -> str | None:
        try:
            return input()
        except EOFError:
            say()
            return None

    run_error = game.replay(table, deal, show, answer)
    if run_error:
        say(f"\nYour game {run_error}.", "red")

"""What the commands print. `rich` is imported only when needed, since `check` must be quick."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from textwrap import shorten

from grader.reports.text import explanation, for_a_log, milestones, points, score_line, standing
from grader.results import CheckResult, ClassResults, Move, Result
from grader.verdicts import CheckKind

MOST_ROWS = 20
COLOURS = {"passed": "green", "failed": "red", "blocked": "dim", "review": "yellow"}


def say(text: str = "", style: str = "", error: bool = False) -> None:
    """Print text, which may be a student's, exactly as text."""
    stream = sys.stderr if error else sys.stdout
    if style and stream.isatty():
        from rich.console import Console

        Console(stderr=error).out(for_a_log(text), style=style, highlight=False)
    else:
        print(for_a_log(text), file=stream)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Show a bar, and yield the function that moves it on."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    # With no thread to refresh it, workers can be forked.
    with Progress(
        console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("Grading", total=total)
        yield lambda count: progress.update(task, advance=count, refresh=True)


def show_class(results: ClassResults) -> None:
    """Print the marks in short, whose have moved, and what the instructor should know."""
    everyone = results.submissions
    _show_table(everyone)
    reviews = sum(result.needs_review for result in everyone)
    stuck = sum(bool(result.problem) and not result.student.absent for result in everyone)
    mean = sum(result.score for result in everyone) / len(everyone)
    say(
        f"\n{len(everyone)} graded, mean {mean:.1f}. "
        f"{reviews} to review. {stuck} could not be played."
    )
    show_moves(results.moved)
    unsettled = []
    for result in everyone:
        unsettled += [f"{result.name}: {why}" for why in result.unsettled]
    _show_some(unsettled, "decisions to look at again", "yellow")
    _show_some(results.notes, "notes", "yellow")
    if results.similar:
        say(f"Similar pairs on the class page: {len(results.similar)}.", "yellow")


def show_moves(moved: list[Move] | None) -> None:
    """Print whose mark has moved. There is nothing to say of a class's first report."""
    if moved:
        say(f"Marks that have moved since the last run: {len(moved)}.", "bold")
        _show_some([f"  {each.name}: {each.told}" for each in moved], "moved marks", "")
    elif moved is not None:
        say("No mark has moved since the last run.")


def _show_table(everyone: list[Result]) -> None:
    """The whole of a small class, or those who most need the instructor."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    shown = everyone
    if len(everyone) > MOST_ROWS:
        shown = sorted(everyone, key=_urgency)[: MOST_ROWS // 2]
    table = Table("Submission", "Score", "Fix first", box=None, header_style="bold underline")
    for result in shown:
        doubt = result.doubt if result.program else ""  # with no program, the cause says more
        step = doubt or result.problem or (result.next_step and result.next_step.message)
        cells = (result.name, score_line(result), shorten(step or "", 110, placeholder=" …"))
        table.add_row(*(Text(for_a_log(" ".join(cell.split()))) for cell in cells))
    Console().print(table)


def _urgency(result: Result) -> tuple[bool, bool, bool, float]:
    return not result.needs_review, result.student.absent, not result.problem, result.score


def _show_some(lines: list[str], what: str, style: str) -> None:
    for line in lines[:MOST_ROWS]:
        say(line, style)
    if len(lines) > MOST_ROWS:
        say(f"The class page has {len(lines) - MOST_ROWS} more {what}.", style)


def show_mark(result: Result) -> None:
    """Print the mark and the progress by milestone, at once."""
    say(f"{result.program or result.id}: {score_line(result)}\n", "bold")
    for note in filter(None, [*result.notes, result.doubt]):
        say(note + "\n", "yellow")
    for name, checks in milestones(result).items():
        passed = sum(check.status == "passed" for check in checks)
        mark, style = ("[x]", "green") if passed == len(checks) else ("[ ]", "")
        say(f"  {mark} {name:<16}{passed} of {len(checks)} checks", style)
    if result.extensions:
        say(f"\nExtensions: {', '.join(result.extensions)}")
    print(end="", flush=True)


def show_next_step(result: Result, everything: bool) -> None:
    """Print the one thing to do next, and if asked all the others."""
    step = result.next_step
    others = [c for c in result.checks if c.status != "passed" and c is not step]
    if step:
        is_stuck = step.message == result.problem and step.kind != CheckKind.CLASS
        _show_check(result, step, "Next: " + ("Get it running." if is_stuck else step.title))
    elif not others:
        say("\nEvery check passes.", "green")
    if everything or not step:
        _show_others(result, others, name_the_blocked=everything)
    elif others:
        more = f"{len(others)} more to go. Add --all to list them, or --out report for a page."
        say(f"\n{more}", "dim")


def _show_others(result: Result, checks: list[CheckResult], name_the_blocked: bool) -> None:
    blocked = []
    for check in checks:
        if check.status == "blocked":
            blocked.append(check.id)
        else:
            _show_check(result, check, check.title)
    if blocked and name_the_blocked:
        say(f"\nHeld up by the above: {', '.join(blocked)}", "dim")


def _show_check(result: Result, check: CheckResult, heading: str) -> None:
    outcome = ", ".join(filter(None, [standing(check), points(check)]))
    say(f"\n{heading}", "bold")
    say(f"{outcome} ({check.id})", COLOURS[check.status])
    say(explanation(check, result.sources))
    if check.evidence and check.evidence.seed is not None and check.evidence.keys:
        say(f"To play this deal yourself, add: --replay {check.id}", "dim")
    elif check.trace and check.can_be_replayed and check.kind == CheckKind.CLASS:
        say(f"To watch it line by line, add: --replay {check.id}", "dim")

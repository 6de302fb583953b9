"""The command line."""

import argparse
import atexit
import gc
import io
import math
import os
import signal
import sys
from collections.abc import Callable, Sequence
from datetime import datetime, tzinfo
from pathlib import Path

from grader.errors import InputError
from grader.lab import paths

# 1 is kept for a verdict on the student's program.
NOT_GRADED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def _between(
    low: float, high: float, kind: Callable[[str], float] = float
) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            most = f"to {high:g}" if high < math.inf else "up"
            raise argparse.ArgumentTypeError(f"{text} is not a number from {low:g} {most}")
        return kind(text)

    return number


def _deadline(text: str) -> datetime:
    from grader.course.lateness import parse_deadline

    try:
        return parse_deadline(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"write {text} as 2027-03-01 or 2027-03-01T17:00"
        ) from None


def _zone(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (LookupError, OSError, ValueError):
        raise argparse.ArgumentTypeError(
            f"there is no time zone {name}. Write it as America/Los_Angeles or UTC"
        ) from None


def _class_options(add: Callable[..., object]) -> None:
    add("path", type=Path, metavar="CLASS", help="a folder or zip of submissions")
    add("--out", type=Path, default=Path("report"), metavar="DIR", help="default: report")
    add("--jobs", type=_between(1, math.inf, int), metavar="N", help="default: every core")
    add(
        "--overrides",
        type=Path,
        action="append",
        metavar="FILE",
        help="a CSV of id,check,points,comment; may be repeated",
    )
    add("--gradebook", type=Path, metavar="FILE", help="your course system's export, to fill in")
    add("--column", metavar="NAME", help="the gradebook's column for this lab")
    add("--roster", type=Path, metavar="FILE", help="a CSV of identifier,github_username")
    add("--assignment", default="", metavar="NAME", help="which one, in a Teams library")
    add("--timezone", type=_zone, metavar="ZONE", help="the deadline's; default: this computer's")
    add("--deadline", type=_deadline, metavar="WHEN", help="such as 2027-03-01T17:00")
    add(
        "--late-penalty",
        type=_between(0, 100),
        default=0,
        metavar="PERCENT",
        help="off for each day begun",
    )
    add("--lines", action="store_true", help="also search for each student's faulty line")
    add("--similar", action="store_true", help="list pairs of similar submissions")
    add(
        "--earlier",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="also compare with a past class or a known solution; may be repeated",
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("blackjack-grader", description="Grades the Blackjack lab.")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> Callable[..., object]:
        add = commands.add_parser(name, help=summary, description=summary).add_argument
        add("--rubric", type=Path, default=paths.RUBRIC, metavar="FILE", help="your rubric.md")
        return add

    _class_options(command("grade", "grade a class into a report"))

    _class_options(add := command("desk", "grade a class, and finish its marks in the browser"))
    add("--marker", default="", metavar="NAME", help="written beside each of your decisions")
    add("--port", type=_between(0, 65535, int), default=0, help="default: any that is free")
    add("--no-browser", action="store_true", help="only print the link")

    add = command("check", "grade one program and print its feedback")
    add("path", type=Path, metavar="PATH", help="a file, folder or zip")
    add("--out", type=Path, metavar="DIR", help="also write a report there, with junit.xml")
    add("--min-score", type=_between(0, math.inf), metavar="N", help="exit with 1 below this")
    add("--must-run", action="store_true", help="exit with 1 when there is no game that runs")
    add("--all", action="store_true", help="explain every check that does not pass")
    add("--replay", nargs="?", const="", metavar="CHECK", help="run a failing deal or hand again")
    add("--own-work", action="store_true", help=argparse.SUPPRESS)  # the kit: nothing to confine
    add("--gradescope", type=Path, metavar="FILE", help="also write a result for Gradescope")

    add = command("handout", "write the students' kit, as a folder and a zip")
    add("--out", type=Path, default=Path("handout"), metavar="DIR", help="default: handout")
    add(
        "--min-score",
        type=_between(0, math.inf),
        default=60,
        metavar="N",
        help="the workflow's pass mark",
    )

    add = command("site", "write the lab as a static website")
    add("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")

    add = command("bundle", "write an autograder for a scoring service")
    add("service", choices=["gradescope"])
    add("--out", type=Path, default=Path("autograder.zip"), metavar="FILE")
    return parser


def _run(args: argparse.Namespace) -> int:
    if args.command == "check":
        from grader.sandbox import process

        process.warm_up()
        gc.disable()  # one program makes little garbage, and collecting takes a tenth of its time
        atexit.register(gc.freeze)
    if args.command in ("grade", "desk", "check"):
        from grader import commands

        return int(getattr(commands, args.command)(args))
    if args.command == "site":
        from grader.site.build import write_site

        write_site(args.out, args.rubric)
        print(f"Wrote {args.out}. To try it: python -m http.server --directory {args.out}")
        return 0
    from grader import kit

    if args.command == "handout":
        print(f"Wrote {args.out} and {kit.write_handout(args.out, args.rubric, args.min_score)}")
    else:
        kit.write_gradescope(args.out, args.rubric)
        print(f"Wrote {args.out}")
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a Windows pipe cannot take suit symbols
    os.environ["PYTHONSAFEPATH"] = "1"  # workers import nothing from the current folder
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        try:
            return _run(_parser().parse_args(argv))
        finally:
            print(end="", flush=True)  # so that a closed pipe shows here, and not as Python ends
    except (Exception, KeyboardInterrupt, SystemExit) as error:
        return _failed(error)
    finally:
        signal.signal(signal.SIGTERM, before)
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)  # while Python tidies up


def _failed(error: BaseException) -> int:
    """Say what went wrong, and return the exit status for it."""
    causes = (error, error.__context__)  # libraries turn these two into errors of their own
    if any(isinstance(cause, KeyboardInterrupt) for cause in causes):
        print("\nInterrupted. Any earlier report is as it was.", file=sys.stderr)
        return INTERRUPTED
    if isinstance(error, OSError | SystemExit):
        _drop_unwritable_output()
        if any(isinstance(cause, BrokenPipeError) for cause in causes):
            return PIPE_CLOSED
    if isinstance(error, SystemExit) and error.code in (0, NOT_GRADED):
        raise error  # argparse has said it
    from traceback import extract_tb

    from grader.reports.terminal import say

    if isinstance(error, InputError | OSError):
        say(f"Error: {error}", "red", error=True)
    else:
        place = extract_tb(error.__traceback__)[-1]
        say(
            "Error: the grader itself failed, which says nothing of the work that it was grading. "
            f"Please report this: {error!r} at {place.filename}, line {place.lineno}.",
            error=True,
        )
    return NOT_GRADED


def _drop_unwritable_output() -> None:
    try:
        print(end="", flush=True)
    except OSError:  # Python would try again as it ends, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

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
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import InputError
from grader.lab import paths

if TYPE_CHECKING:  # `check` has no use for it, and must start quickly
    from grader.course.request import Request

# 1 is kept for a verdict on the student's program.
NOT_GRADED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


# The settings that a class remembers: each flag, what follows it, and its help.
_SETTINGS = [
    ("rubric", "FILE", "your rubric.md"),
    ("add", "PATH", "late work, to join the class; may be repeated"),
    ("overrides", "FILE", "your decisions; may be repeated; default: overrides.csv"),
    ("gradebook", "FILE", "your course system's export, to fill in"),
    ("column", "NAME", "the gradebook's column for this lab"),
    ("roster", "FILE", "a CSV that says whose each clone is"),
    ("assignment", "NAME", "which one, in a Teams library"),
    ("deadline", "WHEN", "such as 2027-03-01T17:00"),
    ("timezone", "ZONE", "the deadline's; default: this computer's"),
    ("late-penalty", "PERCENT", "off for each day begun"),
    ("grace", "MINUTES", "after the deadline that are still in time"),
    ("late-cap", "PERCENT", "the most that lateness takes"),
    ("attempts", "best|last", "which attempt counts; default: best, after any late penalty"),
    ("earlier", "PATH", "also compare with a past class or a known solution; may be repeated"),
]
# Each flag, the setting and the value that it gives, and its help.
_SWITCHES = [
    ("--no-lines", "lines", "no", "skip the search for each student's faulty line"),
    ("--lines", "lines", "yes", "search again, after --no-lines"),
    ("--similar", "similar", "yes", "list pairs of similar submissions"),
]


def _between(
    low: float, high: float, kind: Callable[[str], float] = float
) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            most = f"to {high:g}" if high < math.inf else "up"
            raise argparse.ArgumentTypeError(f"{text} is not a number from {low:g} {most}")
        return kind(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("blackjack-grader", description="Grades the Blackjack lab.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary, add_options, run in [
        ("grade", "grade a class into a report", _class_options, _grade),
        ("desk", "grade a class, and finish its marks in the browser", _desk_options, _desk),
        ("check", "grade one program and print its feedback", _check_options, _check),
        ("try", "try the course's own checks on its solution", _try_options, _try),
        ("handout", "write the students' kit, as a folder and a zip", _handout_options, _handout),
        ("site", "write the lab as a static website", _site_options, _site),
        ("bundle", "write an autograder for a scoring service", _bundle_options, _bundle),
    ]:
        command = commands.add_parser(name, help=summary, description=summary)
        add_options(command)
        command.set_defaults(run=run)
    return parser


def _rubric_option(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--rubric", type=Path, default=paths.RUBRIC, metavar="FILE", help="your rubric.md"
    )


# grade and desk


def _class_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("path", nargs="?", metavar="CLASS", help="a folder or zip; default: the report's class")
    add("--out", type=Path, default=Path("report"), metavar="DIR", help="default: report")
    add("--jobs", type=_between(1, math.inf, int), metavar="N", help="default: every core")
    add("--forget", action="append", default=[], metavar="SETTING", help="such as deadline")
    add = command.add_argument_group("settings, which the report remembers").add_argument
    for name, metavar, summary in _SETTINGS:
        add(f"--{name}", dest=name, action="append", metavar=metavar, help=summary)
    for flag, name, value, summary in _SWITCHES:
        add(flag, dest=name, action="append_const", const=value, help=summary)


def _desk_options(command: argparse.ArgumentParser) -> None:
    _class_options(command)
    add = command.add_argument
    add("--marker", default="", metavar="NAME", help="written beside each of your decisions")
    add("--hide-names", action="store_true", help="start with the students' names hidden")
    add("--port", type=_between(0, 65535, int), default=0, help="default: any that is free")
    add("--no-browser", action="store_true", help="only print the link")


def _request(args: argparse.Namespace) -> "Request":
    from grader.course.request import Request
    from grader.course.settings import READERS, REPEATABLE

    given = {"submissions": [args.path]} if args.path else {}
    for name, values in vars(args).items():
        if name in READERS and values:
            given[name] = values if name in REPEATABLE else values[-1:]
    return Request(args.out, given, args.forget, args.jobs, for_desk=args.command == "desk")


def _grade(args: argparse.Namespace) -> int:
    from grader import commands

    return commands.grade(_request(args))


def _desk(args: argparse.Namespace) -> int:
    from grader import commands

    options = commands.DeskOptions(args.marker, args.port, not args.no_browser, args.hide_names)
    return commands.desk(_request(args), options)


# check


def _check_options(command: argparse.ArgumentParser) -> None:
    _rubric_option(command)
    add = command.add_argument
    add("path", type=Path, metavar="PATH", help="a file, folder or zip")
    add("--out", type=Path, metavar="DIR", help="also write a report there, with junit.xml")
    add("--min-score", type=_between(0, math.inf), metavar="N", help="exit with 1 below this")
    add("--must-run", action="store_true", help="exit with 1 when there is no game that runs")
    add("--all", action="store_true", help="explain every check that does not pass")
    add("--replay", nargs="?", const="", metavar="CHECK", help="run a failing deal or hand again")
    add("--own-work", action="store_true", help=argparse.SUPPRESS)
    add("--gradescope", type=Path, metavar="FILE", help="also write a result for Gradescope")


def _check(args: argparse.Namespace) -> int:
    from grader.sandbox import process

    process.warm_up()
    gc.disable()  # one program makes little garbage, and collecting takes a tenth of its time
    atexit.register(gc.freeze)
    from grader import commands  # while the sandbox starts

    options = commands.CheckOptions(
        path=args.path,
        rubric=args.rubric,
        out=args.out,
        min_score=args.min_score,
        must_run=args.must_run,
        explain_all=args.all,
        replay=args.replay,
        own_work=args.own_work,
        gradescope=args.gradescope,
    )
    return commands.check(options)


def _try_options(command: argparse.ArgumentParser) -> None:
    _rubric_option(command)
    command.add_argument("path", type=Path, metavar="SOLUTION", help="with your new methods")


def _try(args: argparse.Namespace) -> int:
    from grader.trying import try_checks

    return 0 if try_checks(args.rubric, args.path) else 1


# What is handed out


def _handout_options(command: argparse.ArgumentParser) -> None:
    _rubric_option(command)
    add = command.add_argument
    add("--out", type=Path, default=Path("handout"), metavar="DIR", help="default: handout")
    score = _between(0, math.inf)
    add("--min-score", type=score, default=60, metavar="N", help="the workflow's pass mark")


def _handout(args: argparse.Namespace) -> int:
    from grader import kit

    archive = kit.write_handout(args.out, args.rubric, args.min_score)
    print(f"Wrote {args.out} and {archive}")
    return 0


def _site_options(command: argparse.ArgumentParser) -> None:
    _rubric_option(command)
    add = command.add_argument
    add("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")


def _site(args: argparse.Namespace) -> int:
    from grader.site.build import write_site

    write_site(args.out, args.rubric)
    print(f"Wrote {args.out}. To try it: python -m http.server --directory {args.out}")
    return 0


def _bundle_options(command: argparse.ArgumentParser) -> None:
    _rubric_option(command)
    command.add_argument("service", choices=["gradescope"])
    command.add_argument("--out", type=Path, default=Path("autograder.zip"), metavar="FILE")


def _bundle(args: argparse.Namespace) -> int:
    from grader import kit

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
            args = _parser().parse_args(argv)
            return int(args.run(args))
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

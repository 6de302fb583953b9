"""Measures how often the first line pointed at is the true one. Run `make lines`.

A set of one-edit mistakes is scored on its next step. A labelled class, which is a folder with a
marks.json, is scored on every bug that a failed check names.
"""

import argparse
import ast
import difflib
import json
import multiprocessing
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from grader.grading.lines import find_line
from grader.lab import paths
from grader.results import CheckResult, Result
from grader.rubric import read_rubric
from grader.run import cores, grade_here
from grader.source.files import read_source
from grader.submission import Submission
from grader.verdicts import CAUSE
from tools.corpus import FOLDER, bugs

ONE_EDIT = ["first", "second", "bugs"]
CLASSES = ["classes/first", "classes/second", "classes/third"]
ONE_EDIT_COLUMNS = ["true line first", "as a cause", "wrong line as the cause"]
CLASS_COLUMNS = ["right function", "within one line", "wrong function as the cause", "no line"]


@dataclass(frozen=True)
class Bug:
    """The lines at which a teacher would point, and the checks that a bug should fail."""

    lines: list[int]
    checks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Labelled:
    """A program with known bugs."""

    name: str
    source: bytes
    bugs: list[Bug]


@dataclass
class Outcome:
    """How the lines of one program came out."""

    counts: Counter[str] = field(default_factory=Counter)  # by column, and in "all"
    details: list[str] = field(default_factory=list)
    seconds: float = 0


def edited_lines(before: str, after: str) -> list[int]:
    """Return the lines that an edit wrote. Where it only removed some, those around the gap."""
    found: list[int] = []
    matcher = difflib.SequenceMatcher(None, before.split("\n"), after.split("\n"), autojunk=False)
    for tag, _, _, first, last in matcher.get_opcodes():
        if tag != "equal":
            found += range(first + 1, last + 1) or (first, first + 1)
    return found


def mistakes(name: str) -> list[Labelled]:
    """Return the corpus's bugs that fail a check, or a set of novices' mistakes."""
    found = []
    if name == "bugs":
        for bug in bugs():
            if bug.fails:
                lines = edited_lines(_correct(bug.program), bug.source)
                found.append(Labelled(bug.name, bug.source.encode(), [Bug(lines)]))
        return found
    for each in json.loads((FOLDER / "mistakes" / f"{name}.json").read_bytes()):
        source = _correct(each["program"]).replace(each["old"], each["new"])
        found.append(Labelled(each["name"], source.encode(), [Bug(each["lines"])]))
    return found


def _correct(program: str) -> str:
    return (FOLDER / "correct" / program).read_text(encoding="utf-8")


def labelled_class(folder: Path) -> list[Labelled]:
    """Return the programs of a class, with those of their bugs that have a line."""
    found = []
    for name, label in json.loads((folder / "marks.json").read_bytes()).items():
        known = [Bug([bug["line"]], bug["checks"]) for bug in label["bugs"] if bug.get("line")]
        found.append(Labelled(name, (folder / f"{name}.py").read_bytes(), known))
    return found


def searched(program: Labelled) -> tuple[Result, float]:
    """Return a program's result with its lines, and the CPU-seconds that finding them took."""
    rubric = read_rubric(paths.RUBRIC)
    files = {"blackjack.py": program.source}
    submission = Submission(program.name, files=files, program="blackjack.py")
    (result,) = grade_here([submission], rubric)
    start = _cpu_seconds()
    notes = len(result.notes)
    find_line(submission, result, rubric)
    for note in result.notes[notes:]:  # the search adds one only when it breaks down
        print(f"{program.name}: {note}", flush=True)
    return result, _cpu_seconds() - start


def _cpu_seconds() -> float:
    """Return the time that this process and its sandboxes have run, whatever else is running."""
    own = psutil.Process()
    total = 0.0
    for process in [own, *own.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with that of its children that have ended
    return total


def score_the_next_step(program: Labelled) -> Outcome:
    """Score the first line that a program with one mistake is pointed at."""
    result, seconds = searched(program)
    outcome, step = Outcome(Counter(all=1), seconds=seconds), result.next_step
    if not step or not step.is_a_bug or not step.findings:
        outcome.details.append(f"no line  {program.name}: {step and step.message}")
        return outcome
    first, lines = step.findings[0], program.bugs[0].lines
    is_true, is_a_cause = first.line in lines, first.kind == CAUSE
    outcome.counts["true line first"] += is_true
    outcome.counts["as a cause"] += is_true and is_a_cause
    outcome.counts["wrong line as the cause"] += is_a_cause and not is_true
    outcome.details.append(_detail("true" if is_true else "other", program, step, lines))
    return outcome


def score_every_bug(program: Labelled) -> Outcome:
    """Score, for each bug, the first line of the first failed check that it was labelled with."""
    result, seconds = searched(program)
    outcome = Outcome(seconds=seconds)
    failed = {check.id: check for check in result.checks if check.is_a_bug}
    function_at = _functions(program)
    for bug in program.bugs:
        check = next((failed[id] for id in bug.checks if id in failed), None)
        if not check:
            continue
        outcome.counts["all"] += 1
        if not check.findings or not check.findings[0].line:
            outcome.counts["no line"] += 1
            outcome.details.append(f"no line  {program.name}: {check.id} {check.message}")
            continue
        first, (line,) = check.findings[0], bug.lines
        is_near = abs(first.line - line) <= 1
        is_there = function_at(first.line) is function_at(line)
        # Where two bugs fail one check, it can name only one of them first.
        others = [each.lines[0] for each in program.bugs if check.id in each.checks]
        is_astray = function_at(first.line) not in map(function_at, others)
        outcome.counts["right function"] += is_there
        outcome.counts["within one line"] += is_near
        outcome.counts["wrong function as the cause"] += is_astray and first.kind == CAUSE
        word = "near" if is_near else "function" if is_there else "other"
        outcome.details.append(_detail(word, program, check, bug.lines))
    return outcome


def _functions(program: Labelled) -> Callable[[int], ast.FunctionDef | None]:
    """Return what gives the function around a line. All that is outside any counts as one."""
    return read_source("blackjack.py", program.source).function_at


def _detail(word: str, program: Labelled, check: CheckResult, lines: list[int]) -> str:
    first = check.findings[0]
    where = f"{check.id}, {first.kind} {first.line} for {lines}"
    return f"{word:<8} {program.name}: {where}: {first.text}"


def row(name: str, outcomes: Iterable[Outcome], columns: list[str], each: bool) -> str:
    """Return one set's row of a table. With `each`, print every program's lines on the way."""
    counts: Counter[str] = Counter()
    seconds = []
    for outcome in outcomes:
        counts.update(outcome.counts)
        seconds.append(outcome.seconds)
        for detail in outcome.details if each else ():
            print(detail, flush=True)
    shares = [
        f"{counts[column]} ({counts[column] / (counts['all'] or 1):.0%})" for column in columns
    ]
    times = f"mean {sum(seconds) / len(seconds):.1f}, most {max(seconds):.1f}"
    return "| " + " | ".join([name, str(counts["all"]), *shares, times]) + " |"


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    known = ONE_EDIT + CLASSES
    parser.add_argument("sets", nargs="*", default=known, help=f"{', '.join(known)}, or a folder")
    parser.add_argument("--each", action="store_true", help="also list every bug")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth program")
    parser.add_argument("--start", type=int, default=0, metavar="N", help="from the Nth, from 0")
    args = parser.parse_args()
    sample = slice(args.start, None, args.every)
    one_edit, classes = [], []
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        for name in args.sets:
            if name in ONE_EDIT:
                outcomes = pool.map(score_the_next_step, mistakes(name)[sample])
                one_edit.append(row(name, outcomes, ONE_EDIT_COLUMNS, args.each))
            else:
                folder = FOLDER / name if name in CLASSES else Path(name)
                outcomes = pool.map(score_every_bug, labelled_class(folder)[sample])
                classes.append(row(name, outcomes, CLASS_COLUMNS, args.each))
    _print_table(["set", "programs", *ONE_EDIT_COLUMNS, "CPU-seconds"], one_edit)
    _print_table(["class", "bugs named", *CLASS_COLUMNS, "CPU-seconds"], classes)


def _print_table(heads: list[str], rows: list[str]) -> None:
    if rows:
        rule = "|---" + "|--:" * (len(heads) - 1) + "|"
        print("", "| " + " | ".join(heads) + " |", rule, *rows, sep="\n")


if __name__ == "__main__":
    main()

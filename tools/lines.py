"""Measures how often the first line pointed at is the true one. Run `make lines`."""

import argparse
import difflib
import json
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import NamedTuple

from grader.grading.lines import find_line
from grader.lab import paths
from grader.rubric import read_rubric
from grader.run import cores, grade_here
from grader.submission import Submission
from grader.verdicts import CAUSE, CheckKind
from tools.corpus import FOLDER, bugs

SETS = ["first", "second", "bugs"]


class Mistake(NamedTuple):
    """A program with one mistake, and the lines at which a teacher would point."""

    name: str
    source: str
    lines: list[int]


def edited_lines(before: str, after: str) -> list[int]:
    """Return the lines that an edit wrote. Where it only removed some, those around the gap."""
    found: list[int] = []
    matcher = difflib.SequenceMatcher(None, before.split("\n"), after.split("\n"), autojunk=False)
    for tag, _, _, first, last in matcher.get_opcodes():
        if tag != "equal":
            found += range(first + 1, last + 1) or (first, first + 1)
    return found


def mistakes(name: str) -> list[Mistake]:
    """Return the corpus's bugs that fail a check, or a set of novices' mistakes."""
    if name == "bugs":
        return [
            Mistake(bug.name, bug.source, edited_lines(_correct(bug.program), bug.source))
            for bug in bugs()
            if bug.fails
        ]
    found = []
    for each in json.loads((FOLDER / "mistakes" / f"{name}.json").read_bytes()):
        source = _correct(each["program"]).replace(each["old"], each["new"])
        found.append(Mistake(each["name"], source, each["lines"]))
    return found


def _correct(program: str) -> str:
    return (FOLDER / "correct" / program).read_text(encoding="utf-8")


def pointed_at(mistake: Mistake) -> tuple[str, str, float]:
    """Return how good the first line pointed at is, the feedback, and the search's seconds."""
    rubric, files = read_rubric(paths.RUBRIC), {"blackjack.py": mistake.source.encode()}
    submission = Submission(mistake.name, files=files, program="blackjack.py")
    (result,) = grade_here([submission], rubric)
    start = time.perf_counter()
    find_line(submission, result, rubric)
    seconds, step = time.perf_counter() - start, result.next_step
    if not step or step.kind == CheckKind.STYLE:
        return "no line", "no check fails", seconds
    if not step.findings:
        return "no line", f"{step.id}: {step.message} {result.notes[-1:]}", seconds
    first = step.findings[0]
    right = "true" if first.line in mistake.lines else "wrong" if first.kind == CAUSE else "other"
    words = f"{step.id}, line {first.line} for {mistake.lines}: {first.text}"
    return f"{right} {first.kind}", words, seconds


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, help=f"any of {', '.join(SETS)}")
    parser.add_argument("--each", action="store_true", help="also list every program")
    args = parser.parse_args()
    print("| set | programs | true line first | as a cause | wrong line as the cause | seconds |")
    print("|---|--:|--:|--:|--:|--:|")
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        for name in args.sets:
            programs, outcomes = mistakes(name), []
            for program, outcome in zip(programs, pool.map(pointed_at, programs), strict=True):
                outcomes.append(outcome)
                if args.each:
                    print(
                        f"{outcome[0]:<12} {outcome[2]:.1f} s {program.name}: {outcome[1]}",
                        flush=True,
                    )
            counts, seconds = Counter(each[0] for each in outcomes), [each[2] for each in outcomes]
            true = counts["true cause"] + counts["true place"]
            shares = (true, counts["true cause"], counts["wrong cause"])
            cells = " | ".join(f"{n} ({n / len(programs):.0%})" for n in shares)
            times = f"median {median(seconds):.1f}, most {max(seconds):.1f}"
            print(f"| {name} | {len(programs)} | {cells} | {times} |", flush=True)


if __name__ == "__main__":
    main()

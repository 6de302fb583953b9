"""Keeps every corpus program's marks in text files, so that a change of marks shows as a diff.

`make freeze` rewrites them. `make freeze FLAGS="ace- classes/third"` grades only the programs
whose names hold one of those words, and `--check` prints the differences and writes nothing.
"""

import argparse
import difflib
import sys
from pathlib import Path

from grader.results import Result
from grader.rubric import read_rubric
from grader.run import grade_class
from tools.corpus import FOLDER, every_program

FROZEN = FOLDER / "frozen"
# Messages quote Python's own, which differ between its versions. The files hold this one's.
PYTHON = (3, 11)
BEFORE_THE_MESSAGE = " | "


def describe(name: str, result: Result) -> list[str]:
    """Return a program's mark, its passed checks on one line, and a line for each other check."""
    passed = []
    others = []
    for check in result.checks:
        if check.status == "passed":
            passed.append(f"{check.id} {check.earned:g}")
        else:
            message = check.message.replace("\n", " ").strip()
            mark = f"  {check.id} {check.status} {check.earned:g} of {check.max_score:g}"
            others.append(mark + BEFORE_THE_MESSAGE + message)
    return [f"{name}: {result.score:g}", f"  passed: {', '.join(passed)}", *others]


def grade(names: list[str]) -> dict[str, list[str]]:
    """Return the lines that some programs get today."""
    programs = every_program()
    results = grade_class([programs[name] for name in names], read_rubric(FOLDER / "rubric.md"))
    return {name: describe(name, result) for name, result in zip(names, results, strict=True)}


def read_frozen() -> dict[str, list[str]]:
    """Return the lines that are stored for each program."""
    stored = {}
    for path in FROZEN.glob("*.txt"):
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            lines = block.split("\n")
            stored[lines[0].rpartition(": ")[0]] = lines
    return stored


def write_frozen(marks: dict[str, list[str]]) -> None:
    """Write one file for each folder of programs."""
    blocks: dict[Path, list[str]] = {}
    for name in sorted(marks):
        folder = name.rpartition("/")[0].replace("/", "-")
        blocks.setdefault(FROZEN / f"{folder}.txt", []).append("\n".join(marks[name]))
    for path, texts in blocks.items():
        path.write_text("\n\n".join(texts) + "\n", encoding="utf-8")


def differences(today: dict[str, list[str]]) -> list[str]:
    """Return, for each program whose marks have moved, its name and the lines that differ."""
    stored = read_frozen()
    found = []
    for name, lines in today.items():
        before, after = _comparable(stored.get(name, [])), _comparable(lines)
        if before != after:
            found.append(name)
            found += [line for line in difflib.ndiff(before, after) if line[0] in "+-"]
    return found


def _comparable(lines: list[str]) -> list[str]:
    if sys.version_info[:2] == PYTHON:
        return lines
    return [line.partition(BEFORE_THE_MESSAGE)[0] for line in lines]


def main() -> int:
    """Grade the programs, print what has moved, and store it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""], help="parts of programs' names")
    parser.add_argument("--check", action="store_true", help="write nothing")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only each Nth program")
    args = parser.parse_args()
    if not args.check and sys.version_info[:2] != PYTHON:
        parser.error(f"the marks are frozen under Python {PYTHON[0]}.{PYTHON[1]}")
    programs = every_program()
    names = [name for name in programs if any(word in name for word in args.words)]
    today = grade(names[:: args.every])
    moved = differences(today)
    print("\n".join(moved) or f"The marks of {len(today)} programs are unchanged.")
    if args.check:
        return int(bool(moved))
    marks = read_frozen() | today
    write_frozen({name: lines for name, lines in marks.items() if name in programs})
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""What many tests need: the solution, edits to it, and ways to run the grader."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from grader.lab import paths
from grader.rubric import read_rubric
from grader.run import grade_class, grade_here
from grader.submission import Submission

ROOT = Path(__file__).parent.parent
SOLUTION = (ROOT / "solution" / "blackjack.py").read_text(encoding="utf-8")
# A short game with the usual words, which is easy to edit.
PLAIN = (ROOT / "tests/corpus/referee/go-on-prompt-draw-again.py").read_text(encoding="utf-8")
PLAIN = PLAIN.replace("Draw again?", "Play again?")
# Expected marks are under this copy, so that an edit of rubric.md or a new check moves none.
FIXED_RUBRIC = ROOT / "tests" / "corpus" / "rubric.md"
RUBRIC = read_rubric(FIXED_RUBRIC)
RUBRIC_TEXT = FIXED_RUBRIC.read_text(encoding="utf-8")
MANUAL_RUBRIC = RUBRIC_TEXT.replace(
    "| `style.docstrings` | 10 |",
    "| `manual.design` | 4 | Well designed |\n| `style.docstrings` | 6 |",
)
TALLY = "        total = 0\n"  # the first line of the solution's tally()


def without_course_checks(path):
    """A rubric as the project's own tests read it: their programs lack a course's new methods."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "rubric.md")
        kept = [line for line in lines if not line.lstrip("| `*").startswith("course.")]
        copy.write_text("\n".join(kept), encoding="utf-8")
        return read_rubric(copy)


TODAYS_RUBRIC = without_course_checks(paths.RUBRIC)


def edited(*pairs, source=SOLUTION):
    """The solution with each old text, which must be in it, replaced by the new one after it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


def in_tally(*lines):
    """The solution with some lines at the top of tally()."""
    return edited(TALLY, "".join(f"        {line}\n" for line in lines) + TALLY)


def submission(source, name="work"):
    return Submission(name, files={"blackjack.py": source.encode()}, program="blackjack.py")


def grade(source, rubric=RUBRIC):
    return grade_here([submission(source)], rubric)[0]


def grade_all(sources, rubric=RUBRIC):
    results = grade_class([submission(text, name) for name, text in sources.items()], rubric)
    return {result.id: result for result in results}


def faults(result, prefix=("card.", "deck.", "hand.", "game.", "lab.")):
    """The status of each check that did not pass."""
    return {
        c.id: c.status for c in result.checks if c.status != "passed" and c.id.startswith(prefix)
    }


def check(result, check_id):
    return next(each for each in result.checks if each.id == check_id)


def environment(**extra):
    return {k: v for k, v in os.environ.items() if not k.startswith("GITHUB_")} | extra


def run(*command, cwd=ROOT, typed="", **variables):
    return subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment(**{"PYTHONIOENCODING": "utf-8", **variables}),
    )


def cli(*arguments, **options):
    if arguments[:1] == ("grade",):  # the search is slow, and a later --lines wins
        arguments = "grade", "--no-lines", *arguments[1:]
    if arguments[:1] in [("grade",), ("check",)]:  # a later --rubric wins
        arguments = arguments[0], "--rubric", FIXED_RUBRIC, *arguments[1:]
    return run(sys.executable, "-m", "grader", *arguments, **options)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def stored(report):
    """The submissions in a report's results.json, by id."""
    return {
        each["id"]: each
        for each in json.loads((report / "results.json").read_bytes())["submissions"]
    }

"""Measures how often one typo, or one renaming, in a correct program costs its deduction alone.

The edits are in tests/corpus/guesses. Give parts of their names to grade only some.
"""

import argparse
import json
import sys
from collections import Counter
from enum import Enum
from pathlib import Path

from grader.results import Result
from grader.rubric import Rubric, read_rubric
from grader.run import grade_class
from grader.submission import Submission
from grader.verdicts import CheckKind, Status
from tools.corpus import FOLDER

DEDUCTIONS = {"typos": "lab.runs", "renamings": "lab.interface"}


class Cost(Enum):
    """What an edit cost."""

    ALONE = "cost their deduction alone"
    LESS = "cost less than their deduction, and not it"
    REVIEW = "went to review, with no other failure"
    ANOTHER = "failed another check, or held one up, in a final mark"


def read_edits(path: Path) -> list[Submission]:
    """Return each correct program that a file names, with its edits made."""
    submissions = []
    for entry in json.loads(path.read_bytes()):
        text = (FOLDER / "correct" / entry["program"]).read_text(encoding="utf-8")
        for old, new in entry["edits"]:
            if old not in text:
                raise ValueError(f"{entry['name']} does not fit {entry['program']}")
            text = text.replace(old, new)
        files = {"blackjack.py": text.encode()}
        submissions.append(Submission(entry["name"], files=files, program="blackjack.py"))
    return submissions


def not_passed(result: Result) -> dict[str, Status]:
    """Return the status of each check of behaviour, or deduction, that did not pass."""
    checks = [check for check in result.checks if check.kind != CheckKind.STYLE]
    return {check.id: check.status for check in checks if check.status != Status.PASSED}


def cost_of(result: Result, deduction: str, rubric: Rubric) -> Cost:
    """Return what the one edit in a program cost."""
    statuses = not_passed(result)
    if statuses == {deduction: Status.FAILED}:
        return Cost.ALONE
    lost = rubric.main_row.points - result.rows[0].score
    if deduction not in statuses and lost < rubric.deductions[deduction]:
        return Cost.LESS
    others = [status for check, status in statuses.items() if check != deduction]
    return Cost.REVIEW if Status.FAILED not in others and result.needs_review else Cost.ANOTHER


def main() -> int:
    """Print each edit that does not cost its deduction alone, and then the counts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""], help="parts of edits' names")
    parser.add_argument("--folder", type=Path, default=FOLDER / "guesses", help="other edits")
    args = parser.parse_args()
    rubric = read_rubric(FOLDER / "rubric.md")
    for kind, deduction in DEDUCTIONS.items():
        edited = read_edits(args.folder / f"{kind}.json")
        edited = [each for each in edited if any(word in each.id for word in args.words)]
        costs: Counter[Cost] = Counter()
        for result in grade_class(edited, rubric):
            cost = cost_of(result, deduction, rubric)
            costs[cost] += 1
            if cost is not Cost.ALONE:
                print(f"{result.id}: {result.rows[0].score:g}, {cost.name.lower()}")
                shown = [check for check in result.checks if check.id in not_passed(result)]
                shown.sort(key=lambda check: check.status != Status.FAILED)
                for check in shown[:4]:
                    print(f"  {check.id} {check.status.value}: {check.message}")
        print(f"Of {len(edited)} {kind}:", "; ".join(f"{costs[c]} {c.value}" for c in Cost))
    return 0


if __name__ == "__main__":
    sys.exit(main())

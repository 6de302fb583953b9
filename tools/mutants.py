"""Mutation testing: grades every small wrong version of the solution. Run `make mutants`."""

import statistics
import sys
from pathlib import Path

from grader.lab import paths
from grader.reports.terminal import progress_bar
from grader.rubric import read_rubric
from grader.run import grade_class
from grader.submission import Submission
from tools.mutations import mutants

HERE = Path(__file__).parent
SOLUTION = HERE.parent / "solution" / "blackjack.py"
TARGET = 0.98


def harmless() -> set[str]:
    """Return the mutants that have been read and found to break no requirement."""
    lines = (HERE / "harmless-mutants.txt").read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def main() -> int:
    """Print the share of harmful mutants that lose points, and everything that needs reading."""
    made, excused = dict(mutants(SOLUTION.read_text(encoding="utf-8"))), harmless()
    programs = [
        Submission(n, files={"m.py": text.encode()}, program="m.py") for n, text in made.items()
    ]
    with progress_bar(len(programs)) as advance:
        results = grade_class(programs, read_rubric(paths.RUBRIC), progress=advance)
    caught, doubtful, survived = {}, list[str](), list[str]()
    for result in results:
        checks = [c for c in result.checks if not c.id.startswith(("style.", "bonus."))]
        if any(check.status == "failed" for check in checks):
            caught[result.id] = sum(check.max_score - check.score for check in checks)
        elif result.id not in excused:
            (doubtful if result.needs_review else survived).append(result.id)
    unfair = sorted(excused & caught.keys())
    for label, names in [
        ("Survived", survived),
        ("Only sent to review", doubtful),
        ("Harmless, yet marked down", unfair),
    ]:
        for name in names:
            print(f"{label}: {name}")
    harmful = len(made.keys() - excused)
    share = len(caught.keys() - excused) / harmful
    print(f"{len(made)} mutants, {len(made) - harmful} harmless, {harmful} harmful.")
    median = statistics.median(caught.values())
    print(f"{share:.1%} of the harmful fail a check, at a median cost of {median:g} points.")
    return int(share < TARGET or bool(unfair))


if __name__ == "__main__":
    sys.exit(main())

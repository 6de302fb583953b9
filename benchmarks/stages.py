"""Shows where a correct program's time goes, on one core. Run `make bench`."""

import gc
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import CLASS, write_class
from grader import intake
from grader.checks import all_checks
from grader.lab import paths
from grader.marking import Marking
from grader.rubric import Rubric, read_rubric
from grader.submission import Submission

LOADING, LEARNING = "starting a sandbox and reading the program", "learning to play its game"
STAGES = {
    **dict.fromkeys(["card", "deck", "hand"], "checks of the classes"),
    **dict.fromkeys(["game", "lab", "bonus"], "checks of the game"),
    "style": "checks of style",
}


def stages(submission: Submission, rubric: Rubric, asked: list[int]) -> Iterator[str]:
    """Grade one program, and yield the name of each stage as it ends."""
    marking = Marking(submission, rubric)
    _ = marking.student.catalog
    yield LOADING
    _ = marking.student.rehearsal
    yield LEARNING
    for check in all_checks():
        marking.run(check)
        yield STAGES[check.partition(".")[0]]
    asked.append(marking.student.sandbox.questions)
    marking.student.sandbox.close()
    yield LOADING


def main() -> None:
    """Print the figures."""
    with tempfile.TemporaryDirectory() as folder:
        submissions = intake.read_class(write_class(Path(folder, "class"), CLASS))
    rubric, taken, asked = read_rubric(paths.RUBRIC), defaultdict[str, float](float), list[int]()
    if sys.platform == "linux":  # as in a worker
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    gc.disable()
    before = time.perf_counter()
    for submission in submissions:
        for stage in stages(submission, rubric, asked):
            now = time.perf_counter()
            taken[stage], before = taken[stage] + (now - before) * 1000 / CLASS, now
    total = sum(taken.values())
    print(f"A correct program: {total:.0f} ms, and {sum(asked) // CLASS} questions")
    for stage, ms in taken.items():
        print(f"{ms:6.0f} ms {ms / total:4.0%}  {stage}")


if __name__ == "__main__":
    main()

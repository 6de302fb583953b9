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
from grader.checks import Check
from grader.checks.running import check_classes, check_game, check_style
from grader.lab import paths
from grader.ledger import passed
from grader.marking import AT_THE_TABLE
from grader.repairs import repair_crashes, repair_game
from grader.rubric import Rubric, read_rubric
from grader.sandbox.handle import Sandbox
from grader.student.program import read_program
from grader.student.runner import Runner
from grader.style.work import Work
from grader.submission import Submission
from grader.verdicts import CheckKind


def stages(submission: Submission, rubric: Rubric, asked: list[int]) -> Iterator[str]:
    """Take the steps of `marking.mark`, and yield the name of each as it ends."""

    def checks(*kinds: CheckKind) -> list[Check]:
        return [check for check in rubric.checks.values() if check.kind in kinds]

    program = read_program(submission)
    yield "reading the program"
    with Sandbox() as box:
        repaired = repair_crashes(box, program)
        yield "starting a sandbox and learning to play its game"
        runner = Runner(box, repaired.program, repaired.setup)
        _, setup = check_classes(checks(CheckKind.CLASS), runner)
        yield "checks of the classes"
        repaired = repair_game(box, repaired, setup)
        repaired.table.judged()
        yield "playing and judging the generated rounds"
        game = check_game(checks(*AT_THE_TABLE), box, repaired)
    yield "the other checks of the game"
    work = Work(program.sources, rubric.thresholds, program.names, passed(game))
    check_style(checks(CheckKind.STYLE), work)
    yield "checks of style"
    asked.append(box.questions)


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

"""What a student should know about their work, though it costs no point."""

import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from grader.student.student import Student
from grader.submission import Submission


def remarks(submission: Submission, student: Student) -> Iterator[str]:
    """Yield the ways in which a run at the keyboard would differ from the graded one."""
    graded = {PurePosixPath(name).name for name in [submission.program, *submission.modules]}
    if "blackjack.py" in {PurePosixPath(name).name for name in submission.files} - graded:
        yield f"{submission.handed_in_as} was graded, and not the blackjack.py beside it."
    for module in map(PurePosixPath, submission.modules):
        if module.stem in sys.stdlib_module_names:
            yield f"Your {module.name} hides Python's own module of that name. Rename it."
    run_error, table = student.load_run_error, student.table
    if (
        run_error
        and run_error.kind == "crash"
        and not (student.syntax_error or student.asks_anything)
    ):
        yield f"Run by itself, your file {run_error}."
    if table.unplayable:
        return
    methods = sorted(
        name for name in student.broken if name.partition(".")[2] in student.substitutes
    )
    if names := ", ".join(f"{name}()" for name in methods):
        stops = " The game will not play for you until that is fixed." * student.rehearsal.stood_in
        yield (
            f"So that a bug costs points only once, the grader stood in for {names} while it "
            f"played your game.{stops}"
        )
    if table.watchable and student.binding.has("hand.add") and table.habits.bypasses:
        yield "Some cards reach a hand without draw() and add(). That costs nothing here."

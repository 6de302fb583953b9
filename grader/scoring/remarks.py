"""What a student should know about their work, though it costs no point."""

import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from grader import game
from grader.repairs import Repaired
from grader.sandbox.run_error import ErrorKind
from grader.submission import Submission


def remarks(submission: Submission, repaired: Repaired) -> Iterator[str]:
    """Yield the ways in which a run at the keyboard would differ from the graded one."""
    yield from _on_the_files(submission)
    program, error = repaired.program, repaired.setup.load_error
    is_charged = program.syntax_error or program.asks_anything  # by `lab.runs`
    if error and error.kind == ErrorKind.CRASH and not is_charged:
        yield f"Run by itself, your file {error}."
    if game.probe(repaired.table):
        return
    yield from _on_substitutes(repaired)
    if program.names.has("hand.add") and game.bypasses_add(repaired.table):
        yield "Some cards reach a hand without draw() and add(). That costs nothing here."


def _on_the_files(submission: Submission) -> Iterator[str]:
    graded = {PurePosixPath(name).name for name in [submission.program, *submission.modules]}
    if "blackjack.py" in {PurePosixPath(name).name for name in submission.files} - graded:
        yield f"{submission.handed_in_as} was graded, and not the blackjack.py beside it."
    for module in map(PurePosixPath, submission.modules):
        if module.stem in sys.stdlib_module_names:
            yield f"Your {module.name} hides Python's own module of that name. Rename it."


def _on_substitutes(repaired: Repaired) -> Iterator[str]:
    setup = repaired.setup
    roles = sorted(role for role in setup.broken if role.partition(".")[2] in setup.substitutes)
    if not roles:
        return
    names = ", ".join(f"{role}()" for role in roles)
    remark = (
        f"So that a bug costs points only once, the grader used its own {names} while it "
        "played your game."
    )
    if repaired.stop and repaired.unaided.stop:
        remark += " The game will not play for you until that is fixed."
    yield remark

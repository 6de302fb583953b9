"""Checks of style. Each earns its points in proportion."""

from grader.style import comments, formatting, naming, structure
from grader.style.work import Work
from grader.verdicts import CheckKind

GROUP, KIND, MILESTONE = "style", CheckKind.STYLE, "Style"


def test_function_size(work: Work) -> None:
    """Each function is short and has one task, and the game is inside them.

    Find a few lines that do one job, and move them into a function named for that job.
    """
    work.expect(structure.size(work))


def test_nesting(work: Work) -> None:
    """Loops and ifs are not nested deeply.

    Could the inner part become a function of its own?
    """
    work.expect(structure.nesting(work))


def test_docstrings(work: Work) -> None:
    """Each function has a docstring or a comment right under its def line.

    Say in a sentence what the function does for its caller.
    """
    work.expect(comments.under_each_def(work))


def test_names(work: Work) -> None:
    """Names say what they hold or do.

    What would you call it if you explained the line aloud?
    """
    work.expect(naming.meaningful(work))


def test_comments(work: Work) -> None:
    """Comments explain the program, and none is a leftover.

    Explain what a reader could not guess, and delete old code and finished TODOs.
    """
    work.expect(comments.meaningful(work))


def test_formatting(work: Work) -> None:
    """The layout follows Python's usual style.

    Go to each line that is named, and lay it out as the starter's code is.
    """
    work.expect(formatting.tidy(work))

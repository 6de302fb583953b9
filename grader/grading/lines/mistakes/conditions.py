"""Mistakes in comparisons, and in `and`, `or` and `not`."""

import ast
from collections.abc import Iterator

from grader.grading.lines.mistakes.queries import read_in
from grader.grading.lines.mistakes.suspect import (
    FAIR,
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    VERY_LIKELY,
    Finders,
    Suspect,
    like,
    rewrite,
)
from grader.source.model import Source
from grader.source.nodes import is_string

EDGE = "Look at this comparison when its two sides are equal. Is it true then, and should it be?"
BACKWARDS = "Put the values of this case into this comparison. Is it true when you mean it to be?"
EXACT = "Which values make this comparison true? Are they all that you mean, and no others?"
SAME_OBJECT = "`is` asks whether two things are the very same object. Is that your question?"
OTHER_OPERATORS: dict[type, list[tuple[type, float, str]]] = {
    ast.Lt: [(ast.LtE, LIKELY, EDGE), (ast.Gt, FAIR, BACKWARDS)],
    ast.Gt: [(ast.GtE, LIKELY, EDGE), (ast.Lt, FAIR, BACKWARDS)],
    ast.LtE: [(ast.Lt, VERY_LIKELY, EDGE), (ast.GtE, FAIR, BACKWARDS), (ast.Eq, REMOTE, EXACT)],
    ast.GtE: [(ast.Gt, VERY_LIKELY, EDGE), (ast.LtE, FAIR, BACKWARDS), (ast.Eq, POSSIBLE, EXACT)],
    ast.Eq: [(ast.NotEq, POSSIBLE, BACKWARDS), (ast.GtE, POSSIBLE, EXACT)],
    ast.NotEq: [(ast.Eq, FAIR, BACKWARDS), (ast.Lt, POSSIBLE, EXACT)],
    ast.Is: [(ast.Eq, LIKELY, SAME_OBJECT)],
}


def _wrong_operator(source: Source, node: ast.Compare) -> Iterator[Suspect]:
    """while dealer.tally() <= 17:"""
    is_about_text = any(map(is_string, ast.walk(node)))
    for index, operator in enumerate(node.ops):
        for other, odds, hint in OTHER_OPERATORS.get(type(operator), []):
            if not (is_about_text and hint is EXACT):
                operators = [*node.ops[:index], other(), *node.ops[index + 1 :]]
                yield rewrite(source, node, like(node, ops=operators), odds, hint)


def _compared_with_nothing(source: Source, node: ast.BoolOp) -> Iterator[Suspect]:
    """if answer == "n" or "N":"""
    first, *others = node.values
    bare = [each for each in others if isinstance(each, ast.Constant)]
    if not isinstance(first, ast.Compare) or not bare:
        return
    word = "or" if isinstance(node.op, ast.Or) else "and"
    hint = (
        f"Each side of `{word}` is a test of its own, and `{source.text_of(bare[0])}` is "
        "compared with nothing. When is that side true?"
    )
    tests = [like(first, comparators=[each]) if each in bare else each for each in node.values]
    joined_by = ast.And() if isinstance(first.ops[0], ast.NotEq) else ast.Or()
    yield rewrite(source, node, ast.BoolOp(joined_by, tests), PLAIN * 2, hint)


def _and_for_or(source: Source, node: ast.BoolOp) -> Iterator[Suspect]:
    """while answer != "y" or answer != "n":"""
    if isinstance(node.op, ast.Or):
        other: ast.boolop = ast.And()
        hopeless: type = ast.NotEq
        hint = "`or` is true when either side is. Try this case: when is the whole false?"
    else:
        other, hopeless = ast.Or(), ast.Eq
        hint = "`and` is true only when both sides are. Try the values of this case: are they?"
    tests = [each for each in node.values if isinstance(each, ast.Compare)]
    tested = [source.text_of(each.left) for each in tests if isinstance(each.ops[0], hopeless)]
    never_varies = len(set(tested)) < len(tested)
    yield rewrite(source, node, like(node, op=other), PLAIN if never_varies else FAIR, hint)


def _needless_part(source: Source, node: ast.BoolOp) -> Iterator[Suspect]:
    """while dealer.tally() < 17 and dealer.tally() < player.tally():"""
    for part in node.values:
        hint = f"This condition also depends on `{source.text_of(part)}`. Do the rules?"
        rest = [each for each in node.values if each is not part]
        yield rewrite(source, node, like(node, values=rest), FAIR, hint)


def _wrong_error_caught(source: Source, node: ast.ExceptHandler) -> Iterator[Suspect]:
    """except TypeError:    # around int(input())"""
    if node.type and not read_in(node.type) & {"KeyboardInterrupt", "EOFError"}:
        hint = "This `except` catches one kind of error. Which kind does Python report here?"
        yield rewrite(source, node.type, "Exception", VERY_LIKELY, hint)


FINDERS: Finders = [
    (ast.Compare, _wrong_operator),
    (ast.BoolOp, _compared_with_nothing),
    (ast.BoolOp, _and_for_or),
    (ast.BoolOp, _needless_part),
    (ast.ExceptHandler, _wrong_error_caught),
]

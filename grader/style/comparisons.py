"""Reads comparisons for the game's limits, and for one total that is set against another."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from grader.source.nodes import last_name
from grader.style.pieces import Piece, WrittenFile, names_under, walk

DEALERS_LIMITS = range(14, 20)  # as any house rule may be written
BUST_LIMITS = (21, 22)
MONEY = re.compile(
    "(?<![a-z])(?i:bet(s|ting)?)(?![a-z])|Bet|(?i:credit|chip|money|wager|stake|balance)"
)
_TOTAL = re.compile("total|tally|score|value|points|sum", re.I)
_CARDS_LEFT = re.compile("^len$|size|left|remain", re.I)
# Each sign as it reads from the left, and from the right.
_SIGNS: dict[type, tuple[str, str]] = {
    ast.Lt: ("<", ">"),
    ast.LtE: ("<", ">"),
    ast.Gt: (">", "<"),
    ast.GtE: (">", "<"),
    ast.Eq: ("==", "=="),
}


class Comparisons:
    """Knows the student's name for `tally`, and their names for limits, as in `STANDS_ON = 17`."""

    def __init__(self, files: Iterable[WrittenFile], tally: str) -> None:
        self._tally = tally
        self._limits: dict[str, object] = {}
        for file in files:
            for name, values in file.source.assigned.items():
                for value in values:
                    number = value.value if isinstance(value, ast.Constant) else None
                    if number in (*DEALERS_LIMITS, *BUST_LIMITS):
                        self._limits[name] = number

    def has_the_dealers_limit(self, nodes: list[ast.AST]) -> bool:
        """Tell `total < 17` from `len(cards) < 15`, and from all else."""
        for limit, sign, other in _both_ways_round(nodes):
            is_a_limit = sign != "==" and self._number(limit) in DEALERS_LIMITS
            if is_a_limit and not is_about(_CARDS_LEFT, other):
                return True
        return False

    def sets_totals_against_each_other(self, piece: Piece) -> bool:
        """Tell whether a piece has the like of `if mine > theirs:`, other than to end a loop."""
        loop_tests = set(walk(node.test for node in piece.nodes if isinstance(node, ast.While)))
        nodes = [node for node in piece.nodes if node not in loop_tests]
        if any(map(self._is_a_difference_of_totals, nodes)):
            return True
        can_go_bust = set()
        signs = defaultdict(set)
        for one, sign, other in _both_ways_round(nodes):
            if self._number(other) in BUST_LIMITS:
                can_go_bust.add(ast.unparse(one))
            elif self._may_be_a_total(one) and self._may_be_a_total(other):
                signs[ast.unparse(one), ast.unparse(other)].add(sign)

        def is_a_total(text: str) -> bool:
            return text in can_go_bust or bool(_TOTAL.search(text)) or f"{self._tally}(" in text

        for (left, right), used in signs.items():
            if len(used) > 1:  # whatever their names, as in `a > b` and then `a == b`
                return True
            if is_a_total(left) and (is_a_total(right) or "==" not in used):
                return True
        return False

    def _is_a_difference_of_totals(self, node: ast.AST) -> bool:
        """As in `lead = player.tally() - dealer.tally()`."""
        if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Sub):
            return False
        sides = node.left, node.right
        return all(isinstance(side, ast.Call) and self._may_be_a_total(side) for side in sides)

    def _may_be_a_total(self, node: ast.expr) -> bool:
        is_fixed = self._number(node) is not None or last_name(node).isupper()
        is_another_count = is_about(MONEY, node) or is_about(_CARDS_LEFT, node)
        return not (is_fixed or is_another_count or isinstance(node, ast.BinOp | ast.UnaryOp))

    def _number(self, node: ast.AST) -> object:
        return node.value if isinstance(node, ast.Constant) else self._limits.get(last_name(node))


def is_about(words: re.Pattern[str], *nodes: ast.AST) -> bool:
    """Tell whether any name within some nodes has one of the words."""
    return any(map(words.search, names_under(*nodes)))


def _both_ways_round(nodes: list[ast.AST]) -> Iterator[tuple[ast.expr, str, ast.expr]]:
    """Yield `a <= b` as (a, "<", b) and as (b, ">", a)."""
    for node in nodes:
        if not isinstance(node, ast.Compare):
            continue
        lefts = [node.left, *node.comparators[:-1]]
        for left, operator, right in zip(lefts, node.ops, node.comparators, strict=True):
            if type(operator) in _SIGNS:
                forwards, backwards = _SIGNS[type(operator)]
                yield left, forwards, right
                yield right, backwards, left

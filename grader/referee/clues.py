"""What a student's code gives away about its questions, in any language."""

import ast
from dataclasses import dataclass

from grader.lab.cards import read_rank, read_suits

LONGEST_KEY = 14
MOST_KEYS = 10  # of each kind, for one question
NEARBY = 2  # lines


@dataclass(frozen=True)
class Literal:
    """A short string or a digit in the code, which an answer might be held against."""

    file: str
    line: int
    text: str
    is_compared: bool


class Clues:
    """The pauses and the literals in a program's files."""

    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.pauses: list[str] = []  # as in "game.py:12"
        self._trees = trees
        self._literals: list[Literal] | None = None
        self._keys: dict[str, list[str]] = {}  # by place
        for file, tree in trees.items():
            self._find_pauses(file, tree)

    def keys_near(self, place: str) -> list[str]:
        """Return the literals that an answer given at a place is likeliest to be held against."""
        if place not in self._keys:
            self._keys[place] = self._nearest(place)
        return self._keys[place]

    def _nearest(self, place: str) -> list[str]:
        if self._literals is None:
            self._literals = []
            for file, tree in self._trees.items():
                self._literals += _literals(file, tree, False)
        lines = [each.rpartition(":") for each in place.split("\t") if each]

        def distance(literal: Literal) -> int:
            # An answer is looked at below the line that asks for it, or in the loop just above.
            gaps = [literal.line - int(line) for file, _, line in lines if file == literal.file]
            return min((gap if gap >= 0 else -3 * gap for gap in gaps), default=10_000)

        likely, others = [], []
        for literal in sorted(self._literals, key=distance):
            if literal.is_compared or distance(literal) <= NEARBY:
                likely.append(literal.text)
            else:
                others.append(literal.text)
        keys = list(dict.fromkeys(likely))[:MOST_KEYS] + list(dict.fromkeys(others))[:MOST_KEYS]
        return list(dict.fromkeys(keys))

    def as_written(self, key: str, place: str) -> str:
        """Return an answer in the case in which the code near a place has it.

        if answer == "Y":    # a "y" may get past too, and skip what this branch does
        """
        written = self.keys_near(place)
        return key.upper() if key not in written and key.upper() in written else key

    def _find_pauses(self, file: str, node: ast.AST) -> None:
        """Find each `input("Press Enter")` that is a whole statement, so that nothing reads it."""
        if isinstance(node, ast.Expr) and _calls(node.value, "input"):
            last = node.end_lineno or node.lineno
            self.pauses += [f"{file}:{line}" for line in range(node.lineno, last + 1)]
        for block in ("body", "orelse", "handlers", "finalbody", "cases"):
            for inner in getattr(node, block, []):
                self._find_pauses(file, inner)


def _calls(node: ast.AST, *names: str) -> bool:
    if not isinstance(node, ast.Call):
        return False
    return getattr(node.func, "id", None) in names or getattr(node.func, "attr", None) in names


def _literals(file: str, node: ast.AST, is_compared: bool) -> list[Literal]:
    if isinstance(node, ast.Constant):
        keys = _keys_in(node.value, is_compared)
        return [Literal(file, node.lineno, key, is_compared) for key in keys]
    is_prose = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_prose or isinstance(node, ast.JoinedStr) or _calls(node, "print", "input"):
        return []
    compares = isinstance(node, ast.Compare | ast.MatchValue) or _calls(node, "startswith")
    found = []
    for inner in ast.iter_child_nodes(node):
        found += _literals(file, inner, is_compared or compares)
    return found


def _keys_in(value: object, is_compared: bool) -> list[str]:
    if type(value) is int:
        return [str(value)] if is_compared and 0 <= value <= 4 else []
    if not isinstance(value, str) or len(value) > LONGEST_KEY or value.startswith("__"):
        return []
    names_a_card = len(value) > 1 and (read_rank(value) or read_suits(value))
    if names_a_card or value != value.strip() or not value.isprintable():
        return []
    if is_compared and len(value) == 2:  # as in `answer in "hH"`
        return [value, value[0]]
    return [value] if value or is_compared else []

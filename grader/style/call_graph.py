"""Which code leads to which functions. A function is known by its name alone."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from grader.source.nodes import Definition
from grader.style.pieces import Piece, WrittenFile, names_under


class CallGraph:
    """The functions of a program, and the names that lead from one to another."""

    def __init__(self, files: list[WrittenFile]) -> None:
        self.functions: list[Piece] = []
        self._named: dict[str, list[Piece]] = defaultdict(list)
        self._uses: dict[str, set[str]] = defaultdict(set)
        self._users: dict[str, set[str]] = defaultdict(set)
        for file in files:
            for piece in file.functions():
                self._add_function(piece)
            for statement in file.statements:
                self._add_uses_without_a_call(statement)

    def _add_function(self, piece: Piece) -> None:
        # Python itself calls `__init__` and its like, for whoever names the class.
        name = piece.owner if piece.owner and is_special(piece.name) else piece.name
        self.functions.append(piece)
        self._named[name].append(piece)
        self._uses[name] |= piece.mentions
        for used in piece.mentions:
            self._users[used].add(name)

    def _add_uses_without_a_call(self, node: ast.stmt) -> None:
        """As in `class hand(pile):`, `@checked` and `from cards import deck as pack`."""
        if isinstance(node, ast.ClassDef):
            self._uses[node.name] |= names_under(*node.bases, *node.body)
        if isinstance(node, Definition):
            self._uses[node.name] |= names_under(*node.decorator_list)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                self._uses[alias.asname or ""].add(alias.name)

    def reached(self, names: Iterable[str]) -> set[Piece]:
        """Return the functions that some names lead to. A method needs its class too."""
        seen = _followed(names, self._uses)
        found = set()
        for name in seen:
            for piece in self._named.get(name, ()):
                if not piece.owner or piece.owner in seen:
                    found.add(piece)
        return found

    def leading_to(self, names: Iterable[str]) -> set[str]:
        """Return some names, with those of the functions that lead to them."""
        return _followed(names, self._users)


def _followed(names: Iterable[str], links: dict[str, set[str]]) -> set[str]:
    seen = set(names)
    pending = list(seen)
    while pending:
        new = links.get(pending.pop(), set()) - seen
        seen |= new
        pending += new
    return seen


def is_special(name: str) -> bool:
    """Tell whether a name is like `__init__`, or a typo for such a one."""
    return name.startswith("_") and name.endswith("_")

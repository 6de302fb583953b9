"""Which code leads to which functions. A function is known by its name alone."""

import ast
from collections import defaultdict
from collections.abc import Iterable

from grader.style.files import DEFINITIONS, Piece, WrittenFile, names_in, walk


class Calls:
    """The functions of a program, and the names that lead from one to another."""

    def __init__(self, files: list[WrittenFile]) -> None:
        self.functions = [piece for file in files for piece in file.functions()]
        self._named: dict[str, list[Piece]] = defaultdict(list)
        self._leads: dict[str, set[str]] = defaultdict(set)  # to other names, with no call
        self._users: dict[str, set[str]] = defaultdict(set)
        for piece in self.functions:
            # Python itself calls `__init__` and its like, for whoever names the class.
            name = piece.owner if piece.owner and is_special(piece.name) else piece.name
            self._named[name].append(piece)
            for used in piece.mentions:
                self._users[used].add(name)
        for node in (node for file in files for node, _ in file.statements):
            if isinstance(node, ast.ClassDef):
                self._leads[node.name] |= names_in(walk([*node.bases, *node.body]))
            if isinstance(node, DEFINITIONS):
                self._leads[node.name] |= names_in(walk(node.decorator_list))
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    self._leads[alias.asname or ""].add(alias.name)

    def reached(self, names: Iterable[str]) -> set[Piece]:
        """Return the functions that some names lead to. A method needs its class too."""
        seen, waiting = set(names), list(names)
        for name in waiting:
            more = self._leads.get(name, set()).union(
                *(piece.mentions for piece in self._named.get(name, ()))
            )
            waiting += more - seen
            seen |= more
        found = (piece for name in seen for piece in self._named.get(name, ()))
        return {piece for piece in found if not piece.owner or piece.owner in seen}

    def leading_to(self, names: set[str]) -> set[str]:
        """Return some names, with those of the functions that lead to them."""
        seen, waiting = set(names), list(names)
        for name in waiting:
            more = self._users.get(name, set()) - seen
            waiting += more
            seen |= more
        return seen


def is_special(name: str) -> bool:
    """Tell whether a name is like `__init__`, or a slip for such a one."""
    return name.startswith("_") and name.endswith("_")

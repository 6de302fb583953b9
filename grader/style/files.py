"""One source file, and its pieces: each function, and the code outside them all."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from grader.lab.house import COURSE, House
from grader.lab.starter import every_starter, starter
from grader.source.model import Source
from grader.source.nodes import is_stub
from grader.style.layout import Layout, read_layout
from grader.verdicts import Finding

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
NAMED = (ast.Name, ast.Attribute)
NOT_ENTERED = (*DEFINITIONS, ast.Name, ast.Constant, ast.expr_context)


@cache
def starter_lines(house: House) -> frozenset[str]:
    """Return the lines that every student is given."""
    text = "\n".join([*every_starter(), starter(house) if house.new_methods else ""])
    return frozenset(line.strip() for line in text.splitlines())


def span(node: ast.stmt | ast.expr) -> range:
    """Return the numbers of a node's lines."""
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def walk(roots: Iterable[ast.AST]) -> list[ast.AST]:
    """Return some nodes and all within them, parents first, without entering a definition."""
    nodes = list(roots)
    for node in nodes:
        if not isinstance(node, NOT_ENTERED):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the variables and attributes among some nodes."""
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for node in nodes
        if isinstance(node, NAMED)
    }


def variables_in(nodes: Iterable[ast.AST], use: type = ast.expr_context) -> set[str]:
    """Return the plain variables among some nodes: all, or only those used in one way."""
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def is_prose(node: ast.AST) -> bool:
    """Tell whether a statement is only a string."""
    value = node.value if isinstance(node, ast.Expr) else None
    return isinstance(value, ast.Constant) and isinstance(value.value, str)


@dataclass(eq=False)
class WrittenFile:
    """One source file, with the facts that several measures need."""

    source: Source
    longest_line: int
    house: House = COURSE

    @cached_property
    def layout(self) -> Layout:
        """The comments and the faults of layout."""
        return read_layout(self.source.lines, self.longest_line)

    @cached_property
    def statements(self) -> list[tuple[ast.stmt, str]]:
        """Every statement, with the name of the class that it stands in, if any."""
        found: list[tuple[ast.AST, str]] = [(self.source.tree, "")]
        for node, owner in found:
            owner = node.name if isinstance(node, ast.ClassDef) else owner
            for part in ("body", "orelse", "handlers", "finalbody", "cases"):
                found.extend((inner, owner) for inner in getattr(node, part, ()))
        return [(node, owner) for node, owner in found if isinstance(node, ast.stmt)]

    @cached_property
    def code_lines(self) -> set[int]:
        """The numbers of the lines that are not blank, comments or docstrings."""
        prose = {number for node, _ in self.statements if is_prose(node) for number in span(node)}
        lines = enumerate(self.source.lines, 1)
        return {number for number, line in lines if line.strip()[:1] not in ("", "#")} - prose

    @cached_property
    def own_lines(self) -> set[int]:
        """The lines of code that did not come with the starter."""
        return {n for n in self.code_lines if not self.is_given(n)}

    def is_given(self, line: int) -> bool:
        """Tell whether a line came with the starter."""
        return self.source.lines[line - 1].strip() in starter_lines(self.house)

    def functions(self) -> Iterator["Piece"]:
        """Yield every function, stubs too."""
        for node, owner in sorted(self.statements, key=lambda each: each[0].lineno):
            if isinstance(node, ast.FunctionDef):
                yield Piece(self, node.body, node, owner)

    def top_level(self) -> Iterator[ast.stmt]:
        """Yield the statements outside any definition, looking into the `__main__` guard."""
        for node in self.source.tree.body:
            is_guard = isinstance(node, ast.If) and "__name__" in names_in(walk([node.test]))
            for inner in getattr(node, "body", []) if is_guard else [node]:
                if not isinstance(inner, DEFINITIONS) and not is_prose(inner):
                    yield inner

    def finding(self, line: int, text: str) -> Finding:
        """Return a remark on one of this file's lines."""
        return Finding(self.source.name, line, text)


@dataclass(eq=False)
class Piece:
    """A function, or with no `function`, statements outside any."""

    file: WrittenFile
    body: list[ast.stmt]
    function: ast.FunctionDef | None = None
    owner: str = ""  # its class

    @property
    def name(self) -> str:
        """What the student calls it."""
        return self.function.name if self.function else ""

    @property
    def title(self) -> str:
        """What a finding calls it."""
        return f"`{self.name}`" if self.function else "The code outside any function"

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Its syntax, without that of the functions inside it."""
        return walk(self.body)

    @cached_property
    def parameters(self) -> set[str]:
        """The names of what it is handed."""
        nodes = walk([self.function.args]) if self.function else []
        return {node.arg for node in nodes if isinstance(node, ast.arg)}

    @cached_property
    def mentions(self) -> set[str]:
        """The names that it uses. A string may be one, for `getattr`."""
        values = (node.value for node in self.nodes if isinstance(node, ast.Constant))
        return names_in(self.nodes) | {value for value in values if isinstance(value, str)}

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Its statements at any depth. Outside a function, imports and settings are left out."""
        free: tuple[type, ...] = (*DEFINITIONS, ast.Global, ast.Nonlocal, ast.Pass)
        found = [n for n in self.nodes if isinstance(n, ast.stmt) and not isinstance(n, free)]
        kinds = (ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
        settings = set() if self.function else {n for n in self.body if isinstance(n, kinds)}
        return [node for node in found if node not in settings and not is_prose(node)]

    @cached_property
    def is_written(self) -> bool:
        """Whether it is a function that the student has written or filled in."""
        if not self.function or is_stub(self.function):
            return False
        return not self.file.own_lines.isdisjoint(span(self.function))

    def finding(self, text: str) -> Finding:
        """Return a remark on its first line."""
        return self.file.finding((self.function or (self.statements or self.body)[0]).lineno, text)

"""One source file, and its pieces: each function, and the code outside them all."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from grader.lab.house import COURSE, House
from grader.lab.starter import every_starter, starter
from grader.source.model import Source
from grader.source.nodes import Definition, is_prose, is_stub, last_name, span
from grader.source.pythons import with_plain_strings
from grader.style.layout import Layout, read_layout
from grader.verdicts import Finding

_NOT_ENTERED = Definition | ast.Name | ast.Constant | ast.expr_context
_NOT_COUNTED = Definition | ast.Global | ast.Nonlocal | ast.Pass
_SETTING = ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign


@cache
def starter_lines(house: House) -> frozenset[str]:
    """Return the lines that every student is given."""
    texts = list(every_starter())
    if house.new_methods:
        texts.append(starter(house))
    return frozenset(line.strip() for line in "\n".join(texts).splitlines())


def walk(roots: Iterable[ast.AST]) -> list[ast.AST]:
    """Return some nodes and all within them, parents first, without entering a definition."""
    nodes = list(roots)
    for node in nodes:  # the list grows as it is read
        if not isinstance(node, _NOT_ENTERED):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the variables and attributes among some nodes."""
    return {last_name(node) for node in nodes if isinstance(node, ast.Name | ast.Attribute)}


def names_under(*roots: ast.AST) -> set[str]:
    """Return the variables and attributes anywhere within some nodes."""
    return names_in(walk(roots))


def variables_in(nodes: Iterable[ast.AST], use: type = ast.expr_context) -> set[str]:
    """Return the plain variables among some nodes: all, or only those used in one way."""
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


@dataclass(eq=False)
class WrittenFile:
    """A source file, with the facts that only style needs."""

    source: Source
    longest_line: int
    house: House = COURSE

    @cached_property
    def layout(self) -> Layout:
        """The comments and the faults of layout."""
        # A form that was rewritten for an older Python is judged as the student wrote it.
        text = self.source.text if self.source.error else self.source.original
        return read_layout(with_plain_strings(text).split("\n"), self.longest_line)

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Every statement, the outer ones first."""
        return [node for node in self.source.nodes if isinstance(node, ast.stmt)]

    @cached_property
    def own_lines(self) -> set[int]:
        """The lines of code that did not come with the starter."""
        return {line for line in self.source.code_lines if not self.is_given(line)}

    def is_given(self, line: int) -> bool:
        """Tell whether a line came with the starter."""
        return self.source.lines[line - 1].strip() in starter_lines(self.house)

    def functions(self) -> list["Piece"]:
        """Return every function in the file's order, stubs too."""
        owners = {}
        for outer in self.statements:  # a class within a class comes later, and so wins
            if isinstance(outer, ast.ClassDef):
                owners.update(dict.fromkeys(span(outer), outer.name))
        functions = sorted(self.source.functions, key=lambda node: node.lineno)
        return [Piece(self, node.body, node, owners.get(node.lineno, "")) for node in functions]

    def top_level(self) -> Iterator[ast.stmt]:
        """Yield the statements outside any definition, looking into the `__main__` guard."""
        for node in self.source.tree.body:
            statements = [node]
            if isinstance(node, ast.If) and "__name__" in names_under(node.test):
                statements = node.body
            for statement in statements:
                if not isinstance(statement, Definition) and not is_prose(statement):
                    yield statement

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

    @property
    def lines(self) -> range:
        """The numbers of a function's lines."""
        return span(self.function) if self.function else range(0)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Its syntax, without that of the functions inside it."""
        return walk(self.body)

    @cached_property
    def constants(self) -> list[object]:
        """The numbers and strings that are written out in it."""
        return [node.value for node in self.nodes if isinstance(node, ast.Constant)]

    @cached_property
    def parameters(self) -> set[str]:
        """The names of what it is handed."""
        nodes = walk([self.function.args]) if self.function else []
        return {node.arg for node in nodes if isinstance(node, ast.arg)}

    @cached_property
    def mentions(self) -> set[str]:
        """The names that it uses. A string may be one, for `getattr`."""
        return names_in(self.nodes) | {each for each in self.constants if isinstance(each, str)}

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Its statements at any depth. Outside a function, imports and settings are left out."""
        settings = set()
        if not self.function:
            settings = {node for node in self.body if isinstance(node, _SETTING)}
        found = []
        for node in self.nodes:
            if isinstance(node, _NOT_COUNTED) or node in settings or is_prose(node):
                continue
            if isinstance(node, ast.stmt):
                found.append(node)
        return found

    @cached_property
    def is_written(self) -> bool:
        """Whether it is a function that the student has written or filled in."""
        if not self.function or is_stub(self.function):
            return False
        return not self.file.own_lines.isdisjoint(self.lines)

    def finding(self, text: str) -> Finding:
        """Return a remark on its first line."""
        first = self.function or (self.statements or self.body)[0]
        return self.file.finding(first.lineno, text)

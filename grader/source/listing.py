"""A file that Python can read, with the questions that finders of edits ask of it."""

import ast
from collections.abc import Iterable
from functools import cached_property

from grader.source.edits import Edit, with_nodes

Definition = ast.FunctionDef | ast.ClassDef


class Listing:
    """One file's lines and tree."""

    def __init__(self, text: str, tree: ast.Module) -> None:
        self.lines, self.tree = text.split("\n"), tree
        self.nodes = list(ast.walk(tree))
        self.functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.classes = {node.name: node for node in self.nodes if isinstance(node, ast.ClassDef)}

    def edit(self, nodes: Iterable[ast.expr], form: str, line: int, slip: str) -> Edit:
        """Return the edit that rewrites some expressions. `{}` stands for what was there."""
        return Edit(with_nodes(self.lines, [(node, form) for node in nodes]), line, slip)

    def edits(self, changes: list[tuple[ast.expr, str]], slip: str) -> Edit:
        """Return the edit that makes several changes. The slip is said to be at the first."""
        return Edit(with_nodes(self.lines, changes), min(n.lineno for n, _ in changes), slip)

    def names(self, name: str) -> list[ast.Name]:
        """Return every use of a name."""
        return [node for node in self.nodes if isinstance(node, ast.Name) and node.id == name]

    def stores(self, name: str) -> list[ast.Name]:
        """Return the places where a name is given a value."""
        return [node for node in self.names(name) if isinstance(node.ctx, ast.Store)]

    def calls(self, name: str) -> list[ast.Call]:
        """Return the calls of a plain name."""
        calls = (node for node in self.nodes if isinstance(node, ast.Call))
        return [call for call in calls if getattr(call.func, "id", "") == name]

    def called_in(self, node: ast.AST) -> set[str]:
        """Return the names of the functions and methods that a node calls."""
        return {last_name(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)}

    def definitions(self, name: str) -> list[Definition]:
        """Return the functions, methods and classes of a name."""
        found: list[Definition] = [*self.functions, *self.classes.values()]
        return [node for node in found if node.name == name]

    def function_at(self, line: int) -> ast.FunctionDef | None:
        """Return the innermost function around a line."""
        return next((node for node in reversed(self.functions) if _spans(node, line)), None)

    def class_at(self, line: int) -> ast.ClassDef | None:
        """Return the class around a line."""
        return next((node for node in self.classes.values() if _spans(node, line)), None)

    def statement_at(self, line: int, block: ast.Module | None = None) -> ast.stmt | None:
        """Return the innermost statement around a line, or the one that is directly in a block."""
        nodes = block.body if block else reversed(self.nodes)
        return next((n for n in nodes if isinstance(n, ast.stmt) and _spans(n, line)), None)

    def visible_at(self, line: int) -> set[str]:
        """Return the file's own names that a line can use."""
        function, found = self.function_at(line), {*self.classes}
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef | ast.alias):
                found.add(getattr(node, "asname", None) or node.name)
            elif isinstance(node, ast.Global):
                found.update(node.names)
            elif isinstance(node, ast.arg | ast.Name) and not _is_read(node):
                found |= (
                    {last_name(node)}
                    if self.function_at(node.lineno) in (None, function)
                    else set()
                )
        return found

    @cached_property
    def attributes(self) -> set[str]:
        """The names that the file's classes give to their attributes and methods."""
        stored = {n.attr for n in self.nodes if isinstance(n, ast.Attribute) and not _is_read(n)}
        members = [node for cls in self.classes.values() for node in cls.body]
        targets = [t for node in members for t in getattr(node, "targets", [node])]
        return stored | {*map(last_name, targets)} - {""}

    @cached_property
    def starts(self) -> list[ast.stmt]:
        """The top-level statements that call one of the file's functions."""
        own = {function.name for function in self.functions}
        statements = (node for node in self.tree.body if not isinstance(node, Definition))
        return [node for node in statements if self.called_in(node) & own]

    @cached_property
    def uncalled(self) -> list[ast.expr]:
        """The places that name a function, a method or a class, and do not call it."""
        fine = {
            id(getattr(n, part, None))
            for n in self.nodes
            for part in ("func", "annotation", "returns")
        }
        fine |= {id(base) for cls in self.classes.values() for base in cls.bases}
        known = {f.name for f in self.functions if not f.decorator_list} | {*self.classes}
        data = {
            last_name(n)
            for n in self.nodes
            if isinstance(n, ast.arg | ast.Attribute) and not _is_read(n)
        }
        methods = known - data | {"lower", "upper", "strip", "pop"}
        return [
            node
            for node in self.nodes
            if isinstance(node, ast.Name | ast.Attribute)
            and _is_read(node)
            and id(node) not in fine
            if (
                node.attr in methods
                if isinstance(node, ast.Attribute)
                else node.id in known and not self.stores(node.id) and node.id not in data
            )
        ]


def last_name(node: ast.AST) -> str:
    """Return what a node calls something: `draw`, for `pack.draw` or `def draw`."""
    return next(filter(None, (getattr(node, f, "") for f in ("id", "attr", "arg", "name"))), "")


def _is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def _spans(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)

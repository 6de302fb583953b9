"""One of a student's files, with the questions that the grader asks of it."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from grader.source.edits import Change, Edit, EditKind, is_code, text_of, with_nodes
from grader.source.nodes import Definition, called_in, is_prose, is_read, last_name, parse, span
from grader.verdicts import CAUSE, PLACE, Finding

# Those of strings, lists and dictionaries that take no argument.
USUAL_METHODS = {"lower", "upper", "strip", "title", "split", "isdigit", "pop", "copy", "clear"}
USUAL_METHODS |= {"keys", "values", "items", "capitalize", "casefold", "readline"}
USUAL_FUNCTIONS = {"super", "input", "exit", "quit"}


@dataclass(frozen=True, eq=False)
class Source:
    """One file. `text` and `tree` hold it repaired, and without what could not be."""

    name: str
    original: str  # as it was handed in
    text: str
    tree: ast.Module
    error: Finding | None = None  # the first syntax error, whether repaired or not
    repairs: tuple[Finding, ...] = ()  # of its syntax
    unrepaired: Finding | None = None  # the first syntax error whose function is set aside
    is_too_new: bool = False  # that error is syntax that a later Python reads

    # Its parts

    @cached_property
    def lines(self) -> list[str]:
        """The text, a line at a time."""
        return self.text.split("\n")

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Every node, the outer ones first."""
        return list(ast.walk(self.tree))

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        """Every function and method."""
        return [node for node in self.nodes if isinstance(node, ast.FunctionDef)]

    @cached_property
    def classes(self) -> dict[str, ast.ClassDef]:
        """Every class, by its name."""
        return {node.name: node for node in self.nodes if isinstance(node, ast.ClassDef)}

    @cached_property
    def code_lines(self) -> set[int]:
        """The numbers of the lines that are not blank, comments or docstrings."""
        numbers = {number for number, line in enumerate(self.lines, 1) if is_code(line)}
        for node in self.nodes:
            if isinstance(node, ast.Expr) and is_prose(node):
                numbers.difference_update(span(node))
        return numbers

    @cached_property
    def starts(self) -> list[ast.stmt]:
        """The top-level statements that call one of the file's functions."""
        own = {function.name for function in self.functions}
        statements = [node for node in self.tree.body if not isinstance(node, Definition)]
        return [node for node in statements if called_in(node) & own]

    # By name

    def names(self, name: str) -> list[ast.Name]:
        """Return every use of a plain name."""
        return [node for node in self.nodes if isinstance(node, ast.Name) and node.id == name]

    def stores(self, name: str) -> list[ast.Name]:
        """Return the places where a plain name is given a value."""
        return [node for node in self.names(name) if isinstance(node.ctx, ast.Store)]

    def calls(self, name: str) -> list[ast.Call]:
        """Return the calls of a plain name."""
        calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        return [call for call in calls if getattr(call.func, "id", "") == name]

    def uses(self, name: str, line: int) -> list[ast.Name]:
        """Return the uses of a plain name in the function that a line is in."""
        function = self.function_at(line)
        return [node for node in self.names(name) if self.function_at(node.lineno) is function]

    def definitions(self, name: str) -> list[Definition]:
        """Return the functions, methods and classes of a name."""
        found: list[Definition] = [*self.functions, *self.classes.values()]
        return [node for node in found if node.name == name]

    @cached_property
    def assigned(self) -> dict[str, list[ast.expr]]:
        """The values that each variable or attribute is given with `=`."""
        found: dict[str, list[ast.expr]] = {}
        for node in self.nodes:
            if isinstance(node, ast.Assign):
                for name in filter(None, map(last_name, node.targets)):
                    found.setdefault(name, []).append(node.value)
        return found

    @cached_property
    def attributes(self) -> set[str]:
        """The names that the file's classes give to their attributes and methods."""
        found = set()
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and not is_read(node):
                found.add(node.attr)
        for call in self.calls("Enum") + self.calls("IntEnum"):  # Enum("Rank", "ACE TWO")
            found.update(re.findall(r"\w+", " ".join(map(ast.unparse, call.args[1:]))))
        for cls in self.classes.values():
            for member in cls.body:
                named = member.target if isinstance(member, ast.AnnAssign) else member
                found.update(map(last_name, getattr(member, "targets", [named])))
        return found - {""}

    @cached_property
    def uncalled(self) -> list[ast.Name | ast.Attribute]:
        """The places that name a function, a method or a class, and do not call it."""
        callables = {each.name for each in self.functions if not each.decorator_list}
        callables.update(self.classes)
        kept = [node for node in self.nodes if isinstance(node, ast.arg | ast.Attribute)]
        data = {last_name(node) for node in kept if not is_read(node)}
        methods = (callables | USUAL_METHODS) - data
        functions = callables | USUAL_FUNCTIONS
        found: list[ast.Name | ast.Attribute] = []
        for node in self.nodes:
            if not isinstance(node, ast.Name | ast.Attribute) or not is_read(node):
                continue
            if isinstance(node, ast.Attribute):
                is_callable = node.attr in methods
            else:
                is_callable = node.id in functions and not self._is_a_variable(node)
            if is_callable and self.field(node) not in ("func", "annotation", "returns", "bases"):
                found.append(node)
        return found

    def _is_a_variable(self, name: ast.Name) -> bool:
        """`deck` may be a parameter in one function, and the class in the next."""
        function = self.function_at(name.lineno)
        if function and name.id in [each.arg for each in function.args.args]:
            return True
        return any(self.function_at(n.lineno) in (function, None) for n in self.stores(name.id))

    # By line

    def function_at(self, line: int) -> ast.FunctionDef | None:
        """Return the innermost function around a line."""
        return next((node for node in reversed(self.functions) if line in span(node)), None)

    def class_at(self, line: int) -> ast.ClassDef | None:
        """Return the class around a line."""
        return next((node for node in self.classes.values() if line in span(node)), None)

    def statement_at(self, line: int) -> ast.stmt | None:
        """Return the innermost statement around a line."""
        for node in reversed(self.nodes):
            if isinstance(node, ast.stmt) and line in span(node):
                return node
        return None

    def visible_at(self, line: int) -> set[str]:
        """Return the file's own names that a line can use."""
        function = self.function_at(line)
        found = set(self.classes)
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef):
                found.add(node.name)
            elif isinstance(node, ast.alias):
                found.add(node.asname or node.name)
            elif isinstance(node, ast.Global):
                found.update(node.names)
            elif isinstance(node, ast.arg | ast.Name) and not is_read(node):
                scope = self.function_at(node.lineno)
                if scope is None or scope is function:
                    found.add(last_name(node))
        return found

    # Where a node stands

    @cached_property
    def places(self) -> dict[ast.AST, tuple[ast.AST, str]]:
        """The node that holds each other node, and the field that it is held in."""
        found: dict[ast.AST, tuple[ast.AST, str]] = {}
        for node in self.nodes:
            for field, value in ast.iter_fields(node):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST):
                        found[child] = node, field
        return found

    def parent(self, node: ast.AST) -> Any:
        """Return the node that holds another."""
        return self.places[node][0]

    def field(self, node: ast.AST) -> str:
        """Return which part of its parent a node is, such as "test" or "body"."""
        return self.places[node][1]

    def around(self, node: ast.AST, kind: Any) -> Any:
        """Return the nearest node of a kind around another, within its function, or None."""
        while node in self.places:
            node = self.parent(node)
            if isinstance(node, kind):
                return node
            if isinstance(node, ast.FunctionDef):
                break
        return None

    def scope(self, node: ast.AST) -> Any:
        """Return the function that a node is in, or else the whole tree."""
        return self.around(node, ast.FunctionDef) or self.tree

    def block(self, node: ast.stmt) -> tuple[list[ast.stmt], list[ast.stmt]]:
        """Return the statements of a statement's block that come before it, and after it."""
        whole: list[ast.stmt] = getattr(self.parent(node), self.field(node))
        index = whole.index(node)
        return whole[:index], whole[index + 1 :]

    # Editing

    def text_of(self, node: ast.expr | ast.stmt) -> str:
        """Return a node's text."""
        return text_of(self.lines, node)

    def edit(
        self, changes: Iterable[Change], line: int, words: str, kind: EditKind = EditKind.TYPO
    ) -> Edit:
        """Return the edit that rewrites some nodes."""
        return Edit(with_nodes(self.lines, changes), line, words, kind)

    def after(self, edit: Edit) -> "Source":
        """Return this file with an edit made. Raises one of `UNREADABLE` if that is not Python."""
        return replace(self, text=edit.text, tree=parse(edit.text))

    def finding(self, edit: Edit) -> Finding:
        """Return the typo that an edit of this file repairs."""
        return describe(self.name, edit)


def describe(file: str, edit: Edit) -> Finding:
    """Return the typo that an edit repairs, as a remark on its line."""
    kind = PLACE if edit.kind is EditKind.WAY_PAST else CAUSE
    return Finding(file, edit.line, f"In {file}, line {edit.line} {edit.sentence}", kind)

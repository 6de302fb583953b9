"""Chooses the class or method for each of the lab's roles: by its name, else by its code."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.source.model import Source
from grader.source.names.signs import CLASS_WORDS, SIGNS
from grader.source.nodes import Definition, is_stub
from grader.source.spelling import near

MOST_ANCESTORS = 4
# A class with another name needs so many points to play a role. `_fit` gives them.
ENOUGH_FIT = 2
TELLING_METHODS = ("tally", "add", "draw", "shuffle", "cardInfo")


@dataclass(frozen=True)
class Part:
    """A class, a method or a function, and its file."""

    source: Source
    node: Definition

    @property
    def name(self) -> str:
        """What the student calls it."""
        return self.node.name

    @cached_property
    def code(self) -> str:
        """Its body in one spelling, without its docstring."""
        body = self.node.body
        if ast.get_docstring(self.node) is not None:
            body = body[1:]
        return "\n".join(map(ast.unparse, body))

    @property
    def is_written(self) -> bool:
        """Whether it is more than a stub."""
        methods = [node for node in self.node.body if isinstance(node, ast.FunctionDef)]
        if isinstance(self.node, ast.ClassDef) and methods:
            return not all(map(is_stub, methods))
        return not is_stub(self.node)


class Definitions:
    """The classes and the top-level functions in a student's files."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.classes: dict[str, Part] = {}
        self.functions: dict[str, Part] = {}
        for source in sources:
            for cls in _classes_in(source.tree):
                self.classes[cls.name] = Part(source, cls)
            for node in source.tree.body:
                if isinstance(node, ast.FunctionDef):
                    self.functions[node.name] = Part(source, node)

    def members(self, cls: Part, depth: int = MOST_ANCESTORS) -> dict[str, Part]:
        """Return a class's methods by name, with those that it inherits or names twice."""
        found: dict[str, Part] = {}
        for base in getattr(cls.node, "bases", ()):
            parent = self.classes.get(ast.unparse(base))
            if parent and depth:
                found |= self.members(parent, depth - 1)
        for node in cls.node.body:
            if isinstance(node, ast.FunctionDef):
                found[node.name] = Part(cls.source, node)
            elif isinstance(node, ast.Assign) and ast.unparse(node.value) in found:
                found[ast.unparse(node.targets[0])] = found[ast.unparse(node.value)]
        return found

    def find_classes(self) -> dict[str, Part]:
        """Return the class that plays each role, for the roles that have one."""
        found: dict[str, Part] = {}
        for role in CLASS_WORDS:
            named = [cls for name, cls in self.classes.items() if name.lower() == role]
            if named:
                found[role] = max(named, key=lambda cls: (cls.is_written, cls.name == role))
        for role in CLASS_WORDS:
            if role in found and found[role].is_written:
                continue
            free = [cls for cls in self.classes.values() if cls not in found.values()]
            fits = {cls: self._fit(role, cls, found.get("deck")) for cls in free}
            if fits and max(fits.values()) >= ENOUGH_FIT:
                found[role] = max(fits, key=fits.__getitem__)
        return found

    def _fit(self, role: str, cls: Part, deck: Part | None) -> float:
        """Return how much a class with another name looks like a card, a deck or a hand."""
        if near(role, [cls.name]) and cls.is_written:
            return 10
        is_named_so = re.search(CLASS_WORDS[role], cls.name.lower())
        if "input(" in cls.code and not is_named_so:
            return 0  # it runs the game
        fit = 1.0 if is_named_so else 0.0
        for method in self.find_methods(role, cls):
            fit += 1 if method in TELLING_METHODS else 0.1
        if role == "card" and deck and re.search(rf"\b{cls.name}\(", deck.code):
            fit += 2  # the deck is made of them
        return fit

    def find_methods(self, role: str, cls: Part) -> dict[str, Part]:
        """Return the written method that plays each of a class's roles, by the lab's name."""
        members = {name: part for name, part in self.members(cls).items() if part.is_written}
        found = {method: members[method] for method in SIGNS[role] if method in members}
        for method in SIGNS[role]:
            misspelt = near(method, members.keys() - SIGNS[role].keys())
            if method not in found and misspelt:
                found[method] = members[misspelt[0]]
        for method, signs in SIGNS[role].items():
            if method in found:
                continue
            free = [p for p in members.values() if p not in found.values() and p.name != "__init__"]
            fitting = [part for part in free if signs.does(_with_the_labs_tally(part, found))]
            if fitting:
                named_so = [part for part in fitting if signs.is_named_so(part.name)]
                found[method] = (named_so or fitting)[0]
        return found

    def find_function(self, role: str, method: str) -> Part | None:
        """Return a function outside the class that does a method's job, and is named for it.

        def tally(hand):
        """
        signs = SIGNS[role][method]
        for part in self.functions.values():
            assert isinstance(part.node, ast.FunctionDef)
            if len(part.node.args.args) != 1 or not part.is_written:
                continue
            if part.name == method or near(method, [part.name]):
                return part
            if method == "tally" and signs.is_named_so(part.name) and signs.does(part.code):
                return part
        return None


def _with_the_labs_tally(part: Part, found: dict[str, Part]) -> str:
    """Return a method's code as if the student's tally() had the lab's name."""
    if "tally" not in found:
        return part.code
    return re.sub(rf"\.{found['tally'].name}\b", ".tally", part.code)


def _classes_in(node: ast.AST) -> Iterator[ast.ClassDef]:
    """Yield the classes in a block, even under an `if` or in a function, but not in a class."""
    for inner in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
        if isinstance(inner, ast.ClassDef):
            yield inner
        else:
            yield from _classes_in(inner)

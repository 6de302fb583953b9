"""Finds the classes that might play the card, the deck and the hand: by name, else by code."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.source.model import Source
from grader.source.names.signs import CLASS_WORDS, SIGNS
from grader.source.nodes import Definition, is_stub
from grader.source.spelling import near

MOST_ANCESTORS = 4
NOBODY = ""  # in place of a name, for a role that nothing plays
# A class with another name needs so many points from `_fit` to be the first guess for a role.
ENOUGH_FIT = 2
MOST_POSSIBLE = 2  # classes with fewer points, that are tried as other readings
RUNS_THE_GAME = -1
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
        self.sources = sources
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

    def find_classes(
        self, picks: Mapping[str, str]
    ) -> tuple[dict[str, Part], dict[str, list[str]]]:
        """Return the class that plays each role, and all the names that might, likeliest first."""
        found: dict[str, Part] = {}
        for role in CLASS_WORDS:
            named = [cls for name, cls in self.classes.items() if name.lower() == role]
            if named:
                found[role] = max(named, key=lambda cls: (cls.is_written, cls.name == role))
        options = {}
        for role in CLASS_WORDS:
            if role in found and found[role].is_written:
                continue
            options[role] = self._classes_that_might_play(role, found)
            name = picks[role] if picks.get(role) in options[role] else options[role][0]
            if name != NOBODY:
                found[role] = self.classes[name]
        return found, options

    def _classes_that_might_play(self, role: str, found: dict[str, Part]) -> list[str]:
        free = [cls for cls in self.classes.values() if cls not in found.values()]
        free = [cls for cls in free if any(p.is_written for p in self.members(cls).values())]
        fits = {cls.name: self._fit(role, cls, found.get("deck")) for cls in free}
        names = sorted(fits, key=lambda name: -fits[name])
        likely = [name for name in names if fits[name] >= ENOUGH_FIT]
        possible = [name for name in names if RUNS_THE_GAME < fits[name] < ENOUGH_FIT]
        return (likely or [NOBODY]) + possible[:MOST_POSSIBLE]

    def _fit(self, role: str, cls: Part, deck: Part | None) -> float:
        """Return how much a class with another name looks like a card, a deck or a hand."""
        if near(role, [cls.name]) and cls.is_written:
            return 10
        is_named_so = re.search(CLASS_WORDS[role], cls.name.lower())
        if "input(" in cls.code and not is_named_so:
            return RUNS_THE_GAME
        fit = 1.0 if is_named_so else 0.0
        named = self.named_methods(role, cls)
        others = [part for name, part in self.members(cls).items() if name != "__init__"]
        for method, signs in SIGNS[role].items():
            if method in named or any(signs.does(part.code) for part in others):
                fit += 1 if method in TELLING_METHODS else 0.1
        if role == "card" and deck and re.search(rf"\b{cls.name}\(", deck.code):
            fit += 2  # the deck is made of them
        return fit

    def named_methods(self, role: str, cls: Part) -> dict[str, Part]:
        """Return a class's written methods that have the lab's names or nearly, by those names."""
        members = {name: part for name, part in self.members(cls).items() if part.is_written}
        found = {method: members[method] for method in SIGNS[role] if method in members}
        for method in SIGNS[role]:
            misspelt = near(method, members.keys() - SIGNS[role].keys())
            if method not in found and misspelt:
                found[method] = members[misspelt[0]]
        return found


def _classes_in(node: ast.AST) -> Iterator[ast.ClassDef]:
    """Yield the classes in a block, even under an `if` or in a function, but not in a class."""
    for inner in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
        if isinstance(inner, ast.ClassDef):
            yield inner
        else:
            yield from _classes_in(inner)

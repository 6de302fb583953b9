"""Finds which class and method plays each of the lab's roles: by its name, else by what it does."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.source.model import Source
from grader.source.nodes import is_stub
from grader.source.spelling import near

CLASS_WORDS = {"deck": "deck|pack|shoe|pile|stack", "hand": "hand|player", "card": "card$"}
_SHOWS = r"(?=.*(?:print\(|return.*(?:['\"]|str\(|\(\)| \+ self)))"
_LOOPS = r"\bfor\b|\bwhile\b|\bsum\(|join\("
# For each method: words that its name may hold, and what its code must do. TALLY is that method's name.
METHODS = {
    "card": {"cardInfo": ("info|str|name|show|display|desc|label|text|print", _SHOWS + r".*?self\.(\w+).*self\.(?!\1\b)")},
    "deck": {
        "shuffle": ("shuf|mix|scramble|random", r"(?!.*(?:return self\.|\.pop\(\)|for \w+ in .*for \w+ in ))(?=.*(?:shuffle|sample|rand\w+)\()"),
        "draw": ("draw|deal|take|pop|pick|pull|next|top|get|give|hit", r"(?!.*for \w+ in .*rand).*(?:\.pop\w*\(|\.remove\(|\bdel |return self\.\w+\[|return.*choice\(|= self\.\w+\[.*return)"),
    },
    "hand": {
        "tally": ("total|val|score|points|sum|count|worth|calc", rf"(?=.*(?:{_LOOPS}))(?=.*(?:\b(?:10|11|21)\b|\+=|sum\(|(?P<n>\w+) = (?P=n) \+ ))(?=.*(?:\+=| \+ |sum\())(?!.*(?:return [^\n]*[<>=]=|return True|input\(|\.append\(\w+\)\n?$|= ''))|return self\.(?:total|val|score|points|sum)\w*$"),
        "add": ("add|take|hit|receive|get|give|append|draw|deal|put", r"(?!.*input\([^\n]*(?i:hit|sta|another)).*self\.\w+(?:\.(?:append|extend|insert)\(| \+= \[| = self\.\w+ \+ \[)"),
        "showHand": ("show|display|print|str|hand|reveal", _SHOWS + r"(?!.*input\()(?=.*(?:\.TALLY\b|self\.(?:total|val|score)))(?!.*return [^\n'\"]*[<>=])|(?=.*print\([^\n]*self\.(?:owner|name))(?=.*\bfor\b)"),
        "showFirst": ("first|one|up|top|hid|part|peek|some", _SHOWS + rf"(?!.*(?:{_LOOPS}|==)).*\[-?[01]\]"),
        "cardList": ("list|cards|all|names|show|print", r"(?=.*(?:print\(|join\(|= ''))(?=.*(?:\bfor\b|join\())(?!.*input\()"),
    },
}  # fmt: skip


@dataclass
class Part:
    """A class, a method or a function, and its file."""

    source: Source
    node: ast.ClassDef | ast.FunctionDef

    @property
    def name(self) -> str:
        """What the student calls it."""
        return self.node.name

    @cached_property
    def code(self) -> str:
        """Its body in one spelling, without its docstring."""
        prose = ast.get_docstring(self.node) is not None
        return "\n".join(map(ast.unparse, self.node.body[prose:]))

    @property
    def is_written(self) -> bool:
        """Whether it is more than a stub."""
        if isinstance(self.node, ast.FunctionDef):
            return not is_stub(self.node)
        functions = [node for node in self.node.body if isinstance(node, ast.FunctionDef)]
        return not all(map(is_stub, functions)) if functions else not is_stub(self.node)


def _classes(node: ast.AST) -> Iterator[ast.ClassDef]:
    for inner in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
        if isinstance(inner, ast.ClassDef):
            yield inner
        else:
            yield from _classes(inner)


class Roles:
    """The definitions in a student's files."""

    def __init__(self, sources: list[Source]) -> None:
        self.classes = {n.name: Part(s, n) for s in sources for n in _classes(s.tree)}
        nodes = ((s, n) for s in sources for n in s.tree.body if isinstance(n, ast.FunctionDef))
        self.functions = {node.name: Part(source, node) for source, node in nodes}

    def members(self, cls: Part, depth: int = 4) -> dict[str, Part]:
        """Return a class's methods by name, with those that it inherits or names twice."""
        found: dict[str, Part] = {}
        for base in getattr(cls.node, "bases", ()) if depth else ():
            if parent := self.classes.get(ast.unparse(base)):
                found |= self.members(parent, depth - 1)
        for node in cls.node.body:
            if isinstance(node, ast.FunctionDef):
                found[node.name] = Part(cls.source, node)
            elif isinstance(node, ast.Assign) and (
                twin := found.get(getattr(node.value, "id", ""))
            ):
                found[ast.unparse(node.targets[0])] = twin
        return found

    def find_classes(self) -> dict[str, Part]:
        """Return the class that plays each role, for the roles that have one."""
        found: dict[str, Part] = {}
        for role in CLASS_WORDS:
            named = [cls for name, cls in self.classes.items() if name.lower() == role]
            if named:
                found[role] = max(named, key=lambda cls: (cls.is_written, cls.name == role))
        for role in CLASS_WORDS:
            if role not in found or not found[role].is_written:
                free = (cls for cls in self.classes.values() if cls not in found.values())
                fits = [(self._fit(role, cls, found.get("deck")), cls) for cls in free]
                fit, best = max(fits, key=lambda each: each[0], default=(0, None))
                if best and fit >= 2:
                    found[role] = best
        return found

    def _fit(self, role: str, cls: Part, deck: Part | None) -> float:
        if near(role, [cls.name]) and cls.is_written:
            return 10
        if "input(" in cls.code and not re.search(CLASS_WORDS[role], cls.name.lower()):
            return 0  # it runs the game
        methods = self.find_methods(role, cls)
        fit = sum(
            1 if name in ("tally", "add", "draw", "shuffle", "cardInfo") else 0.1
            for name in methods
        )
        is_built = role == "card" and deck and re.search(rf"\b{cls.name}\(", deck.code)
        return fit + 2 * bool(is_built) + bool(re.search(CLASS_WORDS[role], cls.name.lower()))

    def find_methods(self, role: str, cls: Part) -> dict[str, Part]:
        """Return the written method that plays each of a class's roles, by the lab's name."""
        members = {n: part for n, part in self.members(cls).items() if part.is_written}
        found = {name: members[name] for name in METHODS[role] if name in members}
        for name in METHODS[role].keys() - found.keys():
            if close := near(name, members.keys() - METHODS[role].keys()):
                found[name] = members[close[0]]
        for name, (words, does) in METHODS[role].items():
            if name not in found:
                does = does.replace("TALLY", found["tally"].name if "tally" in found else "tally")
                free = [
                    p for p in members.values() if p not in found.values() and p.name != "__init__"
                ]
                fits = [part for part in free if re.match(does, part.code, re.S)]
                if fits:
                    found[name] = max(
                        fits, key=lambda part: bool(re.search(words, part.name.lower()))
                    )
        return found

    def find_function(self, role: str, name: str) -> Part | None:
        """Return a function outside the class that does a method's job, and is named for it."""
        words, does = METHODS[role][name]
        for part in self.functions.values():
            takes_one = isinstance(part.node, ast.FunctionDef) and len(part.node.args.args) == 1
            counts = (
                name == "tally"
                and re.search(words, part.name.lower())
                and re.match(does, part.code, re.S)
            )
            if (
                takes_one
                and part.is_written
                and (counts or part.name == name or near(name, [part.name]))
            ):
                return part
        return None

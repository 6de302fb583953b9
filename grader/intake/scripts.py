"""Ranks a submission's Python files by how likely each is to be the one that starts the game."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from posixpath import basename

from grader.intake.contents import Code
from grader.intake.file_names import is_python, original_stem
from grader.intake.modules import Modules
from grader.intake.outline import TOP_LEVEL, Outline, reached, read_outline
from grader.lab.interface import CLASSES

_LAB_CLASSES = set(CLASSES)
_KIT = {"check", "test_blackjack"}
_HOOKS = {"conftest", "sitecustomize", "usercustomize"}
_TEST_TOOLS = {"pytest", "unittest"}
_WINDOWS = {"tkinter", "customtkinter", "pygame", "turtle", "PyQt5", "PyQt6", "PySide6", "kivy"}


@dataclass(frozen=True)
class Choice:
    """A file that could be the program, known by its key."""

    program: str
    needs: dict[str, str]  # the program and its modules: where each must lie, and its key now


@dataclass
class Script:
    """A file, seen as the one that is run."""

    key: str
    needs: dict[str, str]
    outlines: list[Outline]  # its own, then those that it imports
    is_notebook: bool

    @property
    def own(self) -> Outline:
        """The outline of the file itself."""
        return self.outlines[0]

    @cached_property
    def is_own_work(self) -> bool:
        """Whether it is neither empty nor the starter."""
        return bool(self.own.text) and not self.own.is_the_starter

    @cached_property
    def is_helper(self) -> bool:
        """Whether it only serves a program, as a test does."""
        return _is_helper(self.key, self.own)

    @cached_property
    def about_blackjack(self) -> bool:
        """Whether it, or anything that it imports, has a word of this lab's."""
        return any(outline.about_blackjack for outline in self.outlines)

    @cached_property
    def classes(self) -> set[str]:
        """Those of the lab's classes that it has."""
        found: set[str] = set()
        for outline in self.outlines:
            found |= outline.classes & _LAB_CLASSES
        return found

    @cached_property
    def opens_a_window(self) -> bool:
        """Whether it plays in a window, though what it imports may also play at the console."""
        if self.own.asks:
            return False
        return any(each.packages & _WINDOWS and not each.asks for each in self.outlines)

    @cached_property
    def plays(self) -> bool:
        """Whether running it leads to a question at the console."""
        if self.opens_a_window:
            return False
        return "input" in reached(self.own.uses.get(TOP_LEVEL, set()), self.outlines)

    def likelihood(self) -> tuple[object, ...]:
        """What speaks for it, the weightiest first."""
        return (
            not self.is_helper,
            self.about_blackjack,
            self.is_own_work,
            self.plays,
            not self.is_notebook,
            len(self.classes),
            _stem(self.key) == "blackjack",
            _stem(self.key) == "main",
            sum(len(outline.text) for outline in self.outlines),
            -self.key.count("/"),
            -len(self.key),
        )

    def is_rival_of(self, best: "Script") -> bool:
        """Whether this is a second program, and not a part, a copy or a user of the best."""
        if self.is_helper or not self.is_own_work or not self.about_blackjack:
            return False
        if self.uses(best):
            return False
        known = {outline.text for outline in best.outlines}
        new = [outline for outline in self.outlines if outline.text not in known]
        if self.plays and any(outline.asks for outline in new):
            return True
        # The file that the lab asks for is tried even when it is half written.
        if new and _stem(self.key) == "blackjack" and self.key not in best.needs.values():
            return True
        if best.plays and best.classes:
            return False
        return any(outline.classes & _LAB_CLASSES for outline in new)

    def uses(self, other: "Script") -> bool:
        """Whether it imports the other, or has no classes and names the other in an import."""
        if other.key in self.needs.values():
            return True
        imported = set()
        for outline in self.outlines:
            imported |= {each.parts[-1] for each in outline.imports}
        return not self.classes and _stem(other.key) in imported


def is_tooling(key: str) -> bool:
    """Whether a file is named like the kit's scripts, or like a hook of Python or pytest."""
    return is_python(key) and _stem(key) in _KIT | _HOOKS


def choose(code: dict[str, Code], among: Sequence[str] = ()) -> list[Choice]:
    """The likeliest program and then its rivals, or none. May raise Refused.

    `among` has the keys of the files to choose from, where that is not all of them.
    """
    if len(code) == 1:
        (key,) = code
        if not is_tooling(key):
            return [Choice(key, {key: key})]  # the usual case needs no parsing
    scripts = ranked(code, among or list(code))
    if not among:
        scripts = [each for each in scripts if not (is_tooling(each.key) and each.is_helper)]
    rivals = [each for each in scripts[1:] if each.is_rival_of(scripts[0])]
    return [Choice(each.key, each.needs) for each in scripts[:1] + rivals]


def ranked(code: dict[str, Code], keys: Sequence[str]) -> list[Script]:
    """Some of the files as scripts, the likeliest first. May raise Refused."""
    outlines = {key: read_outline(file.content) for key, file in code.items()}
    modules = Modules(outlines)
    scripts = []
    for key in keys:
        needs = modules.needed_by(key)
        needed = [outlines[each] for each in needs.values()]
        scripts.append(Script(key, needs, needed, code[key].is_notebook))
    return sorted(scripts, key=Script.likelihood, reverse=True)


def _is_helper(key: str, outline: Outline) -> bool:
    """A test, a hook or a file named like a library. A game may still be called test.py."""
    name = _stem(key)
    if name in _HOOKS:
        return True
    if outline.about_blackjack and (outline.asks or outline.classes >= _LAB_CLASSES):
        return False
    is_a_test = name.startswith("test") or name.endswith(("_test", "_tests"))
    is_a_library = name in sys.stdlib_module_names or name == "__init__"
    return name in _KIT or is_a_test or is_a_library or bool(outline.packages & _TEST_TOOLS)


def _stem(key: str) -> str:
    return original_stem(basename(key))

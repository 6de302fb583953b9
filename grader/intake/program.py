"""Chooses, among a submission's Python files, the script that starts the game."""

import sys
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from posixpath import basename

from grader.intake.imports import Modules
from grader.intake.names import is_python, original_stem
from grader.intake.outline import TOP_LEVEL, Outline, read_outline

_LAB_CLASSES = {"card", "deck", "hand"}
_KIT = {"check", "test_blackjack"}
_HOOKS = {"conftest", "sitecustomize", "usercustomize"}
_TEST_TOOLS = {"pytest", "unittest"}
_WINDOWS = {"tkinter", "customtkinter", "pygame", "turtle", "PyQt5", "PyQt6", "PySide6", "kivy"}


@dataclass(frozen=True)
class Choice:
    program: str
    layout: dict[str, str]  # the program and its modules: where each must lie, and its key now
    rivals: list[str]


@dataclass
class _Script:
    """A file, seen as the one that is run."""

    key: str
    layout: dict[str, str]
    sources: list[Outline]  # its own, then those that it imports
    is_notebook: bool

    @cached_property
    def is_own_work(self) -> bool:
        return bool(self.sources[0].text) and not self.sources[0].untouched

    @cached_property
    def is_aside(self) -> bool:
        return _is_aside(self.key, self.sources[0])

    @cached_property
    def about_blackjack(self) -> bool:
        return any(source.about_blackjack for source in self.sources)

    @cached_property
    def classes(self) -> set[str]:
        return _LAB_CLASSES & {name for source in self.sources for name in source.classes}

    @cached_property
    def plays(self) -> bool:
        """Whether running it leads to a question at the console, and not to a window."""
        windowed = (each.packages & _WINDOWS and not each.asks for each in self.sources)
        if not self.sources[0].asks and any(windowed):
            return False
        reached: set[str] = set()
        fresh = self.sources[0].uses.get(TOP_LEVEL, set())
        while fresh:
            reached |= fresh
            used = (each.uses[name] for each in self.sources for name in fresh & each.uses.keys())
            fresh = set().union(*used) - reached
        return "input" in reached

    def likelihood(self) -> tuple[object, ...]:
        name = _stem(self.key)
        return (
            (not self.is_aside, self.about_blackjack, self.is_own_work, self.plays),
            not self.is_notebook,
            (len(self.classes), name == "blackjack", name == "main"),
            sum(len(source.text) for source in self.sources),
            (-self.key.count("/"), -len(self.key)),
        )

    def is_rival_of(self, best: "_Script") -> bool:
        """Whether this is a second program, and not a part, a copy or a user of the best."""
        if self.is_aside or not self.is_own_work or not self.about_blackjack:
            return False
        if self.is_notebook and best.plays and not best.is_notebook:
            return False  # the draft of the file that the lab asks for
        imported = {each.parts[-1:] for source in self.sources for each in source.imports}
        if best.key in self.layout.values() or (
            not self.classes and (_stem(best.key),) in imported
        ):
            return False
        known = {source.text for source in best.sources}
        new = [source for source in self.sources if source.text not in known]
        if self.plays:
            return any(source.asks for source in new)
        is_complete = best.plays and best.classes
        return not is_complete and any(source.classes >= _LAB_CLASSES for source in new)


def is_tooling(key: str) -> bool:
    """Whether a file is named like the kit's scripts, or like a hook of Python or pytest."""
    return is_python(key) and _stem(key) in _KIT | _HOOKS


def choose(files: dict[str, bytes], notebooks: Container[str], named: str = "") -> Choice | None:
    """The named or likeliest program, or None when no file could be one. May raise Refused."""
    keys = [key for key in files if is_python(key)]
    tools = {key for key in keys if is_tooling(key) and _is_aside(key, read_outline(files[key]))}
    candidates = [named] if named else [key for key in keys if key not in tools]
    if not candidates:
        return None
    first = candidates[0]
    if (
        len(candidates) == 1
        and not named
        and not any(_may_import(files[first], key) for key in tools)
    ):
        return Choice(first, {first: first}, [])  # the usual case needs no parsing
    sources = {key: read_outline(files[key]) for key in keys}
    modules = Modules(sources)
    layouts = {key: modules.layout(key) for key in candidates}
    scripts = [
        _Script(key, layout, [sources[each] for each in layout.values()], key in notebooks)
        for key, layout in layouts.items()
    ]
    best = max(scripts, key=_Script.likelihood)
    return Choice(best.key, best.layout, [each.key for each in scripts if each.is_rival_of(best)])


def _is_aside(key: str, source: Outline) -> bool:
    """A test, a hook or a substitute for a library. A game may still be called test.py."""
    name = _stem(key)
    is_game = source.about_blackjack and (source.asks or source.classes >= _LAB_CLASSES)
    is_test = name.startswith("test") or name.endswith(("_test", "_tests"))
    is_library = name in sys.stdlib_module_names or name == "__init__"
    suspect = name in _KIT or is_test or is_library or bool(source.packages & _TEST_TOOLS)
    return name in _HOOKS or (suspect and not is_game)


def _may_import(data: bytes, key: str) -> bool:
    name = _stem(key).encode()
    return any(b"import" in line and name in line for line in data.lower().splitlines())


def _stem(key: str) -> str:
    return original_stem(basename(key))

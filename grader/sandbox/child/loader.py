"""Compiles a student's files, and runs them afresh as a script or for their definitions."""

import __future__

import ast
import linecache
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import NamedTuple

from grader.sandbox.child import world
from grader.sandbox.child.hooks import Hooks, instrumented

_stat, _listdir = os.stat, os.listdir  # before `like_windows` replaces them


class Statement(NamedTuple):
    """A top-level statement. Its tree is not kept, since every collection would go through it."""

    kind: type[ast.stmt]
    line: int
    code: CodeType


# Python 3.14 leaves annotations unevaluated, so `def beats(self, other: card)` runs there.
_AS_IN_314 = __future__.annotations.compiler_flag


@cache
def _module_code(path: str, hooks: Hooks) -> CodeType:
    code: CodeType = compile(instrumented(path, hooks), path, "exec", _AS_IN_314)
    return code


@cache
def _script_code(path: str, hooks: Hooks) -> list[Statement]:
    """Compile each top-level statement by itself, so that some can be left out."""
    compiled = []
    for node in instrumented(path, hooks).body:
        code = compile(ast.Module([node], []), path, "exec", _AS_IN_314)
        compiled.append(Statement(type(node), node.lineno, code))
    return compiled


def execute(code: CodeType, module: ModuleType) -> None:
    """Run one top-level statement. All of a game's calls are inside this one."""
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        # Python prints the message of `sys.exit("You lose")` as it ends.
        if leaving.code is not None and not isinstance(leaving.code, int):
            print(leaving.code, file=sys.stderr)
        raise


def forget_code() -> None:
    """Free what was compiled from files that are gone."""
    _module_code.cache_clear()
    _script_code.cache_clear()
    linecache.clearcache()


class _StudentLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, hooks: Hooks) -> None:
        super().__init__(name, path)
        self.hooks = hooks

    def get_code(self, fullname: str) -> CodeType:
        return _module_code(self.path, self.hooks)


class Loader:
    """A submission's files in the scratch folder. It is also the import hook for its modules."""

    def __init__(self, folder: str, files: dict[str, bytes], main: str) -> None:
        self.folder = folder
        self.files = files
        self.path = os.path.normpath(os.path.join(folder, main))
        self.package = main.rpartition("/")[0].replace("/", ".")
        self.imported: list[str] = []
        self.hooks = Hooks(())
        self._write()
        # Modules are found beside the program, and then in each folder above it.
        parents = main.split("/")[:-1]
        for depth in range(len(parents) + 1):
            sys.path.insert(0, os.path.join(folder, *parents[:depth]))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Find a module as Python does, and load it instrumented if it is the student's."""
        if name == "tkinter":
            world.refuse_windows()
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and spec.origin.startswith(self.folder):
            spec.loader = _StudentLoader(name, spec.origin, self.hooks)
            self.imported.append(name)
        return spec

    def rewrite(self, files: dict[str, bytes]) -> None:
        """Put other versions of the files in their place."""
        self.files = files
        self._write()
        forget_code()

    def forget(self, hooks: Hooks) -> None:
        """Drop the modules of the last run, and say how those of the next are to be compiled."""
        self.hooks = hooks
        while self.imported:
            sys.modules.pop(self.imported.pop(), None)
        sys.modules.setdefault("__main__", ModuleType("__main__"))  # libraries count on one

    def fresh(self, name: str) -> Iterator[tuple[Statement, Callable[[], object]]]:
        """Yield each top-level statement of a new run, with a way to run it."""
        if self._state() != self.written:  # such as a saved high score
            self._write()
        module = sys.modules[name] = ModuleType(name)
        self.imported.append(name)
        module.__file__, module.__package__ = self.path, self.package
        sys.argv = [self.path]
        for statement in _script_code(self.path, self.hooks):
            yield statement, partial(execute, statement.code, module)

    def _write(self) -> None:
        os.chdir(os.path.dirname(self.folder))
        shutil.rmtree(self.folder, ignore_errors=True)
        for name, content in self.files.items():
            path = os.path.join(self.folder, name)
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
        os.chdir(os.path.dirname(self.path))
        self.written = self._state()

    def _state(self) -> list[object]:
        """Return what differs once a run has made or changed a file beside the program."""
        folder = os.path.dirname(self.path)
        names = _listdir(folder)
        times = [
            _stat(f"{folder}/{name}").st_mtime_ns for name in names if not name.endswith(".py")
        ]
        return [*names, *times]

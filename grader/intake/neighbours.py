"""Finds what a script imports or opens from beside it, so that it can be checked alone."""

import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.intake import limits
from grader.intake.data import quoted_parts
from grader.intake.entries import Entry, File, Folder, children_of, on_disk
from grader.intake.file_names import is_python, original_stem
from grader.intake.outline import read_outline


def with_neighbours(path: Path) -> tuple[list[Entry], str]:
    """Return the entries that a script needs, and its own path among them."""
    script = on_disk(path)
    beside = [
        each for each in children_of(on_disk(path.parent.resolve())) if each.name != path.name
    ]
    needed = [script]
    pending = [script]
    imported: set[str] = set()
    texts: list[bytes] = []
    while pending and len(texts) < limits.FILES:
        entry = pending.pop()
        pending += children_of(entry)
        code = _code_in(entry)
        texts.append(code)
        names = {each.parts[0] for each in read_outline(code).imports} - imported
        imported |= names
        modules = [each for each in beside if _answers_to(each, names) and each not in needed]
        needed += modules
        pending += modules

    package = _own_package(path, imported)
    if package:
        return [on_disk(package)], path.relative_to(package.parent).as_posix()
    quoted = quoted_parts(b"\n".join(texts))
    data = _named([each for each in beside if each not in needed], quoted)
    return needed + data, path.name


def _code_in(entry: Entry) -> bytes:
    if isinstance(entry, File) and is_python(entry.name) and entry.size <= limits.PYTHON_FILE_BYTES:
        with suppress(OSError):  # it is reported when the work is read
            return entry.read()
    return b""


def _answers_to(entry: Entry, names: set[str]) -> bool:
    """Whether `import cards` may mean this: cards.py, Cards (1).py, or a folder cards of code."""
    if isinstance(entry, Folder):
        return entry.name in names and any(is_python(each.name) for each in children_of(entry))
    if entry.name.endswith(".py") and entry.name.removesuffix(".py") in names:
        return True
    own = {name.casefold() for name in names - sys.stdlib_module_names}
    return bool(own) and is_python(entry.name) and original_stem(entry.name) in own


def _own_package(script: Path, imported: set[str]) -> Path | None:
    """The package around a script such as lab/game.py, which says `from lab.cards import deck`."""
    for folder in script.parents:
        if not (folder / "__init__.py").exists():
            break
        if folder.name in imported:
            return folder
    return None


def _named(entries: list[Entry], quoted: set[str]) -> list[Entry]:
    """The data whose whole path is quoted in the code, in any letter case."""
    found: list[Entry] = []
    for entry in entries:
        if entry.name.casefold() not in quoted or is_python(entry.name):
            continue
        if isinstance(entry, Folder):
            entry = replace(entry, children=partial(_named_in, entry, quoted))
        found.append(entry)
    return found


def _named_in(folder: Folder, quoted: set[str]) -> list[Entry]:
    return _named(children_of(folder), quoted)

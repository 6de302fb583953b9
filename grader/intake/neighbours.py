"""Finds what a script imports or opens from beside it, so that it can be checked alone."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.intake import limits
from grader.intake.entries import Entry, File, Folder, children_of, on_disk
from grader.intake.names import is_python

_IMPORT = re.compile(rb"(?m)^[ \t]*(?:from[ \t]+\.?(\w+)|import[ \t]+([\w, ]+))")
_BETWEEN_QUOTES_OR_SLASHES = re.compile(r"""(?<=["'/\\])[^"'/\\\n]+(?=["'/\\])""")


def with_its_imports(script: Path) -> tuple[list[Path], str]:
    """Return the files and packages that a script needs, and its own path among them."""
    found = [script]
    for path in found:  # which grows
        small = path.is_file() and path.lstat().st_size <= limits.PYTHON_FILE_BYTES
        lines = _IMPORT.findall(path.read_bytes()) if small and not path.is_symlink() else []
        names = [word.decode() for line in lines for word in re.findall(rb"\w+", b" ".join(line))]
        for package in script.parents:
            if not (package / "__init__.py").exists():
                break
            if package.name in names:
                return [package], script.relative_to(package.parent).as_posix()
        beside = [script.with_name(name + ending) for name in names for ending in (".py", "")]
        found += [p for p in dict.fromkeys(beside) if p not in found and _is_code(p)]
    return found, script.name


def named_beside(script: Path, code: list[Path]) -> list[Entry]:
    """Return the data in a script's folder whose path is quoted in the code, in any letter case."""
    files = (each for each in map(on_disk, code) if isinstance(each, File))
    text = b"\n".join(each.read() for each in files if each.size <= limits.PYTHON_FILE_BYTES)
    names = set(_BETWEEN_QUOTES_OR_SLASHES.findall(text.decode(errors="replace").casefold()))
    taken = {path.name for path in code}
    return [e for e in _named(on_disk(script.parent.resolve()), names) if e.name not in taken]


def _named(folder: Entry, names: set[str]) -> list[Entry]:
    return [
        replace(each, children=partial(_named, each, names)) if isinstance(each, Folder) else each
        for each in children_of(folder)
        if each.name.casefold() in names and not is_python(each.name)
    ]


def _is_code(path: Path) -> bool:
    return path.is_file() if path.suffix else any(path.glob("*.py"))

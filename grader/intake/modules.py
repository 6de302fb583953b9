"""Finds the student's own files that a script imports, whatever became of their names."""

import posixpath
import sys
from collections import defaultdict

from grader.intake import limits
from grader.intake.file_names import original_stem, portable
from grader.intake.outline import Import, Outline


class Modules:
    """A submission's Python files, by the names under which they could be imported."""

    def __init__(self, outlines: dict[str, Outline]) -> None:
        self._outlines = outlines
        self._by_name: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for key in outlines:
            *parts, file = key.casefold().split("/")
            if not _is_package(key):
                parts.append(original_stem(file))
            for start in range(len(parts)):
                self._by_name[tuple(parts[start:])].append(key)
        self._own_imports: dict[str, list[Import]] = {}
        for key, outline in outlines.items():
            imports = dict.fromkeys(outline.imports)
            self._own_imports[key] = [each for each in imports if _name(each) in self._by_name]
        count = sum(map(len, self._own_imports.values()))
        limits.enforce(count, limits.IMPORTS, "Too many imports of its own files", "imports")

    def needed_by(self, script: str) -> dict[str, str]:
        """The script and all that it imports: where each must lie, and the key that it has now."""
        placed = {script: script}
        pending = [script]
        while pending:
            importer = pending.pop()
            for wanted in self._own_imports[placed[importer]]:
                path = posixpath.join(_base(wanted, importer, script), *wanted.parts)
                key = self._find(wanted, path, placed[importer], script)
                if not key:
                    continue
                place = f"{path}/__init__.py" if _is_package(key) else f"{path}.py"
                # A file that is placed already may only stay put, or imports could nest for ever.
                would_move_again = place != key and key in placed.values()
                if place not in placed and not would_move_again:
                    placed[place] = key
                    pending.append(place)
        return placed

    def _find(self, wanted: Import, path: str, importer: str, script: str) -> str:
        """The key of the file that is likeliest to be meant by an import, or ""."""
        exact = (f"{path}.py", f"{path}/__init__.py")
        keys = [key for key in self._by_name[_name(wanted)] if key not in (script, importer)]
        is_standard = not wanted.level and wanted.parts[0] in sys.stdlib_module_names
        if is_standard or any(portable(part) != part for part in wanted.parts):
            keys = [key for key in keys if key in exact]

        def likelihood(key: str) -> tuple[object, ...]:
            shared = posixpath.commonpath([importer, key])
            return not self._outlines[key].is_the_starter, key in exact, len(shared), key

        return max(keys, key=likelihood, default="")


def _name(wanted: Import) -> tuple[str, ...]:
    return tuple(part.casefold() for part in wanted.parts)


def _is_package(key: str) -> bool:
    return original_stem(posixpath.basename(key)) == "__init__"


def _base(wanted: Import, importer: str, script: str) -> str:
    """The folder where Python looks for an import."""
    if wanted.level:
        return "/".join(importer.split("/")[: -wanted.level])
    return posixpath.dirname(script)

"""Finds the student's own files that a script imports, whatever became of their names."""

import posixpath
import sys
from collections import defaultdict

from grader.intake import limits
from grader.intake.names import original_stem, portable
from grader.intake.outline import Import, Outline


class Modules:
    """A submission's Python files, by the names under which they could be imported."""

    def __init__(self, sources: dict[str, Outline]) -> None:
        self._sources = sources
        self._by_name: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for key in sources:
            *folders, file = key.casefold().split("/")
            parts = folders if _is_package(key) else [*folders, original_stem(file)]
            for start in range(len(parts)):
                self._by_name[tuple(parts[start:])].append(key)
        self._own_imports = {
            key: [each for each in dict.fromkeys(source.imports) if _name(each) in self._by_name]
            for key, source in sources.items()
        }
        count = sum(map(len, self._own_imports.values()))
        limits.enforce(count, limits.IMPORTS, "Too many imports of its own files", "imports")

    def layout(self, script: str) -> dict[str, str]:
        """The script and all that it imports: where each must lie, and the key that it has now."""
        placed = {script: script}
        pending = [script]
        while pending:
            importer = pending.pop()
            for wanted in self._own_imports[placed[importer]]:
                base = _base(wanted, importer, script)
                path = posixpath.join(base, *wanted.parts)
                key = self._find(wanted, path, placed[importer], script)
                place = key and (f"{path}/__init__.py" if _is_package(key) else f"{path}.py")
                # A file that is placed already may only stay put, or imports could nest for ever.
                if place and place not in placed and (place == key or key not in placed.values()):
                    placed[place] = key
                    pending.append(place)
        return placed

    def _find(self, wanted: Import, path: str, importer: str, script: str) -> str:
        exact = (f"{path}.py", f"{path}/__init__.py")
        keys = self._by_name[_name(wanted)]
        standard = not wanted.level and wanted.parts[0] in sys.stdlib_module_names
        if standard or any(portable(part) != part for part in wanted.parts):
            keys = [key for key in keys if key in exact]

        def likelihood(key: str) -> tuple[object, ...]:
            shared = posixpath.commonpath([importer, key])
            return not self._sources[key].untouched, key in exact, len(shared), key

        return max(
            (key for key in keys if key not in (script, importer)), key=likelihood, default=""
        )


def _name(wanted: Import) -> tuple[str, ...]:
    return tuple(part.casefold() for part in wanted.parts)


def _is_package(key: str) -> bool:
    return original_stem(posixpath.basename(key)) == "__init__"


def _base(wanted: Import, importer: str, script: str) -> str:
    """The folder where Python looks for an import."""
    if wanted.level:
        return "/".join(importer.split("/")[: -wanted.level])
    return posixpath.dirname(script)

"""Keeps each submission's result with the report, so that grading again skips what is unchanged."""

import hashlib
import io
import os
import pickle
import platform
import re
import sys
import zlib
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from grader.lab import paths
from grader.results import Result
from grader.rubric import Rubric
from grader.submission import Submission

FOLDER = ".store"
_KEY = re.compile(r"[0-9a-f]{64}")


class _DataOnly(pickle.Unpickler):
    """Builds the grader's dataclasses, enums and tuples, and refuses whatever else is named."""

    def find_class(self, module: str, name: str) -> Any:
        found = vars(sys.modules[module]).get(name) if module.startswith("grader.") else None
        if isinstance(found, type) and (issubclass(found, Enum | tuple) or is_dataclass(found)):
            return found
        raise pickle.UnpicklingError(name)


class Cache:
    """One file a result, named for everything that the result depends on."""

    def __init__(self, out: Path, rubric: Rubric, *settings: object) -> None:
        """`settings` are any options that change a result."""
        self.folder = out / FOLDER
        self._context = repr((rubric, settings, _own_code(), _versions()))
        self._used: set[str] = set()

    def get(self, submission: Submission) -> Result | None:
        """Return the kept result, unless there is none or it is damaged."""
        key = self._key(submission)
        with suppress(Exception):  # zlib checks the sum, and unpickling may raise anything
            data = zlib.decompress((self.folder / key).read_bytes())
            kept_key, result = _DataOnly(io.BytesIO(data)).load()
            if kept_key == key and isinstance(result, Result):
                return result
        return None

    def put(self, submission: Submission, result: Result) -> None:
        """Keep a result, unless a time-out or an accident had a part in it."""
        key = self._key(submission)
        if result.hung or result.accident:
            return
        data = pickle.dumps((key, result))
        with suppress(OSError):  # it will only be graded again
            if self.folder.is_file():
                self.folder.unlink()
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / key).write_bytes(zlib.compress(data, 1))

    def prune(self) -> None:
        """Remove the results that this run has not asked for."""
        with suppress(OSError):
            for name in filter(_KEY.fullmatch, {*os.listdir(self.folder)} - self._used):
                (self.folder / name).unlink()

    def _key(self, submission: Submission) -> str:
        key = hashlib.sha256(ascii((self._context, submission)).encode()).hexdigest()
        self._used.add(key)
        return key


def _own_code() -> str:
    digest = hashlib.sha256()
    for folder in (paths.PACKAGE, paths.STARTER):
        for path in sorted(folder.rglob("*")):
            if "__pycache__" not in path.parts and path.is_file():
                digest.update(os.fsencode(path.relative_to(folder)) + b"\0" + path.read_bytes())
    return digest.hexdigest()


def _versions() -> list[object]:
    """Python, the system and every installed package, since a program may import any of them."""
    folders = [Path(path) for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    packages = sorted(path.name for folder in folders for path in folder.glob("*.*-info"))
    return [sys.version, platform.system(), platform.release(), platform.machine(), packages]

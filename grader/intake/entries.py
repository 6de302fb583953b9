"""Folders and archives as one kind of tree, listed on demand."""

import os
import stat
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tarfile import TarError
from typing import IO
from zipfile import BadZipFile

_DAMAGE = (BadZipFile, TarError, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
READ_ERRORS = (OSError, *_DAMAGE)

LINK = "is a link to another file, and links are not followed. Hand in the file itself"
SPECIAL = "is a special file, such as a pipe or a device"
_JUNCTION = 0xA0000003  # the reparse tag of a Windows link to a folder


@dataclass(frozen=True)
class File:
    """A file on disk or in an archive, which is not read until it is needed."""

    name: str
    size: int
    open: Callable[[], IO[bytes]]
    address: tuple[str, ...]  # the file on disk, and then its name in each archive

    def read(self) -> bytes:
        """The content, and never more than `size`, whatever a zip really holds."""
        with self.open() as stream:
            return stream.read(self.size)


@dataclass(frozen=True)
class Folder:
    """A folder. One with no name stands for a student's whole upload."""

    name: str
    children: Callable[[], list["Entry"]]


@dataclass(frozen=True)
class Unreadable:
    """An entry that cannot be opened, or must not be."""

    name: str
    reason: str  # finishes a sentence that begins with the name


@dataclass(frozen=True)
class Outside:
    """An archive's entry that would land outside its folder."""

    name: str


Entry = File | Folder | Unreadable | Outside


def on_disk(path: Path, skip: Path | None = None) -> Entry:
    """The entry at a path, with the folder `skip` left out wherever it lies below."""
    try:
        status = path.lstat()
    except OSError as error:
        return Unreadable(path.name, f"cannot be read: {error.strerror}")
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _JUNCTION:
        return Unreadable(path.name, LINK)
    if stat.S_ISDIR(status.st_mode):
        return Folder(path.name, partial(_listing, path, skip))
    if stat.S_ISREG(status.st_mode):
        return File(path.name, status.st_size, lambda: path.open("rb"), (str(path.absolute()),))
    return Unreadable(path.name, SPECIAL)


def children_of(entry: Entry) -> list[Entry]:
    """What a folder holds, for a look ahead. Whoever reads it later reports any error."""
    if not isinstance(entry, Folder):
        return []
    try:
        return entry.children()
    except OSError:
        return []


def _listing(folder: Path, skip: Path | None) -> list[Entry]:
    paths = (folder / name for name in sorted(os.listdir(folder)))
    return [on_disk(path, skip) for path in paths if path != skip]

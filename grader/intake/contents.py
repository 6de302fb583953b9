"""Reads one upload's entries within the limits: its code, its other files, and a list of all."""

import hashlib
import io
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZipFile

from grader.intake import limits
from grader.intake.archives import in_tar, in_zip
from grader.intake.clutter import is_clutter, is_litter
from grader.intake.documents import text_of
from grader.intake.entries import READ_ERRORS, Entry, File, Folder, Outside, Unreadable
from grader.intake.file_names import (
    ARCHIVES,
    WORK_ENDINGS,
    is_python,
    kind_of_file,
    portable,
    printable,
    stem_and_suffix,
    suffix_of,
    unused,
    writable,
)
from grader.intake.notebooks import read_notebook
from grader.intake.outline import has_a_long_import
from grader.submission import HandedIn

_DOCUMENT_STARTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG")
_ZIP_ENTRY_START = b"PK\x01\x02"


@dataclass(frozen=True)
class Code:
    """A Python file, or a notebook's code cells."""

    shown: str  # its path, as the student named it
    content: bytes
    is_notebook: bool = False
    notes: tuple[str, ...] = ()  # on how a notebook was read


@dataclass(frozen=True)
class Data:
    """A file that is not code, and that a game might open."""

    key: str
    file: HandedIn
    content: bytes | None  # None when it is too large
    is_clutter: bool


@dataclass
class Contents:
    """What an upload holds. A key is a path that every system can write."""

    code: dict[str, Code] = field(default_factory=dict)  # by key
    data: list[Data] = field(default_factory=list)
    handed_in: list[HandedIn] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)  # a sentence for each such entry
    not_python: list[str] = field(default_factory=list)  # likewise
    left_out: list[str] = field(default_factory=list)  # likewise, for what is too large to need
    may_hide_a_program: bool = False  # some code, or an archive, could not be read
    refusal: str = ""  # the limit that it is past, which stopped the reading

    def key_of(self, shown: str) -> str:
        """The key of the code that the student gave this path, or ""."""
        for key, file in self.code.items():
            if file.shown == shown:
                return key
        return ""


def gather(entries: list[Entry]) -> Contents:
    """Read an upload."""
    reader = _Reader()
    try:
        if len(entries) == 1:  # whatever its name, this is the work
            reader.visit(entries[0], _Within())
        else:
            reader.visit_all(entries, _Within())
        for stem, code in reader.notebooks:  # last, so that none takes a Python file's name
            reader.keep_code(stem, code)
    except limits.Refused as refusal:
        return Contents(handed_in=reader.found.handed_in, refusal=str(refusal))
    return reader.found


def digest_of(content: bytes) -> str:
    """What tells one file's bytes from another's."""
    return hashlib.sha256(content).hexdigest()[:16]


@dataclass(frozen=True)
class _Within:
    """The folder that an entry lies in: as the student named it, and as it may be written."""

    shown: str = ""
    key: str = ""
    zips: int = 0

    def enter(self, name: str, stem: str, zips: int = 0) -> "_Within":
        if not name:  # the folder that stands for the upload itself
            return self
        folder = portable(stem) if is_python(writable(stem)) else writable(stem)
        inner = _Within(f"{self.shown}{name}/", f"{self.key}{folder}/", self.zips + zips)
        limits.enforce(inner.zips, limits.ZIP_DEPTH, "Too many zips in zips", "zips deep")
        depth = inner.key.count("/")
        limits.enforce(depth, limits.FOLDER_DEPTH, "Too many folders in folders", "folders deep")
        return inner


class _Reader:
    """Walks the entries, and counts what it has read against the limits."""

    def __init__(self) -> None:
        self.found = Contents()
        self.notebooks: list[tuple[str, Code]] = []
        self.taken_keys: set[str] = set()
        self.entries = 0
        self.notebook_bytes = 0
        self.archive_bytes = 0
        self.code_bytes = 0
        self.other_bytes = 0

    def visit_all(self, entries: list[Entry], within: _Within) -> None:
        for entry in sorted(entries, key=lambda each: each.name):
            if not is_clutter(entry):
                self.visit(entry, within)
            elif isinstance(entry, File) and not is_litter(entry) and not is_python(entry.name):
                with suppress(*READ_ERRORS):  # a game may show its README.txt
                    self._take_other(entry, within, printable(within.shown + entry.name))

    def visit(self, entry: Entry, within: _Within) -> None:
        shown = printable(within.shown + entry.name)
        self.entries += 1
        limits.enforce(self.entries, limits.ZIP_ENTRIES, "Too many files", "files and folders")
        try:
            if isinstance(entry, Outside):
                raise limits.Refused(f"The zip entry {shown} points outside its folder.")
            if isinstance(entry, Unreadable):
                self._cannot_read(entry, shown, f"{shown} {entry.reason}.")
            elif isinstance(entry, Folder):
                self.visit_all(entry.children(), within.enter(entry.name, entry.name))
            elif suffix_of(entry.name) in ARCHIVES:
                self._open_archive(entry, within, shown)
            else:
                self._take(entry, within, shown)
        except READ_ERRORS as error:
            reason = getattr(error, "strerror", None) or "it is corrupt, or was cut short"
            self._cannot_read(entry, shown, f"{shown} cannot be read: {reason}.")

    def _cannot_read(self, entry: Entry, shown: str, why: str) -> None:
        self.found.unreadable.append(why)
        self.found.may_hide_a_program |= suffix_of(entry.name) in WORK_ENDINGS
        self.found.handed_in.append(_unopened(shown, entry.size if isinstance(entry, File) else 0))

    def _open_archive(self, file: File, within: _Within, shown: str) -> None:
        stem, suffix = stem_and_suffix(file.name)
        inner = within.enter(file.name, stem, zips=1)
        room = limits.ZIP_BYTES - self.archive_bytes
        if file.size > room:
            self._too_large(file, shown, limits.ZIP_BYTES)
        elif suffix == ".tar":
            with _copy_of(file) as stream, TemporaryFile() as spool:
                entries = in_tar(stream, file.address, spool, room, limits.ZIP_ENTRIES)
                self.archive_bytes += spool.seek(0, io.SEEK_END)
                self.visit_all(entries, inner)
        else:
            self.archive_bytes += file.size
            with _copy_of(file) as stream:
                too_many = f"{shown} holds too many files"
                limits.enforce(_count_entries(stream), limits.ZIP_ENTRIES, too_many, "entries")
                with ZipFile(stream) as archive:
                    self.visit_all(in_zip(archive, file.address), inner)

    def _too_large(self, file: File, shown: str, limit: int) -> None:
        why = f"{shown} is too large: the limit is {limits.in_words(limit)}."
        self._cannot_read(file, shown, why)

    def _take(self, file: File, within: _Within, shown: str) -> None:
        stem, suffix = stem_and_suffix(file.name)
        if suffix == ".py":
            self._take_python(file, within.key + portable(stem), shown)
        elif suffix == ".ipynb":
            self._take_notebook(file, within, shown)
        else:
            kind = kind_of_file(file.name) or "not a Python file"
            self.found.not_python.append(f"{shown} is {kind}.")
            self._take_other(file, within, shown)

    def _take_python(self, file: File, stem: str, shown: str) -> None:
        if file.size > limits.PYTHON_FILE_BYTES:
            self._too_large(file, shown, limits.PYTHON_FILE_BYTES)
            return
        content = file.read()
        if content.startswith(_DOCUMENT_STARTS):
            self.found.not_python.append(f"{shown} is a Word file, PDF or picture, renamed.")
            self._list(file, shown, content, None)
        else:
            self._list(file, shown, content, content)
            self.keep_code(stem, Code(shown, content))

    def _take_notebook(self, file: File, within: _Within, shown: str) -> None:
        too_large = f"{shown} is too large a notebook. Clear its outputs."
        if file.size > min(limits.NOTEBOOK_BYTES, limits.UNPACKED_BYTES - self.notebook_bytes):
            self._cannot_read(file, shown, too_large)
            return
        self.notebook_bytes += file.size
        content = file.read()
        notebook = read_notebook(content)
        if not notebook:
            self._cannot_read(file, shown, too_large)
            return
        self._list(file, shown, content, notebook.code)
        if notebook.code:
            code = Code(shown, notebook.code, is_notebook=True, notes=tuple(notebook.notes))
            self.notebooks.append((within.key + portable(stem_and_suffix(file.name)[0]), code))
        else:
            self.found.not_python.append(f"{shown} is a notebook with no code in it.")
        for name, written in notebook.written.items():
            self._take_written(within, f"{shown}/{printable(name)}", writable(name), written)

    def _take_written(self, within: _Within, shown: str, name: str, content: bytes) -> None:
        """Keep a file that a notebook's cell writes."""
        if is_python(name):
            stem = within.key + portable(stem_and_suffix(name)[0])
            self.notebooks.append((stem, Code(shown, content, is_notebook=True)))
        else:
            listed = _unopened(shown, len(content))
            self.found.data.append(Data(within.key + name, listed, content, is_clutter=False))

    def _list(self, file: File, shown: str, content: bytes, code: bytes | None) -> None:
        text = (code or b"").decode("utf-8-sig", "replace")
        is_code = code is not None
        listed = HandedIn(shown, file.size, digest_of(content), is_code, text, "", file.address)
        self.found.handed_in.append(listed)

    def _take_other(self, file: File, within: _Within, shown: str) -> None:
        """List a file that is not code, and keep it if it is small enough for a game to open."""
        listed, kept = _unopened(shown, file.size), None
        room = min(limits.OPENED_BYTES, limits.UNPACKED_BYTES - self.other_bytes)
        if len(self.found.data) >= limits.FILES:
            self.found.left_out = [f"Files that are not code were left out after {limits.FILES}."]
            return
        if file.size > room:
            size = limits.in_words(file.size)
            self.found.left_out.append(f"{shown} ({size}) was left out: it is too large.")
        else:
            self.other_bytes += file.size
            content = file.read()
            text = text_of(file.name, content)
            listed = HandedIn(shown, file.size, digest_of(content), False, text, "", file.address)
            if file.size <= limits.DATA_FILE_BYTES:
                kept = content
        if not file.name.startswith("."):  # a hidden file, such as .env, may hold a password
            self.found.handed_in.append(listed)
        key = within.key + writable(file.name)
        if not is_python(key):
            self.found.data.append(Data(key, listed, kept, is_clutter(file)))

    def keep_code(self, stem: str, code: Code) -> None:
        limits.enforce(len(self.found.code) + 1, limits.FILES, "Too much code", "files")
        self.code_bytes += len(code.content)
        limits.enforce(self.code_bytes, limits.KEPT_BYTES, "Too much code")
        if has_a_long_import(code.content):
            raise limits.Refused(f"{code.shown} imports a name with over {limits.DOTS} dots in it.")
        key = unused(stem, ".py", self.taken_keys)
        self.taken_keys.add(key.casefold())
        self.found.code[key] = code


@contextmanager
def _copy_of(file: File) -> Iterator[IO[bytes]]:
    """A copy to move about in, which is slow in a member of a zip."""
    is_small = file.size <= limits.ZIP_IN_MEMORY_BYTES
    with io.BytesIO() if is_small else TemporaryFile() as copy:
        with file.open() as stream:
            shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def _count_entries(stream: IO[bytes]) -> int:
    """About how many entries a zip has. This is far quicker than letting zipfile list them."""
    blocks = iter(partial(stream.read, limits.MB), b"")
    return sum(block.count(_ZIP_ENTRY_START) for block in blocks)


def _unopened(shown: str, size: int) -> HandedIn:
    return HandedIn(shown, size, digest_of(f"{shown} {size}".encode()))

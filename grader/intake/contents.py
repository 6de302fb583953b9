"""Walks one student's entries within the limits, and keeps the files that grading needs."""

import io
from contextlib import suppress
from dataclasses import dataclass, field
from zipfile import ZipFile

from grader.intake import limits
from grader.intake.archives import in_tar, in_zip
from grader.intake.clutter import is_clutter, is_litter
from grader.intake.entries import READ_ERRORS, Entry, File, Folder, Outside, Unreadable
from grader.intake.names import is_python, portable, printable, stem_and_suffix, unused, writable
from grader.intake.notebooks import code_of
from grader.intake.outline import has_a_long_import

_KINDS = {
    "a Word or other word-processor file": ".doc .docx .odt .rtf .pages",
    "a PDF": ".pdf",
    "a picture or screenshot": ".png .jpg .jpeg .gif .bmp .heic .webp .tif .tiff",
    "a compiled program": ".pyc .pyd .so .dll .exe",
    "an archive that is not a zip or a .tar.gz": ".rar .7z .gz .bz2 .xz",
    "a web page, a link or text typed into the course system": ".html .htm .url .webloc",
    "a shortcut": ".lnk",
    "a text file": ".txt .md",
}
_DOCUMENT_STARTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG")
_ZIP_ENTRY_START = b"PK\x01\x02"


@dataclass(frozen=True)
class _Place:
    """Where an entry lies: as the student named it, and as it may be written."""

    shown: str = ""
    key: str = ""
    zips: int = 0

    def inside(self, name: str, stem: str, zips: int = 0) -> "_Place":
        if not name:  # the folder that stands for the submission itself
            return self
        folder = portable(stem) if is_python(writable(stem)) else writable(stem)
        place = _Place(f"{self.shown}{name}/", f"{self.key}{folder}/", self.zips + zips)
        limits.enforce(place.zips, limits.ZIP_DEPTH, "Too many zips in zips", "zips deep")
        depth = place.key.count("/")
        limits.enforce(depth, limits.FOLDER_DEPTH, "Too many folders in folders", "folders deep")
        return place


@dataclass(frozen=True)
class Data:
    """A file that is not code, and that a game might open."""

    key: str
    shown: str
    content: bytes | None  # None when it is too large
    is_clutter: bool


@dataclass
class Contents:
    """What a submission holds."""

    files: dict[str, bytes] = field(default_factory=dict)  # Python
    notebooks: set[str] = field(default_factory=set)  # the keys in `files` that were notebooks
    data: list[Data] = field(default_factory=list)
    handed_in_as: dict[str, str] = field(default_factory=dict)  # by key in `files`
    unreadable: list[str] = field(default_factory=list)  # a sentence for each such entry
    not_python: list[str] = field(default_factory=list)  # likewise


def gather(entries: list[Entry]) -> Contents:
    """Read a submission, or raise Refused."""
    walk = _Walk()
    if len(entries) == 1:  # whatever its name, this is the work
        walk.visit(entries[0], _Place())
    else:
        walk.visit_all(entries, _Place())
    for notebook in walk.notebooks:  # last, so that none takes the name of a Python file
        walk.found.notebooks.add(walk.keep(*notebook))
    return walk.found


class _Walk:
    def __init__(self) -> None:
        self.found = Contents()
        self.taken: set[str] = set()
        self.notebooks: list[tuple[str, bytes, str]] = []
        self.count = self.unpacked = self.zipped = self.kept = self.offered = 0

    def visit(self, entry: Entry, place: _Place) -> None:
        shown = printable(place.shown + entry.name)
        self.count += 1
        limits.enforce(self.count, limits.FILES, "Too many files", "files and folders")
        try:
            if isinstance(entry, Outside):
                raise limits.Refused(f"The zip entry {shown} points outside its folder.")
            if isinstance(entry, Unreadable):
                self.found.unreadable.append(f"{shown} {entry.reason}.")
            elif isinstance(entry, Folder):
                self.visit_all(entry.children(), place.inside(entry.name, entry.name))
            elif stem_and_suffix(entry.name)[1] in (".zip", ".tar"):
                self._open_archive(entry, place, shown)
            else:
                self._take(entry, place, shown)
        except READ_ERRORS as error:
            reason = getattr(error, "strerror", None) or "it is corrupt, or was cut short"
            self.found.unreadable.append(f"{shown} cannot be read: {reason}.")

    def visit_all(self, entries: list[Entry], place: _Place) -> None:
        for entry in sorted(entries, key=lambda each: each.name):
            if not is_clutter(entry):
                self.visit(entry, place)
            elif isinstance(entry, File) and not is_litter(entry) and not is_python(entry.name):
                with suppress(*READ_ERRORS):  # a game may show its README.txt
                    self._offer(entry, place)

    def _open_archive(self, file: File, place: _Place, shown: str) -> None:
        inside = place.inside(file.name, stem_and_suffix(file.name)[0], zips=1)
        self.zipped += file.size
        limits.enforce(self.zipped, limits.ZIP_BYTES, f"{shown} is too large")
        data = file.read()
        if stem_and_suffix(file.name)[1] == ".tar":
            with io.BytesIO() as spool:
                entries = in_tar(io.BytesIO(data), spool, limits.ZIP_BYTES, limits.ZIP_ENTRIES)
                self.zipped += max(0, spool.tell() - file.size)
                return self.visit_all(entries, inside)
        listed = data.count(_ZIP_ENTRY_START)  # far quicker than letting zipfile list them
        limits.enforce(listed, limits.ZIP_ENTRIES, f"{shown} holds too many files", "entries")
        with io.BytesIO(data) as stream, ZipFile(stream) as archive:
            self.visit_all(in_zip(archive), inside)

    def _take(self, file: File, place: _Place, shown: str) -> None:
        stem, suffix = stem_and_suffix(file.name)
        if suffix == ".py":
            limits.enforce(file.size, limits.PYTHON_FILE_BYTES, f"{shown} is too large")
        self.unpacked += file.size
        limits.enforce(self.unpacked, limits.UNPACKED_BYTES, f"Too large unpacked, with {shown}")
        if suffix == ".ipynb":
            self._take_notebook(file, place.key + portable(stem), shown)
        elif suffix != ".py":
            self.found.not_python.append(f"{shown} is {kind_of(suffix) or 'not a Python file'}.")
            self._offer(file, place)
        elif (code := file.read()).startswith(_DOCUMENT_STARTS):
            self.found.not_python.append(f"{shown} is a Word file, PDF or picture, renamed.")
        else:
            self.keep(place.key + portable(stem), code, shown)

    def _take_notebook(self, file: File, stem: str, shown: str) -> None:
        code = code_of(file.read()) if file.size <= limits.NOTEBOOK_BYTES else None
        if code is None or len(code) > limits.PYTHON_FILE_BYTES:
            self.found.unreadable.append(f"{shown} is too large a notebook. Clear its outputs.")
        elif code:
            self.notebooks.append((stem, code, shown))
        else:
            self.found.not_python.append(f"{shown} is a notebook with no code in it.")

    def _offer(self, file: File, place: _Place) -> None:
        fits = file.size <= min(limits.DATA_FILE_BYTES, limits.UNPACKED_BYTES - self.offered)
        self.offered += file.size if fits else 0
        key, shown = place.key + writable(file.name), printable(place.shown + file.name)
        if not is_python(key):
            self.found.data.append(
                Data(key, shown, file.read() if fits else None, is_clutter(file))
            )

    def keep(self, stem: str, code: bytes, shown: str) -> str:
        self.kept += len(code)
        limits.enforce(self.kept, limits.KEPT_BYTES, "Too much code")
        if has_a_long_import(code):
            raise limits.Refused(f"{shown} imports a name with over {limits.DOTS} dots in it.")
        key = unused(stem, ".py", self.taken)
        self.taken.add(key.casefold())
        self.found.files[key] = code
        self.found.handed_in_as[key] = shown
        return key


def kind_of(suffix: str) -> str:
    """What a file with this ending is, if that is known."""
    return next((kind for kind, suffixes in _KINDS.items() if suffix in suffixes.split()), "")

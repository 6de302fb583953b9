"""File names: what they say of a file, and forms of them that are safe to show and to write."""

import re
import unicodedata
from collections.abc import Container

CANVAS_RENAME = r"-(?:\d|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
_COPY = rf"(?:{CANVAS_RENAME}|[ _]?\(\d+\)|[ -]+copy| \d+)"
_PYTHON_ENDING = re.compile(rf"(?:\.pyw?{_COPY}*)+(?:\.txt)?$", re.IGNORECASE)
_TAR_ENDING = re.compile(rf"\.(?:tar(?:{_COPY}*\.gz)?|tgz)$", re.IGNORECASE)
_COPY_MARK = re.compile(rf"(?<=[^/])(?:{CANVAS_RENAME}| ?\(\d+\))(?=(?:\.[^./]+)?$)")
_COPY_ENDING = re.compile(rf"{_COPY}+$", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_LONGEST_STEM = 55  # of up to four bytes a character, where 255 bytes are allowed
_LONGEST_NAME = 300

ARCHIVES = (".zip", ".tar")
WORK_ENDINGS = (".py", ".ipynb", *ARCHIVES)
PLAIN_TEXT = (".txt", ".md")
WORD_PROCESSOR = (".doc", ".docx", ".odt", ".rtf", ".pages")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".heic", ".webp", ".tif", ".tiff")
_WEB = (".html", ".htm", ".url", ".webloc")
_KINDS = {
    "a Word or other word-processor file": WORD_PROCESSOR,
    "a PDF": (".pdf",),
    "a picture or screenshot": _PICTURES,
    "a compiled program": (".pyc", ".pyd", ".so", ".dll", ".exe"),
    "an archive that is not a zip or a .tar.gz": (".rar", ".7z", ".gz", ".bz2", ".xz"),
    "a web page, a link or text typed into the course system": _WEB,
    "a shortcut": (".lnk",),
    "a text file": PLAIN_TEXT,
}


def is_python(name: str) -> bool:
    """True for game.py, and for GAME.PY, game.pyw and game.py.txt."""
    return suffix_of(name) == ".py"


def stem_and_suffix(name: str) -> tuple[str, str]:
    """The name parted at its ending, in lower case: .py for any Python, .tar for any tar."""
    name = name[-_LONGEST_NAME:]
    for pattern, suffix in ((_PYTHON_ENDING, ".py"), (_TAR_ENDING, ".tar")):
        ending = pattern.search(name)
        if ending:
            return name[: ending.start()], suffix
    stem, _, suffix = name.rpartition(".")
    if not stem:
        return name, ""
    return stem, f".{suffix.lower()}"


def suffix_of(name: str) -> str:
    """The ending that `stem_and_suffix` finds."""
    return stem_and_suffix(name)[1]


def kind_of_file(name: str) -> str:
    """What a file that is not Python is, in a student's words, if its ending tells."""
    suffix = suffix_of(name)
    for kind, suffixes in _KINDS.items():
        if suffix in suffixes:
            return kind
    return ""


def original_stem(name: str) -> str:
    """The stem in lower case, without what Canvas, a browser or a file manager added to it."""
    return _COPY_ENDING.sub("", stem_and_suffix(name)[0]).casefold()


def original_name(name: str) -> str:
    """What two uploads of one file have in common: game.py, for Game (1).py."""
    return original_stem(name) + suffix_of(name)


def without_copy_mark(path: str) -> str:
    """The path without the number that Canvas or a browser gives a second file of one name."""
    return _COPY_MARK.sub("", path, count=1)


def printable(text: str) -> str:
    """The text without control characters, or bytes that were not text."""
    marked = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)
    return unicodedata.normalize("NFC", marked)


def portable(stem: str) -> str:
    """A stem that any system can write. It has no dot, so no folder is named like a file."""
    stem = re.sub(r'[<>:"/\\|?*.]', "_", printable(stem))[:_LONGEST_STEM].strip()
    return f"_{stem}" if not stem or _WINDOWS_DEVICE.fullmatch(stem) else stem


def writable(name: str) -> str:
    """A name as near to the student's as every system can write."""
    name = re.sub(r'[<>:"/\\|?*]', "_", printable(name))
    name = name.encode()[: 4 * _LONGEST_STEM].decode(errors="ignore").rstrip(". ")
    return f"_{name}" if not name or _WINDOWS_DEVICE.fullmatch(name.split(".")[0]) else name


def unused(stem: str, suffix: str, taken: Container[str]) -> str:
    """The name, numbered if its case-folded form is taken."""
    name, number = stem + suffix, 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem} ({number}){suffix}"
    return name

"""The plain text of a document that was handed in, for a marker to read."""

import io
import re
from html import unescape
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from grader.intake import limits
from grader.intake.entries import READ_ERRORS
from grader.intake.file_names import PLAIN_TEXT, kind_of_file, suffix_of

_TEXT_IN_ZIP = {".docx": "word/document.xml", ".odt": "content.xml"}
_MOST_MARKUP = 2 * limits.MB
_TAG = re.compile(r"<[^<>]*>")
_NEW_LINE = re.compile(r"</(?:\w+:)?(?:p|h\d?|div|li|tr)>|<(?:\w+:)?(?:br|line-break)\b")
_SPACE = re.compile(r"<(?:\w+:)?(?:s|tab)[ /]")


def text_of(name: str, content: bytes) -> str:
    """The text of a Word file, a web page or plain text. A PDF or a picture has none."""
    suffix = suffix_of(name)
    if suffix in _TEXT_IN_ZIP:
        text = _without_tags(_member(content, _TEXT_IN_ZIP[suffix]))
    elif suffix in (".html", ".htm"):
        text = _without_tags(content[:_MOST_MARKUP])
    elif suffix in PLAIN_TEXT or (not kind_of_file(name) and b"\0" not in content):
        text = content[: limits.SHOWN_BYTES].decode("utf-8-sig", "replace")
    else:
        return ""
    return "\n".join(text[: limits.SHOWN_BYTES].splitlines()).strip()


def _member(content: bytes, name: str) -> bytes:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                return b""  # zipfile cannot bound the memory that the other methods take
            with archive.open(name) as stream:
                return stream.read(_MOST_MARKUP)
    except (KeyError, *READ_ERRORS):
        return b""  # the file is still listed, and a marker can download it


def _without_tags(markup: bytes) -> str:
    text = _TAG.sub(_in_place_of_a_tag, markup.decode("utf-8-sig", "replace"))
    return re.sub(r"\n{3,}", "\n\n", unescape(text))


def _in_place_of_a_tag(tag: re.Match[str]) -> str:
    if _NEW_LINE.match(tag[0]):
        return "\n"
    return " " if _SPACE.match(tag[0]) else ""

"""Chooses the files that a game may open, and gives them the names that the student did."""

import posixpath
import re

from grader.intake import limits
from grader.intake.contents import Data
from grader.intake.file_names import PLAIN_TEXT, kind_of_file, suffix_of, without_copy_mark

_QUOTED_NAME = re.compile(r"""(?<![^"'/\\}\n])[^"'/\\}\n]{1,200}(?=["'])""")
_BETWEEN_QUOTES_OR_SLASHES = re.compile(r"""(?<=["'/\\])[^"'/\\\n]+(?=["'/\\])""")


def quoted_parts(code: bytes) -> set[str]:
    """Whatever may be a whole folder's or file's name in a quoted path, in lower case."""
    return set(_BETWEEN_QUOTES_OR_SLASHES.findall(code.decode("utf-8", "replace").casefold()))


def quoted_names(code: bytes) -> set[str]:
    """Whatever may be the name of a file in some code, or the end of one, in lower case."""
    return set(_QUOTED_NAME.findall(code.decode("utf-8", "replace").casefold()))


def add_data(files: dict[str, bytes], offered: list[Data], quoted: set[str]) -> list[str]:
    """Add data to `files` while there is room. Return those left out that the code names."""
    named, unnamed = _wanted(offered, quoted)
    taken = set()
    for key in files:
        taken |= {key.casefold(), *_folders(key)}
    room = limits.KEPT_BYTES
    left_out = []
    for key, data in named + unnamed:
        is_under_a_file = not _folders(key).isdisjoint(map(str.casefold, files))
        if key.casefold() in taken or is_under_a_file:
            continue
        if data.content is not None and len(data.content) <= room:
            files[key] = data.content
            room -= len(data.content)
            taken |= {key.casefold(), *_folders(key)}
        elif _is_named(key, quoted):
            left_out.append(data.file.name)
    return left_out


def _wanted(
    offered: list[Data], quoted: set[str]
) -> tuple[list[tuple[str, Data]], list[tuple[str, Data]]]:
    """The files worth keeping, with where each goes: those that the code names, and the rest."""
    named, unnamed = [], []
    own_keys = {data.key.casefold() for data in offered}
    # From the end, so that rules-2.txt has the name rules.txt before rules-1.txt can.
    for data in sorted(offered, key=lambda each: (len(each.key), each.key), reverse=True):
        keys = [data.key]
        original = without_copy_mark(data.key)
        if original.casefold() not in own_keys:
            keys.append(original)
        if any(_is_named(key, quoted) for key in keys):
            named += [(key, data) for key in keys if _is_named(key, quoted)]
        elif _may_be_opened(data, quoted):
            unnamed += [(key, data) for key in keys]
    return named, unnamed


def _is_named(key: str, quoted: set[str]) -> bool:
    return posixpath.basename(key).casefold() in quoted


def _may_be_opened(data: Data, quoted: set[str]) -> bool:
    """A game may put a name together, as in `open(f"{suit}.txt")`."""
    name = posixpath.basename(data.key)
    if suffix_of(name) in quoted:
        return True
    if data.is_clutter or data.content is None or len(data.content) > limits.UNNAMED_DATA_BYTES:
        return False
    if suffix_of(name) in PLAIN_TEXT:
        return "reflect" not in name.lower()
    return not kind_of_file(name)


def _folders(key: str) -> set[str]:
    """Each folder on the way to a file, in lower case."""
    return {key[:end].casefold() for end, letter in enumerate(key) if letter == "/"}

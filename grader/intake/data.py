"""Chooses the files that a game may open, and gives them the names that the student did."""

import posixpath
import re
from collections.abc import Iterator

from grader.intake import limits
from grader.intake.contents import Data, kind_of
from grader.intake.names import stem_and_suffix, without_copy_mark

_QUOTED_NAME = re.compile(r"""(?<![^"'/\\}\n])[^"'/\\}\n]{1,200}(?=["'])""")


def is_reflection(key: str) -> bool:
    """Whether a file is named like the written part of the lab."""
    name = posixpath.basename(key).lower()
    return "reflect" in name and name.endswith((".md", ".txt"))


def add_data(files: dict[str, bytes], offered: list[Data], code: bytes) -> list[str]:
    """Add data to `files` while there is room. Return those left out that the code names."""
    quoted = set(_QUOTED_NAME.findall(code.decode("utf-8", "replace").casefold()))
    taken = {place.casefold() for key in files for place in (key, *_folders(key))}
    room, left_out = limits.KEPT_BYTES, []
    for data, key, named in sorted(_wanted(offered, quoted), key=lambda each: not each[2]):
        folders = {folder.casefold() for folder in _folders(key)}
        if key.casefold() in taken or not folders.isdisjoint(map(str.casefold, files)):
            continue
        if data.content is not None and len(data.content) <= room:
            files[key] = data.content
            room -= len(data.content)
            taken |= {key.casefold(), *folders}
        elif named:
            left_out.append(data.shown)
    return left_out


def _wanted(offered: list[Data], quoted: set[str]) -> Iterator[tuple[Data, str, bool]]:
    """Each file that is worth keeping, where it goes, and whether the code names it."""
    own = {data.key.casefold() for data in offered}
    for data in sorted(offered, key=lambda each: (len(each.key), each.key), reverse=True):
        keys = [data.key]
        if (original := without_copy_mark(data.key)).casefold() not in own:
            keys.append(original)  # rules-1.txt may be rules.txt uploaded again
        suffix = stem_and_suffix(posixpath.basename(data.key))[1]
        small = data.content is not None and len(data.content) <= limits.UNNAMED_DATA_BYTES
        usual = kind_of(suffix) in ("", "a text file") and not is_reflection(data.key)
        if named := [key for key in keys if posixpath.basename(key).casefold() in quoted]:
            yield from ((data, key, True) for key in named)
        elif suffix in quoted or (small and usual and not data.is_clutter):
            yield from ((data, key, False) for key in keys)  # the game may put the name together


def _folders(key: str) -> list[str]:
    return [key[:end] for end, letter in enumerate(key) if letter == "/"]

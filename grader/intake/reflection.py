"""Finds the written part of the lab among the files that are not code."""

import posixpath
import re
from functools import cache

from grader.intake.contents import Data
from grader.intake.file_names import PLAIN_TEXT, WORD_PROCESSOR, suffix_of
from grader.intake.outline import normalised
from grader.lab.paths import STARTER
from grader.submission import HandedIn

_FORMATTED = (*WORD_PROCESSOR, ".pdf")
_WEB_PAGES = (".html", ".htm")
# What Moodle and Canvas call the text that is typed into them.
_TYPED_IN = re.compile(r"(?:.*_)?(?:online)?text\.html")
_FEWEST_WORDS = 30  # in a text file whose name does not say what it is


def is_named_as_reflection(path: str) -> bool:
    """Whether a file is named like the written part of the lab."""
    name = posixpath.basename(path).lower()
    return "reflect" in name or "answer" in name or bool(_TYPED_IN.fullmatch(name))


def find_reflection(data: list[Data], opened_by_the_game: set[str]) -> HandedIn | None:
    """The file that is likeliest to be the reflection. Of two as likely, the earlier listed."""
    written = []
    for each in data:
        name = posixpath.basename(each.key).casefold()
        is_the_games = name in opened_by_the_game and "reflect" not in name
        if not each.is_clutter and not is_the_games and _is_writing(each.file):
            written.append(each.file)
    return max(written, key=_likelihood, default=None)


def text_of_reflection(file: HandedIn) -> str:
    """What stands for the reflection on a page."""
    return file.text or f"The reflection is in {file.name}, whose text cannot be shown here."


def _is_writing(file: HandedIn) -> bool:
    suffix = suffix_of(file.name)
    if file.text and normalised(file.text.encode()) == _template():
        return False
    if suffix in _FORMATTED:
        return file.size > 0
    if is_named_as_reflection(file.name):
        return suffix in PLAIN_TEXT + _WEB_PAGES and bool(file.text)
    return suffix in PLAIN_TEXT and len(file.text.split()) >= _FEWEST_WORDS


def _likelihood(file: HandedIn) -> tuple[bool, ...]:
    name = posixpath.basename(file.name).lower()
    return "reflect" in name, is_named_as_reflection(name), suffix_of(name) in _FORMATTED


@cache
def _template() -> bytes:
    return normalised((STARTER / "REFLECTION.md").read_bytes())

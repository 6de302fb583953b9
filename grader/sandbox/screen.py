"""A game's output as a person sees it."""

import re
from functools import lru_cache

from grader.lab.cards import NAMES, NUMBER_WORDS, SUITS

# A control character, with the rest of its escape sequence. One class in front is quick to find.
_CODES = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f](?:(?<=\x1b)(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*\x07?|.))?"
)
_CARD_WORDS = "|".join(
    [*NAMES.values(), *NUMBER_WORDS, *(f"{suit}?" for suit in SUITS.values())]
).lower()
_CARD_OR_NUMBER = re.compile(
    rf"\b(?:{_CARD_WORDS}|of|an?|and|[jqkt]|[ajqkt][shdc]|[shdc][ajqkt])\b|[shdc]?\d+[shdc]?\b|\d+"
    r"|^-\d+|[♠-♧\ufe0f\U0001f0a0-\U0001f0df]"
)
_DIGITS = re.compile(r"[0-9]{1,6}")
_PUNCTUATION = re.compile(r"[\s!-*,./:-@\[-`{-~\u2500-\u259f]+|--+|\+-|-\+")


def visible(text: str) -> str:
    """Remove colour codes and other control characters."""
    return _CODES.sub("", text)


def lines_of(text: str) -> list[str]:
    """Return the lines that hold anything, without their margins."""
    return [line for line in map(str.strip, text.split("\n")) if line]


def numbers_in(text: str) -> set[int]:
    """Return the numbers that could be a card or a total."""
    return {int(number) for number in re.findall(r"(?<!\d)\d\d?(?!\d)", visible(text))}


def possible_counts(text: str) -> list[int]:
    """Return the numbers that could be a count of rounds, in order."""
    return [int(digits) for digits in _DIGITS.findall(text)]


@lru_cache(maxsize=8192)
def shape(line: str) -> str:
    """Return what stays the same in a line from round to round: no cards, numbers or plurals."""
    stems = dict.fromkeys(map(_stems, line[:300].split()))
    return " ".join(filter(None, stems))


@lru_cache(maxsize=8192)
def _stems(word: str) -> str:
    parts = _PUNCTUATION.sub(" ", _CARD_OR_NUMBER.sub(" ", word.lower())).split()
    stems = " ".join(re.sub(r"e?s+$|e$", "", part) for part in parts).strip()
    return re.sub(r"(\W)\1+", r"\1", stems)  # a row of stars is the same, however long

"""Blanks students' names, emails and logins in what the desk shows."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from grader.lab import paths
from grader.lab.cards import NAMES
from grader.submission import Identity, Submission
from grader.verdicts import Evidence

BLANK = "▒▒▒"
SHORTEST_NUMBER = 4  # digits in an id. A shorter one would blank the program's own numbers
# English words that are also names. With the lab's own words and Python's, they are "ordinary".
_ALSO_NAMES = """
    an april art august bell best bill black blue brown can case chance chase chip cook cross dash
    day do early earnest faith field fine frank gene go gold good grace grant gray green grey guy
    hall hard he hill hope house hunter joy june key lane law little long love low luck lucky man
    march mark max may miles money my new no noble page park pat penny price ray read red rich rob
    rose round sharp short small smart so son song stone strong summer sun to victor ward way well
    west white wild will win wise wood yes you young
"""
_UNSPACED = (
    "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # Thai, Japanese, Chinese, Korean
)
_PIECE = re.compile(rf"[{_UNSPACED}]|\d+|(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])+")
_NEW_WORD = re.compile(r"(?<=[^\W\dA-Z_])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")  # in camelCase
_JOINER = re.compile(r"(?:[-_.,'’@+]? ?)")
_BYLINE = re.compile(r"(?i)(?<![a-z])(?:by|(?:name|author|student)s?_* *[:=]) *['\"]?$")
_SENTENCE_START = re.compile(r"""(?:^|[.!?#"'(\n])\s*$""")
_SENTENCE_GOES_ON = re.compile(r" (?:[a-z]|I\b)")
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_APOSTROPHES = "\u02bb\u02bc"  # those that Unicode counts as letters
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


@dataclass(frozen=True)
class _Word:
    start: int
    end: int
    folded: str


@dataclass
class Names:
    """What gives some students away, without case, accents or punctuation."""

    words: set[str] = field(default_factory=set)  # each part of a name
    wholes: set[str] = field(default_factory=set)  # full names, emails, logins and ids
    beginnings: set[str] = field(default_factory=set)  # of the wholes

    @classmethod
    def of(cls, submissions: Iterable[Submission]) -> "Names":
        """Return all that is known of these students."""
        names = cls()
        for submission in submissions:
            for text in _known(submission.id, submission.student):
                for spelling in (text, text.lower().translate(_SPELLED_OUT)):
                    names._add([word.folded for word in _words(spelling)])
                    names._add_wholes(_run_together(spelling))
        return names

    def _add(self, parts: list[str]) -> None:
        self.words.update(part for part in parts if part.isalpha() and len(part) > 1)
        if not parts:
            return
        first, last = parts[0], parts[-1]
        orders = ["".join(parts)]
        if len(parts) > 1:  # course systems differ on which name comes first
            orders += ["".join([*parts[1:], first]), last + "".join(parts[:-1])]
            orders += [first + last, last + first, parts[1] + first]
        self._add_wholes(orders)

    def _add_wholes(self, wholes: list[str]) -> None:
        for whole in filter(_is_telling, wholes):
            self.wholes.add(whole)
            self.beginnings.update(whole[:end] for end in range(1, len(whole) + 1))


class Anonymiser:
    """Blanks one student's text. With no names, it changes nothing."""

    def __init__(self, everyone: Names | None = None, own: Names | None = None) -> None:
        self._everyone, self._own = everyone, own or Names()

    def __call__(self, text: str) -> str:
        if not self._everyone:
            return text
        words, pieces, done, index = _words(text), [], 0, 0
        while index < len(words):
            count = self._length_of_whole(text, words, index, self._everyone)
            if not count and self._is_a_name(text, words[index], self._everyone):
                count = 1
            if count:
                pieces += [text[done : words[index].start], BLANK]
                done = words[index + count - 1].end
            index += max(count, 1)
        return _without_mail_hosts("".join(pieces) + text[done:])

    def may_name_anyone(self, comment: str) -> bool:
        """Tell whether a comment, which may have been on any student, holds a name."""
        return Anonymiser(self._everyone, self._everyone)(comment) != comment

    def evidence(self, evidence: Evidence) -> Evidence:
        """Return evidence whose screen names nobody."""
        return replace(evidence, screen=self(evidence.screen))

    @staticmethod
    def _length_of_whole(text: str, words: list[_Word], start: int, names: Names) -> int:
        """How many words from here spell a full name, an email or a login, or 0."""
        spelled, longest = "", 0
        for index in range(start, len(words)):
            gap = text[words[index - 1].end : words[index].start] if spelled else ""
            spelled += words[index].folded
            if spelled not in names.beginnings or not _JOINER.fullmatch(gap):
                break
            if spelled in names.wholes:
                longest = index - start + 1
        return longest

    def _is_a_name(self, text: str, word: _Word, everyone: Names) -> bool:
        if word.folded not in everyone.words:
            return False
        is_own, is_capital = word.folded in self._own.words, text[word.start].isupper()
        if word.folded not in _ordinary_words():
            return is_own or is_capital
        return is_own and _is_used_as_a_name(text, word)


def _is_used_as_a_name(text: str, word: _Word) -> bool:
    """Tell "# by will" and "Thanks, Will" from "it will deal", "Will you hit?" and "Jack"."""
    before = text[max(0, word.start - 20) : word.start]
    if _BYLINE.search(before):
        return True
    written = text[word.start : word.end]
    if not written.istitle() or written in NAMES.values():
        return False
    if before[-1:].isalpha():  # inside a name in the code, such as showMark
        return False
    return not (_SENTENCE_START.search(before) and _SENTENCE_GOES_ON.match(text, word.end))


def _without_mail_hosts(text: str) -> str:
    return re.sub(rf"{BLANK}@[\w-]+(?:\.[\w-]+)+", BLANK, text)


def _known(id: str, student: Identity) -> list[str]:
    """Names and logins. Of an email, only the start is the student's own."""
    texts = [id, student.name, student.email, student.system_id, student.school_id]
    texts += [*student.members, *student.aliases]
    return [text.partition("@")[0] for text in texts if text]


def _run_together(text: str) -> list[str]:
    """Each name that has parts, such as O'Neill, Smith-Jones or McKay, with its parts joined."""
    joined = []
    for name in text.replace(",", " ").split():
        parts = [word.folded for word in _words(name) if word.folded.isalpha()]
        for start in range(len(parts)):
            joined += ["".join(parts[start:end]) for end in range(start + 2, len(parts) + 1)]
    return joined


def _is_telling(whole: str) -> bool:
    if whole.isdigit():
        return len(whole) >= SHORTEST_NUMBER
    is_long_enough = len(whole) >= (3 if whole.isascii() else 2)
    return is_long_enough and whole not in _ordinary_words()


def _words(text: str) -> list[_Word]:
    words = []
    for piece in _PIECE.finditer(text):
        start = piece.start()
        for part in _NEW_WORD.split(piece[0]):
            words.append(_Word(start, start + len(part), _fold(part)))
            start += len(part)
    return words


@lru_cache(maxsize=20_000)
def _fold(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold()).translate(_PLAIN)
    kept = (each for each in letters if not unicodedata.combining(each))
    return "".join(each for each in kept if each not in _APOSTROPHES)


@cache
def _ordinary_words() -> frozenset[str]:
    texts = [_ALSO_NAMES, *keyword.kwlist, *dir(builtins), *NAMES.values()]
    for name in ("HANDOUT.md", "REFLECTION.md", "blackjack.py"):
        texts.append((paths.STARTER / name).read_text(encoding="utf-8"))
    return frozenset(word.folded for word in _words(" ".join(texts)))

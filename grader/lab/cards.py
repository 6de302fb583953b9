"""Cards as the grader names them: a rank such as "K", or a label such as "KS"."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

NAMES = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
NUMBERS = [str(number) for number in range(2, 11)]
RANKS = [*NUMBERS, *NAMES]
SUITS = {name[0]: name for name in ("Spades", "Hearts", "Diamonds", "Clubs")}
LABELS = [rank + suit for suit in SUITS for rank in RANKS]
SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_WORDS = {
    **{word: rank for rank, name in NAMES.items() for word in (rank.lower(), name.lower())},
    **dict(zip(NUMBER_WORDS, NUMBERS, strict=True)),
    **{"t": "10", "deuce": "2", "knave": "J"},
}
# As in "KS", "SK" and "Ks". "As" and "Ah" may be words.
_RANK_BESIDE_A_SUIT = r"\b([AJQKT])[SHDC]\b|\b[SHDC]([AJQKT])\b|\b([JQKT])[shdc]\b"


def rank_of(card: str) -> str:
    """Return the rank of a label. A rank is returned as it is."""
    return card.rstrip("SHDC")


def spoken(cards: Sequence[str]) -> str:
    """Name some cards for a message, such as "Ace, 9, 5"."""
    return ", ".join(NAMES.get(rank_of(card), rank_of(card)) for card in cards) or "no cards"


def full_name(label: str) -> str:
    """Name one card with its suit, such as "King of Spades"."""
    return f"{spoken([label])} of {SUITS.get(label[-1:], '?')}"


def best_total(cards: Sequence[str]) -> int:
    """Return the highest total within 21 that the cards can make, or else the lowest."""
    return _best_total(tuple(cards))


@lru_cache(maxsize=4096)
def _best_total(cards: tuple[str, ...]) -> int:
    totals = possible_totals(cards)
    not_bust = [total for total in totals if total <= 21]
    return max(not_bust, default=min(totals))


def possible_totals(cards: Sequence[str]) -> set[int]:
    """Return what some cards make with each ace as 1 or as 11. An unknown card counts nothing."""
    totals = {0}
    for rank in filter(RANKS.__contains__, map(rank_of, cards)):
        worth = {"A": (1, 11)}.get(rank) or (min(RANKS.index(rank) + 2, 10),)
        totals = {total + value for total in totals for value in worth}
    return totals


def is_soft(cards: Sequence[str]) -> bool:
    """Tell whether an ace counts 11 in the cards' best total."""
    return best_total(cards) > sum(1 if rank_of(c) == "A" else best_total([c]) for c in cards)


def _spelt_out(text: str) -> str:
    return "".join(
        c if c.isascii() or c.isalpha() else f" {unicodedata.name(c, '')} " for c in text
    )


@lru_cache(maxsize=4096)
def ranks_in(text: str) -> frozenset[str]:
    """Return every rank that a word or a number in a student's text could stand for."""
    text = re.sub(_RANK_BESIDE_A_SUIT, r"\1\2\3", _spelt_out(text))
    words = re.findall(r"[^\W\d_]+|\d+", text.lower())
    return frozenset(_WORDS.get(word, word) for word in words) & {*RANKS}


def read_rank(text: str) -> str | None:
    """Return the rank that a text names, if that is clear. A name outweighs a number beside it."""
    found = ranks_in(text)
    if len(found) > 1 and "ace" not in text.lower():
        found -= (
            {"A"} if re.search(r"(?i)\ba \w", text) and not re.search(r"\b11?\b", text) else set()
        )
    found = found & {*NAMES} or found
    return min(found) if len(found) == 1 else None


@lru_cache(maxsize=4096)
def read_suits(text: str) -> frozenset[str]:
    """Return the suits that a student's text names, by word or by symbol."""
    text = _spelt_out(text).lower()
    return frozenset(suit for suit, name in SUITS.items() if name.lower()[:-1] in text)

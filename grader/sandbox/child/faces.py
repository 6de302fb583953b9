"""Reads the rank of whatever a program uses for a card: a number, a string, a tuple, an object."""

import enum
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from grader.lab.cards import RANKS, rank_of, read_rank, read_suits

FEWEST_RANKS = 9  # in a pack. One that holds only values has ten, or nine without the ace.
TENS = ("10", "J", "Q", "K")
MOST_FIELDS = 8
LIKE_AN_ACE = ("A", "1", "11", "14")
LIKE_A_TEN = (*TENS, "11", "12", "13")


def fields(item: Any, depth: int = 0) -> list[Any]:
    """Return the numbers and strings that an item is made of."""
    if type(item) in (str, int):
        return [item]
    found = []
    for part in _parts(item)[:MOST_FIELDS] if depth < 3 else ():
        if type(part) in (str, int):
            found.append(part)
        else:
            found += fields(part, depth + 1)
    return found


def _parts(item: Any) -> Sequence[Any]:
    if isinstance(item, tuple | list):
        return item
    if isinstance(item, enum.Enum):
        return item.name, item.value
    if isinstance(item, str):
        return ["".join(item)]
    if isinstance(item, int):
        return [int(item)]
    if isinstance(item, dict):
        return [*item, *item.values()] if len(item) == 1 else list(item.values())
    slots = [getattr(item, name, 0) for name in getattr(type(item), "__slots__", ())]
    return [*getattr(item, "__dict__", {}).values(), *slots]


@lru_cache(maxsize=4096)
def _face(field: str | int) -> str:
    """Return a rank, or a number from "1" to "14" whose meaning depends on the pack, or ""."""
    text = str(field)[:400]
    rank = read_rank(text)
    if rank:
        return rank
    numbers = set(re.findall(r"\d+", text))
    return numbers.pop() if len(numbers) == 1 and numbers <= {"1", "11", "12", "13", "14"} else ""


def names_a_rank(text: str) -> bool:
    """Tell whether a text could be a card."""
    return bool(_face(text))


def may_be(item: Any, rank: str) -> bool:
    """Tell whether something in a hand could stand for a card of this rank, or for its value."""
    alike = LIKE_AN_ACE if rank == "A" else LIKE_A_TEN if rank in TENS else (rank,)
    return any(_face(field) in alike for field in fields(item))


class Faces:
    """How one pack writes its ranks: in the field that has the most different ones."""

    def __init__(self, pack: Sequence[Any], meanings: dict[Any, Any] | None = None) -> None:
        """A pack may hold only keys, such as "Dame" or 37, for the `meanings` in a dictionary."""
        self.meanings = meanings
        if meanings:
            pack = [meanings[item] for item in pack]
        rows = [[_face(field) for field in fields(item)] for item in pack]
        columns = [set(column) - {""} for column in zip(*rows, strict=False)]
        seen = max(columns, key=lambda faces: (len(faces), len(faces & {*RANKS})), default=set())
        self.column = columns.index(seen) if seen else 0
        self.is_a_pack = len(seen) >= FEWEST_RANKS and sum(map(any, rows)) > len(pack) / 2
        eleven = "J" if "12" in seen else "A"
        one = "" if "A" in seen else "A"  # beside an ace, it is a card too many
        self.numbers = {"1": one, "11": eleven, "12": "Q", "13": "K", "14": "A"}

    def rank(self, item: Any) -> str:
        """Return an item's rank, or "" if it has none."""
        parts = fields(self.meanings.get(item) if self.meanings else item)
        face = _face(parts[self.column]) if self.column < len(parts) else ""
        return self.numbers.get(face, face)

    def place(self, pack: Sequence[Any], label: str, ranks: Sequence[str]) -> int | None:
        """Return where a card is in a pack with these ranks. The pack's order has no say in it."""
        wanted = rank_of(label)
        for rank in (wanted, *(TENS if wanted in TENS else ())):
            places = [place for place, each in enumerate(ranks) if each == rank]
            if places:
                return min(
                    places, key=lambda place: _distance(tuple(fields(pack[place])), label[-1])
                )
        return None


@lru_cache(maxsize=4096)
def _distance(parts: tuple[Any, ...], suit: str) -> tuple[bool, bool, str]:
    text = " ".join(map(str, parts))
    named = read_suits(text) or re.findall(r"(?<![a-z])[SHDC](?![a-z])", text)
    return suit not in named, text == "1", text  # an 11 makes a better ace than a 1

"""Reads the rank of whatever a program uses for a card: a number, a string, a tuple, an object."""

import enum
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from grader.lab.cards import RANKS, rank_of, read_rank, read_suits

FEWEST_RANKS = 9  # in a pack. One that holds only values has ten, or nine without the ace.
TENS = ("10", "J", "Q", "K")


def fields(item: Any, depth: int = 0) -> list[Any]:
    """Return the numbers and strings that an item is made of."""
    if isinstance(item, enum.Enum):
        item = item.name, item.value
    elif isinstance(item, str | int):
        return [item]
    elif isinstance(item, dict):
        item = [*item, *item.values()] if len(item) == 1 else [*item.values()]
    elif not isinstance(item, tuple | list):
        slots = getattr(type(item), "__slots__", ())
        item = [*getattr(item, "__dict__", {}).values(), *(getattr(item, s, 0) for s in slots)]
    return [part for each in item[:8] for part in fields(each, depth + 1)] if depth < 3 else []


@lru_cache(maxsize=4096)
def _face(field: str | int) -> str:
    """Return a rank, or a number from "1" to "14" whose meaning depends on the pack, or ""."""
    text = str(field)[:400]
    numbers = {*re.findall(r"\d+", text)}
    if rank := read_rank(text):
        return rank
    return numbers.pop() if len(numbers) == 1 and numbers <= {"1", "11", "12", "13", "14"} else ""


def may_be(item: Any, rank: str) -> bool:
    """Tell whether something in a hand could stand for a card of this rank, or for its value."""
    same = ("A", "1", "11", "14") if rank == "A" else (*TENS, "11", "12", "13")
    return any(
        face == rank or (face in same and rank in (*TENS, "A")) for face in map(_face, fields(item))
    )


class Faces:
    """How one pack writes its ranks: in the field that has the most different ones."""

    def __init__(self, pack: Sequence[Any]) -> None:
        columns = [{*map(_face, column)} - {""} for column in zip(*map(fields, pack), strict=False)]
        seen = max(columns, key=lambda faces: (len(faces), len(faces & {*RANKS})), default=set())
        self.column = columns.index(seen) if seen else 0
        has_one = sum(any(map(_face, fields(item))) for item in pack) if seen else 0
        self.is_a_pack = len(seen) >= FEWEST_RANKS and has_one > len(pack) / 2
        eleven = "J" if "12" in seen else "A"
        self.numbers = {"1": "A", "11": eleven, "12": "Q", "13": "K", "14": "A"}

    def rank(self, item: Any) -> str:
        """Return an item's rank, or "" if it has none."""
        face = "".join(map(_face, fields(item)[self.column :][:1]))
        return self.numbers.get(face, face)

    def place(self, pack: Sequence[Any], label: str, ranks: Sequence[str]) -> int | None:
        """Return where a card is in a pack with these ranks. The pack's order has no say in it."""
        wanted = rank_of(label)
        for rank in (wanted, *(TENS if wanted in TENS else ())):
            if places := [place for place, each in enumerate(ranks) if each == rank]:
                return min(places, key=lambda place: _distance(pack[place], label[-1]))
        return None


def _distance(item: Any, suit: str) -> tuple[bool, bool, str]:
    text = " ".join(map(str, fields(item)))
    named = read_suits(text) or re.findall(r"(?<![a-z])[SHDC](?![a-z])", text)
    return suit not in named, text == "1", text  # an 11 makes a better ace than a 1

"""Tells a student's cards apart by what built them, and makes fresh ones to order."""

import copy
import enum
from typing import Any

from grader.lab.cards import SUITS, read_suits
from grader.sandbox.child.caller import Caller
from grader.sandbox.child.faces import Faces, fields

Arguments = tuple[Any, ...]
# Where each card came in an earlier run. Trying that place first saves spelling out all 52 keys.
_places: dict[str, int] = {}
_PLAIN = {str, int, float, type(None)}


def _word(value: Any, depth: int = 0) -> str:
    """Spell one argument of `card(...)` in a way that is the same in every run."""
    if type(value) in _PLAIN:
        return str(value)
    if isinstance(value, enum.Enum):
        return f"{value.name} {_word(value.value, depth + 1)}"
    if not isinstance(value, tuple | list | dict):
        value = getattr(value, "__dict__", None) or [repr(value).partition(" at 0x")[0]]
    parts = value.values() if isinstance(value, dict) else value
    return " ".join(_word(part, depth + 1) for part in parts) if depth < 3 else ""


def _key(args: Arguments) -> str:
    return "\t".join([each if type(each) is str else _word(each) for each in args])


def _copy(card: Any, args: Arguments) -> object:
    if "__new__" in vars(type(card)) and not isinstance(card, tuple):  # `copy` cannot call that
        return type(card)(*args)
    if type(card).__base__ is not object or hasattr(card, "__slots__"):
        return copy.copy(card)
    twin = object.__new__(type(card))  # the usual card, several times quicker
    vars(twin).update(vars(card))
    return twin


class CardFile:
    """The cards of one run. A card's key is its arguments, and its label is the parent's name."""

    def __init__(self, roles: Caller) -> None:
        self.roles = roles
        self.cls: Any = ()
        # By id. Holding each object keeps its id unique.
        self.made: dict[int, tuple[object, Arguments]] = {}
        self.labels: dict[int, tuple[object, str]] = {}
        self._found: dict[str, object] = {}
        # What a deck gave in place of card objects, such as strings, and how those write a rank.
        self.plain: list[Any] = []
        self._faces: Faces | None = None

    def learn(self, items: list[Any]) -> None:
        """Take note of all that a deck gave."""
        others = [item for item in items if self.key_of(item) is None and item is not None]
        if not others:
            return
        faces = Faces(others)
        if faces.is_a_pack:
            self.plain, self._faces = others, faces

    def plain_label(self, item: Any) -> str:
        """Return the label of a card that is no card object, or "" if it has no rank."""
        rank = self._faces.rank(item) if self._faces else ""
        return rank and rank + min(read_suits(_word(item)) or SUITS)

    def plain_key(self, item: Any) -> str | None:
        """Return a key for such a card."""
        label = self.plain_label(item)
        return f"{label[:-1]}\t{' '.join(map(str, fields(item)))}" if label else None

    def is_card(self, item: Any) -> bool:
        """Tell whether something is a card."""
        return id(item) in self.labels or isinstance(item, self.cls)

    def among(self, items: list[Any]) -> list[Any]:
        """Return the items that are cards."""
        return list(filter(self.is_card, items))

    def has_a_name(self, card: Any) -> bool:
        """Tell whether a card was dealt, or has been built to its end."""
        return id(card) in self.labels or id(card) in self.made

    def label(self, card: Any, label: str) -> Any:
        """Give a card the parent's name for it, and return the card."""
        self.labels[id(card)] = card, label
        return card

    def make_plain(self, label: str) -> object:
        """Return the deck's own item for a card."""
        assert self._faces
        place = self._faces.place(self.plain, label, [*map(self._faces.rank, self.plain)])
        return self.label(copy.copy(self.plain[place or 0]), label)

    def keys(self, start: int) -> list[str]:
        """Return the keys of the cards built since there were `start` of them."""
        return [_key(args) for _, args in list(self.made.values())[start : start + 500]]

    def key_of(self, card: Any) -> str | None:
        """Return the key of one of the student's cards, or None for anything else."""
        if id(card) not in self.made:
            if not isinstance(card, self.cls):
                return None
            # A copy was never built: it is whichever card it was copied from.
            twins = (args for other, args in self.made.values() if _word(other) == _word(card))
            self.made[id(card)] = card, card if isinstance(card, tuple) else next(twins, ())
        return _key(self.made[id(card)][1])

    def name_of(self, card: object) -> str:
        """Return the label that a card was dealt under, or else its key."""
        return self.labels[id(card)][1] if id(card) in self.labels else self.key_of(card) or ""

    def has(self, key: str) -> bool:
        """Tell whether a card with this key has been built."""
        if key in self._found:
            return True
        made = list(self.made.values())
        if _places.get(key, len(made)) < len(made):
            card, args = made[_places[key]]
            if _key(args) == key:
                self._found[key] = card
                return True
        for place, (card, args) in enumerate(made):
            its_key = _key(args)
            if self._found.setdefault(its_key, card) is card:
                _places[its_key] = place
        return key in self._found

    def make(self, label: str, recipe: str | list[object]) -> object:
        """Return a fresh card from a key that `has` found, or from arguments."""
        if isinstance(recipe, list):
            return self.label(self.roles.new("card", *recipe), label)
        card = self._found[recipe]
        return self.label(_copy(card, self.made[id(card)][1]), label)

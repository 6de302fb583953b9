"""Finds the hands of a game that has no add(), by looking through its variables for lists."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from types import FrameType, FunctionType, ModuleType
from typing import Any

from grader.lab.cards import read_suits
from grader.sandbox.child.faces import Faces, fields, may_be
from grader.sandbox.messages import Event

LONGEST_HAND = 12
LOOKS = 16  # after each card is dealt, unless it is found sooner
_OPAQUE = (str, bool, float, type(None), FunctionType, ModuleType)


def variables(folder: str) -> Iterator[tuple[str, Any, Any]]:
    """Yield each list, tuple or total that the running code can reach: name, holder, value."""
    frame: FrameType | None = sys._getframe(1)
    met: set[int] = set()
    scopes = {}
    while frame:
        if frame.f_code.co_filename.startswith(folder):
            scopes.update({id(frame): frame.f_locals, id(frame.f_globals): frame.f_globals})
        frame = frame.f_back
    for scope in scopes.values():
        for name, value in list(scope.items()):
            if not isinstance(value, _OPAQUE) and name[:2] != "__":
                yield from _inside(name, None, value, met, 3)


def _inside(
    name: str, holder: Any, value: Any, met: set[int], depth: int
) -> Iterator[tuple[str, Any, Any]]:
    parts: Any = ()
    if isinstance(value, int):
        yield from [(name, holder, int(value))] * (1 < value < 50)
    elif isinstance(value, list | tuple):
        yield name, holder, value
        parts = enumerate(value) if len(value) < 5 else ()
    elif isinstance(value, dict):
        parts = value.items() if len(value) < 10 else ()
    elif getattr(sys.modules.get(value.__class__.__module__), "__file__", "") or (
        isinstance(value, type) and value.__module__ == "__main__"
    ):
        parts = getattr(value, "__dict__", {}).items()
    if depth and id(value) not in met:
        met.add(id(value))
        for key, part in list(parts):
            if not isinstance(part, _OPAQUE) and str(key)[:2] != "__":
                yield from _inside(f"{name} {key}", value, part, met, depth - 1)


@dataclass(eq=False)
class Sighting:
    """A short list, and the dealt cards that it has held since it was last emptied."""

    items: Any
    names: set[str]
    owner: str
    cards: list[int] = field(default_factory=list)  # by their places in `Lookout.dealt`
    size: int = 0
    is_junk: bool = False  # it holds something else too, or both sides' cards


class Lookout:
    """Matches lists with the cards dealt, by content. Looks often, since lists get cleared."""

    def __init__(self, folder: str, is_a_pack: Callable[[Any], bool]) -> None:
        self.folder, self.is_a_pack = folder, is_a_pack
        self.dealt: list[tuple[str, str, Any]] = []  # label, rank and item
        self.hand_of: dict[int, int] = {}  # once it has been reported
        self.settled = 0  # cards that were dealt before the last question
        self.sightings: list[Sighting] = []
        self._by_id: dict[int, Sighting] = {}
        self.numbers: set[int] = set()  # that variables have held since the last question
        self._claimed: set[int] = set()
        self._looks = 0

    def follow(self, label: str, rank: str, item: Any) -> None:
        """Watch for where a card that is being dealt lands."""
        self.look()
        self.dealt.append((label, rank, item))
        self._looks = LOOKS
        sys.setprofile(self._on_call)

    def forget_the_latest(self) -> None:
        """Take back the cards since the last question."""
        del self.dealt[self.settled :]
        self.sightings = [s for s in self.sightings if max(s.cards, default=0) < self.settled]
        self._by_id = {id(each.items): each for each in self.sightings}
        self._claimed &= {*range(self.settled)}

    def _on_call(self, frame: FrameType, event: str, called: Any) -> None:
        name = getattr(called, "__name__", "") if event == "c_call" else ""
        if (event == "return" or name in ("print", "clear")) and (
            frame.f_code.co_filename.startswith(self.folder)
        ):
            self.look()
            self._looks -= 1
            if not self._looks or (name and len(self.dealt) - 1 in self._claimed):
                sys.setprofile(None)

    def look(self) -> None:
        """Note what each short list has gained."""
        for each in [each for each in self._by_id.values() if len(each.items) != each.size]:
            self._update(each)  # it may be out of sight by now
        for name, holder, items in variables(self.folder) if self.dealt else ():
            if isinstance(items, int):
                self.numbers.add(items)
            elif known := self._by_id.get(id(items)):
                known.names.add(name)
            elif 0 < len(items) <= LONGEST_HAND and self._may_be_a_hand(items):
                self._update(self._sight(name, holder, items))

    def _may_be_a_hand(self, items: Any) -> bool:
        is_a_card = any(item is items for _, _, item in self.dealt[-LONGEST_HAND:])
        if len(items) < 4 and len({*map(type, items)}) > 1:  # such as ["9 of Clubs", 9]
            is_a_card |= any(isinstance(item, str) and read_suits(item) for item in items)
        return isinstance(items, list) and not is_a_card and not self.is_a_pack(items)

    def _sight(self, name: str, holder: Any, items: Any) -> Sighting:
        words = [v for v in getattr(holder, "__dict__", {}).values() if isinstance(v, str)]
        new = self._by_id[id(items)] = Sighting(items, {name}, (words or [""])[0][:40])
        for old in reversed(self.sightings):  # as in `hand = hand + [card]`
            longer = name in old.names and 0 < len(old.cards) < len(items)
            if longer and all(map(self._matches, items, old.cards)) and not old.is_junk:
                new.cards, new.size = old.cards[:], len(old.cards)
                break
        self.sightings.append(new)
        return new

    def _update(self, each: Sighting) -> None:
        held = [card for card in each.cards if any(self._matches(i, card) for i in each.items)]
        if len(each.items) < each.size:
            if not each.items or not held:  # emptied: what comes next is another hand
                del self._by_id[id(each.items)]
            each.size = len(each.items)
            return
        new = list(each.items)
        if isinstance(new[0], str) and new[0].isalpha() and not Faces(new[:1]).rank(new[0]):
            del new[0]  # the owner's name
        for card in each.cards:  # wherever they now are: an ace may have been moved, or a sort
            old = next((n for n, item in enumerate(new) if self._matches(item, card)), None)
            if old is not None:
                del new[old]
        for item in new[max(0, len(new) - len(each.items) + len(each.cards)) :]:
            recent = range(max(0, len(self.dealt) - 2 * LONGEST_HAND), len(self.dealt))
            options = [n for n in recent if n not in each.cards and self._matches(item, n)]
            free = [n for n in options if n not in self._claimed and n >= self.settled]
            each.cards += free[:1] or options[-1:]
            each.is_junk |= not options
        each.size = len(each.items)
        if not each.is_junk:
            self._claimed.update(each.cards)

    def _matches(self, item: Any, card: int) -> bool:
        _, rank, dealt = self.dealt[card]
        if type(item) is type(dealt) and len(fields(dealt)) > 1:
            return item is dealt or fields(item) == fields(dealt)
        return may_be(item, rank)

    def settle(self) -> list[Event]:
        """Return the draws since the last question, each followed by the hand that it went to."""
        sys.setprofile(None)
        self.look()
        lists = [each for each in self.sightings if each.cards and not each.is_junk]
        for each in lists:  # such as all the cards that have been used
            parts = [{*o.cards} for o in lists if len(o.cards) > 1 and {*o.cards} < {*each.cards}]
            each.is_junk = any(one.isdisjoint(other) for one, other in combinations(parts, 2))
        adds = {}
        for each in sorted(lists, key=lambda each: -len(each.cards)):
            hands = {self.hand_of[card] for card in each.cards if card in self.hand_of}
            if len(hands) < 2 and not each.is_junk:
                hand = min(hands or each.cards)
                for before, card in enumerate(sorted(each.cards)):
                    if card not in self.hand_of:
                        self.hand_of[card] = hand
                        adds[card] = [hand, each.owner, " ".join(sorted(each.names)), before]
        events: list[Event] = []
        for card, (label, _, _) in enumerate(self.dealt):
            events += [["draw", label]] * (card >= self.settled)
            events += [["add", label, *adds[card]]] if card in adds else []
        events.append(["numbers", sorted(self.numbers)])
        self.settled, self.numbers = len(self.dealt), set()
        stale = self.settled - 2 * LONGEST_HAND
        self.sightings = [s for s in self.sightings if max(s.cards, default=stale) > stale]
        return events

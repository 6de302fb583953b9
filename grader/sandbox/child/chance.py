"""Deals chosen cards to a game at the places where it picks them: `random`, `pop` and `[]`."""

import random
import sys
from collections import Counter, deque
from collections.abc import Callable
from copy import copy
from functools import partial
from operator import length_hint
from types import FrameType
from typing import Any

from grader.lab.cards import SUITS, best_total
from grader.sandbox.child.dealing import Dealing
from grader.sandbox.child.faces import FEWEST_RANKS, Faces, fields
from grader.sandbox.child.replacing import replace
from grader.sandbox.child.scanner import VariableScanner
from grader.sandbox.child.variables import student_frames, variables
from grader.sandbox.game import UNREAD_CARD

MOST_DEALS = 14  # by one line between two questions. A line that takes more is shuffling.
MOST_AT_ONCE = 6  # cards in one `sample` or `choices`
LARGEST_PACK = 1000
LONGEST_TABLE = 15  # of ranks' names. Indexing one of those looks a card up, and deals none.


class Chance:
    """The packs of one run. A chosen card is swapped into place, so a pack keeps its cards."""

    def __init__(self, dealing: Dealing, folder: str, label: Callable[[Any, str], None]) -> None:
        """`label` hears of each item that is dealt."""
        self.dealing, self.folder, self.label = dealing, folder, label
        self.scanner = VariableScanner(dealing, folder, lambda items: id(items) in self.packs)
        self.paused = False
        self.packs: dict[int, tuple[Any, Faces]] = {}  # by id, each held so that its id is its own
        self._shuffled: set[int] = set()
        self._whole: dict[type, list[Any]] = {}  # the fullest pack of each kind of item, for spares
        self._ranks: dict[int, tuple[Any, str]] = {}
        self._real: dict[str, Any] = {}
        self._ranges: dict[range, range] = {}  # one of each, since packs are known by their ids
        self._full_packs: dict[tuple[int, type, int], Faces] = {}
        self._picks = Counter[int]()  # by line, since the last question
        self._shuffling: set[int] = set()  # lines
        # Places whose card has been dealt and is still there, while the pack has this size.
        self._read: set[int] = set()
        self._size = 0

    def install(self) -> None:
        """Replace the library's ways to pick, for this run. Each real one still checks its call."""
        self._real = dict(vars(random))
        replace(random, "shuffle", self._shuffle)
        replace(random, "choice", self._choice)
        replace(random, "sample", partial(self._several, "sample"))
        replace(random, "choices", partial(self._several, "choices"))
        replace(random, "randrange", self._randrange)
        replace(random, "randint", self._randint)
        replace(random, "random", self._random)

    def _random(self) -> Any:
        self._read.clear()  # `cards[int(random.random() * 52)]` may deal from one place twice
        return self._real["random"]()

    def _shuffle(self, x: Any, *more: Any) -> None:
        self._real["shuffle"](x, *more)
        if self._faces(x):
            self._shuffled.add(id(x))
            self._read.clear()

    def _choice(self, seq: Any) -> Any:
        if not self._faces(seq) or not seq:
            return self._real["choice"](seq)
        return seq[self._pick(seq, self._real["randrange"](len(seq)))]

    def _several(self, name: str, population: Any, *args: Any, **options: Any) -> Any:
        picked = self._real[name](population, *args, **options)
        if len(picked) > MOST_AT_ONCE or not self._faces(population):
            return picked
        return [self._choice(population) for _ in picked]

    def _randrange(self, *limits: Any) -> Any:
        number = self._real["randrange"](*limits)
        return self._number_among(range(*map(int, limits)), number)

    def _randint(self, a: Any, b: Any) -> Any:
        number = self._real["randint"](a, b)
        return self._number_among(range(int(a), int(b) + 1), number)

    def _number_among(self, numbers: range, number: int) -> int:
        """A number may be a card, as in `randint(2, 11)`, or a place in a pack of that size."""
        if not FEWEST_RANKS <= len(numbers) <= LARGEST_PACK:
            return number
        if numbers[0] > 0 and numbers[-1] <= 14:
            numbers = self._ranges.setdefault(numbers, numbers)
            return numbers[self._pick(numbers, numbers.index(number))]
        if self._caller_line() in self._shuffling:
            return number
        for _, _, value in variables(student_frames(self.folder)):
            if length_hint(value) == len(numbers) and self._faces(value):
                return numbers[self._pick(value, numbers.index(number))]
        self._picks[self._caller_line()] += 1  # a shuffle's last few numbers look like cards
        return number

    def pile(self, value: Any) -> Any:
        """Return what student code should pop or index in place of a value."""
        if isinstance(value, list | deque) and self._faces(value):
            return _Pile(value, self)
        return value

    def emptying(self, value: Any) -> Any:
        """Let the scanner see a hand before `clear` or `pop` takes its cards."""
        pile = self.pile(value)
        if pile is value and isinstance(value, list):
            self.scanner.before_a_change(value)
        return pile

    def settle(self) -> None:
        """Find the hands that the cards since the last question went into."""
        self.scanner.settle()
        self._picks.clear()

    def take(self, pack: Any, place: int, removes: bool) -> None:
        """Put the next card in a place that is about to be popped or read."""
        if not -len(pack) <= place < len(pack):
            return
        if not removes and len(pack) <= LONGEST_TABLE and id(pack) not in self._shuffled:
            return
        place %= len(pack)
        self._forget_places_if_resized(pack)
        if place not in self._read and self._is_dealing():
            wanted = self.dealing.shoe.next_card()
            found = self._find(pack, wanted, place, self._read)
            for each in [pack, *self._kept_in_step_with(pack)]:
                each[place], each[found] = each[found], each[place]
            self.dealt(pack[place], self._rank(pack, pack[place]), wanted)
        self._read.add(place)
        if removes:
            self._read = {each - (each > place) for each in self._read - {place}}
        self._size = len(pack) - removes

    def _kept_in_step_with(self, pack: Any) -> list[Any]:
        """Return the lists that have something of each card in its place, such as its value."""
        if id(pack) in self._shuffled:
            return []
        values = (value for _, _, value in variables(student_frames(self.folder)))
        return [v for v in values if type(v) is list and v is not pack and len(v) == len(pack)]

    def dealt(self, item: Any, rank: str, wanted: str) -> None:
        """Note the card that the game got, which is the wanted one if the pack has its rank."""
        suit = wanted[-1] if wanted else [*SUITS][len(self.scanner.dealt) % 4]
        label = rank + suit if rank else UNREAD_CARD
        self.label(item, label)
        self.scanner.follow(label, rank, item)

    def _pick(self, pack: Any, place: int) -> int:
        """Return the place of the next card, or else the one that chance gave."""
        if self._faces(pack) and self._is_dealing():
            wanted = self.dealing.shoe.next_card()
            place = self._find(pack, wanted, place, set())
            self._forget_places_if_resized(pack)
            self._read.add(place)  # it may pick several places before it reads any
            self._size = len(pack)
            self.dealt(pack[place], self._rank(pack, pack[place]), wanted)
        return place

    def _forget_places_if_resized(self, pack: Any) -> None:
        if len(pack) != self._size:
            self._read.clear()

    def _find(self, pack: Any, label: str, place: int, taken: set[int]) -> int:
        if not label:
            return place
        faces = self.packs[id(pack)][1]
        ranks = ["" if n in taken else self._rank(pack, item) for n, item in enumerate(pack)]
        found = faces.place(pack, label, ranks)
        if found is not None:
            return found
        whole = self._whole.get(type(pack[place]), [])
        spare = faces.place(whole, label, [self._rank(pack, item) for item in whole])
        if spare is not None and isinstance(pack, list):
            pack[place] = copy(whole[spare])
            return place
        # The pack lacks that rank. Chance must not choose, or two runs would differ in more ways.
        worth = best_total([label])
        near = [(abs(best_total([rank]) - worth), rank, n) for n, rank in enumerate(ranks) if rank]
        return min(near)[-1] if near else place

    def _rank(self, pack: Any, item: Any) -> str:
        if id(item) not in self._ranks:
            self._ranks[id(item)] = item, self.packs[id(pack)][1].rank(item)
        return self._ranks[id(item)][1]

    def _faces(self, pack: Any) -> Faces | None:
        """Return how a pack writes its ranks, or None for anything that is not a pack."""
        if id(pack) in self.packs:
            return self.packs[id(pack)][1]
        is_sized = isinstance(pack, list | tuple | range | deque | str)
        if not is_sized or not FEWEST_RANKS <= len(pack) <= LARGEST_PACK:
            return None
        # A full pack is made for every round, and need not be read again.
        kind = len(pack), type(pack[0]), len(fields(pack[0]))
        faces = self._full_packs.get(kind)
        if not faces or not (faces.rank(pack[0]) and faces.rank(pack[-1])):
            faces = Faces(pack)
            if not faces.is_a_pack:
                faces = Faces(pack, self._dictionary_of(pack))
            if not faces.is_a_pack:
                return None
            if len(pack) > LONGEST_TABLE:
                self._full_packs[kind] = faces
        self.packs[id(pack)] = pack, faces
        if len(pack) > len(self._whole.get(type(pack[0]), [])):
            self._whole[type(pack[0])] = list(pack)
        return faces

    def _dictionary_of(self, pack: Any) -> dict[Any, Any] | None:
        """Return a dictionary of the student's that has every item of a pack as a key."""
        if isinstance(pack, str) or not all(type(item) in (str, int) for item in pack):
            return None
        for frame in student_frames(self.folder):
            for value in [*frame.f_locals.values(), *frame.f_globals.values()]:
                if type(value) is dict and all(item in value for item in pack):
                    return dict(value)
        return None

    def _caller_line(self) -> int:
        """Return the student's line that is running, or 0."""
        frame: FrameType | None = sys._getframe(1)
        while frame and not frame.f_code.co_filename.startswith(self.folder):
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def _is_dealing(self) -> bool:
        """Tell whether a pick deals a card. A line that picks very many is shuffling."""
        line = self._caller_line()
        if self.paused or not line or line in self._shuffling:
            return False
        self._picks[line] += 1
        if self._picks[line] <= MOST_DEALS:
            return not self.dealing.is_try_out()
        self._shuffling.add(line)
        if not self.scanner.is_filling_a_hand():  # or else it is a dealer who never stops
            self.dealing.put_back(self.scanner.forget_the_latest())
        self._read.clear()
        return False


class _Pile:
    """A pack, for the length of one `pop` or `[]`."""

    def __init__(self, pack: Any, chance: Chance) -> None:
        self.pack, self.chance = pack, chance

    def pop(self, *place: int) -> Any:
        if all(isinstance(each, int) for each in place):
            self.chance.take(self.pack, place[0] if place else -1, True)
        return self.pack.pop(*place)

    def popleft(self) -> Any:
        self.chance.take(self.pack, 0, True)
        return self.pack.popleft()

    def clear(self) -> None:
        self.pack.clear()

    def __getitem__(self, key: Any) -> Any:
        places = range(len(self.pack))[key] if isinstance(key, slice) else [key]
        for place in places if len(places) <= 4 else ():
            if isinstance(place, int):
                self.chance.take(self.pack, place, False)
        return self.pack[key]

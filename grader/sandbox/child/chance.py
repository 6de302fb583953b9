"""Deals chosen cards to a game at the places where it picks them: `random`, `pop` and `[]`."""

import random
import sys
from collections import Counter, deque
from collections.abc import Callable, Sequence
from operator import length_hint
from typing import Any

from grader.lab.cards import SUITS
from grader.sandbox.child.dealing import Dealing
from grader.sandbox.child.faces import FEWEST_RANKS, Faces
from grader.sandbox.child.lookout import Lookout, variables

MOST_DEALS = 14  # by one line between two questions. A line that takes more is shuffling.
LONGEST_TABLE = 15  # of ranks' names. Indexing one of those looks a card up, and deals none.


class Chance:
    """The packs of one run. A chosen card is swapped into place, so a pack keeps its cards."""

    def __init__(self, dealing: Dealing, folder: str, label: Callable[[Any, str], None]) -> None:
        """`label` hears of each item that is dealt."""
        self.dealing, self.folder, self.label = dealing, folder, label
        self.lookout = Lookout(folder, lambda items: id(items) in self.packs)
        self.paused = False
        self.packs: dict[int, tuple[Any, Faces]] = {}  # by id, each held so that its id is its own
        self._shuffled: set[int] = set()
        self._whole: Sequence[Any] = ()  # the fullest pack so far, for cards that are used up
        self._ranks: dict[int, tuple[Any, str]] = {}
        self._deals = Counter[int]()
        self._stacked: list[str] = []  # taken from the stack since the last question
        self._shuffling: set[int] = set()  # lines
        # Places whose card has been dealt and is still there, while the pack has this size.
        self._read: set[int] = set()
        self._size = 0

    def install(self) -> None:
        """Replace the library's ways to pick, for this run."""
        real = {**vars(random)}

        def shuffle(pack: Any) -> None:
            real["shuffle"](pack)
            if self._faces(pack):
                self._shuffled.add(id(pack))
                self._read.clear()

        def choice(pack: Any) -> Any:
            return (
                pack[self._pick(pack, real["randrange"](len(pack)))]
                if pack
                else real["choice"](pack)
            )

        def several(name: str) -> Callable[..., Any]:
            def pick(pack: Any, *args: Any, **options: Any) -> Any:
                picked = real[name](pack, *args, **options)
                if len(picked) > 6 or not self._faces(pack):
                    return picked
                return [choice(pack) for _ in picked]

            return pick

        def randrange(*limits: int) -> int:
            number = real["randrange"](*limits)
            numbers = range(*limits)
            if len(numbers) < FEWEST_RANKS or len(numbers) > 1000:
                return int(number)
            if numbers[0] > 0 and numbers[-1] <= 14:
                return numbers[self._pick(numbers, numbers.index(number))]
            reach = (v for _, _, v in variables(self.folder) if length_hint(v) == len(numbers))
            pack = next(filter(self._faces, reach), ())
            return numbers[self._pick(pack, numbers.index(number))]

        vars(random).update(shuffle=shuffle, choice=choice, randrange=randrange)
        vars(random).update(sample=several("sample"), choices=several("choices"))
        vars(random).update(randint=lambda a, b: randrange(a, b + 1))

    def pile(self, value: Any) -> Any:
        """Return what student code should pop or index in place of a value."""
        if isinstance(value, list | deque) and self._faces(value):
            return _Pile(value, self)
        return value

    def settle(self) -> None:
        """Add the cards since the last question, and their hands, to the news."""
        self.dealing.events += self.lookout.settle()
        self._deals.clear()
        self._stacked.clear()

    def take(self, pack: Any, place: int, removes: bool) -> None:
        """Put the next card in a place that is about to be popped or read."""
        if not -len(pack) <= place < len(pack):
            return
        if not removes and len(pack) <= LONGEST_TABLE and id(pack) not in self._shuffled:
            return
        place %= len(pack)
        if len(pack) != self._size:
            self._read.clear()
        if place not in self._read and self._is_dealing():
            found = self._find(pack, place, self._read)
            pack[place], pack[found] = pack[found], pack[place]
            self.dealt(pack[place], self._rank(pack, pack[place]))
        self._read.add(place)
        if removes:
            self._read = {each - (each > place) for each in self._read - {place}}
        self._size = len(pack) - removes

    def dealt(self, item: Any, rank: str) -> None:
        """Note the card that the game got, which is the stack's if the pack has its rank."""
        wanted = self.dealing.stack[:1]
        self._stacked += wanted
        del self.dealing.stack[:1]
        label = rank + (wanted[0][-1] if wanted else [*SUITS][len(self.lookout.dealt) % 4])
        self.label(item, label if rank else "?")
        self.lookout.follow(label if rank else "?", rank, item)

    def _pick(self, pack: Any, place: int) -> int:
        """Return the place of the next card, or else the one that chance gave."""
        if self._faces(pack) and self._is_dealing():
            place = self._find(pack, place, set())
            self._read, self._size = {place}, len(pack)
            self.dealt(pack[place], self._rank(pack, pack[place]))
        return place

    def _find(self, pack: Any, place: int, taken: set[int]) -> int:
        if not self.dealing.stack:
            return place
        label, faces = self.dealing.stack[0], self.packs[id(pack)][1]
        ranks = ["" if n in taken else self._rank(pack, item) for n, item in enumerate(pack)]
        if (found := faces.place(pack, label, ranks)) is not None:
            return found
        spare = faces.place(self._whole, label, [self._rank(pack, item) for item in self._whole])
        if spare is not None and isinstance(pack, list):
            pack[place] = self._whole[spare]
        return place

    def _rank(self, pack: Any, item: Any) -> str:
        if id(item) not in self._ranks:
            self._ranks[id(item)] = item, self.packs[id(pack)][1].rank(item)
        return self._ranks[id(item)][1]

    def _faces(self, pack: Any) -> Faces | None:
        """Return how a pack writes its ranks, or None for anything that is not a pack."""
        if id(pack) not in self.packs:
            sized = isinstance(pack, list | tuple | range | deque | str)
            if not sized or not FEWEST_RANKS <= len(pack) <= 1000:
                return None
            if not (faces := Faces(pack)).is_a_pack:
                return None
            self.packs[id(pack)] = pack, faces
            self._whole = max(self._whole, list(pack), key=len)
        return self.packs[id(pack)][1]

    def _is_dealing(self) -> bool:
        frame: Any = sys._getframe(1)
        while frame and not frame.f_code.co_filename.startswith(self.folder):
            frame = frame.f_back
        if self.paused or not frame or frame.f_lineno in self._shuffling:
            return False
        self._deals[frame.f_lineno] += 1
        if self._deals[frame.f_lineno] <= MOST_DEALS:
            return not self.dealing.is_try_out()
        self._shuffling.add(frame.f_lineno)
        self.lookout.forget_the_latest()
        self.dealing.stack[:0] = self._stacked
        self._stacked.clear()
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

    def __getitem__(self, key: Any) -> Any:
        places = range(len(self.pack))[key] if isinstance(key, slice) else [key]
        for place in places if len(places) <= 4 else ():
            if isinstance(place, int):
                self.chance.take(self.pack, place, False)
        return self.pack[key]

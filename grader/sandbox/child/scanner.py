"""Finds the hands of a game that has no add(), by looking through its variables for lists."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from types import FrameType
from typing import Any

from grader.lab.cards import read_suits
from grader.sandbox.child.dealing import Dealing
from grader.sandbox.child.faces import fields, may_be, names_a_rank
from grader.sandbox.child.variables import student_frames, variables
from grader.sandbox.game import NOBODY, Draw

LONGEST_HAND = 12
RECENT = 2 * LONGEST_HAND  # cards, among which an item of a list is looked for


def _are_the_same(items: list[Any], others: list[Any]) -> bool:
    return [*map(id, items)] == [*map(id, others)]


@dataclass
class DealtCard:
    """A card, as the record has it and as the game does."""

    draw: Draw
    rank: str
    item: Any
    fields: list[Any]

    def matches(self, item: Any) -> bool:
        """Tell whether something in a list is this card, a copy of it, or its value."""
        if item is self.item:
            return True
        if type(item) is type(self.item) and len(self.fields) > 1:
            return self._with_a_low_ace(fields(item)) == self._with_a_low_ace(self.fields)
        if isinstance(item, str) and len(self.fields) > 1 and self._is_named_in(item):
            return True
        return may_be(item, self.rank)

    def _with_a_low_ace(self, parts: list[Any]) -> list[Any]:
        """A game may rewrite an ace's value."""
        return [1 if part == 11 else part for part in parts] if self.rank == "A" else parts

    def _is_named_in(self, text: str) -> bool:
        """hand.append(card.suit + card.rank)"""
        words = [each for each in self.fields if isinstance(each, str)]
        return len(words) > 1 and all(word in text for word in words)


@dataclass(eq=False)
class Sighting:
    """A short list, and the dealt cards that it has held since it was last emptied."""

    items: Any
    name: str
    owner: str
    cards: list[int] = field(default_factory=list)  # by their places in `VariableScanner.dealt`
    size: int = 0
    was: list[Any] = field(default_factory=list)  # its items when it was retired
    hand: int | None = None  # once it is taken for one
    is_junk: bool = False  # it holds something else too, or both sides' cards


class VariableScanner:
    """Matches lists with the cards dealt, by content."""

    def __init__(self, dealing: Dealing, folder: str, is_a_pack: Callable[[Any], bool]) -> None:
        self.dealing, self.folder, self.is_a_pack = dealing, folder, is_a_pack
        self.dealt: list[DealtCard] = []
        self._settled = 0  # cards that were dealt before the last question
        self._sightings: dict[int, Sighting] = {}  # by the id of the list
        self._retired: dict[int, Sighting] = {}  # lists of earlier rounds, until they change
        self._emptied: list[Sighting] = []  # since the last question
        self._hand_of: dict[int, int] = {}  # for each card that has been delivered
        self._claimed: set[int] = set()  # cards that some list has been seen with
        self._numbers: set[int] = set()
        # The calls that drew since the last question. One that has returned keeps its variables.
        self._frames: dict[int, FrameType] = {}

    def follow(self, label: str, rank: str, item: Any) -> None:
        """Record a card that is being dealt, and watch for where it lands."""
        self._look(thoroughly=False)
        self.dealt.append(DealtCard(self.dealing.drew(label, rank), rank, item, fields(item)))
        self._frames.update((id(frame), frame) for frame in student_frames(self.folder))

    def before_a_change(self, items: Any) -> None:
        """Look at a list that may be about to lose its cards, as in `hand.clear()`."""
        if id(items) in self._sightings or len(self.dealt) - 1 not in self._claimed:
            self._look(thoroughly=False)

    def is_filling_a_hand(self) -> bool:
        """Tell whether the cards since the last question are going into one of the two hands."""
        hands = [each for each in self._sightings.values() if each.hand in self.dealing.seats]
        return any(sum(card >= self._settled for card in each.cards) > 2 for each in hands)

    def forget_the_latest(self) -> int:
        """Take back the cards since the last question, and return how many they were."""
        count = len(self.dealt) - self._settled
        del self.dealt[self._settled :]
        self._emptied.clear()
        for key, each in list(self._sightings.items()):
            if max(each.cards, default=0) >= self._settled:
                del self._sightings[key]
        self._claimed &= set(range(self._settled))
        return count

    def settle(self) -> None:
        """Record the hand that each card since the last question went into."""
        self._look(thoroughly=True)
        if len(self._hand_of) < len(self.dealt):
            self._deliver()
        self.dealing.round.numbers += sorted(self._numbers)
        self._settled = len(self.dealt)
        self._numbers.clear()
        self._frames.clear()
        self._emptied.clear()
        for key, each in list(self._sightings.items()):
            if each.cards and max(each.cards) < self._settled - RECENT:
                each.was = list(each.items)
                self._retired[key] = self._sightings.pop(key)

    def _look(self, thoroughly: bool) -> None:
        """Note what each known list has gained. Seek other lists only if a card is missing."""
        for each in list(self._sightings.values()):
            if len(each.items) != each.size:
                self._update(each)
        waiting = range(self._settled, len(self.dealt))
        is_all_found = all(card in self._claimed for card in waiting)
        if not self.dealt or (is_all_found and not (thoroughly and self._has_unplaced_cards())):
            return
        for name, holder, value in variables(
            [*self._frames.values(), *student_frames(self.folder)]
        ):
            if isinstance(value, int):
                self._numbers.add(value)
            elif id(value) not in self._sightings and self._may_be_a_hand(value):
                self._update(self._sight(name, holder, value))

    def _has_unplaced_cards(self) -> bool:
        return any(draw.hand < 0 for draw in self.dealing.round.draws)

    def _may_be_a_hand(self, items: Any) -> bool:
        if not isinstance(items, list) or not 0 < len(items) <= LONGEST_HAND:
            return False
        if id(items) in self._retired and _are_the_same(items, self._retired[id(items)].was):
            return False  # as in a game that goes on by calling itself
        if self.is_a_pack(items) or any(each.item is items for each in self.dealt[-LONGEST_HAND:]):
            return False
        is_mixed = len(items) < 4 and len(set(map(type, items))) > 1
        # A card may be a list itself, such as ["9 of Clubs", 9].
        return not (is_mixed and any(isinstance(item, str) and read_suits(item) for item in items))

    def _sight(self, name: str, holder: Any, items: Any) -> Sighting:
        words = [each for each in getattr(holder, "__dict__", {}).values() if isinstance(each, str)]
        new = Sighting(items, name, words[0][:40] if words else "")
        for old in reversed(self._sightings.values()):  # as in `hand = hand + [card]`
            is_longer = old.name == name and 0 < len(old.cards) < len(items) and not old.is_junk
            pairs = zip(old.cards, items, strict=False)
            if is_longer and all(self.dealt[card].matches(item) for card, item in pairs):
                if old.cards[0] >= self._first_of_the_round:
                    new.cards, new.size = old.cards[:], len(old.cards)
                break
        self._sightings[id(items)] = new
        return new

    def _update(self, each: Sighting) -> None:
        if len(each.items) < each.size:
            self._shrink(each)
            return
        each.size = len(each.items)
        if each.is_junk:
            return
        recent = range(max(0, len(self.dealt) - RECENT), len(self.dealt))
        new_items = self._new_items(each)
        waiting = self._likeliest_first([n for n in recent if n >= self._settled], each, new_items)
        latest = len(self.dealt) - 1
        if len(each.cards) > 1 and len(new_items) == 1 and latest in waiting:
            waiting.insert(0, latest)  # an equal card before it may have been thrown away
        # A question may come between a pick and the hand, such as what an ace is to count.
        earlier = range(self._first_of_the_round, self._settled)
        waiting += [card for card in reversed(earlier) if card not in self._claimed]
        for item in new_items:
            found = self._first_match(item, waiting, each)
            if found is None:
                found = self._dealt_again(item, each)
            if found is None:
                found = self._first_match(item, reversed(recent), each)
                self._note_an_odd_card(each, found)
            if found is None:
                each.is_junk = True
                return
            each.cards.append(found)
        self._claimed.update(each.cards)

    def _likeliest_first(self, cards: list[int], each: Sighting, items: list[Any]) -> list[int]:
        """Of two equal cards, a list is likelier to hold the one that was meant for its side."""
        by_side: dict[str, list[int]] = {}
        free = [card for card in cards if card not in self._claimed]
        for card in free:
            by_side.setdefault(self.dealt[card].draw.side, []).append(card)
        own_side = self.dealt[each.cards[0]].draw.side if each.cards else None
        for side, own in by_side.items() if len(by_side) > 1 else ():
            fits = all(
                self.dealt[card].matches(item) for card, item in zip(own, items, strict=False)
            )
            if side == own_side or (own_side is None and fits):
                return own + free
        return free

    def _shrink(self, each: Sighting) -> None:
        each.size = len(each.items)
        if not any(self.dealt[card].matches(item) for card in each.cards for item in each.items):
            self._emptied.append(self._sightings.pop(id(each.items)))  # next comes another hand

    def _new_items(self, each: Sighting) -> list[Any]:
        """Return what a list has gained, wherever its old cards now are: it may be sorted."""
        new = list(each.items)
        is_a_word = isinstance(new[0], str) and new[0].isalpha() and not names_a_rank(new[0])
        if is_a_word and not any(card.matches(new[0]) for card in self.dealt[-RECENT:]):
            del new[0]  # the owner's name
        count = len(new) - len(each.cards)
        for card in each.cards:
            for place, item in enumerate(new):
                if self.dealt[card].matches(item):
                    del new[place]
                    break
        return new[len(new) - count :] if count > 0 else []

    def _first_match(self, item: Any, cards: Iterable[int], each: Sighting) -> int | None:
        for card in cards:
            if card not in each.cards and self.dealt[card].matches(item):
                return card
        return None

    @property
    def _first_of_the_round(self) -> int:
        return len(self.dealt) - len(self.dealing.round.draws)

    def _dealt_again(self, item: Any, each: Sighting) -> int | None:
        """A hand may get a card that is on the table already: `deck[spot]`, and no `spot += 1`."""
        holds_it = any(self.dealt[card].item is item for card in each.cards)
        if not (holds_it or each.hand in self.dealing.seats) or len(fields(item)) < 2:
            return None
        for card in self.dealt[self._first_of_the_round :]:
            if card.item is item:
                draw = Draw(card.draw.card, card.draw.own, NOBODY, is_a_repeat=True)
                self.dealing.round.draws.append(draw)
                self.dealt.append(replace(card, draw=draw))
                return len(self.dealt) - 1
        return None

    def _note_an_odd_card(self, each: Sighting, card: int | None) -> None:
        """Note a hand of this round that gains something other than a card just dealt."""
        if each.hand in self.dealing.seats:
            is_odd = card is None or self._hand_of.get(card, each.hand) != each.hand
        else:
            first = self._first_of_the_round
            is_odd = card is not None and card < first <= max(each.cards, default=-1)
        self.dealing.round.has_odd_cards |= is_odd

    def _deliver(self) -> None:
        every = [*self._emptied, *self._sightings.values()]
        first = self._first_of_the_round
        lists = [
            each for each in every if not each.is_junk and max(each.cards, default=-1) >= first
        ]
        for each in lists if len(lists) > 2 else ():  # such as all the cards that have been used
            parts = [{*o.cards} for o in lists if len(o.cards) > 1 and {*o.cards} < {*each.cards}]
            each.is_junk = any(one.isdisjoint(other) for one, other in combinations(parts, 2))
        arrivals = {}
        for each in sorted(lists, key=lambda each: -len(each.cards)):
            hands = {self._hand_of[card] for card in each.cards if card in self._hand_of}
            if len(hands) > 1 or each.is_junk:
                continue
            hand = min(hands or each.cards)
            for held, card in enumerate(sorted(each.cards)):
                if card not in self._hand_of:
                    self._hand_of[card] = each.hand = hand
                    arrivals[card] = hand, held, f"{each.owner} {each.name}"
        for card in sorted(arrivals):
            if card >= first:
                self.dealing.deliver(self.dealt[card].draw, *arrivals[card])

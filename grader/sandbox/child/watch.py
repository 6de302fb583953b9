"""Wraps the student's three classes, to steer draws, follow cards and stand in for methods."""

import io
import linecache
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from types import FunctionType
from typing import Any

from grader.lab.cards import rank_of
from grader.lab.interface import INTERFACE
from grader.sandbox import OWN_LISTS, PLAIN_CARDS
from grader.sandbox.adapters import LabCalls
from grader.sandbox.child.caller import Caller, lists_in
from grader.sandbox.child.cardfile import CardFile
from grader.sandbox.child.chance import Chance
from grader.sandbox.child.dealing import Dealing
from grader.sandbox.child.holdings import Holdings
from grader.sandbox.child.stop import Stop
from grader.sandbox.child.substitutes import rightly
from grader.sandbox.game import UNREAD_CARD

Method = Callable[..., Any]
MOST_SPARE_DECKS = 30  # for a deck that makes its cards at random, at first or as they are drawn


class Watch:
    """What is known about the student's objects in one run.

    `substitutes` names the methods that the grader plays instead, and whether the student's own
    is still called first, for its side effects.
    """

    def __init__(
        self,
        calls: LabCalls,
        substitutes: dict[str, bool],
        recipes: dict[str, Any],
        labels: dict[str, str],
    ) -> None:
        self.substitutes, self.recipes, self.labels = substitutes, recipes, labels
        self.roles, self.dealing = Caller(calls), Dealing()
        self.cards = CardFile(self.roles)
        self.holdings = Holdings(self.cards, self.dealing)
        self.chance: Chance | None = None  # when the game is steered there
        self.loading = False  # while true, making a deck or a hand means that the game has begun
        self.drawing = False
        self._deck: object = None  # the latest

    def adopt(self, cls: Any) -> Any:
        """Take hold of a class that the student has just defined."""
        names = self.roles.names
        part = next(part for part in INTERFACE if names.get(part) == cls.__name__)
        self.roles.classes[part], self.roles.homes[part] = cls, sys._getframe(1).f_globals
        self.cards.cls = self.roles.classes.get("card", ())
        members = {
            name: value for each in cls.__mro__[-2::-1] for name, value in vars(each).items()
        }
        for method in INTERFACE[part]:
            name = names.get(f"{part}.{method}", method)
            real = played = members.get(name, vars(object).get(name))
            if method in self.substitutes and isinstance(real, property):
                played = property(self._substitute(method, None))
            elif method in self.substitutes and (real is None or isinstance(real, FunctionType)):
                played = self._substitute(method, real)
            if isinstance(played, FunctionType):
                # The wrappers below are found by name, such as `_deck_draw`.
                wrap = getattr(self, f"_{part}_{method.strip('_')}", None)
                if wrap:
                    played = wrap(played)
                played.__qualname__ = f"{cls.__name__}.{name}"  # as Python shows it in a message
            if played is not real:
                setattr(cls, name, played)
                members[name] = played
        return cls

    def make(self, label: str, for_a_hand: bool = True) -> object:
        """Return a fresh card of the student's own kind."""
        recipe = self.recipes.get(label, label)
        plain = for_a_hand and PLAIN_CARDS in self.substitutes
        if plain and not self.cards.plain:
            self._look_in_a_deck(None)
        elif not plain and isinstance(recipe, str) and not self.cards.has(recipe):
            self._look_in_a_deck(recipe)
        return self.cards.make_plain(label) if plain else self.cards.make(label, recipe)

    def _look_in_a_deck(self, key: str | None) -> None:
        """Have a spare deck build the card with a key, or with None show its plain cards."""
        round_ = self.dealing.round
        before = self.drawing, round_.decks, round_.shuffles
        self.drawing = True
        with suppress(Exception):
            for _ in range(1 if key is None else MOST_SPARE_DECKS):
                if key is not None and self.cards.has(key):
                    break
                spare = self.roles.new("deck")
                inside = max((each[:] for _, each in lists_in(spare)), key=len, default=[])
                self.cards.learn(max(self.drain(spare), inside, key=len))
        self.drawing, round_.decks, round_.shuffles = before
        if key is not None:
            self.cards.has(key)

    def draw_from(self, deck: Any) -> Any:
        """Draw one card, as the lab's call would."""
        card = self.roles.call("deck.draw", deck)
        several = "deck.draw" in self.roles.adapters and isinstance(card, list) and len(card) == 1
        return card[0] if several else card

    def drain(self, deck: Any) -> list[Any]:
        """Return what a deck gives, up to a full pack."""
        items = []
        with suppress(Exception):
            for _ in range(52):
                items.append(self.draw_from(deck))
        return items

    def settle(self) -> None:
        """Bring the record up to date, at a question or at the end."""
        if self.chance:
            self.chance.settle()
        else:
            self.holdings.sweep()

    def holds_cards(self) -> bool:
        """Tell whether a game that calls neither draw() nor add() reaches into their lists."""
        for hand in self.holdings.hands.values():
            if any(items for _, items in lists_in(hand.this)):
                return True
        if not self.chance:
            return False
        for _, items in lists_in(self._deck):
            if id(items) in self.chance.packs:
                return True
        return any(isinstance(each.item, self.cards.cls) for each in self.chance.scanner.dealt)

    def _stop_loading(self) -> None:
        if self.loading:
            raise Stop("started")

    def _given(self, args: tuple[Any, ...], options: dict[str, Any]) -> list[Any]:
        values = (*args, *options.values())
        if len(values) == 1 and self.cards.is_card(values[0]):
            return [values[0]]
        items = list(values)
        for value in values:
            if isinstance(value, list) and len(value) < 9:  # a few cards, and not the deck
                items += value
        return self.cards.among(items)

    def _substitute(self, name: str, real: Method | None) -> Method:
        def method(this: Any, *args: object, **options: object) -> object:
            given = self._given(args, options) if name == "add" else []
            lists = lists_in(this)[:1] if given else []  # to be put right after their own method
            if name == "shuffle":
                lists = lists_in(this)
            kept = [(attribute, items, list(items)) for attribute, items in lists]
            was = dict(getattr(this, "__dict__", {}))
            printed = io.StringIO()
            own = None
            if real and (self.substitutes[name] or (name == "add" and not given)):
                with suppress(Exception), redirect_stdout(printed):
                    own = real(this, *args, **options)
            for attribute, items, before in kept:
                items[:] = before + given
                if attribute:
                    setattr(this, attribute, items)
            if name == "add" and not printed.closed:  # which may be how a hit is shown
                print(printed.getvalue(), end="")
            if name in ("shuffle", "add"):
                return own  # which the game may use, as in `pack = deck().shuffle()`
            if name == "draw":
                return None
            hides = name == "showHand" and any(v is True for v in (*args, *options.values()))
            value = self._right_value("showFirst" if hides else name, this)
            if name == "tally":
                _correct_what_it_stored(this, was, own, value)
            has_printed = not printed.closed and printed.getvalue()
            if (has_printed or name == "cardInfo") and _called_for_what_it_prints():
                print(value)
            return value

        return method

    def _right_value(self, method: str, this: Any) -> object:
        """Do what a method should for a card or a hand."""
        cards, owner = [this], ""
        if method != "cardInfo":
            cards, owner = self.holdings.in_order(this), self.holdings.hand(this).owner
        names = map(self.cards.name_of, cards)
        return rightly(method, [self.labels[name] for name in names if name in self.labels], owner)

    def _card_init(self, real: Method) -> Method:
        made = self.cards.made

        def init(this: object, *args: object, **options: object) -> None:
            real(this, *args, **options)
            made[id(this)] = this, (*args, *options.values()) if options else args

        return init

    def _deck_init(self, real: Method) -> Method:
        def init(this: object, *args: object, **options: object) -> None:
            self._stop_loading()
            self.dealing.round.decks += 1
            self._deck = this
            real(this, *args, **options)

        return init

    def _deck_shuffle(self, real: Method) -> Method:
        def shuffle(*args: object, **options: object) -> object:
            self.dealing.round.shuffles += 1
            return real(*args, **options)

        return shuffle

    def _deck_draw(self, real: Method) -> Method:
        def draw(*args: object, **options: object) -> object:
            self.dealing.notes.uses_objects = True
            chance, stood_in = self.chance, "draw" in self.substitutes
            if self.drawing or (chance and not stood_in):  # it refills the deck and calls itself
                return real(*args, **options)
            self.drawing = True
            try:
                if chance:
                    chance.paused = True
                got = real(*args, **options)
            finally:
                self.drawing = False
                if chance:
                    chance.paused = False
            if isinstance(got, list) and got and isinstance(got[0], self.cards.cls):
                return [self._deal(card) for card in got]
            plain = PLAIN_CARDS in self.substitutes and got is not None
            return self._deal(got) if stood_in or plain or isinstance(got, self.cards.cls) else got

        return draw

    def _deal(self, own: Any) -> Any:
        if self.dealing.is_try_out():
            self.holdings.drawn[id(own)] = own
            return own
        label = self.dealing.shoe.next_card()
        earlier = self.cards.labels.get(id(own), (own, ""))[1]
        if rank_of(label) == "A" == rank_of(earlier):  # it has come back, and may still count 1
            card, label = own, earlier
        else:
            card = self.make(label) if label else own
        if self.chance and label:
            self.chance.dealt(card, rank_of(label), label)
        else:
            self.holdings.draw(card, label or self._label_of(own), own)
        return card

    def _label_of(self, card: Any) -> str:
        """Return the grader's name for a card that the game's own deck gave."""
        if PLAIN_CARDS in self.substitutes:
            self.make("AS")  # so that the pack's way of writing ranks is known
            self.cards.label(card, self.cards.plain_label(card))
            return self.cards.name_of(card) or UNREAD_CARD
        key = self.cards.name_of(card)
        labels = [label for label, recipe in self.recipes.items() if recipe == key]
        return labels[-1] if labels else UNREAD_CARD  # a card's double comes before it

    def _hand_init(self, real: Method) -> Method:
        def init(this: object, *args: object, **options: object) -> None:
            self._stop_loading()
            words = (each for each in (*args, *options.values()) if isinstance(each, str))
            hand = self.holdings.hand(this, next(words, ""))
            hand.given, hand.line = [], sys._getframe(1).f_lineno
            real(this, *args, **options)
            values = getattr(this, "__dict__", {}).values()
            hand.has_slots = any(type(each) is list and each[-1:] == [None] for each in values)
            if OWN_LISTS in self.substitutes:
                for name in dir(this):
                    if getattr(this, name, None) == []:
                        setattr(this, name, [])

        return init

    def _hand_add(self, real: Method) -> Method:
        def add(this: object, *args: object, **options: object) -> object:
            self.dealing.notes.uses_objects = True
            self.holdings.add(this, self._given(args, options))
            returned = real(this, *args, **options)
            if self.holdings.undelivered:  # as in `add(deck)`, which draws for itself
                self.holdings.sweep(added_to=this)
            return returned

        return add

    def _hand_tally(self, real: Method) -> Method:
        def total(*args: object, **options: object) -> object:
            if self.holdings.undelivered:  # the hands may be cleared before the next question
                self.holdings.sweep()
            return real(*args, **options)

        return total


def _correct_what_it_stored(this: Any, was: dict[str, Any], own: object, total: object) -> None:
    """A game may read its total from an attribute that tally() sets."""
    for name, value in list(getattr(this, "__dict__", {}).items()):
        is_named = re.search("tot|val|sum|score|point|tally", name.lower())
        if type(value) is int and is_named and (value == own or value != was.get(name)):
            setattr(this, name, total)


def _called_for_what_it_prints() -> bool:
    """Tell whether the student's call is a whole line, so that nothing uses its value."""
    frame: Any = sys._getframe()
    while frame.f_globals is globals():
        frame = frame.f_back
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    return bool(re.fullmatch(r"\s*\w[^=,\s]*\(\)\s*(#.*\s*)?", line))

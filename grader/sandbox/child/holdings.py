"""Who holds which card, in a game whose hands are the student's own objects."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from grader.sandbox.child.caller import lists_in
from grader.sandbox.child.cardfile import CardFile
from grader.sandbox.child.dealing import Dealing
from grader.sandbox.game import Draw, Round


@dataclass
class Hand:
    """One of the student's hands."""

    this: Any
    number: int
    owner: str
    line: int = 0  # that made it
    has_slots: bool = False  # it began as `[None] * 12`, where old cards may lie unused
    given: list[Any] = field(default_factory=list)  # through add(), in one round
    round: Round | None = None  # that one


class Holdings:
    """Follows each drawn card into a hand: through add(), or else by finding it there."""

    def __init__(self, cards: CardFile, dealing: Dealing) -> None:
        self.cards, self.dealing = cards, dealing
        self.hands: dict[int, Hand] = {}
        self.drawn: dict[int, Any] = {}
        self.undelivered: dict[int, Draw] = {}
        self._seated: list[Hand] = []  # the last two that were dealt to
        self._hands_at_the_last_card = 0
        self._keeps_cards = False  # some hands keep only names or a total
        dealing.is_cleared = self.is_cleared

    def hand(self, this: Any, owner: object = "") -> Hand:
        """Return what is known of a hand."""
        if id(this) not in self.hands:
            self.hands[id(this)] = Hand(this, len(self.hands), str(owner)[:40])
        hand = self.hands[id(this)]
        if hand.round is not self.dealing.round:  # what it still holds is seen in the hand
            hand.round, hand.given = self.dealing.round, []
        return hand

    def found_in(self, this: Any) -> list[Any]:
        """Return the cards in a hand or a deck. A copy stands for the card that it was given."""
        return [self._as_given(this, card) for card in self._stored_in(this)]

    def _as_given(self, this: Any, card: Any) -> Any:
        if id(card) in self.cards.labels or id(card) in self.drawn or id(this) not in self.hands:
            return card
        key, given = self.cards.key_of(card), self.hand(this).given
        return next((each for each in given if self.cards.key_of(each) == key), card)

    def _stored_in(self, this: Any) -> list[Any]:
        """Return the cards in the longest of a hand's lists, after any that it keeps apart."""
        if id(this) in self.hands and self.hands[id(this)].has_slots:
            return list(self.hand(this).given)
        values = getattr(this, "__dict__", {}).values()
        lists = [value for value in values if type(value) is list]
        apart = [value for value in values if self.cards.is_card(value)]
        if len(lists) != 1 or not lists[0]:  # unlike the usual hand
            lists = [items for _, items in lists_in(this) if items]
        if len(lists) < 2 and not apart:
            return self.cards.among(lists[0]) if lists else []
        listed = max((self.cards.among(items) for items in lists), key=len, default=[])
        listed_ids = {id(card) for card in listed}
        return [card for card in apart if id(card) not in listed_ids] + listed

    def held(self, this: Any) -> list[Any]:
        """Return the cards that a hand holds at this moment."""
        cards = self.found_in(this)
        self._keeps_cards |= bool(cards)
        return cards if self._keeps_cards else self.hand(this).given

    def in_order(self, this: Any) -> list[Any]:
        """Return the same cards in the order in which they came."""
        given = [id(card) for card in self.hand(this).given]
        cards = self.held(this)
        if all(id(card) in given for card in cards):
            return sorted(cards, key=lambda card: given.index(id(card)))
        return cards

    def draw(self, card: Any, label: str, own: Any) -> None:
        """Note a card that has left the deck, and the one that the deck gave in its place."""
        if not self.dealing.round.draws:
            self.undelivered.clear()  # such as a card that was burnt in an earlier round
        self._hands_at_the_last_card = len(self.hands)
        self.drawn[id(card)] = card
        self.undelivered[id(card)] = self.dealing.drew(label, self.cards.name_of(own))

    def add(self, this: Any, cards: list[Any]) -> None:
        """Note the cards that a hand is about to be given."""
        hand = self.hand(this)
        if len(self.undelivered) > len(cards):  # some may have gone in without add()
            self.sweep()
        for before, card in enumerate(cards, self._count(hand) if self.undelivered else 0):
            if id(card) in self.undelivered:  # not a card on its way to a discard pile
                self._deliver(hand, card, before)
            hand.given.append(card)

    def is_cleared(self) -> bool:
        """Tell whether the round's two hands have both been replaced, or both emptied."""
        if len(self._seated) != 2 or len(self.dealing.seats) != 2:
            return False
        if len(self.hands) >= self._hands_at_the_last_card + 2:
            newest = islice(reversed(self.hands.values()), 2)
            if not any(map(self._count, newest)):  # or else they only try out what a card would do
                return True
        return not any(map(self._count, self._seated))

    def sweep(self, added_to: Any = None) -> None:
        """Find the cards that went into the latest hands without add(), or without draw()."""
        newest = list(islice(reversed(self.hands.values()), 4 if self.undelivered else 2))
        for hand in reversed(newest):
            held = self.held(hand.this)
            for card in held:
                if id(card) in self.undelivered:
                    self.dealing.notes.bypasses |= hand.this is not added_to
                    self._deliver(hand, card, sum(id(c) not in self.undelivered for c in held))
                elif id(card) not in self.drawn:
                    self.drawn[id(card)] = card
                    self.dealing.round.has_odd_cards |= hand.number in self.dealing.seats

    def _count(self, hand: Hand) -> int:
        if hand.given:
            for items in getattr(hand.this, "__dict__", {}).values():
                if type(items) is list and items and items[-1] is hand.given[-1]:  # as is usual
                    self._keeps_cards = True
                    return len(items)
        return len(self.held(hand.this))

    def _deliver(self, hand: Hand, card: Any, before: int) -> None:
        if hand.number not in self.dealing.seats:
            self._seated = [*self._seated[-1:], hand]
        draw = self.undelivered.pop(id(card))
        self.dealing.deliver(draw, hand.number, before, f"{hand.owner} {hand.line}")

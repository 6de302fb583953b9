"""Plays a game by a plan. It stands behind `input`, stacks the cards, and reads no words."""

import re
from functools import lru_cache
from typing import NoReturn, Protocol

from grader.lab.cards import best_total, is_soft
from grader.sandbox.child.dealing import Dealing, Shoe
from grader.sandbox.child.places import Places
from grader.sandbox.game import (
    DEALER,
    NOBODY,
    PLAYER,
    Asked,
    Deal,
    End,
    GameProfile,
    KnownQuestion,
    Move,
    Phase,
    Plan,
    Role,
    Round,
)
from grader.sandbox.screen import visible

MOST_QUESTIONS = 40  # in one round
MOST_STANDS = 8
LONGEST_OPENING = 8  # cards, while the order of the deal is not yet known
CHARLIE = 5


class Console(Protocol):
    """What the player needs of the sandbox."""

    def printed(self) -> str:
        """Return what has been printed since the last call."""

    def catch_up(self) -> str:
        """Find the cards that have gone into hands, and return what has been printed."""

    def abandon(self) -> NoReturn:
        """Leave the game."""


class Player:
    """The player in one run of the game."""

    def __init__(
        self,
        plan: Plan,
        profile: GameProfile,
        shoes: list[dict[str, str]],
        dealing: Dealing,
        places: Places,
        console: Console,
    ) -> None:
        self.plan, self.profile, self.shoes = plan, profile, shoes
        self.dealing, self.places, self.console = dealing, places, console
        self.rounds: list[Round] = [dealing.round]
        self.end = End.BY_ITSELF
        self._typed = dict(plan.typed)
        self._number = 0
        self.unread = ""  # printed, and not yet in the record
        self._by_wording = {(each.place, each.wording): each for each in profile.questions}
        self._by_phase = {
            (each.place, each.phase): each
            for each in profile.questions
            if each.role is not Role.PAUSE
        }
        self._accepted: dict[str, int] = {}  # which of its onward answers each place took last
        dealing.try_outs = profile.try_outs
        dealing.order = PLAYER + DEALER if profile.dealer_seat else DEALER + PLAYER
        dealing.sides = dict(zip(profile.owners, (PLAYER, DEALER), strict=False))
        dealing.has_hands = not profile.by_totals
        self.shoe = dealing.shoe = RoundShoe(self, plan.deals[0], shoes[0])

    def answer(self, taken: str) -> str:
        """Return what to type at a question, or leave the game. A tracer has `taken` some text."""
        round_, text = self.dealing.round, self.unread + taken + self.console.catch_up()
        self.unread = ""
        place = self.places.current()
        asked = Asked(
            place, _wording(text), self._phase(), Role.PAUSE, self._number, text, len(round_.draws)
        )
        round_.asked.append(asked)
        if len(round_.asked) > MOST_QUESTIONS:
            self.leave(End.STUCK)
        if place.partition("\t")[0] in self.profile.pauses:
            asked.typed = ""
            return ""
        known = self._by_wording.get((place, asked.wording))
        known = known or self._by_phase.get((place, asked.phase))
        if known and known.role is Role.PAUSE:
            asked.typed = known.onward[0]
            return asked.typed
        self._number += 1
        asked.role = known.role if known else Role.UNKNOWN
        asked.typed = self._choose(asked, known)
        self._expect_what_follows(asked, known)
        return asked.typed

    def leave(self, end: End) -> NoReturn:
        """Abandon the game."""
        self.end = end
        self.console.abandon()

    def how_far(self) -> tuple[int, int]:
        """Return a mark of the round's progress, which moves with each question and print."""
        self.unread += self.console.printed()
        return len(self.dealing.round.asked), len(self.unread)

    def is_dealing_again(self) -> bool:
        """Tell whether a draw that looks like a new deal is one: the player has had a hand."""
        self.unread += self.console.catch_up()
        return len(self.dealing.round.cards(PLAYER)) >= 2

    def next_round(self) -> None:
        """Close the round, and set out the cards for the next."""
        self.dealing.round.tail, self.unread = self.unread, ""
        self.dealing.new_round()
        self.rounds.append(self.dealing.round)
        index = len(self.rounds) - 1
        if index == len(self.plan.deals):
            self.leave(End.LEFT)
        self.shoe = self.dealing.shoe = RoundShoe(self, self.plan.deals[index], self.shoes[index])

    def _phase(self) -> Phase:
        round_ = self.dealing.round
        if not round_.draws:
            return Phase.BEFORE
        if self.shoe.stands:
            return Phase.AFTER
        player, dealer = round_.cards(PLAYER), round_.cards(DEALER)
        if best_total(player) >= 21 or best_total(dealer) >= 21 or len(player) >= CHARLIE:
            return Phase.AFTER
        return Phase.TURN

    def _choose(self, asked: Asked, known: KnownQuestion | None) -> str:
        if asked.number in self._typed:
            return self._typed[asked.number]
        if asked.number == self.plan.leave_at:
            self.leave(End.LEFT)
        if not known:
            self.leave(End.UNKNOWN_QUESTION)
        if known.role is Role.MOVE:
            return self._move(known)
        if known.role is Role.ACE:
            return "11" if is_soft(self.dealing.round.cards(PLAYER)) else "1"
        is_last = len(self.rounds) == len(self.plan.deals) and self._ends_the_round(asked)
        if is_last or not known.onward:
            self.leave(End.LEFT)
        return self._onward(asked, known)

    def _move(self, known: KnownQuestion) -> str:
        if self.shoe.stands > MOST_STANDS:
            self.leave(End.STUCK)
        key = known.stand
        if known.hit is not None and (key is None or self._wants_a_card()):
            key = known.hit
        if key is None:
            self.leave(End.LEFT)
        return key

    def _wants_a_card(self) -> bool:
        shoe = self.shoe
        if not shoe.wanted:
            return not shoe.hits
        held = len(self.dealing.round.cards(PLAYER))
        return not shoe.stands and held < shoe.wanted and shoe.hits < shoe.wanted

    def _onward(self, asked: Asked, known: KnownQuestion) -> str:
        """Give the answer that worked last or, if the question has come back, another."""
        choice = self._accepted.get(known.place, 0)
        for earlier in self.dealing.round.asked[:-1]:
            is_refused = earlier.place == asked.place and earlier.drawn == asked.drawn
            if is_refused and earlier.typed == known.onward[choice] and known.role is Role.OTHER:
                choice = self._accepted[known.place] = (choice + 1) % len(known.onward)
                break
        return known.onward[choice]

    def _ends_the_round(self, asked: Asked) -> bool:
        if asked.role is not Role.GO_ON:
            return False
        has_moved = bool(self.shoe.hits or self.shoe.stands)
        return has_moved or (asked.drawn > 0 and not self.profile.deals_first)

    def _expect_what_follows(self, asked: Asked, known: KnownQuestion | None) -> None:
        if known and known.role is Role.MOVE:
            asked.move = Move.STRAY
            if asked.typed == known.hit:
                asked.move = Move.HIT
                self.shoe.hits += 1
            elif asked.typed == known.stand:
                asked.move = Move.STAND
                self.shoe.stands += 1
            self.shoe.player_is_next = asked.move is not Move.STAND
        elif not known:  # it is being probed, and this answer may be a hit
            self.shoe.player_is_next = asked.phase is Phase.TURN
            self.shoe.unknown_answers += 1
        elif self._ends_the_round(asked):
            self.next_round()


class RoundShoe(Shoe):
    """Gives each side the cards that one deal means for it, by guessing who draws next."""

    def __init__(self, player: Player, deal: Deal, cards: dict[str, str]) -> None:
        self.player, self.profile = player, player.profile
        self.order = deal.order or self.profile.opening
        self.cards = {side: labels.split() for side, labels in cards.items()}
        self.wanted = len(deal.player.split())
        self.meant = ""  # the side of each card so far
        self.player_is_next = False
        self.hits = self.stands = self.unknown_answers = 0
        self._first_place = ""
        self._at_the_first_card = 0, 0

    def next_card(self) -> str:
        """Return the next card. It begins another round if the table has been cleared, or if it
        is drawn where this round's first was.
        """
        if not self.meant:
            self._first_place = self.player.places.current()
            self._at_the_first_card = self.player.how_far()
        elif self._may_be_a_new_deal() and self.player.is_dealing_again():
            self.player.next_round()
            return self.player.shoe.next_card()
        side = self._side()
        cards = self.cards[side]
        return cards[self.meant.count(side) % len(cards)] if cards else ""

    def take(self) -> str:
        """Move on, and return who is taken to have the card until it is seen in a hand."""
        side = self._side()
        is_opening = len(self.meant) < len(self.profile.opening)
        self.meant += side
        if side == PLAYER:
            self.player_is_next = False
        is_seated = self.profile.opening or self.profile.by_totals or self.stands
        if is_opening or (self.profile.at_chance and is_seated):
            return side
        return NOBODY

    def put_back(self, count: int) -> None:
        """Undo the last takes."""
        self.meant = self.meant[: len(self.meant) - count]

    def _side(self) -> str:
        if len(self.meant) < len(self.order):
            return self.order[len(self.meant)]
        if not self.player_is_next:
            return DEALER
        return NOBODY if self.profile.burns_on_a_hit and self.meant[-1:] != NOBODY else PLAYER

    def _may_be_a_new_deal(self) -> bool:
        if len(self.meant) < (len(self.profile.opening) or LONGEST_OPENING):
            return False
        if self.player.dealing.is_cleared():
            return True
        # At a question that is being probed, only hands that are watched show which it is.
        may_hit = self.hits or (self.unknown_answers == 1 and not self.profile.at_chance)
        is_a_hit = self.player_is_next and may_hit and not self.stands
        if is_a_hit or self.player.places.current() != self._first_place:
            return False
        return self.player.how_far() != self._at_the_first_card  # or it shuffles, or still deals


def _wording(text: str) -> str:
    """Return the letters of the last line that has any."""
    for line in reversed(text[-400:].rsplit("\n", 4)):
        letters = _letters(line)
        if letters:
            return letters
    return ""


@lru_cache(maxsize=256)
def _letters(line: str) -> str:
    return re.sub(r"[\W\d_]+", "", visible(line))[-60:]

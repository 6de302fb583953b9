"""What the referee asks the sandbox to play, and the record that comes back.

The player sits beside the game in the sandbox, so hundreds of rounds take one request. It only
follows a `Plan` and a `GameProfile`. All judging is done from the record, outside the sandbox.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from grader.enums import TextEnum
from grader.sandbox.run_error import RunError

PLAYER, DEALER, NOBODY = "P", "D", "-"
NO_HAND = -1
UNREAD_CARD = "?"


class Role(TextEnum):
    """What a question's answers do."""

    UNKNOWN = "unknown"
    MOVE = "move"  # one answer gives the player a card
    GO_ON = "go on"  # one answer brings a new deal, and another an exit
    ACE = "ace"  # it asks what an ace is worth
    PAUSE = "pause"  # it only holds the game up: the answer is not used, or confirms a move
    OTHER = "other"  # such as a name or a bet


class Phase(TextEnum):
    """How far a round has got, going by its cards."""

    BEFORE = "before"
    TURN = "turn"
    AFTER = "after"  # the player has stood, or the cards may have ended the round


class Move(TextEnum):
    """What the player did at a question."""

    NONE = ""
    HIT = "hit"
    STAND = "stand"
    STRAY = "stray"


class End(TextEnum):
    """Why a game run is over."""

    LEFT = "left"  # the plan was done
    UNKNOWN_QUESTION = "unknown question"
    STUCK = "stuck"  # it kept asking, whatever was answered
    BY_ITSELF = "by itself"  # it exited, crashed or hung


@dataclass(frozen=True)
class Deal:
    """The ranks meant for each side, such as "10 5 4". The player hits until they hold them all.

    With no ranks at all, the game's own deck deals and the player hits once.
    """

    player: str = ""
    dealer: str = ""
    order: str = ""  # who gets each card, such as "DDDPP", where the usual order is not it


@dataclass(frozen=True)
class Plan:
    """One run of the game. Questions are numbered from 0, without the pauses."""

    deals: tuple[Deal, ...]
    seed: int = 1
    typed: tuple[tuple[int, str], ...] = ()  # answers in place of the usual ones, by number
    leave_at: int | None = None  # the number of a question that is left unanswered


@dataclass(frozen=True)
class KnownQuestion:
    """A question that has been probed, and what to type at it."""

    place: str  # the line that asks, as in "game.py:12", and then its callers, between tabs
    wording: str  # the prompt's letters, which tell apart two questions that one place asks
    phase: Phase
    role: Role
    hit: str | None = None
    stand: str | None = None
    onward: tuple[str, ...] = ()  # answers that get past it, best first
    quit: tuple[str, ...] = ()  # typed in turn, here and at what follows, these end the game


@dataclass(frozen=True)
class GameProfile:
    """How one game is played, as learned by trying."""

    at_chance: bool = False  # its cards are steered where it picks them, and not in draw()
    by_totals: bool = False  # it keeps totals and no hands, so `opening` says whose a card is
    try_outs: int = 0  # draws that come before the game
    opening: str = ""  # who gets each card of the deal, such as "DDPP"
    dealer_seat: int = 1  # 0 when the dealer's hand is served first
    owners: tuple[str, ...] = ()  # of the player's hand and the dealer's, as in `Notes.owners`
    dealer_is_followed: bool = False  # its draws have been seen to go into its hand
    burns_on_a_hit: bool = False  # a hit takes two cards, and the player gets the second
    deals_first: bool = False  # it deals the next round before it asks whether to go on
    pauses: tuple[str, ...] = ()  # lines whose `input` is not used, as in "game.py:12"
    questions: tuple[KnownQuestion, ...] = ()


@dataclass(slots=True)
class Draw:
    """One card that left the deck."""

    card: str
    own: str  # what the game's own deck gave in its place
    side: str  # who got it or, until it is seen in a hand, who is taken to have it
    hand: int = NO_HAND
    held: int = 0  # cards that the hand had before this one
    is_a_repeat: bool = False  # it did not leave the deck again, but was on the table already
    meant: str = NOBODY  # who was taken to have it, before it was seen in a hand


def count_hands(draws: list[Draw]) -> int:
    """Return how many hands some cards were seen to go into."""
    return len({draw.hand for draw in draws} - {NO_HAND})


@dataclass(slots=True)
class Asked:
    """One call of `input`."""

    place: str
    wording: str
    phase: Phase
    role: Role
    number: int
    text: str  # all that was printed since the last answer, with the prompt
    drawn: int  # cards of the round by then
    typed: str | None = None
    move: Move = Move.NONE


@dataclass(eq=False)
class Round:
    """One round as it really went."""

    draws: list[Draw] = field(default_factory=list)
    asked: list[Asked] = field(default_factory=list)
    tail: str = ""  # what was printed after the last answer
    decks: int = 0  # that were made
    shuffles: int = 0
    has_odd_cards: bool = False  # a hand got a card that was not seen to leave the deck
    has_loose_cards: bool = False  # one was picked, and may or may not be in a hand
    numbers: list[int] = field(default_factory=list)  # that its variables held, at chance

    @property
    def drawn_by_the_first_move(self) -> int | None:
        """How many cards had been drawn by then, or None in a round that asks for no move."""
        return next((asked.drawn for asked in self.asked if asked.role is Role.MOVE), None)

    def cards(self, side: str, drawn: int | None = None) -> list[str]:
        """Return a side's cards, at the end or after so many had been drawn."""
        return [draw.card for draw in self.draws[:drawn] if draw.side == side]


@dataclass
class Notes:
    """What was seen of a game's classes in one run."""

    # By a hand's number: its name, and the line that made it or the variable that keeps it.
    # With "Dealer 41", the dealer's hand is known again, whichever side is served first.
    owners: dict[str, str] = field(default_factory=dict)
    bypasses: bool = False  # some card reached a hand without add()
    uses_objects: bool = False  # it took a card from a deck, or kept one in a hand


@dataclass(eq=False)
class GameRun:
    """The record of one run. Its last round may have been cut short, or not have begun."""

    plan: Plan
    rounds: list[Round]
    end: End
    error: RunError | None = None  # an exit is none
    notes: Notes = field(default_factory=Notes)

    @property
    def asked(self) -> list[Asked]:
        """Every question but the pauses, so that each is found by its number."""
        every = [asked for round_ in self.rounds for asked in round_.asked]
        return [asked for asked in every if asked.role is not Role.PAUSE]

    @property
    def exited(self) -> bool:
        """Whether the game came to an end of its own, with no error."""
        return self.end is End.BY_ITSELF and not self.error


# Plays a plan. For each deal it is given the cards to take from, by side.
PlayRounds = Callable[[Plan, GameProfile, list[dict[str, str]]], GameRun]


def pack_request(plan: Plan, profile: GameProfile, shoes: list[dict[str, str]]) -> dict[str, Any]:
    """Return a plan and a profile as plain data."""
    deals = [[deal.player, deal.dealer, deal.order] for deal in plan.deals]
    questions = [vars(question) for question in profile.questions]
    return {
        "plan": {**vars(plan), "deals": deals},
        "profile": {**vars(profile), "questions": questions},
        "shoes": shoes,
    }


def unpack_request(data: dict[str, Any]) -> tuple[Plan, GameProfile, list[dict[str, str]]]:
    """Undo `pack_request`."""
    deals = tuple(Deal(*deal) for deal in data["plan"]["deals"])
    questions = []
    for each in data["profile"]["questions"]:
        enums = {"phase": Phase(each["phase"]), "role": Role(each["role"])}
        questions.append(KnownQuestion(**{**each, **enums}))
    plan = Plan(**{**data["plan"], "deals": deals})
    return plan, GameProfile(**{**data["profile"], "questions": tuple(questions)}), data["shoes"]


def pack_round(round_: Round) -> dict[str, Any]:
    """Return a round as plain data."""
    draws = [(d.card, d.own, d.side, d.hand, d.held, d.is_a_repeat, d.meant) for d in round_.draws]
    asked = [
        (a.place, a.wording, a.phase, a.role, a.number, a.text, a.drawn, a.typed, a.move)
        for a in round_.asked
    ]
    return {**vars(round_), "draws": draws, "asked": asked}


_PHASES = {each.value: each for each in Phase}
_ROLES = {each.value: each for each in Role}
_MOVES = {each.value: each for each in Move}


def unpack_round(data: dict[str, Any]) -> Round:
    """Undo `pack_round`."""
    round_ = Round(**data)
    round_.draws = [Draw(*each) for each in data["draws"]]
    round_.asked = [Asked(*each) for each in data["asked"]]
    for asked in round_.asked:
        asked.phase, asked.role = _PHASES[asked.phase], _ROLES[asked.role]
        asked.move = _MOVES[asked.move]
    return round_

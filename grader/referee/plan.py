"""What the referee sets out to do in a sitting, what it knows of the game, and what it sees."""

from dataclasses import dataclass, field
from enum import Enum

from grader.referee.language.scoreline import Place
from grader.referee.rules import Outcome
from grader.verdicts import Verdict

PLAYER, DEALER, NOBODY = "P", "D", "-"


class Kind(str, Enum):
    """What a question asks for. The values are the vocabulary's."""

    UNKNOWN = ""
    MOVE = "move"
    GO_ON = "go on"
    MAYBE_GO_ON = "maybe go on"
    START = "start"
    RETRY = "retry"
    PAUSE = "pause"
    NAME = "name"
    RULES = "rules"
    OFFER = "offer"
    BET = "bet"
    SIDE_BET = "side bet"
    BUY_IN = "buy in"
    ACE = "ace"
    PLAYERS = "players"
    DECKS = "decks"
    ROUNDS = "rounds"


@dataclass(frozen=True)
class Deal:
    """The ranks meant for each side, such as "10 5 4". The player hits until they hold them all."""

    player: str
    dealer: str


@dataclass(frozen=True)
class Plan:
    """One sitting. Rounds past the last deal get whatever the game's own deck gives."""

    deals: tuple[Deal, ...] = ()
    rounds: int = 1
    seed: int = 1
    quit: bool = False  # answer the last "go on?" with a no
    stray: str | None = None  # typed first at the first move, and at the first "go on?"
    extensions: bool = False  # accept what is offered, such as betting
    bets: tuple[str, ...] = ()  # typed in turn when a bet is asked for
    hits: int | None = None  # in each round, whatever the cards
    first_move_only: bool = False  # of the last round
    stray_at: str = ""  # the shape of another question, to type `stray` at instead
    redeals: bool = True  # start again when a card goes to the wrong side

    @property
    def may_hit(self) -> bool:
        """Whether the player may want a card."""
        is_open = self.hits is not None or self.stray is not None or self.rounds > len(self.deals)
        return is_open or any(len(deal.player.split()) != 2 for deal in self.deals)


@dataclass
class Wording:
    """How one game tells of results. Lines are given by their shapes."""

    always: frozenset[str] = frozenset()  # printed whatever the result
    no_results: frozenset[str] = frozenset()  # printed in some rounds, and no result either
    results: dict[Outcome, frozenset[str]] = field(default_factory=dict)
    counts: dict[Outcome, Place] = field(default_factory=dict)  # in a score with no labels
    speaks: bool = False  # some result can be read
    has_one_result: bool = False
    ties_lose: bool = False  # by the house rules, so "A tie: you lose" is one result


@dataclass
class Habits:
    """How one game is played, as learned by trying."""

    at_chance: bool = False  # its cards do not all pass through draw() into a hand
    by_totals: bool = False  # it keeps totals and no hands, so `opening` says whose a card is
    bypasses: bool = False  # some card is put in a hand without add()
    try_outs: int = 0  # draws that come before the game
    deals_on: bool = False  # the next round comes without a question
    silent_pauses: bool = True  # an input() that asks nothing only waits for Enter
    names: dict[str, str] = field(default_factory=dict)  # owners' names, and whose they are
    dealer_seat: int = 0  # 0 when the dealer is served first
    opening: str = ""  # who gets each card of the deal, such as "DDPP"
    simple: Deal = Deal("10 9", "10 8")  # a deal that this game plays through to "go on?"
    keys: dict[str, str] = field(default_factory=dict)  # for hit, stand, again and quit
    lacks: dict[str, Verdict] = field(default_factory=dict)  # why a key is missing or wrong
    shapes: dict[Kind, str] = field(default_factory=dict)  # of the "move" and "go on" questions
    picks: dict[str, int] = field(default_factory=dict)  # the answer to try first, by shape
    greeting: frozenset[str] = frozenset()  # lines that come before any result can
    speaker_is_dealer: bool = True
    wording: Wording = field(default_factory=Wording)


@dataclass(eq=False)
class Round:
    """One round as it really went."""

    draws: list[list[str]] = field(default_factory=list)  # each card's label, and who got it
    seats: dict[int, str] = field(default_factory=dict)  # owners by hand, in the order served
    variables: dict[int, str] = field(default_factory=dict)  # that hold each hand, where known
    moves: list[str] = field(default_factory=list)
    gained: list[int] = field(default_factory=list)  # the player's cards at each move
    before: list[str] = field(default_factory=list)  # what was printed before each move
    ending: str = ""  # what was printed after the last
    stakes: list[str] = field(default_factory=list)  # what was printed before each bet
    finished: bool = False
    asked_to_go_on: bool = False
    lacked: str = ""  # a move that the deal needed, and that has no working key
    steered: bool = False  # the referee chose its cards
    inferred: set[str] = field(default_factory=set)  # sides with a card that no list was seen with
    numbers: set[int] = field(default_factory=set)  # that the game's variables held
    kept_cards: bool = False  # a hand began with cards from an earlier round

    @property
    def screens(self) -> list[str]:
        """What was printed before each move, or all of it in a round that has no move."""
        return self.before or [self.ending]

    @property
    def player(self) -> list[str]:
        """The player's cards."""
        return [label for label, side in self.draws if side == PLAYER]

    @property
    def dealer(self) -> list[str]:
        """The dealer's cards."""
        return [label for label, side in self.draws if side == DEALER]

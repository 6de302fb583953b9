"""One round of a game run, with all that is known of it."""

from dataclasses import dataclass, field

from grader.lab.cards import best_total, rank_of, spoken
from grader.lab.house import House
from grader.referee import rules
from grader.referee.evidence import evidence_of
from grader.referee.language.results import Reading
from grader.referee.rules import Outcome
from grader.sandbox.game import DEALER, NOBODY, PLAYER, Asked, Deal, End, GameRun, Move, Role, Round
from grader.sandbox.screen import visible
from grader.verdicts import Evidence


@dataclass(frozen=True)
class Announcement:
    """What a round's ending says of its result, in the light of the game's other endings."""

    lines: frozenset[tuple[str, int]] = frozenset()  # by shape: those that not every round prints
    words: Reading = Reading()  # what they say in English
    is_usual: bool = False  # the game uses those words when the result is what they say
    like: frozenset[Outcome] = frozenset()  # results whose rightly counted rounds print these lines
    shared: frozenset[Outcome] = frozenset()  # those whose rightly counted rounds print them all
    points_to: frozenset[Outcome] = frozenset()  # results that alone bring one of its unread lines
    is_familiar: bool = False  # rightly counted rounds print every one of its lines
    due: frozenset[Outcome] = frozenset()  # the right results of the rounds that end in this way

    @property
    def is_silent(self) -> bool:
        """Whether nothing was printed that could be a result, in any language."""
        return not self.lines and not self.words.outcomes


@dataclass(eq=False)
class Played:
    """A round, to be judged on the cards that were really dealt."""

    run: GameRun
    index: int
    house: House
    doubt: str = ""  # why the record of its cards cannot be trusted
    # Filled in by the scoreboard. `counted` has what went up, and is None where that is not known.
    score: dict[Outcome, int] | None = None
    score_before: dict[Outcome, int] | None = None
    counted: dict[Outcome, int] | None = None
    said: Announcement = field(default=Announcement())

    def __post_init__(self) -> None:
        self.round: Round = self.run.rounds[self.index]
        self.player = self.round.cards(PLAYER)
        self.dealer = self.round.cards(DEALER)
        self.moves: list[Asked] = [each for each in self.round.asked if each.role is Role.MOVE]
        self.printed = _ending(self.round, self.moves)  # after the last move
        self.ending = self.printed.lower()
        self.allowed = rules.allowed_outcomes(self.player, self.dealer, self.house)
        self.rule = rules.deciding_rule(self.player, self.dealer, self.house)
        self.asked_to_go_on = any(each.role is Role.GO_ON for each in self.round.asked[-1:])
        self.is_last = self.index == len(self.run.rounds) - 1
        self.finished = not self.is_last or self.run.exited or self._is_left_at_its_end()
        self.kept_cards = self._began_with_cards()
        self.due: Outcome | None = None  # the result, if the rules leave no choice

    def _is_left_at_its_end(self) -> bool:
        return self.run.end is End.LEFT and self.asked_to_go_on

    def _began_with_cards(self) -> bool:
        if not self.index:
            return False
        with_moves = (each for each in self.run.rounds if each.drawn_by_the_first_move is not None)
        usual = next(with_moves, self.round)
        has_crashed = self.is_last and self.run.error
        if self.moves and not has_crashed and _dealt(self.round) < _dealt(usual):
            return True  # as with `while len(dealer.cards) < 2`
        draws = reversed(self.round.draws)
        first_cards = {draw.hand: draw.held for draw in draws if draw.side != NOBODY}
        return any(first_cards.values())

    @property
    def stood(self) -> bool:
        """Whether the player stood."""
        return any(each.move is Move.STAND for each in self.moves)

    @property
    def has_an_ace(self) -> bool:
        """Whether a side holds one. Aces are what games most often count wrongly, or rewrite."""
        return any(rank_of(draw.card) == "A" for draw in self.round.draws)

    @property
    def is_announced(self) -> bool:
        """Whether words give a result, so that a crash after them leaves it to be judged."""
        words = self.said.words
        return words.plain or words.outcome in self.allowed

    @property
    def is_counted_rightly(self) -> bool:
        """Whether the score went up, and only under results that the rules allow."""
        return bool(self.counted) and self.allowed.issuperset(self.counted or ())

    @property
    def outcome(self) -> Outcome | None:
        """The result as the game has it, in plain words or else in its score."""
        if self.said.words.plain and self.said.words.outcome:
            return self.said.words.outcome
        if self.counted and len(self.counted) == 1:
            return next(iter(self.counted))
        return self.said.words.outcome

    @property
    def deal(self) -> Deal:
        """The deal that gives these very cards to each side again."""
        player = " ".join(card[:-1] for card in self.player)
        dealer = " ".join(card[:-1] for card in self.dealer)
        return Deal(player, dealer, "".join(draw.side for draw in self.round.draws))

    @property
    def cards(self) -> str:
        """Both hands, in a sentence."""
        player, dealer = (f"{spoken(c)} ({best_total(c)})" for c in (self.player, self.dealer))
        if not self.dealer:
            return f"The player had {player}."
        return f"The player had {player} and the dealer had {dealer}."

    def evidence(self) -> Evidence:
        """Return the run as far as the end of this round."""
        return evidence_of(self.run, self.index)


def _dealt(round_: Round) -> int:
    """Count the cards of the deal: those that the two sides got before the first move."""
    drawn = round_.drawn_by_the_first_move
    return len(round_.cards(PLAYER, drawn)[:2] + round_.cards(DEALER, drawn)[:2])


def _ending(round_: Round, moves: list[Asked]) -> str:
    """Return what was printed after the last move."""
    parts = [round_.tail]
    for asked in reversed(round_.asked):
        if moves and asked is moves[-1]:
            break
        parts.append(asked.text)
    return visible("\n".join(reversed(parts))[-6000:])

"""What the judge finds wrong with one round, and the bug behind many."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from grader.referee.played import Played
from grader.referee.rules import Outcome, Rule, Situation
from grader.verdicts import Fault, Verdict

# Kinds of breach that other modules look for.
NO_RESULT, UNREAD, DOES_NOT_ASK = "no result", "unread", "does not ask"
DEAD_MOVE, DEALT_TWICE = "a move does nothing", "dealt twice"
NO_FINAL_HANDS = "the hands are not shown at the end of a round"
HIT_MISCOUNTS = "a hit does not give one card"
STAND_DRAWS, WRONG_HAND = "a stand gives a card", "the dealer's cards go to the player"


class WrongResult(NamedTuple):
    """The kind of a wrong result. It is one bug wherever it shows: a tie that loses, at 21 too."""

    situation: Situation
    told: frozenset[Outcome]  # empty if the game said nothing


@dataclass(frozen=True)
class Breach:
    """One way in which a round goes against a rule."""

    rule: Rule
    kind: Hashable  # the same for every round that shows one bug
    message: str
    hint: str = ""
    verdict: type[Verdict] = Fault
    first_round_only: bool = False  # later on, the words may be about the game so far
    is_about_totals: bool = False  # so a wrong count of the cards could explain it
    spoils_the_round: bool = False  # the rest of it is then no test of the other rules
    stops: bool = False  # the game crashed or hung, and the run has the error


@dataclass(frozen=True)
class Case:
    """A round, and one thing that is wrong with it."""

    played: Played
    breach: Breach


@dataclass(frozen=True)
class Finding:
    """One bug."""

    rule: Rule
    verdict: Verdict
    smallest: Played | None = None
    seen_in: tuple[Played, ...] = ()  # the generated rounds that show it
    breach: Breach | None = None  # that the smallest round shows


@dataclass(frozen=True)
class Traits:
    """What the judge must know of the game as a whole."""

    has_a_witness: bool  # some of its results can be read: in words, a score or its money
    announces: bool  # some of its endings differ by result
    has_a_score: bool
    asks_to_go_on: bool
    can_hit: bool = True
    can_stand: bool = True
    may_go_broke: bool = False  # and so end without asking

"""One long sitting that clears a sound game of many deals at once.

It never finds fault. If anything in it is amiss, it is thrown away, and each deal is played alone.
"""

from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from grader.lab.cards import rank_of
from grader.referee import deals, judge
from grader.referee.plan import Deal, Plan
from grader.referee.played import Game, Played
from grader.referee.rules import is_natural
from grader.referee.scorekeeping import expect_the_score
from grader.verdicts import Verdict

LONG = 24  # rounds: enough to use up two decks
# One card more than the varied deals leave in a deck, for a game that refills it too late.
TEN_CARDS = Deal("2 3 4 5", "2 2 3 3 4 4")


class Tour(NamedTuple):
    """The rounds of the varied deals, and the deals that went right and as planned."""

    varied: list[Played]
    proven: set[Deal | None]


def take_a_tour(table: Game) -> Tour | None:
    """Return the tour, if the game kept every rule in it."""
    if table.habits.at_chance or table.habits.lacks:
        return None
    earlier = [*table.played.values()]
    # These are played alone in any case, since some bugs show only in a game's first round.
    first_rounds = (table.play(*ranks) for ranks in deals.VARIED)
    if not all(map(_is_right, chain(first_rounds, earlier))):
        return None
    others = dict.fromkeys(Deal(*ranks) for ranks in deals.of_the_rules(table.house))
    planned = [*(Deal(*ranks) for ranks in deals.VARIED), TEN_CARDS]
    planned += [deal for deal in others if deal not in table.played]
    planned += [table.habits.simple] * (LONG - len(planned))
    sitting = table.sit(Plan(tuple(planned), len(planned), seed=2, quit=True, redeals=False))
    rounds = [Played(table, sitting, each) for each in sitting.finished]
    varied = rounds[: len(deals.VARIED)]
    usual = table.play(*deals.VARIED[0]).sitting.own_cards[:3]
    shuffles = sitting.own_cards[:3] != usual and not sitting.repeats_its_cards
    is_whole = len(rounds) == len(planned) and sitting.ended
    if is_whole and shuffles and all(map(_is_right, rounds)) and all(map(_is_as_planned, varied)):
        with suppress(Verdict):
            expect_the_score(varied)
            proofs = filter(_is_as_planned, [*table.played.values(), *rounds])
            return Tour(varied, {played.deal for played in proofs})
    return None


def _is_right(played: Played) -> bool:
    """Tell whether no check of the rules could object to a round."""
    round_, house = played.round, played.table.house
    return (
        round_.asked_to_go_on
        and played.said.outcome in played.allowed
        and not (played.sitting.run_error or round_.kept_cards or played.doubt)
        and not (judge.dealer_draws(round_, house) or judge.dealer_stands(round_, house))
        and not judge.asked_when_bust(round_)
        and (is_natural(round_.dealer) or not judge.moves(played.heard))  # 21 may end the round
    )


def _is_as_planned(played: Played) -> bool:
    """Tell whether each side got the cards that were meant for it, as far as it drew."""
    assert played.deal
    sides = (played.round.player, played.deal.player), (played.round.dealer, played.deal.dealer)
    return all(
        len(cards) > 1 and all(map(str.__eq__, map(rank_of, cards), ranks.split()))
        for cards, ranks in sides
    )

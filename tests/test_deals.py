"""The situations that the generated rounds must each bring about, under any house rules."""

from itertools import pairwise, product

import pytest

from grader.lab.cards import best_total, is_soft
from grader.lab.house import COURSE, every_house
from grader.referee import deals
from grader.referee.rules import Situation, is_natural, situation

HOUSES = [house for house in every_house() if (house.ties, house.names) == ("push", "course")]


def hands(house):
    return [
        (d.player.split(), d.dealer.split()) for run in deals.generated_runs(house) for d in run
    ]


@pytest.mark.parametrize("house", HOUSES, ids=str)
def test_there_are_300_rounds_that_a_nearly_empty_deck_can_deal(house):
    assert len(hands(house)) >= 300
    assert max(len(player + dealer) for player, dealer in hands(house)) <= deals.MOST_CARDS


@pytest.mark.parametrize("house", HOUSES, ids=str)
def test_every_pair_of_totals_that_matters_arises(house):
    wanted = set(product(range(16, 23), range(house.dealer_stands_on, 24)))
    assert wanted <= {(best_total(player), best_total(dealer)) for player, dealer in hands(house)}


SITUATIONS = {
    "both have 21 on two cards": lambda p, d: is_natural(p) and is_natural(d),
    "21 on two cards meets the dealer's 21 on more": lambda p, d: is_natural(p) and len(d) > 2 and best_total(d) == 21,
    "21 meets 21 on fewer cards": lambda p, d: best_total(p) == best_total(d) == 21 and len(p) > len(d) > 2,
    "21 meets 21 on more cards": lambda p, d: best_total(p) == best_total(d) == 21 and len(d) > len(p) > 2,
    "21 meets a bust dealer": lambda p, d: best_total(p) == 21 and best_total(d) > 21,
    "both are bust on one total": lambda p, d: best_total(p) == best_total(d) > 21,
    "the player is bust by far": lambda p, d: best_total(p) > 25,
    "the dealer is level and must draw": lambda p, d: best_total(p) == best_total(d[:2]) < 17,
    "the dealer is ahead and must draw": lambda p, d: best_total(p) < best_total(d[:2]) < 17,
    "the dealer has a soft 17": lambda p, d: is_soft(d) and best_total(d) == 17 and best_total(p) < 21,
    "the dealer's soft hand turns hard": lambda p, d: is_soft(d[:2]) and not is_soft(d),
    "the player is dealt two aces": lambda p, d: p[:2] == ["A", "A"],
    "the dealer is dealt two aces": lambda p, d: d[:2] == ["A", "A"],
    "the player has three aces": lambda p, d: p.count("A") > 2,
    "the player has seven cards": lambda p, d: len(p) > 6,
    "the dealer has five cards": lambda p, d: len(d) > 4,
    "the dealer must draw on five cards, and loses": lambda p, d: len(d) > 5 and best_total(d) < best_total(p) < 21,
    "the player is bust on five cards": lambda p, d: len(p) == 5 and best_total(p) > 21,
}  # fmt: skip


@pytest.mark.parametrize("name", SITUATIONS)
def test_a_situation_arises(name):
    assert any(SITUATIONS[name](player, dealer) for player, dealer in hands(COURSE))


@pytest.mark.parametrize("side, place", list(product((0, 1), (0, 1, 2))))
def test_an_ace_comes_in_each_place_both_soft_and_hard(side, place):
    with_one = [each[side] for each in hands(COURSE) if each[side][place : place + 1] == ["A"]]
    assert {is_soft(cards) for cards in with_one} == {True, False}


def test_each_kind_of_round_follows_each_other():
    kinds = [each for each in Situation if each is not Situation.NATURAL]
    seen = set()
    for run in deals.generated_runs(COURSE):
        seen |= set(pairwise(situation(d.player.split(), d.dealer.split()) for d in run))
    assert set(product(kinds, kinds)) <= seen


def test_21_against_21_follows_a_loss():
    """It may be a win or a draw, so only a loss shows that the last result was kept."""
    assert any(
        situation(*before) is Situation.LOWER and {best_total(cards) for cards in after} == {21}
        for before, after in pairwise(hands(COURSE))
        if min(map(len, after)) > 2
    )


def test_one_deal_comes_twice_in_a_row():
    assert any(one == other for run in deals.generated_runs(COURSE) for one, other in pairwise(run))

"""The referee's three parts, each by itself. No student code runs here."""

import pytest

from grader.lab.cards import LABELS
from grader.referee import judge
from grader.referee.hearing import Heard
from grader.referee.observe import Observer, draws_before_the_game
from grader.referee.plan import DEALER, NOBODY, PLAYER, Deal, Habits, Kind, Plan, Round
from grader.referee.player import Player
from grader.referee.shoe import Shoe
from grader.referee.sitting import Sitting
from grader.sandbox.messages import Stretch
from grader.verdicts import Fault, NotWritten, Review

NAMES = {label: label for label in LABELS}
KEYS = {"hit": "h", "stand": "s", "again": "y", "quit": "n"}


def dealt(*cards):
    """The events for some (card, hand, cards held before)."""
    return [e for c, hand, held in cards for e in (["draw", c], ["add", c, hand, "", "", held])]


OPENING = dealt(("10S", 0, 0), ("9S", 0, 1), ("7H", 1, 0), ("4H", 1, 1))


def observed(*stretches, **habits):
    sitting = Sitting(Plan())
    for events in stretches:
        Observer(sitting, Habits(**habits), NAMES).see(Stretch("", events))
    return sitting


def test_the_observer_gives_each_card_to_its_side():
    round_ = observed(OPENING, [["draw", "2C"]]).round
    assert (round_.dealer, round_.player) == (["10S", "9S"], ["7H", "4H"])
    assert round_.draws[-1] == ["2C", NOBODY]


@pytest.mark.parametrize("hand", [0, 2], ids=["emptied", "new"])
def test_the_observer_sees_a_round_that_was_not_asked_for(hand):
    sitting = observed(OPENING, dealt(("5C", hand, 0)))
    assert (len(sitting.finished), sitting.round.dealer) == (1, ["5C"])


def test_the_observer_follows_a_game_of_totals_by_its_order():
    draws = [["draw", card] for card in ("2S", "3S", "4S", "5S", "6S")]
    round_ = observed(draws, at_chance=True, by_totals=True, opening="PDPD").round
    assert (round_.player, round_.dealer) == (["2S", "4S"], ["3S", "5S", "6S"])


def test_try_outs_are_the_draws_before_the_last_two_hands():
    assert draws_before_the_game([["draw", "AS"], *dealt(("10S", 7, 0)), *OPENING]) == 2


def answers(plan, *stretches):
    habits = Habits(keys=KEYS, opening="DDPP")
    player = Player(plan, habits, Shoe(plan, habits, {}, True), NAMES)
    given = [player.answer(Stretch(*each)) for each in stretches]
    return [each and each.text for each in given], [kind for kind, _ in player.sitting.asked]


def test_the_player_hits_until_the_deal_is_held_and_then_quits():
    assert answers(
        Plan((Deal("7 4 8", "10 9"),), quit=True),
        ("Your name? ", []),
        ("Hit or stand? ", OPENING),
        ("Hit or stand? ", dealt(("8C", 1, 2))),
        ("Push. Again? (y/n) ", []),
    ) == (["North", "h", "s", "n"], [Kind.NAME, Kind.MOVE, Kind.MOVE, Kind.GO_ON])


def test_the_player_leaves_a_game_that_takes_no_answer():
    asks = [("Hit or stand? ", OPENING), *[("Hit or stand? ", [])] * 2]
    assert answers(Plan((Deal("7 4", "10 9"),)), *asks)[0] == ["s", "s", None]


def round_of(player, dealer, ending="", **more):
    draws = [[c, PLAYER] for c in player.split()] + [[c, DEALER] for c in dealer.split()]
    return Round(draws, ending=ending, **more)


@pytest.mark.parametrize(
    "player, dealer, ending, verdict",
    [
        ("10 9", "10 8", "You win!", type(None)),
        ("10 9", "10 9", "You lose.", Fault),
        ("10 9 5", "10 6 9", "Dealer busts. You win!", Fault),
        ("10 9", "10 8", "The player is bust.", Fault),
        ("10 9", "10 8", "", NotWritten),
        ("10 9", "10 8", "Zorp.", Review),
    ],
)
def test_the_judge_holds_the_words_against_the_cards(player, dealer, ending, verdict):
    assert type(judge.result(Heard(round_of(player, dealer, ending), Habits()))) is verdict


@pytest.mark.parametrize(
    "dealer, too_soon, too_long",
    [
        ("10 6", True, False),
        ("10 7", False, False),
        ("A 6 2", False, True),
        ("A 5 K 2", False, False),
    ],
)
def test_the_judge_knows_when_the_dealer_draws(dealer, too_soon, too_long):
    round_ = round_of("10 9", dealer)
    assert (bool(judge.dealer_draws(round_)), bool(judge.dealer_stands(round_))) == (
        too_soon,
        too_long,
    )


@pytest.mark.parametrize(
    "player, spare, screen, words",
    [
        ("10 9", [], "You have 19", ""),
        ("10 5", [], "You have 15", "not the ones"),
        ("10 9", [["2", NOBODY]], "You have 19", "could not find"),
        ("10 9", [], "You have 4", "the screen"),
    ],
)
def test_the_three_self_checks(player, spare, screen, words):
    round_ = round_of(player, "10 8", screen)
    round_.draws += spare
    why = judge.doubt(round_, Deal("10 9", "10 8"), Habits(at_chance=True))
    assert words in why and bool(why) == bool(words)

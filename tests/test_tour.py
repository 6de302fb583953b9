"""The tour saves plays, and hides no bug."""

import pytest
from helpers import RUBRIC, SOLUTION, edited, faults, submission

from grader.checks import all_checks
from grader.marking import Marking
from grader.referee import deals, table
from grader.referee.plan import Deal

FRESH = "    pack = deck()\n    pack.shuffle()\n"
RESULT = "    result, message = judge(player, dealer)\n"


def one_deck(refill_below, shuffle="pack.shuffle()"):
    refill = f"    if len(pack.cards) < {refill_below}:\n        pack = deck()\n        {shuffle}\n"
    start = "pack = deck()\npack.shuffle()\n\n\ndef play_round"
    return edited(FRESH, f"    global pack\n{refill}", "def play_round", start)


def marked(source):
    marking = Marking(submission(source), RUBRIC)
    try:
        for check in all_checks():
            marking.run(check)
        return marking.result(), marking.student.table
    finally:
        marking.student.sandbox.close()


@pytest.mark.parametrize("source", [SOLUTION, one_deck(15)], ids=["fresh decks", "one deck"])
def test_a_sound_game_is_cleared_of_every_deal_and_plays_few_alone(source):
    result, played = marked(source)
    every = {Deal(*ranks) for ranks in deals.of_the_rules(RUBRIC.house)}
    assert faults(result) == {}
    assert every <= played.tour.proven
    assert len(every - played.played.keys()) > 10


def test_a_deal_that_goes_to_the_wrong_side_is_played_alone():
    between = "        dealer_turn(pack, dealer)\n        drawn = pack.draw()\n"
    result, played = marked(edited("        drawn = pack.draw()\n", between))
    astray = Deal("10 6 7", "10 4 K")
    assert faults(result) == {}
    assert astray not in played.tour.proven and astray in played.played


BUGS = {
    "one deal of the tour": (
        edited("while dealer.tally() < DEALER_STANDS", "while dealer.tally() < DEALER_STANDS and len(dealer.cards) < 4"),
        "game.dealer_draws",
    ),
    "only in a first round": (
        edited(RESULT, f"    global last\n    if player.tally() <= 21:\n        last = 1\n    last\n{RESULT}"),
        "game.player_bust",
    ),
    "refills too late": (one_deck(1), "game.long_sitting"),
    "refills without a shuffle": (one_deck(15, "pass"), "game.shuffles"),
    "never shuffles": (edited("    pack.shuffle()\n", ""), "game.shuffles"),
    "ends by itself": (
        edited("    while True:\n        score[", "    for _ in range(20):\n        score["),
        "game.long_sitting",
    ),
    "loses count": (edited("score[play_round()] += 1", "score[play_round()] = 1"), "game.score"),
}  # fmt: skip


@pytest.mark.parametrize("source, check", BUGS.values(), ids=BUGS)
def test_a_bug_is_charged_exactly_as_without_the_tour(source, check, monkeypatch):
    result, played = marked(source)
    monkeypatch.setattr(table, "take_a_tour", lambda _: None)
    assert played.tour is None
    assert faults(result)[check] == "failed"
    assert result == marked(source)[0]

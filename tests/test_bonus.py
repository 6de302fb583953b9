"""Credit for the extensions."""

import pytest
from helpers import ROOT, RUBRIC, RUBRIC_TEXT, SOLUTION, edited, faults, grade, write

from grader.intake import read_one
from grader.rubric import read_rubric
from grader.run import grade_here

CHARLIE = edited(
    "while player.tally() < BLACKJACK:",
    "while player.tally() < BLACKJACK and len(player.cards) < 5:",
    "    if yours == BLACKJACK and",
    '    if len(player.cards) == 5:\n        return "win", "Charlie! You win!"\n    if yours == BLACKJACK and',
)
BETTING = edited(
    "    while True:\n        score[play_round()] += 1\n",
    """    credits = 100
    while credits > 0:
        bet = 0
        while not 0 < bet <= credits:
            typed = input(f"Credits: {credits}\\nYour bet: ")
            bet = int(typed) if typed.lstrip("-").isdigit() else 0
        result = play_round()
        score[result] += 1
        credits += {"win": bet, "loss": -bet, "draw": 0}[result]
""",
)


def test_the_worked_answer_with_every_extension_earns_everything():
    work = read_one(ROOT / "solution/extras/console.py")
    (result,) = grade_here([work], RUBRIC)
    assert faults(result, ("card", "deck", "hand", "game", "bonus")) == {}
    assert result.extensions == [
        "Betting",
        "Five-card Charlie",
        "Graphical table",
        "Persistent deck",
        "Several players",
    ]


def test_a_plain_game_shows_no_bonus_check():
    result = grade(SOLUTION)
    assert (result.rows[4].checks, result.extensions) == ([], [])


@pytest.mark.parametrize(
    "old, new, failing",
    [
        ("0 < bet <=", "0 < bet <=", None),
        ("not 0 < bet <= credits", "not 0 < bet", "bonus.bets"),
        ("not 0 < bet <= credits", "not bet or bet > credits", "bonus.bets"),
        ('"draw": 0}[', '"draw": -bet}[', "bonus.credits"),
        ("while credits > 0", "while True", "bonus.credits"),
    ],
)
def test_betting_is_checked_by_its_rules_and_costs_nothing(old, new, failing):
    result = grade(edited(old, new, source=BETTING))
    assert faults(result, "bonus.") == ({failing: "failed"} if failing else {})
    assert (result.rows[0].score, result.extensions) == (70, ["Betting"])


def test_extra_credit_comes_on_top(tmp_path):
    text = edited(
        "Extensions | 0", "Extensions | 2", "charlie` | 0", "charlie` | 2", source=RUBRIC_TEXT
    )
    rubric = read_rubric(write(tmp_path, {"r.md": text}) / "r.md")
    assert [(r.score, r.max_score) for r in (grade(CHARLIE, rubric), grade(SOLUTION, rubric))] == [
        (102, 100),
        (100, 100),
    ]

"""Small programs that each stand for one kind of messy work, with their right results."""

import pytest
from helpers import ROOT, check, faults, grade_all, submission

from grader.sandbox.handle import Sandbox
from grader.student.program import read_program
from grader.student.survey import survey
from grader.verdicts import CheckKind

FOLDER = ROOT / "tests" / "corpus" / "cases"
# What fails, and some words of the first failure. Nothing else may be blocked or in review.
RIGHT = {
    "add-is-add_card": ("lab.interface", "You wrote `add_card`; the lab calls it `add`"),
    "snake-case": ("lab.interface", "`card_list`"),
    "hand-takes-no-owner": ("lab.interface", "no `owner` parameter"),
    "add-takes-the-deck": ("lab.interface", "takes a deck"),
    "deck-runs-out": ("game.long_sitting lab.interface", "empty list"),
    "deck-of-strings": ("deck.draw game.twenty_one game.replay game.stray_answers", "a str"),
    "no-import": ("lab.runs", "line 40 uses `random`"),
    "init-misspelt": ("lab.runs", "line 51"),
    "one-space-too-many": ("lab.runs", "line 151"),
    "main-not-called": ("lab.runs", "nothing ever calls it"),
    "docstring-not-closed": ("lab.runs", "line 17"),
    "crashes-every-round": ("lab.runs", "not declared `global`"),
    "tally-and-cardlist-wrong": ("hand.tally hand.aces hand.card_list", "tally() gave"),
    "ace-bug-and-hands-kept": ("hand.aces game.replay", "Ace"),
    "player-is-bust": ("game.higher_total game.score", "announced a loss"),
    "player-has-a-name": ("game.score", "does not show"),
    "no-score-line": ("game.score", "does not show"),
    "fixed-number-of-rounds": ("game.replay game.stray_answers", "does not ask"),
    "stray-bet-crashes": ("game.stray_answers", "ValueError"),
    "stray-answer-locks-game": ("game.stray_answers", "no longer takes"),
    "hole-card-from-round-2": ("game.hidden_card", "round 2"),
    "second-card-up": ("game.hidden_card", "second card shows, not the first"),
    "showhand-prints-every-number": ("hand.show_hand", "tally"),
    "no-charlie": ("game.dealer_bust game.higher_total game.twenty_one", "win"),
}
SOUND = """dealer-bypasses-add try-out-lines-left-in bet-refused-after-deal typewriter-stdout
    seed-assigned wraps-shuffle uses-winsound"""


@pytest.fixture(scope="module")
def results():
    return grade_all({p.stem: p.read_text(encoding="utf-8") for p in FOLDER.glob("*.py")})


@pytest.mark.parametrize("name", RIGHT)
def test_each_fault_is_named_and_nothing_else(results, name):
    failing, words = RIGHT[name][0].split(), RIGHT[name][1]
    assert faults(results[name]) == dict.fromkeys(failing, "failed")
    assert words in check(results[name], failing[0]).message


@pytest.mark.parametrize("name", SOUND.split())
def test_an_odd_program_that_works_loses_nothing(results, name):
    assert (faults(results[name]), results[name].rows[0].score) == ({}, 70)


def test_a_card_that_bypasses_add_gets_a_note(results):
    assert "without draw() and add()" in results["dealer-bypasses-add"].notes[0]


def test_a_slip_in_a_file_with_no_game_is_named_at_no_cost(results):
    result = results["def-with-no-body"]
    assert (check(result, "card.info").status, check(result, "lab.runs").earned) == ("passed", 0)
    assert "line 10 needs a body" in result.next_step.message


def test_a_deduction_takes_no_more_than_its_parts_earned(results):
    taken = [check(results[n], "lab.interface").earned for n in ("add-is-add_card", "snake-case")]
    assert taken == [-3, -4]


def test_a_case_that_never_arose_is_blocked(results):
    assert faults(results["dealer-never-draws"]) == {
        "game.dealer_draws": "failed",
        "game.dealer_bust": "blocked",
    }


def test_a_card_must_be_named_in_words_that_can_be_read(results):
    assert faults(results["cardinfo-names-nothing"]) == {"card.info": "review"}


def test_a_wrong_win_is_no_charlie(results):
    assert results["no-charlie"].extensions == []


def test_no_crash_that_the_loader_caused_is_reported():
    # For the classes' sake the question is left out, and then `double(chips)` has no `chips`.
    source = (FOLDER / "questions-at-top-level.py").read_text(encoding="utf-8")
    with Sandbox() as box:
        setup = survey(box, read_program(submission(source)))
        assert (setup.classes, setup.load_error) == (("card",), None)
        crashing = source.replace("chips = greet()", "greet = None")
        error = survey(box, read_program(submission(crashing))).load_error
    assert (error.exception, error.line) == ("NameError", 18)


def test_what_confinement_refuses_goes_to_review(results):
    result = results["uses-asyncio"]
    if result.unconfined:
        pytest.skip("this system may allow it")
    game = [each for each in result.checks if each.kind == CheckKind.GAME]
    assert {each.status for each in game} == {"review"}
    assert "not allowed while grading" in game[0].message
    assert result.rows[0].score + sum(each.max_score for each in game) == 70

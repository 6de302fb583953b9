"""Several bugs at once: each is named and charged once."""

import itertools

import pytest
from helpers import RUBRIC_TEXT, check, edited, faults, grade, grade_all, write

from grader.rubric import read_rubric
from grader.scoring.blame import settle
from grader.verdicts import Fault, NeverArose

BUGS = {
    "hand.aces": ("while total > BLACKJACK and", "if total > BLACKJACK and"),
    "deck.shuffle": ("random.shuffle(self.cards)", "random.shuffle(self.cards[:])"),
    "game.dealer_stands": ("< DEALER_STANDS", "<= DEALER_STANDS"),
    "game.push": ("if yours < theirs", "if yours <= theirs"),
    "game.score": ("] += 1", "] = 1"),
    "lab.runs": ("dealer.showFirst()", "dealer.showFrist()"),
    "lab.interface": ("tally(", "total("),
}


def settled(counted, **cases):
    return {c: v.status if v else "passed" for c, v in settle(cases, counted).items()}


def test_a_cause_is_charged_to_the_first_check_that_looked_for_it():
    bug = Fault("bug")
    assert settled("abcd", a=[bug.in_passing()], b=[bug], c=[bug, None], d=[NeverArose("")]) == {
        "a": "blocked",
        "b": "failed",
        "c": "passed",
        "d": "blocked",
    }


def test_a_check_that_is_not_counted_takes_no_blame():
    assert settled("b", a=[Fault("bug")], b=[Fault("bug"), None])["b"] == "failed"


def test_a_bare_assert_is_a_failure_of_its_own():
    bare = {name: [Fault.asserted(AssertionError())] for name in "ab"}
    assert settled("ab", **bare) == {"a": "failed", "b": "failed"}


@pytest.mark.parametrize("size", [2, len(BUGS)])
def test_bugs_together_fail_what_each_fails_alone(size):
    mixes = {" ".join(mix): mix for mix in itertools.combinations(BUGS, size)}
    sources = {
        name: edited(*(text for bug in mix for text in BUGS[bug])) for name, mix in mixes.items()
    }
    for name, result in grade_all(sources).items():
        assert faults(result) == dict.fromkeys(mixes[name], "failed")


def test_a_dropped_check_hides_nothing(tmp_path):
    text = edited(
        "`game.push` | 3",
        "`game.push` | 0",
        "`game.deal` | 2",
        "`game.deal` | 5",
        source=RUBRIC_TEXT,
    )
    result = grade(
        edited(*BUGS["game.push"]), read_rubric(write(tmp_path, {"r.md": text}) / "r.md")
    )
    assert check(result, "game.twenty_one").status == "failed"


def test_much_that_is_held_up_goes_to_a_person():
    result = grade(
        edited(
            "    pack.shuffle()\n", "    pack.shuffle()\n    pack = 52 // len(pack.cards[52:])\n"
        )
    )
    assert (result.needs_review, result.at_stake, result.runs) == (True, 38, False)

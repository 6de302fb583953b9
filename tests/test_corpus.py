"""Fairness: no correct program loses a point, and each bug is named and charged once."""

import os
import statistics
from dataclasses import replace

import pytest
from helpers import TODAYS_RUBRIC, faults, grade_all

from grader.lab.house import COURSE
from tools import corpus, freedoms

BUGS = corpus.bugs()
MISSED = ["trophy-and-skull-counts-swapped"]  # a score of pictures has no label to be wrong
MIXES = range(int(os.environ.get("MIXES", 80)))


@pytest.fixture(scope="module")
def results():
    correct = corpus.correct() | {f"mix {seed}": freedoms.program(seed)[0] for seed in MIXES}
    every_check = replace(TODAYS_RUBRIC, house=COURSE)
    wrong = {f"{bug.program} {bug.name}": bug.source for bug in BUGS}
    return grade_all(correct, every_check) | grade_all(wrong)


@pytest.mark.parametrize("name", [*corpus.correct(), *(f"mix {seed}" for seed in MIXES)])
def test_a_correct_program_earns_all_70(results, name):
    assert faults(results[name], ("card", "deck", "hand", "game", "bonus")) == {}
    assert results[name].rows[0].score == results[name].rows[0].max_score


def test_the_mixes_use_every_choice():
    chosen = [freedoms.program(seed)[1] for seed in MIXES]
    for name, options in freedoms.CHOICES.items():
        assert all(any(mix[name] == option for mix in chosen) for option in options)


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_a_bug_is_charged_where_it_lives(results, bug):
    result = results[f"{bug.program} {bug.name}"]
    failed = [check for check, status in faults(result).items() if status == "failed"]
    assert failed == bug.fails
    if bug.name not in MISSED:
        assert result.next_step.is_a_bug
        assert (bug.shows_in or bug.group) in [check.partition(".")[0] for check in failed]
    assert result.rows[0].score >= 50


def test_a_typical_bug_costs_three_to_six_points(results):
    costs = [70 - results[f"{bug.program} {bug.name}"].rows[0].score for bug in BUGS]
    assert 3 <= statistics.median(costs) <= 6

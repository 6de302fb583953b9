"""Fairness: no correct program loses a point, and each bug is named and charged once."""

import os
import statistics
from dataclasses import replace

import pytest
from helpers import TODAYS_RUBRIC, faults, grade_all

from grader.lab.house import COURSE
from tools import corpus, freedoms, frozen

BUGS = corpus.bugs()
FROZEN = frozen.read_frozen()
FROZEN_NAMES = [name for name in corpus.every_program() if name.startswith("bugs/")]  # as BUGS
MISSED = [
    "trophy-and-skull-counts-swapped",  # a score of pictures has no label to be wrong
    "had-enough-answer-reversed",  # one answer goes on and one ends, and the words are not plain
]
MIXES = range(int(os.environ.get("MIXES", 80)))


@pytest.fixture(scope="module")
def results():
    correct = corpus.correct() | {f"mix {seed}": freedoms.program(seed)[0] for seed in MIXES}
    return grade_all(correct, replace(TODAYS_RUBRIC, house=COURSE))


def frozen_faults(bug):
    """The checks that a bug fails and its mark of 70, as `test_frozen.py` holds them to be."""
    lines = FROZEN[FROZEN_NAMES[BUGS.index(bug)]]
    failed, mark = [], 70
    for line in lines[2:]:
        check, status, earned, _, most = line.split()[:5]
        if not check.startswith(("style.", "bonus.")):
            failed += [check] if status == "failed" else []
            mark += float(earned) - float(most)
    return failed, mark


@pytest.mark.parametrize("name", [*corpus.correct(), *(f"mix {seed}" for seed in MIXES)])
def test_a_correct_program_earns_all_70(results, name):
    assert faults(results[name], ("card", "deck", "hand", "game", "bonus")) == {}
    assert results[name].rows[0].score == results[name].rows[0].max_score


def test_the_mixes_use_every_choice():
    chosen = [freedoms.program(seed)[1] for seed in MIXES]
    for name, options in freedoms.CHOICES.items():
        assert all(any(mix[name] == option for mix in chosen) for option in options)


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_a_bug_is_charged_where_it_lives(bug):
    failed, mark = frozen_faults(bug)
    assert failed == bug.fails
    if bug.name not in MISSED:
        assert (bug.shows_in or bug.group) in [check.partition(".")[0] for check in failed]
    assert mark >= 50


def test_a_typical_bug_costs_three_to_six_points():
    costs = [70 - frozen_faults(bug)[1] for bug in BUGS]
    assert 3 <= statistics.median(costs) <= 6

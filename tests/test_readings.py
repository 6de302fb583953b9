"""The chooser among readings of a student's work."""

import pytest

from grader.readings import best_reading


def choose(marks, most=5, ceiling=lambda name: 100):
    """Return the name of the best of some readings, and the names of those that were tried."""
    tried = []

    def try_one(name):
        tried.append(name)
        return marks[name]

    best = best_reading(marks, try_one, float, most=most, ceiling=ceiling)
    assert best.outcome == best.mark == marks[best.reading]
    return best.reading, "".join(tried)


def test_the_best_mark_wins():
    assert choose({"a": 55, "b": 62, "c": 40}) == ("b", "abc")


def test_a_tie_goes_to_the_likelier():
    assert choose({"a": 0, "b": 62, "c": 62}) == ("b", "abc")


def test_nothing_is_tried_after_a_mark_that_cannot_be_beaten():
    assert choose({"a": 55, "b": 100, "c": 100}) == ("b", "ab")


def test_a_reading_with_a_low_ceiling_is_skipped_and_the_next_is_still_tried():
    ceilings = {"a": 100, "b": 70, "c": 100}
    assert choose({"a": 80, "b": 70, "c": 97}, ceiling=ceilings.get) == ("c", "ac")


def test_only_the_first_few_are_tried():
    assert choose({"a": 1, "b": 2, "c": 3}, most=2) == ("b", "ab")


def test_there_must_be_a_reading():
    with pytest.raises(ValueError, match="no reading"):
        choose({})

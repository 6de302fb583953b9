"""Which attempt and which file count. Most marks here are read from the programs' first lines."""

import json
import random

import pytest
from downloads import CLASSES, GAME, write
from helpers import RUBRIC, SOLUTION, cli, edited

from grader.course.late_work import add_late_work
from grader.course.versions import MOST_ATTEMPTS, Attempts, grade_attempts, versions_of
from grader.grading.best_file import grade_the_best_file
from grader.intake import read_download, read_one
from grader.results import CheckResult, Result, RowResult
from grader.verdicts import Status


def earning(points, at_stake=0, mark=""):
    return f"# {points} {at_stake} {mark}\n".encode() + GAME


def pretend_to_grade(work):
    points, at_stake = map(int, work.files[work.program].split()[1:3])
    checks = [
        CheckResult("a", "", "", Status.PASSED, points, points),
        CheckResult("b", "", "", Status.REVIEW, 0, at_stake),
    ]
    return Result(work.id, 100, [RowResult("", 100, checks)], work.student, work.handed_in_as)


def on_day(day, name="blackjack.py"):
    return f"Lab_one_attempt_2027-03-{day:02}-09-00-00_{name}"


@pytest.fixture
def count(tmp_path):
    """What counts of some attempts, at 10% a day from the 11th, and how many more were graded."""

    def count(by_day, rule=Attempts.BEST):
        files = {on_day(day): program for day, program in by_day.items()}
        works = read_download(write(tmp_path / "class.zip", files)).submissions
        more = []

        def grade(others):
            more.extend(others)
            return list(map(pretend_to_grade, others))

        def late_percent(work):
            return 10 * max(0, int(work.student.submitted[8:10]) - 10)

        newest = [pretend_to_grade(works[0])]
        (graded,) = grade_attempts(works, newest, rule, RUBRIC, grade, late_percent)
        assert graded.submission.student.submitted == graded.result.student.submitted
        return graded.result, len(more)

    return count


def test_a_late_fix_does_not_lower_the_mark(count):
    result, _ = count({9: earning(97), 13: earning(100)})
    assert (result.score, result.needs_review) == (97, False)
    assert result.notes == [
        "Of 2 attempts, the one handed in 2027-03-09 09:00 counts. It earns the most after any late "
        "penalty. The work handed in 2027-03-13 09:00 earned 100, less 30% for lateness."
    ]


def test_a_late_attempt_counts_when_it_is_worth_its_penalty(count):
    result, _ = count({9: earning(60), 11: earning(100)})
    assert result.score == 100
    assert result.notes[0].startswith("The newest of 2 attempts counts")


def test_the_last_attempt_counts_by_that_rule(count):
    result, more = count({9: earning(97), 13: earning(50)}, Attempts.LAST)
    assert (result.score, more) == (50, 0)


def test_a_tie_goes_to_the_newer(count):
    result, _ = count({8: earning(90, mark="old"), 9: earning(90)})
    assert result.student.submitted.startswith("2027-03-09")


def test_no_attempt_is_graded_that_could_not_earn_more(count):
    assert count({8: earning(50), 9: earning(100)})[1] == 0


def test_the_last_attempt_in_time_is_among_the_few_that_are_graded(count):
    attempts = {day: earning(80 + day) for day in range(1, 11)} | {12: earning(100)}
    result, more = count(attempts)
    assert (result.score, more) == (90, MOST_ATTEMPTS - 1)
    assert f"Only {MOST_ATTEMPTS} of them were graded" in result.notes[0]


@pytest.mark.parametrize("at_stake, needs_review", [(60, True), (40, False)])
def test_a_person_looks_when_an_attempt_in_review_may_be_the_best(count, at_stake, needs_review):
    result, _ = count({8: earning(90), 9: earning(40, at_stake)})
    assert (result.score, result.needs_review) == (90, needs_review)


@pytest.mark.parametrize("at_stake, needs_review", [(60, True), (40, False)])
def test_the_best_file_counts_unless_one_in_review_may_beat_it(tmp_path, at_stake, needs_review):
    work = read_one(write(tmp_path, {"blackjack.py": earning(40, at_stake), "b.py": earning(90)}))
    result = grade_the_best_file(work, RUBRIC, pretend_to_grade)
    assert (result.program, result.needs_review) == ("b.py", needs_review)
    assert result.notes[0].endswith("b.py was graded, and not blackjack.py.")
    assert work.as_graded(result.program).program == "b.py"


def test_versions_have_the_names_that_stored_decisions_give(tmp_path):
    files = {on_day(1): earning(1), on_day(2): earning(2), on_day(2, "b.py"): earning(3)}
    (work,) = read_download(write(tmp_path, files)).submissions
    assert {name: each.files[each.program] for name, each in versions_of(work).items()} == {
        "attempt of 2027-03-01T09:00:00": earning(1),
        "attempt of 2027-03-02T09:00:00: blackjack.py": earning(2),
        "attempt of 2027-03-02T09:00:00: b.py": earning(3),
    }


def test_no_game_is_lost_whatever_is_uploaded_around_it(tmp_path):
    chance = random.Random(1)
    others = [b"", b"def (", b"print(21)", CLASSES, b"import unittest", b"import tkinter  # deck"]
    names = ["blackjack.py", "blackjack (1).py", "cards.py", "test_a.py", "a.zip", "rules.txt"]
    for number in range(60):
        files, games = {}, []
        for day in range(1, 5):
            for name in chance.sample(names, chance.randint(0, 2)):
                files[on_day(day, name)] = chance.choice(others)
            if day == 2 or chance.random() < 0.3:
                games.append(chance.choice([b"", b"from cards import *\n"]) + earning(day))
                files[on_day(day, chance.choice(names[:2]))] = games[-1]
        (work,) = read_download(write(tmp_path / f"{number}.zip", files)).submissions
        offered = [each.files[each.program] for each in versions_of(work).values()]
        assert set(games) <= {*offered, work.files[work.program]}, files
        assert games[-1] in [each.files[each.program] for each in work.each_program()], files


def test_added_work_is_one_more_attempt(tmp_path):
    download = read_download(write(tmp_path / "class.zip", {on_day(1): earning(1)}))
    add_late_work(
        download, write(tmp_path / "more.zip", {on_day(12): earning(2)}), tmp_path / "out", ""
    )
    (work,) = download.submissions
    assert [each.files for each in versions_of(work).values()] == [
        {"blackjack.py": earning(1)},
        {"blackjack.py": earning(2)},
    ]
    assert len(work.handed_in) == 2


def test_a_class_is_graded_by_either_rule_and_an_unread_upload_waits(tmp_path):
    files = {
        on_day(9): edited("high_aces = 0", "high_aces=0").encode(),
        on_day(13): SOLUTION.encode(),
        "Lab_two_attempt_2027-03-09-09-00-00_game.png": b"",
    }
    path, out = write(tmp_path / "class.zip", files), tmp_path / "out"

    def marks(*flags):
        cli("grade", path, "--out", out, "--deadline", "2027-03-10", "--late-penalty", "10", *flags)
        results = json.loads((out / "results.json").read_bytes())["submissions"]
        return [(round(each["score"]), each["needs_review"]) for each in results]

    assert marks() == [(100, False), (0, True)]
    assert marks("--attempts", "last") == [(70, False), (0, True)]
    # A total that was set on the last attempt is not reopened by the other rule.
    decisions = write(tmp_path, {"set.csv": b"id,check,points\none,total,85\n"}) / "set.csv"
    assert marks("--overrides", decisions)[0] == (85, False)
    assert marks("--attempts", "best")[0] == (85, False)

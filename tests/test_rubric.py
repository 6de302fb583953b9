"""rubric.md is the only source of numbers, and a wrong edit is refused with its line."""

import pytest
from helpers import RUBRIC, RUBRIC_TEXT, SOLUTION, TODAYS_RUBRIC, edited, faults, grade, write

from grader.checks import all_checks
from grader.errors import InputError
from grader.rubric import read_rubric


def rubric_with(tmp_path, *pairs):
    return read_rubric(write(tmp_path, {"r.md": edited(*pairs, source=RUBRIC_TEXT)}) / "r.md")


def test_it_has_the_courses_rows_and_every_check():
    assert [row.points for row in RUBRIC.rows] == [70, 10, 10, 10, 0]
    assert {*TODAYS_RUBRIC.points, *TODAYS_RUBRIC.deductions} == {*all_checks()}


def test_points_and_thresholds_come_from_it(tmp_path):
    rubric = rubric_with(
        tmp_path,
        "aces` | 4",
        "aces` | 6",
        "card_list` | 2",
        "card_list` | 0",
        "lines` | 25",
        "lines` | 5",
    )
    result = grade(edited("total -= 10", "total -= 9"), rubric)
    assert result.rows[0].score == 64
    assert faults(result, "style.") == {"style.function_size": "failed"}


def test_a_deleted_check_is_not_scored(tmp_path):
    rubric = rubric_with(
        tmp_path,
        "| `hand.aces` | 4 | Each ace counts 11 or 1 |\n",
        "",
        "| 70 |",
        "| 66 |",
        "| 100 |",
        "| 96 |",
    )
    assert (grade(SOLUTION, rubric).score, rubric.max_score) == (96, 96)


@pytest.mark.parametrize(
    "old, new, at, words",
    [
        ("`hand.aces`", "`hand.ace`", "`hand.aces`", 'Did you mean "hand.aces"'),
        ("charlie` | 0", "charlie` | 5", "| Extensions | 0", "add up to 5"),
        ("`soft_17` |", "`soft` |", "`soft_17` |", "no rule"),
        ("on` | 17", "on` | 20", "on` | 17", "15, 16, 17, 18, 19"),
        ("`ties` | push", "`ties` | player", "`ties` |", "dealer, push"),
        ("aces` | 4", "aces` | four", "aces` | 4", "not a number"),
        ("aces` | 4", "aces` | -4", "aces` | 4", "not a number"),
        ("`hand.aces`", "`hand.add`", "`hand.aces`", "already on line"),
        ("| 100 |", "| 90 |", "| 100 |", "add up to 100"),
        ("`nesting` |", "`depth` |", "`nesting` |", "no threshold"),
        ("## Extensions", "## Extras", "bonus.charlie", "not one of the requirements"),
    ],
)
def test_a_wrong_edit_names_its_line(tmp_path, old, new, at, words):
    line = RUBRIC_TEXT[: RUBRIC_TEXT.index(at)].count("\n") + 1
    with pytest.raises(InputError, match=f"line {line}: .*{words}"):
        rubric_with(tmp_path, old, new)


def test_it_may_be_saved_by_a_windows_editor(tmp_path):
    assert rubric_with(tmp_path, "\n", " \r\n", "# Rubric", "\ufeff# Rubric") == RUBRIC

"""Criteria that a person marks."""

import pytest
from helpers import MANUAL_RUBRIC, SOLUTION, check, edited, grade, write

from grader.reports import ci, pages, terminal
from grader.results import CheckResult, Override, Result, RowResult
from grader.rubric import read_rubric


def test_a_criterion_keeps_the_mark_provisional_and_every_route_says_why(tmp_path, capsys):
    result = grade(SOLUTION, read_rubric(write(tmp_path, {"r.md": MANUAL_RUBRIC}) / "r.md"))
    assert (result.score, result.at_stake, result.needs_review) == (96, 4, True)
    assert (check(result, "manual.design").title, result.next_step) == ("Well designed", None)
    terminal.show_next_step(result, False)
    routes = [capsys.readouterr().out, ci.github_summary(result), ci.gradescope_json(result)]
    routes += [ci.junit_xml(result).decode(), pages.student_page(result).decode()]
    assert ["marked by hand" in words for words in routes] == [True] * 5
    assert ci.github_annotations(result) == []


def test_marking_a_criterion_does_not_choose_between_rival_files():
    marked = CheckResult(
        "manual.design", "", "", "passed", 0, 4, override=Override(4, "", ""), kind="manual"
    )
    assert Result("a", 4, [RowResult("All", 4, [marked])], doubt="Two files.").needs_review


def test_a_criterion_counts_in_its_rows_sum(tmp_path):
    text = edited("`manual.design` | 4", "`manual.design` | 5", source=MANUAL_RUBRIC)
    rubric = read_rubric(write(tmp_path, {"r.md": text}) / "r.md")
    assert "add up to 11" in rubric.notes[0]
    assert [row.manual for row in rubric.rows if row.manual] == [
        {"manual.design": pytest.approx(50 / 11, abs=0.02)}
    ]

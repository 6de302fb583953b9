"""What the pages say of a result: what was lost, what waits for what, and what a class shares."""

import re
from copy import deepcopy
from functools import cache

import pytest
from helpers import ROOT, check, edited, grade

from grader.course.handout import students_rubric
from grader.lab import paths
from grader.reports.lessons import lessons_of
from grader.reports.listing import Listings
from grader.reports.losses import losses_of
from grader.reports.pages import class_page, student_page
from grader.reports.text import explanation, to_the_instructor
from grader.results import CheckResult, ClassResults, Override, Result, RowResult
from grader.rubric import read_rubric
from grader.sandbox.child.values import attributes
from grader.sandbox.run_error import ErrorKind, RunError
from grader.scoring.mistakes import mistake_of
from grader.submission import Identity
from grader.verdicts import CheckKind, Fault, Finding, Status

EXAMPLES = ["classes-only", "empty", "untouched-starter", "tie-loses-and-48-cards", "no-classes"]


@cache
def example(name):
    return grade((ROOT / "examples" / f"{name}.py").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_check_is_on_the_page_once_and_one_is_to_be_fixed_first(name):
    result = example(name)
    page = student_page(result).decode()
    assert page.count("Fix this first") == 1
    assert [c.id for c in result.checks if page.count(f' id="{c.id}"') != 1] == []
    assert sum(loss.points for loss in losses_of(result).costly) == pytest.approx(
        100 - result.score
    )


def test_a_blocked_check_names_the_check_that_it_waits_for():
    result = example("classes-only")
    blocked = check(result, "game.push")
    assert blocked.waits_for == "game.deal"
    assert check(result, "game.deal").title.rstrip(".") in blocked.message
    assert blocked in losses_of(result).first.others


def test_a_check_that_waits_for_a_method_names_that_methods_check():
    result = grade(edited("self.cards.append(card(suit, rank))", "pass").split("def is_nat")[0])
    assert check(result, "deck.shuffle").waits_for == "deck.cards"


def test_after_an_override_nothing_asks_for_the_forgiven_fix():
    result = deepcopy(example("classes-only"))
    forgiven = check(result, "game.deal")
    forgiven.override, forgiven.status = Override(2, "", ""), Status.PASSED
    assert student_page(result).decode().count("Fix this first") <= 1


def test_style_that_was_only_scaled_is_no_failure():
    result = example("classes-only")
    style = [each for each in result.checks if each.kind == CheckKind.STYLE]
    assert all(each.waits_for_the_lab and 0 < each.score < each.max_score for each in style)
    assert [each.check.id for each in lessons_of([result]) if each.students] == ["game.deal"]


def test_an_empty_file_passes_no_check():
    assert [each.id for each in example("empty").checks if each.status == Status.PASSED] == []


def with_one_fault(fault, source="x = 1\n" * 9, **fields):
    return Result("id", 4, [RowResult("Row", 4, [fault])], sources={"a.py": source}, **fields)


def test_a_lone_fault_of_layout_keeps_its_line():
    words = "Layout (long lines): line too long."
    fault = CheckResult("style.a", "A", "Style", Status.FAILED, 3, 4, words, kind=CheckKind.STYLE)
    fault.findings = [Finding("a.py", 7, words)]
    assert '<a href="#line-0-7">line 7</a>' in student_page(with_one_fault(fault)).decode()
    assert "line 7" in explanation(fault)


@pytest.mark.parametrize(
    "words, lines",
    [
        ("See also lines 2, 3, 5 ….", "235"),
        ("Lines 1 to 4 and line 6", "146"),
        ("line 2, 3 times", "2"),
    ],
)
def test_every_line_number_is_a_link(words, lines):
    linked = Listings(Result("id", 4, [], sources={"a.py": "x\n" * 9})).words(words)
    assert "".join(re.findall(r'href="#line-0-(\d)"', linked)) == lines
    assert linked.striptags() == words


def test_a_trace_shows_a_private_attribute_as_it_was_written():
    class hand:
        def __init__(self):
            self.__cards, self._owner = [], ""

    assert list(attributes(hand())) == ["__cards", "_owner"]


def test_the_same_mistake_with_other_cards_lines_and_names():
    def key(words, kind=CheckKind.GAME, error=None):
        return mistake_of(Fault(words, run_error=error), kind)

    assert key("It had 10, 7, and drew.") == key("It had 2, 5, King, and drew.")
    assert key("It had 10, 7, and drew.") != key("It had 10, 7, and stood.")
    assert key("It gave 1 for Ace.", CheckKind.CLASS) != key("It gave 0 for Ace.", CheckKind.CLASS)
    crashes = [RunError(ErrorKind.CRASH, f"NameError: name '{n}'", "a.py", 3) for n in "xy"]
    assert key("In round 3", error=crashes[0]) == key("After a hit", error=crashes[1])


def test_a_lesson_groups_its_students_and_its_example_has_no_name():
    def student(mistake, earned):
        words = "It crashed with KeyError: 'Sample', at line 1 of sample_lab.py."
        fault = CheckResult("game.a", "A", "Game", Status.FAILED, earned, 4, words, mistake=mistake)
        fault.findings = [Finding("a.py", 1, "")]
        source = 'sample_hand = hand("SAMPLE")  # by S. Student'
        named = Identity(name="Sample Student")
        return with_one_fault(fault, source, student=named, program="sample_lab.py")

    results = [student("one", 0), student("two", 1), student("two", 0)]
    (lesson,) = lessons_of(results)
    assert (lesson.points, [len(each.cases) for each in lesson.commonest]) == (11, [2, 1])
    assert lesson.commonest[0].example.code == '…_hand = hand("…")'
    teach = re.search(r'(?s)id="teach".*?</section>', class_page(ClassResults(results)).decode())
    assert "KeyError" in teach[0]
    assert "sample" not in teach[0].lower()


@pytest.mark.parametrize(
    "kind, message, mistake, shown",
    [
        (CheckKind.GAME, "", "", "taken off by hand"),
        (CheckKind.GAME, "This is held up.", "", "taken off by hand"),
        (CheckKind.MANUAL, "Marked by a person.", "", "taken off by hand"),
        (CheckKind.GAME, "A tie lost.", "tie", "A tie lost."),
    ],
)
def test_a_lesson_says_why_points_that_were_set_by_hand_were_lost(kind, message, mistake, shown):
    fault = CheckResult("a.b", "A", "Game", Status.FAILED, 0, 4, message, kind=kind)
    fault.mistake, fault.override = mistake, Override(1, "See me, Sample.", "")
    page = class_page(ClassResults([with_one_fault(fault)])).decode()
    teach = re.search(r'(?s)id="teach".*?</section>', page)[0]
    assert (teach.count("3 points"), shown in teach, "Sample" in teach) == (1, True, False)


def test_the_class_page_names_no_overrides_file_but_the_one_in_use():
    waiting = with_one_fault(CheckResult("a.b", "A", "Game", Status.REVIEW, 0, 4))
    assert b"paste into <code>f.csv</code>" in class_page(ClassResults([waiting]), "f.csv")
    assert b"overrides.csv" not in class_page(ClassResults([waiting]))


def test_the_instructor_reads_of_the_student_and_quotes_stay():
    told = "Your game says 'You win' when you lose. Your instructor chose `your_move`."
    read = "Their game says 'You win' when they lose. You chose `your_move`."
    assert to_the_instructor(told) == read


def test_a_students_rubric_has_the_same_rules_and_no_directions(tmp_path):
    (tmp_path / "rubric.md").write_bytes(students_rubric(paths.RUBRIC))
    assert "To drop a check" in paths.RUBRIC.read_text(encoding="utf-8")
    assert "To drop a check" not in (tmp_path / "rubric.md").read_text(encoding="utf-8")
    theirs, whole = read_rubric(tmp_path / "rubric.md"), read_rubric(paths.RUBRIC)
    assert (theirs.points, theirs.house) == (whole.points, whole.house)
    assert (theirs.thresholds, theirs.deductions) == (whole.thresholds, whole.deductions)

"""Two markers, work that changes after a decision, and a rubric that changes under one."""

import io
import shutil

import pytest
from helpers import MANUAL_RUBRIC, ROOT, cli, stored, write

from grader.course import decisions
from grader.course.applying import apply_decisions
from grader.course.changes import read_history, today
from grader.course.decisions import Decision
from grader.course.overrides import Reader, together
from grader.results import CheckResult, ClassResults, Result, RowResult, write_json
from grader.rubric import read_rubric

HEADER = "id,check,points,comment,adjust,file,line,marker,digest,includes,free_days\n"
ROW = "Meets all requirements"
CODE = "one = 1\ntwo = 2\n"


@pytest.fixture(scope="module")
def rubric(tmp_path_factory):
    text = MANUAL_RUBRIC.replace(
        "| `manual.design` | 4 | Well designed |",
        "| `manual.design` | 2 | Well designed |\n| `manual.reflection` | 2 | Names a bug |",
    )
    return read_rubric(write(tmp_path_factory.mktemp("rubric"), {"r.md": text}) / "r.md")


@pytest.fixture
def work(rubric):
    """Work that earns 67, with criteria in a row of their own if they are asked for."""
    (title,) = (row.title for row in rubric.rows if row.manual)

    def make(code=CODE, writing="w", uploads="u", criteria=()):
        checks = [
            CheckResult("hand.aces", "Aces", "Hand", "passed", 67, 67),
            CheckResult("game.push", "Ties", "Game", "failed", 0, 3),
        ]
        by_hand = [CheckResult(id, id, "", "review", 0, 2, kind="manual") for id in criteria]
        rows = [RowResult(ROW, 70, checks), RowResult(title, 10, by_hand)]
        result = Result("a", 100, rows, sources={"b.py": code}, digest=decisions.short_hash(code))
        result.writing_digest, result.uploads_digest = writing, uploads
        return result

    make.row = title
    return make


@pytest.fixture
def decide(tmp_path, rubric, work):
    def run(*texts, result=None, history=None):
        reader, result = Reader(rubric, ["a"]), result or work()
        names = [f"{n}/overrides.csv" for n in range(len(texts))]
        write(tmp_path, {name: HEADER + text for name, text in zip(names, texts, strict=True)})
        files = [reader.read(tmp_path / name) for name in names]
        result.notes = apply_decisions(result, together(files), history or {})
        result.notes += reader.notes(files)
        return result

    return run


@pytest.mark.parametrize(
    "first, second, score, provisional",
    [
        ("a,,,No docstrings,-5,,,one", "a,,,no docstrings.,-5,,,two", 62, False),
        ("a,,,Unclear,-5,b.py,1,one", "a,,,Unclear,-5,b.py,2,two", 67, True),
        ("a,,,Unclear,-5,,,one", "a,,,Unclear,-3,,,two", 67, True),
        ("a,,,Unclear,-1,b.py,1,one\na,,,Unclear,-1,b.py,2,one", "", 65, False),
        ("a,,,Unclear,-5,,,one", "a,,,Too long,-5,,,two", 57, False),
        ("a,total,50,,,,,one", "a,game.push,3,,,,,two", 70, True),
        ("a,total,50", "a,game.push,3", 70, True),
        (f"a,{ROW},50,,,,,one", "a,game.push,3,,,,,two", 70, True),
        ("a,total,50,,,,,one", "a,game.push,3,,,,,One", 50, False),
        ("a,total,50,,,,,one\na,game.push,3", "", 50, False),
        ("a,game.push,1,,,,,one\na,game.push,3,,,,,one", "", 70, False),
        ("a,game.push,1,,,,,one\na,game.push,3,,,,,one\na,game.push,1,,,,,one", "", 68, False),
    ],
)
def test_two_markers(decide, first, second, score, provisional):
    result = decide(first, second)
    assert (result.score, result.needs_review) == (score, provisional)


def test_a_row_does_not_swallow_an_open_criterion_unless_it_says_so(decide, work):
    swallowing = decide(f'a,"{work.row}",6', result=work(criteria=["manual.design"]))
    assert swallowing.needs_review and "manual.design" in swallowing.unsettled[0]
    meant = decide(f'a,"{work.row}",6,,,,,,,manual.design', result=work(criteria=["manual.design"]))
    assert (meant.score, meant.needs_review) == (73, False)


@pytest.mark.parametrize(
    "cells, reopened_by",
    [
        ("game.push,3,,,,", {"code"}),
        ("manual.reflection,0,,,,", {"writing"}),
        ("manual.design,1,,,,", {"code", "writing"}),
        ("total,50,,,,", {"code", "writing", "uploads"}),
        (",,Late fix,-2,,", {"code", "writing", "uploads"}),
        ("program,,,,b.py,", {"uploads"}),
        (",,Words alone,,,", set()),
    ],
)
@pytest.mark.parametrize("written", ["at the desk", "by hand", "with the code's digest"])
def test_a_decision_is_reopened_by_a_change_in_what_it_rests_on(
    decide, work, tmp_path, cells, reopened_by, written
):
    criteria = ["manual.design", "manual.reflection"]
    digests = today(work())
    digest = {"at the desk": digests, "by hand": "", "with the code's digest": digests.code}
    line = f"a,{cells},,{digest[written]}"
    first = decide(line, result=work(criteria=criteria))
    assert first.unsettled == []
    write_json(ClassResults([first]), text := io.StringIO())
    history = read_history(write(tmp_path, {"results.json": text.getvalue()}) / "results.json")
    reopened = set()
    for part in ("code", "writing", "uploads"):
        later = work(criteria=criteria, **{part: "new"})
        if decide(line, result=later, history=history).unsettled:
            reopened.add(part)
    assert reopened == reopened_by


@pytest.mark.parametrize(
    "code, lines", [("zero = 0\n" + CODE, [3]), ("one = 1\nthree = 3\n", []), (CODE * 2, [])]
)
def test_a_comment_follows_its_line_or_is_held_back(decide, work, code, lines):
    digests = today(work(), Decision("a", "", None, "", line=2))
    result = decide(f"a,,,Why two?,,b.py,2,,{digests}", result=work(code))
    assert [comment.line for comment in result.comments] == lines
    assert any("held back" in note for note in result.notes) == (not lines)


def test_lines_that_a_changed_rubric_leaves_behind(decide, work):
    dropped = decide("a,manual.gone,4,Good,2")
    assert (dropped.score, dropped.needs_review, dropped.comments) == (67, False, [])
    assert 'no check or row "manual.gone"' in dropped.notes[0]
    for cells in ("game.push,9", "An old row,9"):
        misfit = decide(f"a,{cells},,,,,,{today(work())}")
        assert (misfit.score, misfit.needs_review) == (67, True)


def test_free_days_and_a_mark_for_everyone_who_is_absent(tmp_path, rubric):
    text = HEADER + "absent,total,0\nb,total,40\na,,,,,,,,,,2\n"
    file = Reader(rubric, ["a", "b", "c"]).read(write(tmp_path, {"o.csv": text}) / "o.csv")
    own = decisions.by_student(decisions.for_absent(file.decisions, ["b", "c"]))
    assert [[each.points for each in own[id]] for id in "abc"] == [[None], [40], [0]]
    assert [decisions.free_days(own[id]) for id in "ab"] == [2, 0]


def test_what_the_second_releases_desk_stored_still_holds(tmp_path):
    """The marks are those that its own Finish gave."""
    shutil.copytree(ROOT / "tests/released/desk", tmp_path, dirs_exist_ok=True)
    options = ["--rubric", "rubric.md", "--deadline", "2027-03-01", "--late-penalty", 10]
    cli("grade", "class.zip", "--overrides", "overrides.csv", *options, cwd=tmp_path)
    marks = stored(tmp_path / "report")
    found = {id: (each["score"], each["needs_review"]) for id, each in marks.items()}
    assert found == {"marked": (88.3, False), "twice": (96, False)}
    comments = [(each["text"], each["line"]) for each in marks["marked"]["comments"]]
    assert comments == [("Is this needed?", 5), ('Très bien, "mostly"', 0)]

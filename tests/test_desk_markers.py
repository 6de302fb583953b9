"""Two markers' files at one desk: what a click settles, and what reaches the student."""

import pytest
from helpers import FIXED_RUBRIC, SOLUTION, write

from grader.batch import Batch
from grader.course.changes import today
from grader.course.decisions import short_hash
from grader.course.request import Request
from grader.desk.actions import Actions
from grader.desk.marks import Marks

HEADER = "id,check,points,comment,adjust,line,digest\n"
MOVED = short_hash("DEALER_STANDS = 17")  # the digest of a line that is not the first


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    folder = write(
        tmp_path_factory.mktemp("markers"), {"class/a.py": SOLUTION, "ann.csv": "", "bob.csv": ""}
    )
    given = {"submissions": [str(folder / "class")], "rubric": [str(FIXED_RUBRIC)]}
    given["overrides"] = [str(folder / "ann.csv"), str(folder / "bob.csv")]
    return Marks(Batch(Request(folder / "report", given)), "")


def opened(marks, anns, bobs):
    """Return the actions on the one paper, once the two files hold these lines."""
    for path, lines in zip(marks.batch.paths, (anns, bobs), strict=True):
        path.write_text(HEADER + lines, encoding="utf-8")
    marks.refresh()
    paper = marks.papers[1]
    return Actions(marks, paper, [each.key for each in paper.own])


@pytest.mark.parametrize("line", [MOVED, "gone"], ids=["moved", "gone"])
@pytest.mark.parametrize(
    "action, score", [("remove_all", 100), ("remove", 100), ("confirm_all", 95), ("confirm", 95)]
)
def test_one_answer_settles_a_comment_that_two_markers_made(marks, line, action, score):
    same = f"a,,,Off by one,-5,1,old writing=w uploads=u line={line}"
    actions = opened(marks, same, same.replace("Off", "off"))
    paper = actions.paper
    assert (paper.score, paper.waits) == (95, True)
    getattr(actions, action)(*([] if action.endswith("all") else [paper.own[0].key]))
    assert (paper.score, paper.waits) == (score, False)
    actions.undo()
    assert (paper.score, paper.waits, len(paper.own)) == (95, True, 2)


def test_a_repeat_that_was_made_on_todays_work_is_not_removed_with_the_old(marks):
    fresh = f"a,,,Globals,-5,,{today(marks.papers[1].result)}"
    actions = opened(marks, "a,,,Globals,-5,,old", fresh)
    actions.remove_all()
    assert (actions.paper.score, actions.paper.waits) == (95, False)

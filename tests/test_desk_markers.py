"""Two markers' files at one desk: what a click settles, and what reaches the student."""

import re

import pytest
from helpers import FIXED_RUBRIC, SOLUTION, write

from grader.batch import Batch
from grader.course.changes import today
from grader.course.decisions import short_hash
from grader.course.request import Request
from grader.desk.actions import Actions
from grader.desk.app import Desk
from grader.desk.marks import Marks
from grader.desk.preferences import Preferences

HEADER = "id,check,points,comment,adjust,line,digest\n"
ROW = "Meets all requirements"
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


@pytest.mark.parametrize(
    "anns, bobs, shown, left",
    [
        ("total,90", "total,50", "whole late row check other", "late row check other line"),
        ("game.push,3", "total,50", "whole late row check other", "late other line"),
        ("game.push,3", "game.push,1", "whole late row check", "late other line"),
        ("total,90", "game.push,1", "whole late row check", "late other line"),
        (f"{ROW},60", f"{ROW},50", "whole late row check other", "late check other line"),
    ],
)
@pytest.mark.parametrize("unticked", [False, True])
def test_a_losers_comments_are_shown_and_the_ticked_ones_go(
    marks, anns, bobs, shown, left, unticked
):
    comments = f"a,,,whole\na,,,late,-1\na,{ROW},,row\na,game.push,,check\n"
    comments += "a,hand.aces,,other\na,,,line,,1\n"
    actions = opened(marks, f"a,{anns}\na,,,kept", f"a,{bobs}\n{comments}")
    paper = actions.paper
    client = Desk(marks, Preferences(marks.batch.out, ""), "token").app.test_client()
    page = client.get("/token/paper/1").text
    boxes = re.findall(r'(?s)name="goes" value="(\w+)"( checked)?>.*?“(\w+)”', page)
    assert {words for _, _, words in boxes} == {"kept", *shown.split()}
    form = {"do": "keep", "clash": 0, "digest": str(today(paper.result))}
    form["side"] = 1 if bobs == "total,50" and not anns.startswith("total") else 0
    form["goes"] = [key for key, checked, _ in boxes if checked and not unticked]
    client.post("/token/paper/1", data=form | {"seen": " ".join(actions.seen)})
    stays = "whole late row check other line" if unticked else left
    assert [each.text for each in paper.result.comments] == ["kept", *stays.split()]
    assert not paper.waits

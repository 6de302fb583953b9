"""The desk writes into the instructor's own file, and loses nothing of it."""

import os

import pytest
from helpers import RUBRIC, write

from grader.course.decisions import Decision
from grader.course.overrides import Reader, read_overrides
from grader.desk.files import Conflict, Files
from grader.errors import InputError

NEW = Decision("007", "game.push", 1.5, '=Café; "so", so', -0.5, "a b.py", 3, digest="abc")
OLD = "id,check,points,comment\n007,hand.aces,2,Half\n"


def opened(tmp_path, text):
    path = write(tmp_path, {"o.csv": text}) / "o.csv"
    return path, Files([path], Reader(RUBRIC, ["007"]))


@pytest.mark.parametrize(
    "text, untouched",
    [
        ("", ""),
        (OLD.strip(), "007,hand.aces,2,Half\n"),
        (OLD + "007,game.deal,1,Good, mostly\nother,total,5,Not, here\n", "007,hand.aces,2,Half\n"),
        (
            "\ufeffID;Check;Points;Comment\r\n\r\n7;Hand.Aces;2,5;Good\r\n",
            "7;Hand.Aces;2,5;Good\r\n",
        ),
        (
            'Lab 6\nComment,Mine,Points,Check,Id\n"Two\nlines",x,2,hand.aces,007\n',
            '"Two\nlines",x,2',
        ),
        (OLD + OLD.replace("2,Half", "1,"), OLD),
    ],
)
def test_a_decision_goes_in_and_out_of_a_file_as_people_save_it(tmp_path, text, untouched):
    path, files = opened(tmp_path, text)
    before = files.decisions
    files.change([], [(path, NEW)])
    assert read_overrides(path, RUBRIC, ["007"]) == [*before, NEW]
    saved = path.read_bytes().decode()
    assert saved.startswith("\ufeff") and untouched in saved and "'=Café" in saved
    files.change([(path, NEW)], [])
    assert read_overrides(path, RUBRIC, ["007"]) == before


def test_a_clash_that_is_put_back_is_still_a_clash(tmp_path):
    path, files = opened(tmp_path, OLD)
    files.change([], [(path, Decision("007", "hand.aces", 0, ""))])
    assert [each.points for each in read_overrides(path, RUBRIC, ["007"])] == [2, 0]


def test_an_edit_at_the_last_moment_is_not_overwritten(tmp_path):
    path, files = opened(tmp_path, OLD)
    write(tmp_path, {"o.csv": OLD + "007,total,50,\n"})
    with pytest.raises(Conflict):
        files.change([], [(path, NEW)])
    assert path.read_text() == OLD + "007,total,50,\n"


def test_a_locked_file_stays_whole_and_nothing_is_confirmed(tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "in use")

    path, files = opened(tmp_path, OLD)
    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(InputError, match="Nothing was saved.*Excel"):
        files.change([], [(path, NEW)])
    assert (path.read_text(), os.listdir(tmp_path), len(files.decisions)) == (OLD, ["o.csv"], 1)

"""Overrides, lateness and similarity."""

import re

import pytest
from helpers import ROOT, RUBRIC, SOLUTION, cli, edited, stored, write

from grader.course.decisions import Decision
from grader.course.lateness import LatePolicy, apply_lateness, parse_deadline
from grader.course.overrides import read_overrides
from grader.course.similarity import compare
from grader.errors import InputError
from grader.results import CheckResult, Result, RowResult
from grader.submission import Identity
from tools import corpus

HEADER = "id,check,points,comment\n"


def test_overrides_settle_a_review_last_and_notice_a_changed_file(tmp_path):
    unreadable = (ROOT / "examples/results-in-code-words.py").read_bytes()
    work = write(tmp_path / "class", {"a.py": unreadable, "b.py": SOLUTION, "c.py": ""})
    lines = "a,Meets all requirements,68,Read by hand\nb,hand.aces,1,Half\nc,total,50,Extension granted\n"
    call = [
        "grade",
        work,
        "--out",
        tmp_path / "out",
        "--overrides",
        write(tmp_path, {"o.csv": HEADER + lines}) / "o.csv",
    ]

    def regrade():
        cli(*call)
        marks = [
            (each["score"], each["needs_review"]) for each in stored(tmp_path / "out").values()
        ]
        return marks, (tmp_path / "out/index.html").read_text(encoding="utf-8").count(
            "has changed since"
        )

    assert regrade() == ([(98, False), (97, False), (50, False)], 0)
    assert "Extension granted" in (tmp_path / "out/students/c.html").read_text(encoding="utf-8")
    write(work, {"a.py": unreadable + b"\nBLACKJACK = 21\n", "b.py": edited("Please", "Kindly")})
    assert regrade()[1] == regrade()[1] == 2


@pytest.mark.parametrize(
    "text",
    [
        HEADER + '007,hand.aces,2.5,"Good, mostly"\n',
        HEADER + "007,hand.aces,2.5,Good, mostly\n",
        "\ufeffID;Check;Points;Comment\r\n\r\n7;Hand.Aces;2,5;Good, mostly\r\n",
        'Lab 6 decisions\nComment,Points,Check,Id\n"Good, mostly",2.5,hand.aces,007\n',
    ],
)
def test_overrides_as_spreadsheets_save_them(tmp_path, text):
    decisions = read_overrides(write(tmp_path, {"o.csv": text}) / "o.csv", RUBRIC, ["007"])
    assert decisions == [Decision("007", "hand.aces", 2.5, "Good, mostly")]


@pytest.mark.parametrize(
    "line, words",
    [
        ("a,hand.ace,1,", 'Did you mean "hand.aces"'),
        ("a,hand.aces,5,", "from 0 to 4"),
        ("a,total,-1,", "from 0 to 100"),
        ("a,total,nan,", "not a number"),
        ("a,hand.aces,2,5,half", "too many cells"),
        ("a,game.push,2,", "line 2 already"),
    ],
)
def test_a_wrong_override_names_its_line(tmp_path, line, words):
    path = write(tmp_path, {"o.csv": f"{HEADER}a,game.push,1,\n{line}\n"}) / "o.csv"
    with pytest.raises(InputError, match=f"line 3: .*{words}"):
        read_overrides(path, RUBRIC, ["a"])


@pytest.mark.parametrize(
    "student, deadline, lateness, score",
    [
        (Identity(submitted="2027-03-01T23:59:30"), "2027-03-01", "", 80),
        (Identity(submitted="2027-03-01T17:01:00"), "2027-03-01T17:00", "Late by 1 day", 72),
        (Identity(submitted="2027-03-03T09:00:00-08:00"), "2027-03-01", "Late by 2 days", 64),
        (
            Identity(submitted="2027-03-01T10:00:00-08:00"),
            "2027-03-01T17:00+00:00",
            "Late by 1 day",
            72,
        ),
        (Identity(submitted="2028-03-01T00:00:00"), "2027-03-01", "Late by 366 days", 0),
        (Identity(system="canvas", late=True), "2027-03-01", "Late", 72),
        (Identity(), "2027-03-01", "", 80),
    ],
)
def test_lateness(student, deadline, lateness, score):
    row = RowResult("All", 100, [CheckResult("x", "", "", "failed", 80, 100)])
    result = Result("a", 100, [row], student)
    apply_lateness([result], LatePolicy(parse_deadline(deadline), 10))
    assert (result.lateness, result.score) == (lateness, score)


def test_a_renamed_copy_is_the_only_pair_among_independent_programs():
    starter = (ROOT / "starter/blackjack.py").read_text(encoding="utf-8")
    renamed = re.sub(r"\b(total|pack|player|dealer|yours|theirs|held|score)\b", r"my_\1", SOLUTION)
    sources = corpus.correct() | {"original": SOLUTION, "copy": renamed, "x": starter, "y": starter}
    (pair,) = compare(
        [Result(name, 100, [], sources={"b.py": text}) for name, text in sources.items()]
    ).pairs
    assert (pair.ids, pair.share > 0.9) == (("original", "copy"), True)
    assert SOLUTION.split("\n").index("            total -= 10") + 1 in pair.lines[0]


def test_a_moved_block_is_matched_with_its_new_place():
    start, end = SOLUTION.index("class deck"), SOLUTION.index("class hand")
    moved = SOLUTION[:start] + SOLUTION[end:] + SOLUTION[start:end]
    texts = {"a": SOLUTION, "b": moved}
    (pair,) = compare([Result(id, 100, [], sources={"b.py": texts[id]}) for id in texts]).pairs
    here, there = (text[: text.index("def shuffle")].count("\n") + 1 for text in texts.values())
    assert [c <= there <= d for a, b, c, d in pair.blocks if a <= here <= b] == [True]

"""Marks go into the right cells of a gradebook, and nothing else changes."""

import downloads
import pytest
from downloads import GRADEBOOKS, write

from grader.course.gradebook import Mark, fill
from grader.errors import InputError
from grader.intake import read_class
from grader.sheets import parse_number, read_sheet
from grader.submission import Identity

CANVAS = GRADEBOOKS["canvas"]
LATE = Identity("uploadlate", "canvas", "101")


def mark(student=LATE, score=87.5, review=False, id=""):
    return Mark(id or student.system_id, student, score, 100, review)


@pytest.fixture
def saved(tmp_path):
    return lambda text: write(tmp_path, {"book.csv": text.encode()}) / "book.csv"


@pytest.fixture
def filled(saved):
    """Fill a gradebook whose {} are blank, check that they become `cells`, and give the notes."""

    def check(book, marks, cells, column=None):
        result = fill(saved(book.replace("{}", "")), marks, column)
        assert result.data.decode() == book.format(*cells)
        return result.notes

    return check


@pytest.mark.parametrize("system", GRADEBOOKS)
def test_from_the_download_to_the_gradebook(tmp_path, filled, system):
    submissions = read_class(write(tmp_path / "class.zip", getattr(downloads, system)()))
    marks = [mark(each.student, 100 if each.modules else 87.5) for each in submissions]
    assert filled(GRADEBOOKS[system], marks, ["17.5", "20"]) == []


@pytest.mark.parametrize("system", GRADEBOOKS)
@pytest.mark.parametrize(
    "late",
    [
        mark(Identity("Other Name", "gradescope", "101", "late@example.edu")),
        mark(Identity(), id="upload_late"),
    ],
)
def test_marks_from_elsewhere_match_by_school_id_or_name(filled, system, late):
    [note] = filled(GRADEBOOKS[system], [late], ["17.5", ""])
    assert "Files" in note and "no submission was matched" in note


def test_a_translated_worksheet_with_decimal_commas(filled):
    book = (
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar\n"
        'Teilnehmer/in101,Late Upload,Abgegeben,{},"10,00",Ja\n'
    )
    filled(book, [mark(Identity("", "moodle", "101"))], ['"8,75"'])


def test_a_file_that_excel_saved_again(filled):
    book = "sep=;\r\nMy class;\r\n;\r\nUsername;Lab [Total Pts: 7,5 Score] |1\r\n\r\n7;{}\r\n;"
    filled(book, [mark(Identity("", "blackboard", "007"), 50)], ["3,75"])


def test_a_remark_below_the_header_hides_nobody(filled):
    book = GRADEBOOKS["moodle"].replace('comments"\n', 'comments"\nSection A,,,,points\n')
    filled(book, [mark(Identity("", "moodle", "101"))], ["17.5", ""])


def test_a_row_that_stops_short_is_padded(saved):
    result = fill(saved("Student,ID,Section,Lab (1)\n,101"), [mark()])
    assert result.data.endswith(b"\n,101,,87.5")
    assert result.notes == ['"Lab" states no maximum, so the marks are not scaled.']


def test_an_id_that_is_missing_never_falls_back_on_the_name(filled):
    notes = filled(CANVAS, [mark(Identity("Late Upload", "canvas", "999"))], ["", ""])
    assert notes[0] == "Late Upload (999): not in the gradebook, so the mark was not entered."


@pytest.mark.parametrize(("second_row", "ids"), [("Upload,Late", ["1-7"]), ("B,A", ["1-7", "2-7"])])
def test_a_shared_name_matches_nobody(filled, second_row, ids):
    book = GRADEBOOKS["brightspace"].replace("Files,Two", second_row)
    marks = [mark(Identity("Late Upload", "brightspace", id)) for id in ids]
    assert "shares a name" in filled(book, marks, ["", ""])[0]


def test_an_open_review_stays_blank_and_a_zero_is_entered(filled):
    marks = [mark(review=True), mark(Identity("", "canvas", "102"), 0)]
    assert filled(CANVAS, marks, ["", "0"]) == [
        "uploadlate (101): left blank until the review is settled."
    ]


def test_an_earlier_mark_is_replaced_with_a_note_and_an_excuse_is_kept(saved):
    marks = [mark(), mark(Identity("", "canvas", "102"))]
    result = fill(saved(CANVAS.format("3.00", "EX")), marks)
    assert (result.data.decode(), result.column) == (CANVAS.format("17.5", "EX"), "Blackjack (8)")
    assert result.notes == [
        "uploadlate (101): 17.5 replaces the earlier mark of 3.00.",
        "102: excused in the gradebook, and left so.",
    ]


@pytest.mark.parametrize("column", ["lab 1", "Lab 1 (8)"])
def test_the_column_can_be_named(filled, column):
    book = CANVAS.replace("Quiz", "Lab 10").replace("Blackjack", "Lab 1")
    filled(book, [mark()], ["17.5", ""], column)


@pytest.mark.parametrize(
    ("book", "column", "message"),
    [
        (CANVAS.replace("Blackjack", "Lab"), None, r'--column NAME from: "Quiz \(7\)", "Lab'),
        (CANVAS.replace("Quiz", "Blackjack quiz"), None, "several columns"),
        (CANVAS, "Poker", 'no column "Poker"'),
        ("Student,ID,Section\n", None, "no column for marks"),
        (GRADEBOOKS["moodle"].replace("20.00", "Pass"), None, "not a plain number"),
        ("id,score\nlab6,1\n", None, "not a gradebook"),
        ("", None, "not a gradebook"),
        ('Student,ID\n"open,1\nx,2\n', None, "line 2: a quote"),
    ],
)
def test_an_unusable_gradebook(saved, book, column, message):
    with pytest.raises(InputError, match=message):
        fill(saved(book), [mark()], column)


def test_a_file_that_is_not_utf8_names_the_fix(tmp_path):
    write(tmp_path, {"book.xls": CANVAS.encode("utf-16")})
    with pytest.raises(InputError, match="CSV UTF-8"):
        read_sheet(tmp_path / "book.xls")


@pytest.mark.parametrize("delimiter", ",;\t")
def test_rows_know_their_lines(saved, delimiter):
    text = '\ufeffid|points\r\n\r\n|\r\n a |"1,5\r\n"\r\nb|2'.replace("|", delimiter)
    rows = [(row.line, row.cells) for row in read_sheet(saved(text)).rows]
    assert rows == [(1, ["id", "points"]), (4, ["a", "1,5"]), (6, ["b", "2"])]


def test_numbers():
    numbers = {"7": 7, " 7,5": 7.5, "\u22122": -2, "1,000.50": 1000.5, "1.000,50": 1000.5}
    assert {text: parse_number(text) for text in numbers} == numbers
    assert {parse_number(text) for text in ("", "nan", "inf", "1,000", "1.2.3", "5%")} == {None}

"""What each kind of line in the overrides does, with no desk."""

import csv
import io
import zipfile

import downloads
import pytest
from helpers import ROOT, RUBRIC, SOLUTION, cli, edited, stored, write

from grader.course.applying import apply_decisions
from grader.course.lateness import LatePolicy, apply_lateness, parse_deadline
from grader.course.overrides import Reader, together
from grader.errors import InputError
from grader.reports.pages import student_page
from grader.reports.spreadsheet import grades_csv
from grader.results import CheckResult, Result, RowResult
from grader.submission import Identity

HEADER = "id,check,points,comment,adjust,file,line,due,marker,digest\n"
SHORT = "id,check,points,comment\n"
ROW = "Meets all requirements"


def work(status="failed"):
    """A mark of 59: game.push has earned nothing, and lab.runs has taken 8."""
    checks = [
        CheckResult("hand.aces", "Aces", "Hand", "passed", 67, 67),
        CheckResult("game.push", "Ties", "Game", status, 0, 3, "About a tie."),
        CheckResult("lab.runs", "Runs", "Lab", "failed", -8, 0, "A colon."),
    ]
    sources = {"b.py": "one = 1\ntwo = 2\n"}
    return Result("a", 100, [RowResult(ROW, 70, checks)], sources=sources, digest="abc")


@pytest.fixture
def decide(tmp_path):
    def run(*texts, result=None):
        reader, result = Reader(RUBRIC, ["a"]), result or work()
        names = [f"{n}.csv" for n in range(len(texts))]
        write(tmp_path, dict(zip(names, texts, strict=True)))
        files = [reader.read(tmp_path / name) for name in names]
        apply_decisions(result, together(files), {})
        result.notes = reader.notes(files)
        return result

    return run


@pytest.mark.parametrize(
    "lines, score, provisional",
    [
        ("a,,,Well done", 59, False),
        ("a,Extensions,,Extensions,5", 64, False),
        ("a,,,,+2\na,game.push,,Late fix,-0.5", 60.5, False),
        ("a,total,100,,3", 103, False),
        ("a,,,,-100", 0, False),
        ("a,lab.runs,0", 67, False),
        ("a,lab.runs,-4", 63, False),
        ("a,total,+5", 5, True),
        ("a,game.push,3,,,,,,,abc", 62, False),
        ("a,game.push,3,,,,,,,older", 62, True),
        ("a,,,,2,,,,,older", 61, True),
        ("a,,,Words alone,,,,,,older", 59, False),
        ("a,game.push,3,,,,,,first\na,game.push,1,,,,,,second", 59, True),
        ("a,game.push,3,,,,,,first\na,game.push,3,,,,,,second", 62, False),
    ],
)
def test_a_line_gives_its_mark(decide, lines, score, provisional):
    result = decide(HEADER + lines)
    assert (result.score, result.needs_review) == (score, provisional)


@pytest.mark.parametrize(
    "text, words",
    [
        (SHORT + "a,game.push,3,Checked by hand.a,game.deal,2,Checked by hand.", "pasted"),
        (SHORT + 'a,game.push,3,"Good, mostly"a,total,50,', "pasted"),
        (SHORT + "other,game.push,3,Fine a,,,A comment", "pasted"),
        (SHORT + "a,total,50,Fineid,check,points,comment", "pasted"),
        (HEADER + "a,game.push,3,Fine.a,game.deal,2,Fine.", "pasted"),
        (HEADER + "a,lab.runs,8", "from -8 to 0"),
        (HEADER + "a,total,-5", "use adjust"),
        (HEADER + "a,,5", "no check or row"),
        (HEADER + "a,game.push", "decides nothing"),
        (HEADER + "a,,,,,,,3/5/2027", "2027-03-01"),
        (HEADER + "a,,,Here,,b.py,two", "number of a line"),
        (HEADER + "a,program,,Choose", "column file"),
    ],
)
def test_a_wrong_line_is_refused(decide, text, words):
    with pytest.raises(InputError, match=f"line 2: .*{words}"):
        decide(text)


def test_two_files_both_count_and_a_clash_names_both(decide):
    result = decide(SHORT + "a,game.push,3,\na,lab.runs,0,", SHORT + "a,game.push,1,")
    assert (result.score, result.needs_review) == (67, True)
    assert "3 (0.csv) against 1 (1.csv)" in result.unsettled[0]


def test_joined_files_and_other_classes_give_notes(decide):
    second = "\ufeffComment,Adjust,Id,Check,Points\nExtra,2,a,,\nExtra,2,a,,\n,,b,total,9\n"
    result = decide(SHORT + "a,game.push,3,\n" + second)
    assert (result.score, result.needs_review) == (64, False)
    for note, words in zip(result.notes, ["on line 3", '"b" is not', "count once"], strict=True):
        assert words in note


def test_comments_reach_the_rubric_and_the_line(decide):
    lines = "a,,,On <all>\na,game.push,,On ties\na,,,On two,-1,b.py,2\na,,,Gone,,b.py,1,,,older"
    page = student_page(result := decide(HEADER + lines)).decode()
    table = page[page.index('class="rubric"') : page.rindex("</table>")]
    assert "On ties" in table
    assert page.index("On &lt;all&gt;") < page.index("On two") < page.index("The rubric")
    assert "Gone" not in page
    assert "On two" in page[page.rindex("</table>") :]
    assert [each.line for each in result.comments] == [0, 0, 2]


@pytest.mark.parametrize("line", ["a,total,80,", f"a,{ROW},60,", "a,game.push,1,\na,lab.runs,-8,"])
def test_a_page_asks_for_nothing_that_was_settled(decide, line):
    page = student_page(decide(SHORT + line, result=work("review"))).decode()
    shown = page[page.index("<body") :]
    assert [words for words in ("? review", "for review", "Fix this first") if words in shown] == []


def test_a_total_leaves_no_late_penalty_in_the_spreadsheet(decide):
    late = work()
    late.late_percent = 10
    text = grades_csv([decide(HEADER + "a,total,70,,2", result=late)]).decode()
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["score"], row["late_penalty"], row["adjustment"]) == ("72", "0", "2")


@pytest.mark.parametrize(
    "student, due, percent",
    [
        (Identity(submitted="2027-03-04T09:00:00"), "2027-03-04", 0),
        (Identity(submitted="2027-03-04T09:00:00"), "2027-03-03T17:00", 10),
        (Identity(system="canvas", late=True), "2027-03-03", 0),
    ],
)
def test_an_extension_is_the_students_own_deadline(student, due, percent):
    result = Result("a", 100, [], student, due=due)
    notes = apply_lateness([result], LatePolicy(parse_deadline("2027-03-01"), 10))
    assert (result.late_percent, bool(notes)) == (percent, student.late)


def test_choices_feedback_and_an_unused_file(tmp_path):
    wrong = edited("DEALER_STANDS = 17", "DEALER_STANDS = 18")
    files = {
        "Lab_twice_attempt_2027-03-01-09-00-00_blackjack.py": SOLUTION,
        "Lab_twice_attempt_2027-03-03-09-00-00_blackjack.py": wrong,
        "Lab_rivals_attempt_2027-03-01-09-00-00_blackjack.py": wrong,
        "Lab_rivals_attempt_2027-03-01-09-00-00_other.py": SOLUTION,
        "Lab_gone_attempt_2027-03-01-09-00-00_blackjack.py": SOLUTION,
        "Lab_unread_attempt_2027-03-01-09-00-00_b.py": (
            ROOT / "examples/results-in-code-words.py"
        ).read_bytes(),
    }
    downloads.write(tmp_path / "class.zip", files)
    first = "twice,program,,,,attempt of 2027-03-03T09:00:00\ngone,program,,,,lost.py\n"
    second = "rivals,program,,,,blackjack.py\n"
    write(tmp_path, {"1.csv": HEADER + first, "2.csv": HEADER + second, "overrides.csv": SHORT})
    options = ["--overrides", "1.csv", "--overrides", "2.csv", "--deadline", "2027-03-01"]
    run = cli("grade", "class.zip", *options, "--late-penalty", 10, cwd=tmp_path)
    marks = stored(tmp_path / "report")
    assert {id for id in marks if marks[id]["needs_review"]} == {"gone", "unread"}
    assert (marks["twice"]["score"], marks["rivals"]["score"]) == (77.6, 97)
    with zipfile.ZipFile(tmp_path / "report/feedback.zip") as feedback:
        assert sorted(feedback.namelist()) == ["rivals.html", "twice.html"]
    for words in ("left out of feedback.zip: 2", "overrides.csv was not used", '"lost.py" was'):
        assert words in run.stdout

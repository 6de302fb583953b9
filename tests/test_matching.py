"""Groups, rosters and maximums: each row gets its own mark, in a form that its system takes."""

import csv
import io
import zipfile

import pytest
from downloads import GRADEBOOKS
from helpers import SOLUTION, cli, write

from grader.course.feedback import for_moodle
from grader.course.gradebook import Mark, fill
from grader.course.roster import apply_roster, read_roster
from grader.errors import InputError
from grader.results import Result
from grader.submission import Identity, Submission

ENGLISH = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
GERMAN = "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung\n"
MEMBERS = (
    "Participant 1,First Member,Submitted,{0},,100\n"
    "Participant 2,Other Member,Submitted,{1},,100\n"
    "Participant 3,Third Member,Submitted,{0},,100\n"
)


def moodle(name, id, score):
    return Mark(id or name, Identity(name, "moodle", id), score, 100, False)


@pytest.fixture
def entered(tmp_path):
    def cells(book, marks, column=-2):
        filled = fill(write(tmp_path, {"book.csv": book}) / "book.csv", marks)
        rows = list(csv.reader(io.StringIO(filled.data.decode())))
        return [row[column] for row in rows[1:]], " ".join(filled.notes)

    return cells


@pytest.mark.parametrize("header", [ENGLISH, GERMAN], ids=["en", "de"])
@pytest.mark.parametrize(
    "group, folder, id",
    [
        ("Group A", "Group A", "2"),
        ("Hit_or/Stand: Q&A", "Hit orStand Qamp;A", "2"),
        ("Other Member", "Other Member", "7"),
        ("Default group", "Default group", ""),
    ],
)
def test_each_member_gets_their_own_groups_mark(entered, header, group, folder, id):
    marks = [moodle(folder, id, 90), moodle("Aces", "1", 50)]
    assert entered(header + MEMBERS.format(group, "Aces"), marks) == (["90", "50", "90"], "")


@pytest.mark.parametrize(
    "book", [ENGLISH + MEMBERS.format("B", "C"), GRADEBOOKS["moodle"]], ids=["renamed", "none"]
)
def test_a_group_that_no_row_names_gets_nobodys_row(entered, book):
    book = book.replace("{}", "").replace("102", "2")
    cells, notes = entered(book, [moodle("Group A", "2", 90)], column=4)
    assert (set(cells), "no row's Group column names it" in notes) == ({""}, True)


def test_a_renamed_group_is_not_taken_for_a_participant_whatever_its_name(entered):
    cells, _ = entered(ENGLISH + MEMBERS.format("B", "C"), [moodle("High Rollers", "2", 90)])
    assert cells == ["", "", ""]


def test_an_older_moodle_names_each_members_copy(entered):
    marks = [moodle("Group A-First Member", "1", 90), moodle("Group B-Other Member", "2", 50)]
    assert entered(ENGLISH + MEMBERS.format("Group A", "Group B"), marks)[0] == ["90", "50", ""]


def test_only_a_group_column_makes_partners(tmp_path):
    def partners(book):
        students = [moodle("First Member", "1", 0), moodle("Third Member", "3", 0)]
        results = [Result(each.id, 100, [], each.student) for each in students]
        for_moodle(results, fill(write(tmp_path, {"b.csv": book}) / "b.csv", students))
        return [each.student.group for each in results]

    book = ENGLISH + MEMBERS.format("A", "B")
    assert (partners(book), partners(book.replace("Group", "Marker"))) == (["A", "A"], ["", ""])


def test_a_pdf_finds_its_students_row_unless_their_program_has(entered):
    book = ENGLISH + MEMBERS.format("", "")
    scores = {"First Member.pdf": 10, "Other Member.pdf": 20, "Other Member": 30}
    marks = [Mark(id, Identity(), score, 100, False) for id, score in scores.items()]
    assert entered(book, marks)[0] == ["10", "30", ""]


def test_anonymous_marking_matches_by_number(entered):
    book = "Identifier,Status,Grade,Maximum Grade\nParticipant 5,Submitted,,100\n"
    assert entered(book, [moodle("Participant", "5", 90)]) == (["90"], "")


def test_feedback_reaches_the_members_and_nobody_else(tmp_path):
    folders = {"Group A_2": SOLUTION, "Group B_1": "pass"}
    work = write(
        tmp_path / "in", {f"{k}_assignsubmission_file/a.py": v for k, v in folders.items()}
    )
    book = write(tmp_path, {"b.csv": ENGLISH + MEMBERS.format("Group A", "Group B")}) / "b.csv"

    def feedback(*flags):
        said = cli("grade", work, "--out", tmp_path / "out", *flags).stdout
        with zipfile.ZipFile(tmp_path / "out/feedback.zip") as pages:
            return {name: b"Group A" in pages.read(name) for name in pages.namelist()}, said

    assert feedback("--gradebook", book)[0] == {
        "First Member_1_assignsubmission_file/feedback.html": True,
        "Other Member_2_assignsubmission_file/feedback.html": False,
        "Third Member_3_assignsubmission_file/feedback.html": True,
    }
    pages, said = feedback("--forget", "gradebook")
    assert ({*pages}, "look like groups" in said) == ({"1.html", "2.html"}, True)


@pytest.mark.parametrize(
    "system, cell", [("moodle", 20), ("brightspace", 20), ("canvas", 21), ("blackboard", 21)]
)
def test_a_mark_above_the_maximum(tmp_path, system, cell):
    book = write(tmp_path, {"b.csv": GRADEBOOKS[system].format("", "")}) / "b.csv"
    filled = fill(book, [Mark("a", Identity("Late Upload"), 105, 100, False)])
    assert filled.data.decode() == GRADEBOOKS[system].format(cell, "")
    assert ("earned 21, and the maximum of 20" in filled.notes[0]) == (cell == 20)


def test_a_brightspace_student_id_tells_namesakes_apart(entered):
    book = GRADEBOOKS["brightspace"].replace("{}", "").replace("Files,Two", "Upload,Late")
    student = Identity("Late Upload", "brightspace", "1-7", school_id="0102")
    assert entered(book, [Mark("1-7", student, 50, 100, False)])[0] == ["", "10"]


def test_a_roster_knows_handles_that_end_alike_and_groups(tmp_path, entered):
    text = "\ufeffIdentifier;GitHub Username;group_name\n1;dash;\n2;Two-Dash;\n3;c;Aces High\n4;;Aces High\n"
    names = ["lab-6-dash", "lab-6-two-dash", "lab-6-no-dash", "lab-6-aces-high"]
    clones = [Submission(name) for name in names]
    notes = apply_roster(clones, read_roster(write(tmp_path, {"r.csv": text}) / "r.csv"))
    assert notes == ["Roster: lab-6-no-dash matches no handle or group."]
    book = "Username,Lab [Total Pts: 100 Score] |1\n1,\n2,\n3,\n4,\n"
    marks = [Mark(each.id, each.student, n, 100, False) for n, each in enumerate(clones, 1)]
    assert entered(book, marks, -1)[0] == ["1", "2", "4", "4"]


@pytest.mark.parametrize(
    "text, words",
    [
        ("a,b\n", "not a roster"),
        ("identifier,github_username\n", "names no student"),
        ("identifier,github_username\n1,a\n2,A\n", "line 3"),
    ],
)
def test_an_unusable_roster(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        read_roster(write(tmp_path, {"r.csv": text}) / "r.csv")

"""A class keeps its settings and its report from run to run, and says whose mark moved."""

import csv
import shutil
import subprocess
import zipfile

import downloads
import pytest
from helpers import FIXED_RUBRIC, ROOT, RUBRIC_TEXT, stored, write

from grader import batch
from grader.cli import main
from grader.marking import unmarked

GOOD, HALF = downloads.GAME + b"# good\n", downloads.GAME + b"# half\nhalf = 1\n"
LATE = ["--deadline", "2027-03-01", "--late-penalty", "10"]
BOOK = "Last Name,Username,Lab [Total Pts: 100 Score] |3\nEarly,early,\nLate,late,\nGone,gone,\n"
HEADER = "id,check,points,comment,free_days\n"
CANVAS = "Student,ID,SIS Login ID,Section,Lab (8)\nPoints Possible,,,,100\n"
WORKSHEET = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission)\n"
)


def marked_by_its_comment(submissions, rubric, *_):
    """In place of the slow grading: GOOD earns every point, and any other work half."""
    results = []
    for work in submissions:
        result = unmarked(work, rubric, "")
        is_good = b"# good" in work.files.get(work.program, b"")
        for check in result.checks:
            check.earned = check.max_score if is_good else check.max_score / 2
        results.append(result)
    return results


def attempt(id, day, work=GOOD):
    return {f"Lab_{id}_attempt_2027-03-0{day}-09-00-00_blackjack.py": work}


@pytest.fixture
def here(tmp_path, monkeypatch):
    """A course's folder, with a download of two students and a gradebook of three."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    monkeypatch.setattr(batch, "grade_class", marked_by_its_comment)
    downloads.write(tmp_path / "class.zip", attempt("early", 1) | attempt("late", 3))
    return write(tmp_path, {"book.csv": BOOK})


@pytest.fixture
def grade(here, capsys):
    def run(*words, status=0):
        assert main(["grade", "--rubric", str(FIXED_RUBRIC), *words]) == status
        said = capsys.readouterr()
        return said.out + said.err

    return run


def entered(report):
    with open(report / "gradebook.csv", encoding="utf-8-sig", newline="") as file:
        return [row[-1] for row in csv.reader(file)][1:]


def scores(report):
    return {id: each["score"] for id, each in stored(report).items()}


def test_a_later_run_uses_the_settings_and_says_so(here, grade):
    grade("class.zip", *LATE, "--gradebook", "book.csv")
    for words in ["class.zip"], []:
        said = grade(*words)
        assert entered(here / "report") == ["100", "80", ""]
        assert "deadline 2027-03-01; late-penalty 10" in said and "No mark has moved" in said


def test_a_flag_changes_a_setting_and_forget_clears_one(here, grade):
    grade("class.zip", *LATE)
    said = grade("--late-penalty", "5")
    assert "Changed late-penalty from 10 to 5" in said
    assert "late: from 80 to 90 (the late penalty went from 20% to 10%)" in said
    assert "went from 20% to 10%" in (here / "report/index.html").read_text(encoding="utf-8")
    assert "Cleared deadline" in grade("--forget", "deadline")
    grade()
    assert scores(here / "report")["late"] == 100
    assert "there is no dealine" in grade("--forget", "dealine", status=2)


def test_the_settings_file_can_be_edited_and_moved_with_its_course(here, grade, monkeypatch):
    grade("class.zip", *LATE, "--gradebook", "book.csv")
    moved = shutil.copytree(here, here.with_name(here.name + "-moved"))
    (here / "book.csv").unlink()
    assert 'book.csv, which is this class\'s "gradebook"' in grade(status=2)
    file = moved / "report/class-settings.txt"
    file.write_text("\ufeff" + file.read_text() + "Late_Cap=15\r\n", encoding="utf-8")
    monkeypatch.chdir(moved / "report")
    grade("--out", ".")
    assert entered(moved / "report") == ["100", "85", ""]


@pytest.mark.parametrize("line", ["deadline = soon", "dead line", "late-penalty = 5"])
def test_a_bad_line_of_settings_is_named(here, grade, line):
    grade("class.zip", *LATE)
    with open(here / "report/class-settings.txt", "a") as file:
        file.write(line)
    assert "class-settings.txt, line 9" in grade(status=2)


def test_the_usual_overrides_are_used_and_must_not_go_missing(here, grade):
    grade("class.zip")
    write(here, {"overrides.csv": HEADER + "early,total,70\n"})
    assert 'from 100 to 70 ("total" was set to 70 by hand)' in grade()
    (here / "overrides.csv").unlink()
    assert "Cannot find overrides.csv" in grade(status=2)


def test_a_new_download_of_the_class_inherits_and_says_why_marks_moved(here, grade):
    grade("class.zip", *LATE)
    files = attempt("early", 1, HALF) | attempt("late", 3) | attempt("gone", 2)
    downloads.write(here / "class (1).zip", files)
    said = grade("class (1).zip")
    assert scores(here / "report") == {"early": 50, "gone": 90, "late": 80}
    assert "from no mark to 90 (new in the class)" in said
    assert not (here / "report/other-classes").exists()
    write(here, {"r.md": RUBRIC_TEXT.replace("| 70 |", "| 60 |").replace("100", "90")})
    assert "the rubric has changed" in grade("--rubric", "r.md")


@pytest.mark.parametrize("name", ["one.zip", "class.zip"])
@pytest.mark.parametrize("id", ["gone", "late"])
def test_one_student_graded_alone_destroys_nothing(here, grade, name, id):
    whole = attempt("early", 1) | attempt("late", 3) | attempt("third", 1)
    downloads.write(here / "class.zip", whole)
    grade("class.zip", *LATE, "--gradebook", "book.csv")
    downloads.write(here / name, attempt(id, 4))
    said = grade(name)
    assert (scores(here / "report"), "--add" in said) == ({id: 100}, True)
    assert entered(here / "report/other-classes/class") == ["100", "80", ""]
    downloads.write(here / "class.zip", whole)
    assert "No mark has moved" in grade("class.zip")
    assert entered(here / "report") == ["100", "80", ""]
    (other,) = (here / "report/other-classes").iterdir()
    assert scores(other) == {id: 100}


def test_plain_classes_whose_files_have_the_same_names_are_two_classes(here, grade):
    write(here, {"monday/1.py": GOOD, "tuesday/1.py": HALF})
    grade("monday")
    grade("tuesday")
    assert scores(here / "report/other-classes/monday") == {"1": 100}


def test_a_report_of_an_earlier_release_is_kept_too(here, grade):
    results = (ROOT / "tests/released/results.json").read_bytes()
    write(here / "report", {"results.json": results, ".written.json": '["results.json"]'})
    grade("class.zip")
    assert (here / "report/other-classes/class/results.json").read_bytes() == results


def test_late_work_joins_the_class_and_stays(here, grade):
    grade("class.zip", *LATE, "--gradebook", "book.csv")
    downloads.write(here / "more.zip", attempt("gone", 4))
    grade("--add", "more.zip")
    write(here, {"extra.py": HALF, "blackjack.py": GOOD})
    assert "The lateness of extra is unknown" in grade("--add", "extra.py")
    assert "Cannot tell whose" in grade("--add", "blackjack.py", status=2)
    grade()
    assert scores(here / "report") == {"early": 100, "late": 80, "gone": 70, "extra": 50}


@pytest.mark.parametrize(
    "flags, free_days, score",
    [(["--grace", "600"], "0", 90), (["--late-cap", "15"], "0", 85), ([], "1", 90), ([], "5", 100)],
)
def test_grace_a_cap_and_free_days(here, grade, flags, free_days, score):
    write(here, {"overrides.csv": f"{HEADER}late,,,,{free_days}\n"})
    grade("class.zip", *LATE, *flags)
    assert scores(here / "report")["late"] == score


def test_a_deadline_with_no_penalty_says_that_it_charges_nothing(grade):
    assert "charged nothing" in grade("class.zip", "--deadline", "2027-03-01")


def test_an_absent_student_is_given_a_mark_until_work_comes(here, grade):
    assert "handed nothing in, and have no mark: 1" in grade("class.zip", "--gradebook", "book.csv")
    for line, cell in ("gone,total,5\nabsent,total,0", "5"), ("absent,total,0", "0"):
        write(here, {"overrides.csv": HEADER + line})
        grade()
        assert entered(here / "report") == ["100", "100", cell]
    with zipfile.ZipFile(here / "report/feedback.zip") as feedback:
        assert sorted(feedback.namelist()) == ["early.html", "late.html"]
    downloads.write(here / "more.zip", attempt("gone", 4))
    assert "from 0 to 100 (work has come in" in grade("--add", "more.zip")


@pytest.mark.parametrize(
    "cell, stray, why",
    [("", {"typo.py": GOOD}, "may be this student's: typo"), ("88", {}, "already gives")],
)
def test_the_mark_for_all_who_are_absent_spares_one_who_may_not_be(here, grade, cell, stray, why):
    write(here / "in", {"early.py": GOOD, "late.py": GOOD} | stray)
    book = BOOK.replace("gone,", f"gone,{cell}")
    write(here, {"book.csv": book, "overrides.csv": HEADER + "absent,total,0"})
    assert why in grade("in", "--gradebook", "book.csv")
    assert entered(here / "report") == ["100", "100", cell]


def test_a_late_student_graded_alone_gives_the_others_no_zero(here, grade):
    write(here, {"overrides.csv": HEADER + "absent,total,0"})
    grade("class.zip", "--gradebook", "book.csv")
    downloads.write(here / "one.zip", attempt("gone", 4))
    assert "An earlier download had work" in grade("one.zip", "--gradebook", "book.csv")
    assert entered(here / "report") == ["", "", "100"]


def test_a_canvas_groups_other_members_get_no_zero(here, grade):
    book = CANVAS + "One,101,,,\nTwo,102,,,\n"
    write(here, {"book.csv": book, "overrides.csv": HEADER + "absent,total,0"})
    write(here / "in", {"team_red_101_9001_blackjack.py": GOOD})
    grade("in", "--gradebook", "book.csv")
    assert entered(here / "report") == ["100", "100", ""]


def test_a_run_with_no_gradebook_keeps_the_last(here, grade):
    grade("class.zip", "--gradebook", "book.csv")
    filled = (here / "report/gradebook.csv").read_bytes()
    assert "old-gradebook.csv" in grade("--forget", "gradebook")
    grade()
    assert (here / "report/old-gradebook.csv").read_bytes() == filled


def test_canvas_students_get_the_gradebooks_names_and_a_warning_of_its_late_policy(here, grade):
    write(here / "in", {"uploadlate_LATE_101_9001_blackjack.py": GOOD})
    write(here, {"book.csv": CANVAS + '"Upload, Late",101,lu7,B,\n'})
    said = grade("in", "--gradebook", "book.csv", "--late-penalty", "10")
    student = stored(here / "report")["101"]["student"]
    assert (student["name"], student["section"]) == ("Upload, Late", "B")
    assert sorted(student["aliases"]) == ["lu7", "uploadlate"]
    assert "Canvas will charge lateness again" in said


THREE_DAYS = "Submitted for grading - 2 days 3 hours late"


@pytest.mark.parametrize(
    "status, modified, flags, score",
    [
        (THREE_DAYS, "Wednesday, 3 March 2027, 8:00 PM", ["--deadline", "2027-03-01T17:00"], 70),
        (THREE_DAYS, "Wednesday, March 3, 2027, 4:00\u202fPM", ["--deadline", "2027-03-01T17:00"], 80),
        (THREE_DAYS, "Wednesday, 3 March 2027, 20:00", [], 70),
        ("Submitted for grading - 2 mins 5 secs late", "-", ["--grace", "5"], 100),
        ("Submitted for grading", "Monday, 1 March 2027, 12:05 AM", ["--deadline", "2027-03-01T09:00"], 100),
        ("Submitted for grading - Extension granted until: Thursday, 4 March 2027, 5:00 PM", "Wednesday, 3 March 2027, 8:00 PM", ["--deadline", "2027-03-01"], 100),
        ("Draft (not submitted)", "Tuesday, 2 March 2027, 9:00 AM", ["--deadline", "2027-03-01"], 90),
    ],
)  # fmt: skip
def test_moodles_worksheet_gives_the_times(here, grade, status, modified, flags, score):
    write(here / "in", {"Late Upload_101_assignsubmission_file/blackjack.py": GOOD})
    row = f'Participant 101,Late Upload,late@example.edu,"{status}",,100,"{modified}"\n'
    write(here, {"book.csv": WORKSHEET + row})
    said = grade("in", "--gradebook", "book.csv", "--late-penalty", "10", *flags)
    assert scores(here / "report") == {"101": score}
    assert "upload gradebook.csv before feedback.zip" in said and "unknown" not in said
    assert ("never submitted in Moodle" in said) == status.startswith("Draft")


def test_a_late_resubmission_in_moodle_costs_the_earlier_work_nothing(here, grade):
    name = "Late Upload_101_assignsubmission_file/blackjack.py"
    write(here, {f"in/{name}": GOOD, f"more/{name}": GOOD + b"again = 1\n"})
    row = f'Participant 101,Late Upload,,{THREE_DAYS},,100,"3 March 2027, 8:00 PM"\n'
    write(here, {"book.csv": WORKSHEET + row})
    said = grade("in", "--add", "more", "--gradebook", "book.csv", *LATE)
    assert (scores(here / "report"), "is unknown" in said) == ({"101": 100}, True)


def test_the_manuals_overrides_file_does_what_it_says(here, grade):
    manual = (ROOT / "docs/instructors.md").read_text(encoding="utf-8")
    write(here, {"overrides.csv": manual.split("```csv\n")[1].split("```")[0]})
    assert "not in this run" not in grade(str(ROOT / "examples"))
    marks = stored(here / "report")
    assert (marks["perfect"]["score"], marks["empty"]["due"]) == (55, "2027-03-08T17:00")


def test_classroom_50s_roster(here, grade):
    write(here / "in", {"lab-on-time/blackjack.py": GOOD, "lab-by-name/blackjack.py": HALF})
    roster = (
        "username,first_name,last_name,email,section,github_id\n"
        "on-time,On,Time,ot@example.edu,A,1\nby-name,By,Name,,B,2\nno-clone,No,Clone,,B,3\n"
    )
    book = CANVAS + 'Other,1,ot@example.edu,A,\n"Name, By",2,bn,B,\n'
    write(here, {"r.csv": roster, "book.csv": book, "overrides.csv": HEADER + "absent,total,0"})
    grade("in", "--roster", "r.csv")
    assert scores(here / "report") == {"lab-on-time": 100, "lab-by-name": 50, "lab-no-clone": 0}
    grade("--gradebook", "book.csv")
    assert entered(here / "report") == ["100", "100", "50"]


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    "variables, words",
    [
        ([], "examples --out out"),
        (["SUBMISSIONS=a b", "DEADLINE=", "GRACE=5"], "a b --out out --forget deadline --grace 5"),
        (["ATTEMPTS=last", "NO_LINES=1"], "examples --out out --attempts last --no-lines"),
        (["OUT=known", "FIND_LINES=1", "SIMILAR=0"], "--out known --forget similar --lines"),
    ],
)
def test_make_passes_only_what_it_is_given(tmp_path, variables, words):
    write(tmp_path, {"known/class-settings.txt": ""})
    command = ["make", "-sf", ROOT / "Makefile", "-o", ".venv/ready", "grade", "PY=echo", "OUT=out"]
    run = subprocess.run([*command, *variables], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout == f"-m grader grade {words}\n"

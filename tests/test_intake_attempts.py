"""Which of a student's uploads counts, and that every entry is graded or named."""

import io
import tarfile

import pytest
from downloads import CLASSES, GAME, GAME_WITH_IMPORT, OLD_GAME, inside, write, zipped

from grader.errors import InputError
from grader.intake import read_download, read_one

FIRST, SECOND = (f"1-7 - Two Tries - Mar {day}, 2027 426 PM" for day in (1, 2))


@pytest.fixture
def read(tmp_path):
    return lambda files, **how: read_download(write(tmp_path / "class.zip", files), **how)


def programs(download):
    return {each.id: each.files.get(each.program) for each in download.submissions}


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


@pytest.mark.parametrize(
    "later",
    [
        {"REFLECTION.md": b"Aces were hard."},
        {"shot.png": b""},
        {"blackjack.py": b""},
        {"blackjack.py": b"%PDF-1.7"},
        {"work.zip": b"cut short"},
        {"hello.py": b"print('hello')"},
        {"blackjack.py": GAME},
        {"cards.py": CLASSES},
        {"blackjack.py": CLASSES},
        {"table.py": b"import tkinter\nimport blackjack\ntkinter.Tk()  # the dealer"},
        {"table.py": b"import tkinter\ntkinter.Tk()  # the dealer"},
        {"test_deck.py": b"import unittest\nfrom blackjack import deck"},
        {"notes.txt": b"A game that opens no file cannot use this."},
        {"blackjack (1).py": GAME.replace(b"\n", b"\r\n"), "REFLECTION.md": b"Aces were hard."},
        {"work.zip": zipped({"blackjack.py": GAME})},
    ],
    ids=lambda files: "+".join(files),
)
def test_an_upload_with_no_new_program_neither_replaces_one_nor_makes_it_late(read, later):
    (work,) = read({f"{FIRST}/blackjack.py": GAME} | inside(SECOND, later)).submissions
    assert work.files[work.program].splitlines() == GAME.splitlines()
    assert (work.student.submitted, work.doubt) == ("2027-03-01T16:26:00", "")
    assert work.reflection == later.get("REFLECTION.md", b"").decode()


@pytest.mark.parametrize("name", ["blackjack.py", "final.py"])
def test_new_code_counts_from_when_it_came(read, name):
    (work,) = read({f"{FIRST}/blackjack.py": OLD_GAME, f"{SECOND}/{name}": GAME}).submissions
    assert (work.files[work.program], work.doubt) == (GAME, "")
    assert work.student.submitted == "2027-03-02T16:26:00"


@pytest.mark.parametrize("order", [(FIRST, SECOND), (SECOND, FIRST)])
def test_a_module_may_come_in_an_upload_of_its_own(read, order):
    files = {f"{order[0]}/blackjack.py": GAME_WITH_IMPORT, f"{order[1]}/cards.py": CLASSES}
    (work,) = read(files).submissions
    assert (work.program, work.modules) == ("blackjack.py", ["cards.py"])


def test_a_module_that_comes_later_takes_the_place_of_the_one_in_a_zip(read):
    first = zipped({"lab/game.py": GAME_WITH_IMPORT, "lab/cards.py": b"# to do: deck"})
    (work,) = read({f"{FIRST}/a.zip": first, f"{SECOND}/cards (1).py": CLASSES}).submissions
    assert work.files == {"game.py": GAME_WITH_IMPORT, "cards.py": CLASSES}


def test_a_data_file_that_comes_late_makes_its_attempt_late(read):
    game = GAME + b"open('rules.txt')"
    (work,) = read({f"{FIRST}/a.py": game, f"{SECOND}/rules.txt": b"Rules"}).submissions
    assert [
        (each.student.submitted[:10], list(each.files)) for each in (*work.other_attempts, work)
    ] == [
        ("2027-03-01", ["a.py"]),
        ("2027-03-02", ["a.py", "rules.txt"]),
    ]


@pytest.mark.parametrize(
    "name, school_id",
    [
        ("1-7 - Day First - 1 March, 2027 426 PM/a.py", ""),
        ("1-7 - Day First - 01 Mar 2027 1626/a.py", ""),
        ("1-7 - 00123 - Day First- Mar 1, 2027 426 PM - a.py", "00123"),
    ],
)
def test_brightspace_names(read, name, school_id):
    student = read({name: GAME}).submissions[0].student
    assert (student.name, student.school_id) == ("Day First", school_id)
    assert student.submitted == "2027-03-01T16:26:00"


@pytest.mark.parametrize("group", ["team_3", "aces_12", "lab_2_group_3"])
@pytest.mark.parametrize("others", [{}, {"alone_4102_9002_blackjack.py": GAME}])
def test_a_canvas_groups_number_is_not_a_user(read, group, others):
    found = read({f"{group}_4101_9001_blackjack.py": GAME} | others)
    assert {s.id: s.program for s in found.submissions}["4101"] == "blackjack.py"


@pytest.mark.parametrize("top", ["Student Work/Submitted files", "Submitted files", "Lab"])
def test_teams_counts_the_last_version_of_the_lab(read, top):
    files = {
        "Many Tries/Blackjack/Version 2/blackjack.py": OLD_GAME,
        "Many Tries/Blackjack/Version 10/blackjack.py": GAME,
        "Many Tries/Essay/Version 1/essay.docx": b"",
        "One Try/Blackjack/Version 1/blackjack.py": GAME,
    }
    drafts = {top.replace("Submitted", "Working") + "/One Try/Blackjack/blackjack.py": OLD_GAME}
    found = read(inside(top, files) | (drafts if "Submitted" in top else {}))
    assert programs(found) == {"Many Tries": GAME, "One Try": GAME}
    assert "Essay" in found.notes[-1]


def test_teams_asks_which_of_two_games_is_meant(read):
    files = {f"Submitted files/A B/Lab {n}/Version 1/a.py": (GAME, OLD_GAME)[n] for n in (0, 1)}
    with pytest.raises(InputError, match='--assignment NAME from: "Lab 0", "Lab 1"'):
        read(files)
    assert programs(read(files, assignment="lab 1")) == {"A B": OLD_GAME}


@pytest.mark.parametrize("top", ["", "Downloads/"])
def test_files_that_a_browser_numbered_are_a_student_each(read, top):
    names = ["blackjack", "blackjack(1)", "blackjack (2)"]
    assert {*programs(read({f"{top}{name}.py": GAME for name in names}))} == {*names}


def test_a_signed_reflection_joins_its_program_or_is_named(read):
    files = {f"blackjack - {name}.py": GAME for name in ("With Words", "No Words")}
    found = read(files | {f"REFLECTION - {n}.md": b"Hard." for n in ("With Words", "No Code")})
    reflections = {each.student.name: each.reflection for each in found.submissions}
    assert reflections == {"No Words": "", "With Words": "Hard."}
    assert found.notes == ["Passed over: REFLECTION - No Code.md."]


@pytest.mark.parametrize("folder", ["src", "scripts"])
def test_work_beside_a_report_is_graded_and_a_bare_report_is_named(read, folder):
    report = {"index.html": b"", "results.json": b"{}"}
    files = inside("both", report | {f"{folder}/blackjack.py": GAME}) | inside("old", report)
    found = read(files | {"a.py": GAME, "marks.csv": b""})
    assert programs(found) == {"a": GAME, "both": GAME}
    assert found.notes == ["Passed over: old, marks.csv."]


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("name", ["RULES.TXT", "rules.v2.txt", "banner", "data/rules.txt", "a.b/c"])
def test_a_games_files_keep_their_names_and_bytes(tmp_path, name, named):
    game = GAME + (b"open(%r)" % name.encode() if named else b"")
    files = {"blackjack.py": game, name: b"caf\xe9\r\n"}
    assert read_one(write(tmp_path / "work.zip", files)).files == files


@pytest.mark.parametrize("line", [b"open('README.txt')", b"open('readme.TXT')"])
def test_a_readme_that_the_game_opens_is_kept(tmp_path, line):
    files = {"blackjack.py": GAME + line, "README.txt": b"Rules"}
    assert read_one(write(tmp_path / "work", files)).files == files


@pytest.mark.parametrize("name", ["README.txt", "banner", "data/rules.txt", "data\\\\RULES.txt"])
def test_a_script_that_is_checked_alone_takes_the_files_that_it_names(tmp_path, name):
    path = name.replace("\\\\", "/").replace("RULES", "rules")
    files = {"blackjack.py": GAME + f"open('{name}')".encode(), path: b"Rules"}
    write(tmp_path, files | {"other.txt": b"", "data/other.py": OLD_GAME})
    assert read_one(tmp_path / "blackjack.py").files == files


def test_a_class_and_a_students_work_may_be_tars(tmp_path):
    files = {"a.tar.gz": tarred({"./x/b.py": GAME}), "out.tgz": tarred({"../b.py": GAME})}
    path = write(tmp_path, {"class.tar.gz": tarred(files)}) / "class.tar.gz"
    assert programs(read_download(path)) == {"a": GAME, "out": None}


def test_names_in_an_old_windows_zip(tmp_path):
    data = zipped({"XXXXXXXXXX.py": GAME}).replace(b"X" * 10, "Øre Ação é".encode("cp850"))
    assert [*programs(read_download(write(tmp_path, {"c.zip": data}) / "c.zip"))] == ["Øre Ação é"]


def test_a_comment_may_hold_any_number_of_dots(read):
    game = GAME + b"# " + b".o" * 5000
    assert programs(read({"a.py": game})) == {"a": game}

"""A class is parted into students, whichever system it came from."""

import downloads
import pytest
from downloads import CLASSES, GAME, OLD_GAME, inside, write, zipped

from grader.errors import InputError
from grader.intake import read_class, read_one
from grader.submission import Identity

LATE_STUDENT = {
    "canvas": Identity(
        "uploadlate", "canvas", "101", "", "", True, "uploadlate_LATE_101_9001_feedback.html"
    ),
    "moodle": Identity(
        "Late Upload",
        "moodle",
        "101",
        feedback_path="Late Upload_101_assignsubmission_file/feedback.html",
    ),
    "blackboard": Identity("Late Upload", "blackboard", "late_upload", "", "2025-03-02T13:05:00"),
    "brightspace": Identity(
        "Late Upload",
        "brightspace",
        "101-77",
        submitted="2025-03-02T13:05:00",
        feedback_path="101-77 - Late Upload - Mar 2, 2025 105 PM/feedback.html",
    ),
    "gradescope": Identity(
        "Late Upload", "gradescope", "0101", "late@example.edu", "2025-03-02T13:05:00-08:00"
    ),
}


@pytest.fixture(params=["class", "class.zip"])
def read(request, tmp_path):
    """Read files as a class, by id: once from a folder, and once from a zip."""
    return lambda files: {s.id: s for s in read_class(write(tmp_path / request.param, files))}


@pytest.mark.parametrize("wrapped", [False, True])
@pytest.mark.parametrize("system", LATE_STUDENT)
def test_each_system_is_recognised(read, system, wrapped):
    files = getattr(downloads, system)()
    found = read(inside("Lab 6", files) | {".DS_Store": b""} if wrapped else files)
    late = found.pop(LATE_STUDENT[system].system_id)
    assert (late.student, late.files) == (LATE_STUDENT[system], {"blackjack.py": GAME})
    [two] = found.values()
    assert (two.modules, two.files["cards.py"], two.doubt) == (["cards.py"], CLASSES, "")


@pytest.mark.parametrize("system", ["blackboard", "brightspace"])
def test_the_earlier_attempts_are_kept(read, system):
    late = read(getattr(downloads, system)())[LATE_STUDENT[system].system_id]
    assert [each.files for each in late.other_attempts] == [{"blackjack.py": OLD_GAME}]


def test_canvas_takes_a_renamed_file_for_a_newer_upload(read):
    found = read({"again_7_99_blackjack.py": OLD_GAME, "again_7_100_blackjack-1.py": GAME})["7"]
    assert (found.files, found.doubt) == ({"blackjack-1.py": GAME}, "")
    assert [each.files for each in found.other_attempts] == [{"blackjack.py": OLD_GAME}]


@pytest.mark.parametrize("other", ["lab-5.py", "lab-7.py"])
def test_canvas_takes_no_other_lab_for_a_newer_upload(read, other):
    found = read({"a_7_99_lab-6.py": GAME, f"a_7_100_{other}": b"print(input('Your age?'))"})["7"]
    assert found.files[found.program] == GAME


def test_canvas_anonymous_and_typed_submissions(read):
    found = read({"LATE_anon_aB3x9_11_lab_6_1_x.py": GAME, "typed_12_text.html": b"<p>"})
    assert (found["aB3x9"].student.late, found["aB3x9"].program) == (True, "lab_6_1_x.py")
    assert "typed into the course system" in found["12"].problem


def test_flat_downloads_keep_their_prefix_for_feedback(read):
    found = read({"Flat Name_5_assignsubmission_file_my_game.py": GAME})["5"]
    assert found.handed_in_as == "my_game.py"
    assert found.student.feedback_path == "Flat Name_5_assignsubmission_file_feedback.html"


def test_two_students_of_one_name_stay_two(read):
    found = read({f"同名 Ñame_{n}_assignsubmission_file/игра.py": GAME for n in (1, 2)})
    assert [(s.id, s.student.name, s.program) for s in found.values()] == [
        ("1", "同名 Ñame", "игра.py"),
        ("2", "同名 Ñame", "игра.py"),
    ]


def test_nobody_drops_out_of_a_download(read):
    odd = {"sheet_1_1_a.csv": b"", "readme_2_2_README.md": b"", "by-email.py": GAME}
    found = read(downloads.canvas() | odd | {"gradebook.csv": b""})
    assert {key: bool(each.problem) for key, each in found.items()} == {
        **{"1": True, "2": True},
        **{"101": False, "102": False, "by-email": False},
    }


def test_a_blackboard_receipt_alone_is_an_empty_upload(read):
    found = read({"Lab_nofile_attempt_2025-03-01-09-05-00.txt": b"Name: No File (nofile)\n"})
    assert (found["nofile"].student.name, "empty" in found["nofile"].problem) == ("No File", True)


def test_each_member_of_a_gradescope_group_gets_the_work(read):
    metadata = b"submission_1:\n  :submitters:\n  - :sid: 007\n  - :sid: 8\nsubmission_2: {}\n"
    found = read({"submission_metadata.yml": metadata, "submission_1/main.py": GAME})
    programs = {key: each.program for key, each in found.items()}
    assert programs == {"007": "main.py", "8": "main.py", "submission_2": ""}


@pytest.mark.parametrize(
    ("files", "ids"),
    [
        (
            {"a.py": GAME, "B.PY": GAME, "c.zip": zipped({"x.py": GAME}), "d.v2/x.py": GAME},
            "a B c d.v2",
        ),
        ({"a.py": GAME, "a.zip": zipped({"x.py": GAME}), "a/x.py": GAME}, "a a.py a.zip"),
        ({"one/.git/HEAD": b"", "one/a.py": GAME, "two/a.py": GAME, "README.md": b""}, "one two"),
        ({"lab6/one.py": GAME, "lab6/two.py": GAME}, "one two"),
        ({"alone/blackjack.py": GAME, "alone/extra.py": b""}, "alone"),
        ({"lab_6_25_one.py": GAME, "lab_6_25_two.py": GAME}, "lab_6_25_one lab_6_25_two"),
    ],
)
def test_ids_in_a_plain_class(read, files, ids):
    assert {key: each.problem for key, each in read(files).items()} == dict.fromkeys(
        ids.split(), ""
    )


@pytest.mark.parametrize("top", ["", "lab/"])
@pytest.mark.parametrize("program", ["blackjack", "mine"])
def test_a_program_with_its_parts_is_one_student(read, top, program):
    files = {
        f"{program}.py": downloads.GAME_WITH_IMPORT,
        "cards.py": CLASSES,
        "test_cards.py": b"import unittest",
        "REFLECTION.md": b"Hard.",
    }
    [work] = read({top + name: data for name, data in files.items()}).values()
    assert (work.modules, work.reflection) == (["cards.py"], "Hard.")


@pytest.mark.parametrize(
    "other",
    [
        {"b.py": GAME},
        {"b.py": CLASSES},
        {"b.py": b""},
        {"b.pdf": b""},
        {"one/x.png": b""},
        {"main.py": GAME},
    ],
)
def test_nobody_is_taken_for_a_part_of_anothers_program(read, other):
    assert len(read({"blackjack.py": GAME} | other)) == 2


def test_a_single_script_is_a_class_of_one(tmp_path):
    write(tmp_path, {"a.py": downloads.GAME_WITH_IMPORT, "cards.py": CLASSES, "b.py": GAME})
    assert [(s.id, s.modules) for s in read_class(tmp_path / "a.py")] == [("a", ["cards.py"])]


def test_the_instructors_own_files_are_no_students(read):
    stray = dict.fromkeys(["marks.json", "marks.tsv", "marks.xlsx"], b"{}")
    assert list(read({"a.py": GAME, "b.py": GAME} | stray)) == ["a", "b"]


def test_ids_differ_by_more_than_case(tmp_path):
    found = read_class(write(tmp_path / "class.zip", {"Same.py": GAME, "same.py": GAME}))
    assert [each.id for each in found] == ["Same", "same (2)"]


def test_utf8_names_that_a_zip_does_not_flag(tmp_path):
    path = tmp_path / "class.zip"
    path.write_bytes(zipped({"XXXXXX.py": GAME}).replace(b"XXXXXX", "名前".encode()))
    assert read_class(path)[0].id == "名前"


def test_the_output_folder_is_left_out(tmp_path):
    write(tmp_path, {"a.py": GAME, "out/page.html": b""})
    assert [each.id for each in read_class(tmp_path, skip=tmp_path / "out")] == ["a"]


def test_a_large_class(tmp_path):
    files = {f"student_{n}_{n}_blackjack.py": GAME for n in range(2000)}
    assert len({each.id for each in read_class(write(tmp_path / "class.zip", files))}) == 2000


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "Check the path"),
        ("cut.zip", "whole zip"),
        ("empty", "no submissions"),
        ("export", "submission_metadata.yml is damaged"),
    ],
)
def test_an_unusable_class(tmp_path, name, cause):
    cut = zipped({"a.py": GAME})[:-9]
    write(
        tmp_path, {"cut.zip": cut, "empty/.DS_Store": b"", "export/submission_metadata.yml": b"["}
    )
    with pytest.raises(InputError, match=cause):
        read_class(tmp_path / name)


def test_read_one_takes_a_file_folder_or_zip(tmp_path):
    write(tmp_path, {"a.py": GAME, "b/a.py": GAME, "c.zip": zipped({"x/a.py": GAME})})
    found = [read_one(tmp_path / name) for name in ("a.py", "b", "c.zip")]
    assert [(each.id, each.program, each.handed_in_as) for each in found] == [
        ("a", "a.py", "a.py"),
        ("b", "a.py", "a.py"),
        ("c", "a.py", "c.zip/x/a.py"),
    ]
    with pytest.raises(InputError, match="Check the path"):
        read_one(tmp_path / "missing.py")

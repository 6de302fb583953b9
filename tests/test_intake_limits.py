"""What cannot be graded is named, and costs nobody else their mark."""

import os
import re
import stat
import zipfile
from string import ascii_lowercase

import pytest
from downloads import GAME, write, zipped
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.intake import limits, read_class, read_one


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"a.py": GAME})


def encrypted():
    data = bytearray(zipped({"a.py": GAME}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def link_in_zip():
    info = zipfile.ZipInfo("a.py")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({info: "../fine.py"})


def problem_beside_a_fine_student(path):
    bad, fine = read_class(path)
    assert (fine.id, fine.files, bad.program, bad.files) == ("fine", {"fine.py": GAME}, "", {})
    assert "a person must look" in bad.doubt  # so that the mark is not a final 0
    return bad.problem


CAUSES = {
    "a Word": lambda: {"bad.docx": zipped({"word/document.xml": b""})},
    "renamed": lambda: {"bad.py": b"%PDF-1.7"},
    "screenshot": lambda: {"bad/Screen Shot.PNG": b""},
    "a PDF": lambda: {"bad.pdf": b""},
    "a notebook": lambda: {"bad.ipynb": b"{}"},
    "is empty": lambda: {"bad/": b""},
    "upload is empty": lambda: {"bad.zip": zipped({})},
    "corrupt": lambda: {"bad.zip": nested(1)[:40]},
    "encrypted": lambda: {"bad.zip": encrypted()},
    "unusual way": lambda: {"bad.zip": zipped({"a.py": GAME}, zipfile.ZIP_BZIP2)},
    "links are not followed": lambda: {"bad.zip": link_in_zip()},
    "points outside": lambda: {"bad.zip": zipped({"a.py": GAME, "x/../../b.py": b""})},
    "outside its folder": lambda: {"bad.zip": zipped({"a.py": GAME, "/b.py": b""})},
    "C:/b.py points": lambda: {"bad.zip": zipped({"C:\\b.py": b""})},
    "500 KB": lambda: {"bad.py": b"#" * (limits.PYTHON_FILE_BYTES + 1)},
    "5 MB": lambda: {"bad.zip": zipped({f"{n}.py": b"#" * 500_000 for n in range(11)})},
    "500 files": lambda: {"bad.zip": zipped({f"{n}.py": b"" for n in range(501)})},
    "500 imports": lambda: {
        f"bad/{name}.py": b"import " + ", ".join(ascii_lowercase).encode()
        for name in ascii_lowercase
    },
    "50,000 entries": lambda: {"bad.zip": b"PK\x01\x02" * 50_001},
    "15 folders": lambda: {"bad.zip": zipped({"a/" * 16 + "a.py": GAME})},
    "3 zips": lambda: {"bad.zip": nested(4)},
}


@pytest.mark.parametrize("container", ["class", "class.zip"])
@pytest.mark.parametrize("cause", CAUSES)
def test_the_cause_is_named(tmp_path, container, cause):
    path = write(tmp_path / container, CAUSES[cause]() | {"fine.py": GAME})
    assert cause in problem_beside_a_fine_student(path)


@pytest.mark.parametrize("name", ["../bad.py", "bad/../../a.py"])
def test_an_entry_of_the_class_zip_points_outside(tmp_path, name):
    path = write(tmp_path / "class.zip", {name: GAME, "fine.py": GAME})
    assert "points outside" in problem_beside_a_fine_student(path)


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege, and there are no named pipes")
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.symlink_to("fine.py"), "links are not followed"),
        (lambda path: path.symlink_to("."), "links are not followed"),
        (lambda path: os.mkfifo(path), "special file"),
    ],
)
def test_links_and_special_files_are_never_opened(tmp_path, make, cause):
    make(write(tmp_path, {"fine.py": GAME}) / "bad.py")
    assert cause in problem_beside_a_fine_student(tmp_path)


def test_work_within_the_limits_is_graded(tmp_path):
    clutter = {f"venv/{n}.py": b"" for n in range(600)}
    found = read_one(write(tmp_path / "a.zip", clutter | {"b.zip": nested(2), "c.zip": b"cut"}))
    assert found.files == {"a.py": GAME}
    assert found.notes == ["a.zip/c.zip cannot be read: it is corrupt, or was cut short."]


def test_a_large_video_is_left_out_with_a_note(tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_STORED) as archive:
        archive.writestr("a.py", GAME)
        archive.writestr("demo.mov", bytes(110 * limits.MB))
    found = read_one(path)
    assert (found.files, found.doubt) == ({"a.py": GAME}, "")
    assert found.notes == ["a.zip/demo.mov (110 MB) was left out: it is too large."]


def test_many_pictures_do_not_stop_the_game(tmp_path):
    pictures = {f"{n}.png": b"" for n in range(limits.FILES + 1)}
    found = read_one(write(tmp_path / "a.zip", pictures | {"z.py": GAME}))
    assert (found.program, len(found.notes)) == ("z.py", 1)


def test_a_person_looks_when_the_game_may_be_in_what_cannot_be_read(tmp_path):
    found = read_one(write(tmp_path, {"hello.py": b"print('hello')", "game.zip": b"cut"}))
    assert "could not be read may be the program" in found.doubt


PARTS = st.sampled_from(["a", "A", "a.py", "nul", "x:?", "b. ", "\x1b", "é" * 200, "c.txt"])


@settings(max_examples=60, deadline=None)
@given(st.lists(st.lists(PARTS, min_size=1, max_size=3).map("/".join), min_size=1, max_size=6))
def test_any_names_can_be_written_anywhere(tmp_path_factory, names):
    folder = tmp_path_factory.mktemp("names")
    files = read_one(write(folder / "a.zip", {f"{name}.py": GAME for name in names})).files
    assert len({key.lower() for key in files}) == len(set(names))
    assert not [key for key in files if re.search(r"[:?\x1b]|[. ]/|(^|/)nul[./]", key)]
    write(folder / "out", files)


@settings(max_examples=150, deadline=None)
@given(st.data())
def test_any_damage_to_a_zip_is_survived(tmp_path_factory, data):
    damaged = bytearray(nested(1))
    for _ in range(3):
        damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    found = read_one(
        write(tmp_path_factory.getbasetemp(), {"damaged.zip": damaged}) / "damaged.zip"
    )
    assert bool(found.program) != bool(found.problem)

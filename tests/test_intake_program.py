"""The right file is graded, however the work was handed in."""

import subprocess
import sys

import pytest
from downloads import CLASSES, GAME, GAME_WITH_IMPORT, OLD_GAME, PLAY, inside, write, zipped

from grader.intake import read_one
from grader.lab.paths import STARTER
from grader.submission import MOST_PROGRAMS

UNTOUCHED = (STARTER / "blackjack.py").read_bytes()
TEMPLATE = (STARTER / "REFLECTION.md").read_bytes()
TESTS = b"import unittest\nfrom game import *\nunittest.main()\n"
WINDOW = b"import tkinter\nimport game\n\ndef main():\n    tkinter.Tk()  # the dealer\n\nmain()\n"
KIT = {
    "REFLECTION.md": TEMPLATE,
    "HANDOUT.md": b"",
    "rubric.md": b"",
    "README.md": b"",
    "check.py": b'"""Grade blackjack.py."""\nimport subprocess\nsubprocess.run([])\n',
    "test_blackjack.py": b"def test_it(): pass\n",
    ".github/workflows/check.yml": b"",
    ".grader/grader/cli.py": OLD_GAME,
    "report/index.html": b"",
    "report/results.json": b"{}",
}


def windows_copy(data):
    return b"\xef\xbb\xbf" + b"\r\n".join(data.replace(b"    ", b"\t").splitlines())


@pytest.fixture
def read(tmp_path):
    return lambda files: read_one(write(tmp_path / "work", files))


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("BlackJack (1).py", "BlackJack (1).py"),
        ("LAB6.PY", "LAB6.py"),
        ("blackjack.py.txt", "blackjack.py"),
        ("blackjack.py-1.txt", "blackjack.py"),
        ("lab/6/main.py", "main.py"),
        ("test.py", "test.py"),
        ("code.py", "code.py"),
        ("check.py", "check.py"),
    ],
)
def test_a_game_by_any_name(read, name, program):
    found = read({name: GAME, "screenshot.png": b"\x89PNG"})
    assert (found.program, found.files, found.handed_in_as) == (program, {program: GAME}, name)


NO_RIVALS = {
    "starter": {"blackjack.py": UNTOUCHED},
    "starter saved on Windows": {"blackjack.py": windows_copy(UNTOUCHED)},
    "empty main": {"main.py": b""},
    "copy": {"backup/game.py": windows_copy(GAME)},
    "tests": {"test_game.py": TESTS, "tries.py": b"from game import *\nprint(deck())\n"},
    "hooks": {"conftest.py": OLD_GAME, "sitecustomize.py": OLD_GAME, "json.py": b"x = 21\n"},
    "window": {"table.py": WINDOW},
    "bare import": {"main.py": b"import game\n"},
    "another lab": {"lab5.py": b"print(input('Your age?'))\n" * 20},
    "unused classes": {"cards.py": CLASSES},
    "macOS": {"__MACOSX/._game.py": b"\0\5", "._game.py": b"\0\5"},
    "Replit": {".pythonlibs/a.py": OLD_GAME, "venv/a.py": OLD_GAME},
    "environment": {"myenv/pyvenv.cfg": b"", "myenv/bin/a.py": OLD_GAME},
    "kit": KIT | {"blackjack.py": UNTOUCHED},
}


@pytest.mark.parametrize("case", NO_RIVALS)
def test_what_lies_beside_the_game_is_no_rival(read, case):
    found = read({"game.py": GAME} | NO_RIVALS[case])
    assert (found.handed_in_as, found.modules, found.rivals) == ("game.py", [], [])


@pytest.mark.parametrize(
    ("files", "modules"),
    [
        ({"game.py": GAME_WITH_IMPORT, name: CLASSES}, ["cards.py"])
        for name in ("cards.py", "cards-1.py", "cards (1).py", "cards.py.txt", "lib/CARDS.PY")
    ]
    + [
        ({"game.py": GAME_WITH_IMPORT, "a.zip": zipped({"cards.py": CLASSES})}, ["cards.py"]),
        ({"game.py": b"import blackjack" + PLAY, "blackjack.py": CLASSES}, ["blackjack.py"]),
        ({"game.py": b"from lab import main as go\ngo()", "lab.py": GAME}, ["lab.py"]),
        ({"game.py": b"import check" + PLAY, "check.py": b"LIMIT = 21"}, ["check.py"]),
        ({"game.py": b"import random" + PLAY, "random (1).py": b"1 / 0"}, []),
        (
            {
                "game.py": b"from pkg.table import hand" + PLAY,
                "pkg/__init__.py": b"",
                "pkg/table.py": b"from .cards import hand\nfrom . import rules",
                "pkg/cards.py": CLASSES,
                "pkg/rules.py": b"from pkg import table",
                "pkg/unused.py": b"",
            },
            ["pkg/__init__.py", "pkg/cards.py", "pkg/rules.py", "pkg/table.py"],
        ),
    ],
)
def test_the_script_runs_with_its_modules(read, tmp_path, files, modules):
    found = read(files)
    assert (found.program, found.modules, found.doubt) == ("game.py", modules, "")
    script = write(tmp_path / "run", found.files) / found.program
    played = subprocess.run([sys.executable, "-S", script], input=b"s\n", capture_output=True)
    assert played.stdout.endswith(b"[H]it [S]tand:"), played.stderr


def test_a_renamed_module_takes_the_place_of_the_starter(read):
    files = {"blackjack.py": UNTOUCHED, "blackjack (1).py": CLASSES}
    found = read(files | {"game.py": b"import blackjack" + PLAY})
    assert found.files["blackjack.py"] == CLASSES
    assert found.notes == ["blackjack (1).py was imported as blackjack.py."]


@pytest.mark.parametrize("source", [b"", b"def (", b"\xff\xfe#\0", b"1" + b"+1" * 50_000], ids=len)
def test_an_empty_or_broken_file_is_still_the_program(read, source):
    found = read(KIT | {"blackjack.py": source})
    assert (found.program, found.files, found.problem) == (
        "blackjack.py",
        {"blackjack.py": source},
        "",
    )


def test_a_broken_game_is_chosen_over_its_classes(read):
    found = read({"game.py": GAME_WITH_IMPORT + b"def (", "cards-1.py": CLASSES})
    assert (found.program, found.modules) == ("game.py", ["cards.py"])


def test_an_untouched_kit_is_the_starter_alone(read):
    found = read(inside("kit", KIT | {"blackjack.py": UNTOUCHED, "__init__.py": b"# blackjack"}))
    assert (found.program, found.reflection) == ("blackjack.py", "")
    assert set(found.files) == {"blackjack.py", "__init__.py"}


def test_a_kit_without_the_program_has_none(read):
    assert "no Python program" in read(KIT).problem


def test_a_second_program_is_a_rival(read):
    found = read({"blackjack.py": GAME, "old/try2.py": OLD_GAME})
    assert [each.program for each in found.each_program()] == ["blackjack.py", "old/try2.py"]


def test_a_half_written_game_is_a_rival_of_some_practice(read):
    found = read({"blackjack.py": b"class card: pass", "try.py": b"input('Over 21?')"})
    assert [each.program for each in found.each_program()] == ["try.py", "blackjack.py"]


def test_more_programs_than_are_graded_need_a_person(read):
    found = read({f"try{n}.py": GAME + b"#" * n for n in range(MOST_PROGRAMS + 1)})
    assert len(found.each_program()) == MOST_PROGRAMS
    assert "not all were graded" in found.doubt


def test_the_reflection_and_small_data_are_kept(read):
    data = {"suits.txt": b"S H", "big.txt": bytes(100_001)}
    found = read({"a.py": GAME, "My Reflection.txt": "\ufeffAces ♠\r\nwere hard".encode()} | data)
    assert (found.reflection, list(found.files)) == ("Aces ♠\nwere hard", ["a.py", "suits.txt"])


def test_the_template_is_no_reflection(read):
    assert read({"a.py": GAME, "REFLECTION.md": windows_copy(TEMPLATE)}).reflection == ""

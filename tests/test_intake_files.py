"""Everything that was handed in is listed and can be opened, and a reflection is known as one."""

import pytest
from downloads import CLASSES, GAME, OLD_GAME, PLAY, blackboard, write, zipped
from test_intake_attempts import tarred

from grader.errors import InputError
from grader.intake import content_of, limits, read_class, read_one

WORD = zipped(
    {
        "word/document.xml": "<w:document><w:p><w:r><w:t>Aces &amp; </w:t></w:r><w:r><w:t>tens"
        "</w:t></w:r></w:p><w:p><w:r><w:t>were hard</w:t></w:r></w:p></w:document>"
    }
)
OPEN_DOCUMENT = zipped(
    {"content.xml": "<text:p>Aces<text:s/>&amp; tens</text:p><text:p>were hard</text:p>"}
)
WRITTEN = "Aces & tens\nwere hard"


@pytest.mark.parametrize(
    "name, content",
    [
        ("Reflection.docx", WORD),
        ("Lab 6.docx", WORD),
        ("lab.odt", OPEN_DOCUMENT),
        ("answers.txt", WRITTEN.encode()),
    ],
    ids=["named", "Word", "OpenDocument", "answers"],
)
def test_a_reflection_in_any_form_is_read(tmp_path, name, content):
    found = read_one(write(tmp_path / "work.zip", {"a.py": GAME, name: content}))
    assert (found.reflection, found.reflection_file.name) == (WRITTEN, f"work.zip/{name}")


def test_moodles_online_text_is_a_reflection(tmp_path):
    files = {
        "A B_7_assignsubmission_file/a.py": GAME,
        "A B_7_assignsubmission_onlinetext/onlinetext.html": b"<p>Aces &amp; tens<br>were hard</p>",
    }
    assert read_class(write(tmp_path / "class.zip", files))[0].reflection == WRITTEN


@pytest.mark.parametrize("name", ["thoughts.pdf", "damaged.docx"])
def test_a_reflection_whose_text_cannot_be_read_is_named(tmp_path, name):
    found = read_one(write(tmp_path, {"a.py": GAME, name: b"%PDF-1.7"}))
    assert f"The reflection is in {name}" in found.reflection


def test_a_text_that_the_game_opens_is_no_reflection(tmp_path):
    files = {"rules.txt": b"some rule " * 50, "suits.txt": b"S H"}
    assert read_one(write(tmp_path, files | {"a.py": GAME + b"open('rules.txt')"})).reflection == ""
    assert read_one(write(tmp_path, {"a.py": GAME})).reflection_file.name == "rules.txt"


@pytest.mark.parametrize("container", ["class", "class.zip"])
def test_every_file_is_listed_and_can_be_read_again(tmp_path, container):
    inner = {"a.py": GAME, "shot.png": b"\x89PNG", "b.tgz": tarred({"notes/c.pdf": b"%PDF-1"})}
    files = {"one/work.zip": zipped(inner), "one/.env": b"", "two.py": GAME}
    one, _ = read_class(write(tmp_path / container, files))
    assert [(file.name, file.size, file.is_code, content_of(file)) for file in one.handed_in] == [
        ("work.zip/a.py", len(GAME), True, GAME),
        ("work.zip/b.tgz/notes/c.pdf", 6, False, b"%PDF-1"),
        ("work.zip/shot.png", 4, False, b"\x89PNG"),
    ]


def test_the_files_of_every_attempt_are_listed(tmp_path):
    late = read_class(write(tmp_path, blackboard()))[0]
    assert [(file.attempt, file.text.encode()) for file in late.handed_in] == [
        ("2025-03-01T09:05:00", OLD_GAME),
        ("2025-03-02T13:05:00", GAME),
    ]


def test_a_file_that_has_changed_or_is_too_large_is_not_given(tmp_path):
    write(tmp_path, {"a.py": GAME, "film.mov": bytes(limits.OPENED_BYTES + 1)})
    program, film = read_one(tmp_path).handed_in
    write(tmp_path, {"a.py": OLD_GAME})
    with pytest.raises(InputError, match="has changed"):
        content_of(program)
    with pytest.raises(InputError, match="cannot be opened"):
        content_of(film)


@pytest.mark.parametrize("module", ["cards.py", "Cards (1).py"])
@pytest.mark.parametrize(
    "start",
    [
        b"import random; from cards import *",
        b"if True: import random, \\\n    cards",
        b"from cards import (\n    deck,\n)\ndef broken(",
    ],
)
def test_a_script_has_the_same_modules_alone_as_in_its_folder(tmp_path, start, module):
    write(tmp_path, {"game.py": start + PLAY, module: b"import rules\n" + CLASSES, "rules.py": b""})
    alone, folder = read_one(tmp_path / "game.py"), read_one(tmp_path)
    assert alone.modules == folder.modules == ["cards.py", "rules.py"]
    assert alone.files == folder.files


@pytest.mark.parametrize("content", [b"", b"# The game is on my other computer\n"])
def test_a_file_with_no_code_waits_for_a_person(tmp_path, content):
    assert "holds no code" in read_one(write(tmp_path, {"blackjack.py": content})).doubt

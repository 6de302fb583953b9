"""What Hide names blanks, and what it leaves."""

import downloads
import pytest
from helpers import write

from grader.batch import Batch
from grader.course.request import Request
from grader.desk.anonymiser import Anonymiser, Names
from grader.desk.app import Desk
from grader.desk.marks import Marks
from grader.desk.preferences import Preferences
from grader.submission import Identity, Submission

# Each name is there for what is awkward about it.
CLASS = {
    "ordinary": Submission("kingwill", Identity("King, Will", aliases=["wk123@school.example"])),
    "accents": Submission("70412", Identity("Zoë Müller-Løkke", aliases=["zmuller"])),
    "unspaced": Submission("u3", Identity("王小明")),
    "parts": Submission("u4", Identity("O’Neill-McKay, Anne-Marie")),
    "letter": Submission("u5", Identity("Kai D\u02bcArcy")),
    "folder": Submission("only_aname"),
}
EVERYONE = Names.of(CLASS.values())


def anonymiser(who):
    return Anonymiser(EVERYONE, Names.of([CLASS[who]]))


@pytest.mark.parametrize(
    "who, text, shown",
    [
        ("ordinary", "# Will King, wk123@school.example", "# _, _"),
        ("ordinary", "kingwill_7_blackjack.py WillKing.py", "__7_blackjack.py _.py"),
        ("ordinary", "# by will", "# by _"),
        ("ordinary", "__author__ = 'King'", "__author__ = '_'"),
        ("ordinary", "Thanks, Will", "Thanks, _"),
        ("ordinary", "I worked with Zoe and zmuller.", "I worked with _ and _."),
        ("accents", "# zoe muller, 70412", "# _ _, _"),
        ("accents", "ZOE\u0308 MUELLER lokke", "_ _ _"),
        ("accents", "class ZoesDeck: zoeHand", "class ZoesDeck: _Hand"),
        ("unspaced", "# 作者王小明写的", "# 作者_写的"),
        ("parts", "ONeill_reflection.docx oneill.py O'Neill", "__reflection.docx _.py _"),
        ("parts", "annemarie, of ONEILLMCKAY or mckay", "_, of _ or _"),
        ("letter", "DArcy.py darcy.py D'Arcy", "_.py _.py _"),
        ("folder", "aname.py", "_.py"),
    ],
)
def test_a_name_is_blanked(who, text, shown):
    assert anonymiser(who)(text).replace("▒▒▒", "_") == shown


@pytest.mark.parametrize("who", CLASS)
@pytest.mark.parametrize(
    "text",
    [
        "# the dealer will draw",
        "input('Will you hit? ')",
        "RANKS = ['Queen', 'King']",
        "total = 704 + 12 + 3",
    ],
)
def test_an_ordinary_word_stays(who, text):
    assert anonymiser(who)(text) == text


def test_a_comment_that_names_anyone_is_not_offered():
    comments = ["Good work, Will.", "See zoe's deck.", "This will crash."]
    assert list(map(anonymiser("folder").may_name_anyone, comments)) == [True, True, False]
    assert not Anonymiser().may_name_anyone(comments[0])


def test_a_canvas_class_is_shown_and_hidden_by_its_gradebooks_names(tmp_path):
    program = "# Unico Namepart, ulogin7@school.example\nprint('It will deal')\n"
    downloads.write(tmp_path / "class.zip", {"namepartunico_101_9001_Namepart.py": program})
    book = 'Student,ID,SIS Login ID,Section,Blackjack (5)\n"Namepart, Único",101,ulogin7,A,\n'
    write(tmp_path, {"book.csv": book, "o.csv": ""})
    files = {"submissions": "class.zip", "gradebook": "book.csv", "overrides": "o.csv"}
    batch = Batch(Request(tmp_path / "report", {k: [str(tmp_path / v)] for k, v in files.items()}))
    client = Desk(Marks(batch, ""), Preferences(batch.out, ""), "token").app.test_client()
    assert "Único" in client.get("/token/").text
    client.post("/token/names", data={"hide": "yes"})
    pages = [client.get(f"/token/{page}").text for page in ("", "paper/1", "paper/1/file/0")]
    assert ["It will deal" in page for page in pages] == [False, True, True]
    shown = "".join(pages).lower()
    assert [word for word in ("namepart", "nico", "ulogin", "school.ex") if word in shown] == []

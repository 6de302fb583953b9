"""What Hide names blanks, and what it leaves."""

import pytest

from grader.desk.anonymiser import Anonymiser, Names
from grader.submission import Identity, Submission

# Each name is there for what is awkward about it.
CLASS = {
    "ordinary": Submission("kingwill", Identity("King, Will", aliases=["wk123@school.example"])),
    "accents": Submission("70412", Identity("Zoë Müller-Løkke", aliases=["zmuller"])),
    "unspaced": Submission("u3", Identity("王小明")),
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

"""The tokeniser, the edits and the model of a file, with no program run."""

import ast

import pytest

from grader.source.edits import shifted
from grader.source.files import read_source
from grader.source.spelling import near
from grader.source.tokens import Kind, tokens, with_strings_masked, without_comment, words_in


def read(text):
    return read_source("a.py", text.encode())


@pytest.mark.parametrize(
    "text, kinds",
    [
        ("x = 21  # it's 'bust'", "word symbol number comment"),
        ('\'#\' "a\\"b"', "string string"),
        ('"""one\n# two""" y', "string word"),
        ('print("open)\nx', "word symbol open_string word"),
        ("'''never\nclosed", "open_string"),
        ("mão2", "word"),
    ],
)
def test_any_text_has_tokens(text, kinds):
    found = list(tokens(text))
    assert [token.kind for token in found] == [Kind(kind) for kind in kinds.split()]
    assert all(text[token.start : token.end] == token.text for token in found)


def test_strings_and_comments_are_not_code():
    assert words_in('ask("input")  # stdin') == {"ask"}
    assert without_comment('print("#1")  # first') == 'print("#1")  '
    assert with_strings_masked('f("(", x)') == "f(sss, x)"


def test_an_edit_counts_columns_as_python_does():
    source = read('print("♠♥", a, "é", a)')
    edit = source.edit([(node, "tally") for node in source.names("a")], 1, "")
    assert edit.text == 'print("♠♥", tally, "é", tally)'


def test_a_shorter_statement_leaves_the_other_lines_at_their_numbers():
    source = read("print(1,\n      2)\nlast = 3")
    assert source.edit([(source.tree.body[0], "pass")], 1, "").lines == ["pass", "", "last = 3"]


def test_a_longer_statement_is_indented_as_the_old_one():
    source = read("if a:\n    b()")
    assert (
        source.edit([(source.statement_at(2), "c()\nd()")], 2, "").text == "if a:\n    c()\n    d()"
    )


def test_shifting_leaves_blank_lines_blank():
    assert shifted(["a", "", " b", "c"], 1, 3, 2) == ["  a", "", "   b", "c"]


def test_the_queries():
    source = read(
        'import random as r\nclass deck:\n    def draw(self, n):\n        """One card."""\n'
        "        self.left = n\n        return r.pick\ndef main():\n    pack = deck\nmain()\n"
    )
    assert source.visible_at(5) == {"r", "deck", "draw", "main", "self", "n"}
    assert source.attributes == {"draw", "left"}
    assert [(node.lineno, node.id) for node in source.uncalled] == [(8, "deck")]
    assert [node.lineno for node in source.starts] == [9]
    assert source.code_lines == {1, 2, 3, 5, 6, 7, 8, 9}
    statement = source.statement_at(5)
    assert source.scope(statement) is source.function_at(5)
    assert source.around(statement, ast.ClassDef) is None
    assert [len(side) for side in source.block(statement)] == [1, 1]


def test_what_cannot_be_repaired_is_set_aside_and_the_rest_keeps_its_lines():
    source = read("def one():\n    this is not $ Python ?\n\ndef two():\n    return 2\n")
    assert source.unrepaired.line == 2
    assert [(each.name, each.lineno) for each in source.functions] == [("two", 4)]


def test_a_file_that_is_not_utf_8_says_so():
    assert "not saved as UTF-8" in read_source("a.py", "s = 'é'".encode("cp1252")).unrepaired.text


@pytest.mark.parametrize(
    "name, found",
    [
        ("show_hand", ["showHand"]),
        ("drwa", ["draw"]),
        ("drew", ["draw"]),
        ("deal", []),
        ("draw", []),
    ],
)
def test_near_names(name, found):
    assert near(name, ["showHand", "draw", "add"]) == found

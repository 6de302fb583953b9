"""Copies are found however many there are, and partners are not taken for them."""

import ast

import pytest
from helpers import SOLUTION, cli, write

from grader.course import similarity
from grader.results import Result
from grader.submission import Identity
from tools import corpus

pytest.importorskip("copydetect")
OTHERS = list(corpus.correct().values())


def work(name, text=SOLUTION, group=""):
    return Result(name, 100, [], Identity(group=group), sources={"b.py": text})


def test_a_groups_members_are_not_copies_of_one_another():
    members = [work(f"{g}{n}", OTHERS[g], f"group {g}") for g in range(2) for n in range(15)]
    found = similarity.compare([*members, work("copy", OTHERS[0])])
    assert ([pair.ids for pair in found.pairs], found.notes) == ([("00", "copy")], [])


def test_type_hints_and_docstrings_hide_nothing():
    tree = ast.parse(SOLUTION)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns, node.body = None, node.body[bool(ast.get_docstring(node)) :]
        elif isinstance(node, ast.arg):
            node.annotation = None
    whole = ast.unparse(ast.parse(SOLUTION))
    (pair,) = similarity.similar_pairs([work("a", whole), work("b", ast.unparse(tree))])
    assert pair.share == 1


@pytest.mark.parametrize("changed", [False, True])
def test_a_crowd_of_copies_is_named_and_leaves_room_for_others(monkeypatch, changed):
    monkeypatch.setattr(similarity, "MOST_PAIRS", 10)
    crowd = [work(f"c{n}", SOLUTION + changed * f"print({n})\n" * 9) for n in range(26)]
    found = similarity.compare([*crowd, work("x", OTHERS[0]), work("y", OTHERS[0])])
    assert len(found.pairs) == 10 and ("x", "y") in [pair.ids for pair in found.pairs]
    assert "these 26" in found.notes[0] and "c25" in found.notes[0]
    assert "only 10 of 26" in found.notes[1]


def test_earlier_work_is_compared_with_the_class_and_not_with_itself(tmp_path):
    past = write(tmp_path / "past", {"one.py": OTHERS[0], "two.py": OTHERS[0]})
    known = write(tmp_path, {"known.py": SOLUTION}) / "known.py"
    now, out = write(tmp_path / "now", {"a.py": SOLUTION}), tmp_path / "out"
    assert cli("grade", now, "--out", out, "--earlier", past, "--earlier", known).returncode == 0
    assert [page.name for page in (out / "similar").iterdir()] == ["1.html"]
    assert "known.py and a</a>: 100%" in (out / "index.html").read_text(encoding="utf-8")

"""Copies are found however many there are, and partners are not taken for them."""

import ast
import html
import re

import pytest
from helpers import ROOT, SOLUTION, cli, write

from grader.course import similarity
from grader.reports.pair import pair_page
from grader.results import Result
from grader.submission import Identity
from tools import corpus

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
    (pair,) = similarity.compare([work("a", whole), work("b", ast.unparse(tree))]).pairs
    assert pair.share == 1


@pytest.mark.parametrize("padding", ["pass", "...", "'note'", "spare{} = 0", "print(end='')"])
def test_padding_after_each_statement_hides_nothing(padding):
    lines = []
    for number, line in enumerate(ast.unparse(ast.parse(SOLUTION)).split("\n")):
        lines.append(line)
        if not line.endswith(":"):
            lines.append(re.match(" *", line)[0] + padding.format(number))
    (pair,) = similarity.compare([work("a"), work("b", "\n".join(lines))]).pairs
    assert pair.share > 0.85


@pytest.mark.parametrize(
    "typo", [("(self):", "(self)"), ("self.cards)", "self.cards"), ('")', ")")]
)
def test_a_typo_hides_nothing(typo):
    text = next(each for each in OTHERS if all(part in each for part in (typo[0], '"""')))
    (pair,) = similarity.compare([work("a", text), work("b", text.replace(*typo, 1))]).pairs
    assert pair.share > 0.9


def test_a_body_on_its_headers_line_is_compared():
    text = re.sub(r":\n +(?=return)", ": ", ast.unparse(ast.parse(OTHERS[0])))
    (pair,) = similarity.compare([work("a", ast.unparse(ast.parse(text))), work("b", text)]).pairs
    assert pair.share == 1


def test_a_block_does_not_reach_back_into_statements_that_are_unlike():
    body = SOLUTION[SOLUTION.index("def is_natural") :]
    one, other = work("a", f"from cards import hand\n{body}"), work("b", f"print(1); x = y\n{body}")
    (pair,) = similarity.compare([one, other]).pairs
    assert [min(lines) for lines in pair.lines] == [2, 2]


def test_the_page_marks_only_what_matches_and_names_each_file():
    copy = SOLUTION.replace("total -= 10", "total -= 10  # my own remark").replace("total", "pips")
    cut = copy.index("def is_natural")
    one, other = work("a"), work("b")
    other.sources = {"game.py": copy[cut:], "cards.py": copy[:cut]}
    (pair,) = similarity.compare([one, other]).pairs
    page = pair_page(pair, [one, other]).decode()
    same = html.unescape("\n".join(re.findall('<mark class="same">(.*?)</mark>', page)))
    renamed = set(re.findall('<span class="renamed">(.*?)</span>', page))
    assert "-= 10" in same and {"total", "pips"} <= renamed
    assert [each for each in ("#", '"""', "pips", "->") if each in same] == []
    starter = (ROOT / "starter/blackjack.py").read_text(encoding="utf-8")
    assert [
        each for each in re.findall(r"(?:def|class) \w+\b", starter) if each + "(self" in same
    ] == []
    assert "<h3><code>game.py</code>" in page and "of the other's cards.py" in page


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

"""A program that runs on any Python from 3.10 to 3.14 is marked alike on all of them.

`.ci/run` compares whole marks under the oldest, the newest and the browser.
"""

import importlib
import sys

import pytest
from helpers import ROOT, SOLUTION, check, edited, faults, grade

from grader.intake.outline import safe_parse
from grader.sandbox.child import elsewhere
from grader.source.files import read_source
from grader.source.pythons import bridged, newer_syntax, with_plain_strings

NAMES = {"score": {"win": 3, "it's": 4}, "cards": ["A", "K"], "width": 4}
# An expression that needs Python 3.12, and its value there.
F_STRINGS = {
    'f"{score["win"]} wins"': "3 wins",
    "f'{', '.join(cards)}'": "A, K",
    'f"{score["it\'s"]}"': "4",
    'f"{"\\n".join(cards)}!"': "A\nK!",
    'f"{score["win"]:>{width}}|{"\\t"!r:>{width + 1}}"': "   3| '\\t'",
    'f"{1:{"0"}>2}"': "01",
    'f"{score["win"] = }"': 'score["win"] = 3',
    'f"{cards[0] + "x"=}"': "cards[0] + \"x\"='Ax'",
    'f"{f"{f"{score["win"]}"}"}"': "3",
    "f\"{f'{score['win']}'}\"": "3",
    '"{a} \\N{BLACK SPADE SUIT}" f"{{{"\\\\"}}}" \'}\'': "{a} ♠{\\}}",
    '("a"  # one\n f"{"\\t"}"\n f"{width}")': "a\t4",
    'f"{width +\n 1}"': "5",
    'f"{width  # it\'s "four"\n}"': "4",
    'f"{width!r }"': "4",
    'rf"\\d{"\\t"}\\{width}"': "\\d\t\\4",
    'f"\\N{BLACK SPADE SUIT}{"\\t"}"': "♠\t",
    'f"""{"""a"""}\n{width != 4}"""': "a\nFalse",
    'f"{"a" if width else "b"}{ {"k": 1}["k"] }{"#"}{1, "\\t"}"': "a1#(1, '\\t')",
}


@pytest.mark.parametrize("code", F_STRINGS)
def test_a_newer_f_string_keeps_its_value_and_its_lines(code):
    older = bridged(code)
    assert older != code
    assert eval(older, dict(NAMES)) == F_STRINGS[code]
    assert older.count("\n") == code.count("\n")
    if sys.version_info >= (3, 12):
        assert eval(code, dict(NAMES)) == F_STRINGS[code]


def test_a_string_on_the_next_line_is_not_joined_to_it():
    names = {}
    exec(bridged('x = f"{"\\t"}"\n"""A remark."""\n'), names)
    assert names["x"] == "\t"


@pytest.mark.parametrize(
    "text",
    [
        SOLUTION,
        "print(f\"{score['win']} {'#' * 3} {{\\n}}\")",
        '# f"{score["win"]}"',
        '"""\nexcept A, B:\nf"{score["win"]}"\n"""',
        'print(f"You have {total")\nprint("}")',
        'print(f"{a" + "b}")',
        'f"{' * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_what_python_310_reads_and_what_no_python_reads_is_left_alone(text):
    assert bridged(text) == text


def test_exceptions_without_brackets():
    text = "try:\n    1 / 0\nexcept ValueError, ZeroDivisionError:  # both\n    x = 1\n"
    assert "except (ValueError, ZeroDivisionError):  # both" in bridged(text)
    assert read_source("a.py", text.encode()).error is None
    assert read_source("a.py", text.replace("r:", "r as e:").encode()).error


def test_a_file_is_chosen_by_the_same_reading():
    assert safe_parse(b'print(f"{score["win"]}")')


def test_layout_sees_an_f_string_as_a_plain_one_of_its_size():
    assert with_plain_strings('x = f"{",".join(a)}"  # f"{b}"') == 'x = "x{x,x.join(a)}"  # f"{b}"'
    assert with_plain_strings('f"""a\n{b+1}"""') == '"""xa\n{b+1}"""'


def test_a_rewritten_line_is_no_longer_than_it_was_written():
    line = '        print(f"{"\\t".join(held.cardInfo() for held in self.cards)}'
    source = (ROOT / "tests/corpus/pythons/same-quotes-join.py").read_text(encoding="utf-8")
    old = next(each for each in source.split("\n") if '" ".join' in each)
    assert grade(edited(old, line.ljust(98) + '")', source=source)).score == 100


@pytest.mark.parametrize("name", ["same-quotes-join", "own-class-hint"])
def test_a_program_for_a_newer_python_earns_full_marks(name):
    result = grade((ROOT / "tests/corpus/pythons" / f"{name}.py").read_text(encoding="utf-8"))
    assert (faults(result), result.score, result.needs_review) == ({}, 100, False)


@pytest.mark.parametrize(
    "code, minor",
    [
        ("try: pass\nexcept* ValueError: pass", 11),
        ("type Cards = list[str]", 12),
        ("def first[T](items: list[T]): pass", 12),
        ("class Pile[T]: pass", 12),
        ("class Pile[T = str]: pass", 13),
        ('x = t"{1}"', 14),
    ],
)
def test_newer_syntax_is_named_with_its_version(code, minor):
    source = read_source("a.py", code.encode())
    if sys.version_info >= (3, minor):
        assert source.error is None
    else:
        assert source.is_too_new
        assert f"needs Python 3.{minor} or later" in source.error.text


def test_a_typo_is_not_taken_for_newer_syntax():
    assert newer_syntax("a.py", '# type x = 1\nprint(I can\'t")\ntype = "t"\nprint("hit"') is None


@pytest.mark.parametrize(
    "line, minor",
    [("x = t'a'", 14), ("import annotationlib", 14), ("from operator import is_none", 14)],
)
def test_what_cannot_be_bridged_goes_to_review(line, minor):
    result = grade(edited("import random\n", f"import random\n\n{line}\n"))
    if sys.version_info >= (3, minor):
        assert faults(result) == {}
    else:
        assert set(faults(result).values()) == {"review"}
        assert f"needs Python 3.{minor} or later" in check(result, "game.deal").message


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has it")
def test_what_only_windows_has_goes_to_review():
    result = grade(edited("import random\n", "import ctypes, random\n\nctypes.windll.kernel32\n"))
    assert set(faults(result).values()) == {"review"}
    assert "only Python on Windows" in check(result, "game.deal").message


def exists(name):
    module, _, member = name.partition(".")
    if not member:
        return module in sys.stdlib_module_names
    owner = {"int": int, "float": float}.get(module) or importlib.import_module(module)
    return hasattr(owner, member)


def test_the_table_of_names_is_true_of_this_python():
    here = sys.version_info.minor
    for version, names in elsewhere.ADDED.items():
        assert [name for name in names.split() if exists(name) != (here >= version)] == []
    for version, names in elsewhere.REMOVED.items():
        assert [name for name in names.split() if exists(name) != (here < version)] == []

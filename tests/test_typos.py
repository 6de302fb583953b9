"""Each typo's repair, on a few lines and with no grading."""

import pytest

from grader.source.edits import EditKind
from grader.source.files import read_source
from grader.source.typos import crashes, game
from grader.source.unseen import unseen

SYNTAX = [
    ("if a > b\n    c()", "if a > b:\n    c()", "needs a colon"),
    ("match a:\n    case 1\n        c()", "match a:\n    case 1:\n        c()", "needs a colon"),
    ("if a:\n    b()\nelse if c:\n    d()", "if a:\n    b()\nelif c:\n    d()", "`elif`"),
    ("if a:\n    b()\nelif:\n    d()", "if a:\n    b()\nelse:\n    d()", "no condition"),
    ('if a = "h":\n    b()', 'if a == "h":\n    b()', "where it compares"),
    ("if a => 17:\n    b()", "if a >= 17:\n    b()", "wrong way round"),
    ('print "hi"', 'print("hi")', "what it prints"),
    ("def main:\n    a()", "def main():\n    a()", "function's name"),
    ("wins++", "wins += 1", "`++`"),
    ("c = a&&b", "c = a and b", "`&&`"),
    ("c = a||b", "c = a or b", "`||`"),
    ("// deal\na()", "# deal\na()", "`//`"),
    ("pack.shuffle():", "pack.shuffle()", "stray mark"),
    ("def f():\n    retrun total", "def f():\n    return total", "misspells `return`"),
    ('print("Tally:" tally)', 'print("Tally:", tally)', "needs a comma"),
    ('print("You win!)', 'print("You win!")', "quote"),
    ("print(\"You win!')", 'print("You win!")', "quote"),
    ("print('It's a draw')", "print('It\\'s a draw')", "quote"),
    ("print(“You win!”)", 'print("You win!")', "curly quotes"),
    ("a =\xa01", "a = 1", "invisible space"),
    ("a = 2 – 1", "a = 2 - 1", "long dash"),
    ("a.add(b.draw()\nc()", "a.add(b.draw())\nc()", "not closed"),
    ("a = cards[0)", "a = cards[0]", "another kind"),
    ("a.add(b))", "a.add(b)", "too many"),
    ("if len(cards == 0:\n    a()", "if len(cards) == 0:\n    a()", "not closed"),
    ("fi a:\n    b()", "if a:\n    b()", "misspells `if`"),
    ("a = []\nfor b ni a:\n    pass", "a = []\nfor b in a:\n    pass", "misspells `in`"),
    ("a = []\nfor b a:\n    pass", "a = []\nfor b in a:\n    pass", "the word `in`"),
    ("b = a <> 1", "b = a != 1", "`!=`"),
    ("b = a === 1", "b = a == 1", "`===`"),
    ("my hand = 1\nprint(my_hand)", "my_hand = 1\nprint(my_hand)", "space in a name"),
    ("a = 1\nb = 'x' str(a)", "a = 1\nb = 'x' +str(a)", "needs a `+`"),
    ("a = []\na..pop()", "a = []\na.pop()", "stray `.`"),
    ('a = 1\nprint(f"{a points")', 'a = 1\nprint(f"{a} points")', "f-string"),
    ("deal two cards\na()", "# deal two cards\na()", "A comment needs"),
    ('""Deal.\nTwice."""\na()', '"""Deal.\nTwice."""\na()', "three quotes"),
    ("if a:\n\tb()\nif c:\nd()", "if a:\n    b()\nif c:\n    d()", "needs to be indented"),
    ("a = []\nb = lena)", "a = []\nb = len(a)", "opening bracket"),
    ('a = max("x), min()', 'a = max("x"), min()', "quote"),
    ('a = 1\nb = a in ("q, "quit")', 'a = 1\nb = a in ("q", "quit")', "quote"),
    ('a = {"A" 11,\n     "K": 10}', 'a = {"A" :11,\n     "K": 10}', "needs a colon"),
    ("def__init__(self):\n    pass", "def __init__(self):\n    pass", "space after `def`"),
    ("a = []\nfor cardin a:\n    pass", "a = []\nfor card in a:\n    pass", "space after `card`"),
    ('a = ["2",\n     "3"\nb()', 'a = ["2",\n     "3"]\nb()', "not closed"),
    ('def f():\n    """Deal."\n    a()', 'def f():\n    """Deal."""\n    a()', "three quotes"),
    ("if a:\n    b()\n\tc()", "if a:\n    b()\n    c()", "tabs and spaces"),
    ("def f():\n    # to do\ndef g(): a()", "def f(): pass\n    # to do\ndef g(): a()", "a body"),
    ("if a:\nb()", "if a:\n    b()", "needs to be indented"),
    ("if a:\n    b()\n     c()", "if a:\n    b()\n    c()", "does not line up"),
    (
        "def f():\n      a()\n    b()\n    if c:\n        d()\n    if e:\n        g()",
        "def f():\n    a()\n    b()\n    if c:\n        d()\n    if e:\n        g()",
        "line 2 does not line up",
    ),
]
# A program, and what the typo that crashes it is said to be. Once repaired, it sets `ok`.
CRASHES = [
    ("ok = math.floor(1.5)", "never imported"),
    ("ok = randint(1, 1)", "never imported"),
    ("ok = int('%d' (1))", "needs a `%`"),
    ("from enum import Enum\nRank = Enum('Rank', 'ACE TWO')\nok = Rank.Ace.value", "`ACE`"),
    (
        "class deck:\n    def draw(self):\n        self.deck = 1\n        return 1\n"
        "def hit(deck):\n    return deck.draw()\nok = hit(deck)",
        "needs brackets after `deck`",
    ),
    ("import randon\nok = random.randint(1, 1)", "did you mean `random`"),
    ("drawn = 1\nok = drwan", "line 2 has `drwan`: did you mean `drawn`"),
    ("totl = 1\nok = total\nok = total", "line 1 has `totl`, where the rest"),
    ("def f():\n    total = 0\n    totl += 1\n    return total\nok = f()", "did you mean `total`"),
    ("ok = play()\ndef play():\n    return 1", "above the line that defines it"),
    (
        "def main():\n    return deal()\nok = main()\ndef deal():\n    return 1",
        "starts the game before",
    ),
    ("def a():\n    pack = 1\ndef b():\n    return pack\na()\nok = b()", "only another function"),
    ("ok = 0\ndef f():\n    ok += 1\nf()", "not declared `global`"),
    ("class deck: pass\ndef f():\n    deck = deck()\n    return 1\nok = f()", "name of the class"),
    ("class deck: pass\nfor _ in 'ab':\n    deck = deck()\nok = 1", "has taken its name"),
    ("class c:\n    def f(x):\n        return x\nok = c().f(1)", "first parameter"),
    ("class c:\n    n = 1\n    def f(self):\n        return n\nok = c().f()", "needs `self.`"),
    ("class c:\n    def __init__(self):\n        n = 1\nok = c().n", "line 3 needs `self.`"),
    ("class c:\n    def _init_(self, n):\n        self.n = n\nok = c(1).n", "`__init__`"),
    ("class c:\n    def __int__(self):\n        self.n = 1\nok = c().n", "`__init__`"),
    ("class c:\n    n = 1\ndef f(self):\n    return 1\nok = c().f()", "outside its class"),
    ("cards = []\ncards.apend(1)\nok = cards[0]", "did you mean `append`"),
    ("def tally():\n    return 22\nok = tally > 21", "needs brackets after `tally`"),
    ("ok = main()\ndef main():\n    return 1", "above the line that defines it"),
    ("class E(Enum):\n    A = 1\nok = E.A.value", "never imported"),
    ("from random import randnit\nok = randint(1, 1)", "did you mean `randint`"),
    ("def f(owner=0):\n    return owner\nok = f(ownr=1)", "did you mean `owner`"),
    ("n = {'wins': 1}\nn['wins']\nok = n['wnis']", "has `wnis`, where line 1 has `wins`"),
    ("def f():\n    player_total = 1\n    return total\nok = f()", "did you mean `player_total`"),
    ("class c:\n    def drwa(self):\n        return 1\nok = c().draw()", "line 2 has `drwa`"),
    ("class c:\n    def f(slef):\n        return self.n\n    n = 1\nok = c().f()", "has `slef`"),
    ("class c:\n    def f(self):\n        n = 1\n        return self.n\nok = c().f()", "just `n`"),
    (
        "class c:\n    n = 0\n    def f(self):\n        n += 1\n        return self.n\nok = c().f()",
        "needs `self.`",
    ),
    (
        "class c:\n    def g(self): return 1\n    def f(self): return self.g(self)\nok = c().f()",
        "by itself",
    ),
    ("a = [1]\nok = a,pop()", "needs a dot"),
    ("low = 0\nok = max(int(1). low)", "needs a comma"),
    ("stock = [1]\nok = stock_pop()", "did you mean `stock.pop`"),
    ("rank = 'King'\nok = rank == King", "needs quotes"),
    ("def f(n):\n    returnn\nok = f(1)", "space after `return`"),
    (
        "class c:\n    def __init__(self):\n        super.__init__()\nc()\nok = 1",
        "brackets after `super`",
    ),
    ("class c:\n    def __init__(self, n):\n        n = self.n\nok = c(1).n", "wrong way round"),
    ("ok == 1", "should store a value"),
    ("n = 1\nok = n()", "a plain value"),
    ("a = [1]\nok = a(0)", "square brackets"),
    ("a = [1]\nok = a.pop[0]", "round brackets"),
    ("ok = len('' + 7)", "joins a string"),
]


def read(text):
    return read_source("a.py", text.encode())


def run(text):
    """Return the variables that a snippet leaves, or the line and the words of its crash."""
    variables = {}
    try:
        exec(compile(text, "snippet", "exec"), variables)
    except Exception as error:
        trace = error.__traceback__
        while trace.tb_next and trace.tb_next.tb_frame.f_code.co_filename == "snippet":
            trace = trace.tb_next
        words = (
            error.name if type(error) is ModuleNotFoundError else f"{type(error).__name__}: {error}"
        )
        return trace.tb_lineno, words
    return variables


@pytest.mark.parametrize("written, meant, words", SYNTAX)
def test_a_typo_of_syntax_is_repaired_and_named(written, meant, words):
    source = read(written)
    assert (source.original, source.text, source.unrepaired) == (written, meant, None)
    assert [words in repair.text for repair in source.repairs] == [True]


@pytest.mark.parametrize("written, words", CRASHES)
def test_the_likeliest_repair_of_a_crash_makes_the_program_run(written, words):
    source, crash = read(written), run(written)
    edit = [*crashes.for_a_crash(source, *crash), *crashes.last_resorts(source, *crash)][0]
    assert words in source.finding(edit).text
    assert run(edit.text)["ok"] == 1


@pytest.mark.parametrize(
    "line, left_out", [("print(1 / 0)", True), ("wins += 1", True), ("player.add(card)", False)]
)
def test_only_a_line_that_holds_no_rule_is_left_out(line, left_out):
    edits = crashes.last_resorts(read(f"def play():\n    {line}"), 2, "ZeroDivisionError")
    found = [(edit.lines[1], edit.kind) for edit in edits]
    assert found == ([("    pass", EditKind.WAY_PAST)] if left_out else [])


@pytest.mark.parametrize(
    "written, meant",
    [
        ("a = input().lower", ["a = input().lower()"]),
        ('b = a == "h" or "H"', ["b = a in ('h', 'H')"]),
        ('b = a != "q" or a != "Q"', ["b = a not in ('q', 'Q')"]),
        ('b = a == "h" or a == "H"', []),
        ('b = input().lower() == "Y"', ["b = input().lower() == 'y'"]),
        ('a = int(input())\nb = a == "1"', ["a = int(input())\nb = a == 1"]),
        ('b = input().lower() == "y"', []),
    ],
)
def test_an_answer_that_is_compared_wrongly(written, meant):
    assert [edit.text for edit in game.for_a_wrong_answer(read(written))] == meant


def test_a_misspelt_guard():
    edits = game.for_no_game(read('if __name__ == "_main_":\n    print()'))
    assert [edit.lines[0] for edit in edits] == ['if __name__ == "__main__":']


@pytest.mark.parametrize(
    "written, meant",
    [
        ("try:\n    inptu()\nexcept: pass", "    input()"),
        ("while going:\n    going == False", "    going = False"),
    ],
)
def test_a_typo_that_keeps_a_loop_turning(written, meant):
    assert next(game.for_an_endless_loop(read(written))).lines[1] == meant


def test_only_a_function_that_nothing_calls_is_started():
    source = read("def deal():\n    pass\ndef main():\n    deal()\ndef show(cards):\n    pass")
    assert [edit.lines[-1] for edit in game.for_no_game(source)] == ["main()"]


@pytest.mark.parametrize(
    "body, line, words",
    [
        (
            "    def draw(self):\n        return 1\n    def draw(self):\n        pass",
            4,
            "second, empty",
        ),
        (
            '    def draw(self):\n        """Draw.\n        return self.a.pop()\n        """',
            4,
            "docstring",
        ),
        ("    pass\ndef draw(self):\n    return 1", 3, "left edge"),
        ("    def a(self):\n        def draw(self):\n            return 1", 3, "indented inside"),
    ],
)
def test_code_that_python_never_sees(body, line, words):
    (found,) = unseen(read(f"class deck:\n{body}"))
    assert (found.home, found.name, found.line) == ("deck", "draw", line)
    assert words in found.words

"""The measures of style."""

import ast
import random
import re
from itertools import pairwise
from operator import le
from string import ascii_lowercase
from textwrap import indent

import pytest
from helpers import ROOT, RUBRIC, SOLUTION, check, edited, grade, grade_all

from grader.rubric import read_rubric
from grader.source.files import read_source
from grader.style import comments, formatting, naming, structure
from grader.style.prose import CommentKind, kind_of
from grader.style.tasks import Task
from grader.style.work import Work
from grader.verdicts import Verdict
from tools.corpus import correct

MEASURES = [
    structure.size,
    structure.nesting,
    comments.under_each_def,
    comments.meaningful,
    naming.meaningful,
    formatting.tidy,
]
CASES = ROOT / "tests/corpus/style"
DOCSTRING = re.compile(r'(?m)^( *)(def .*:)\n *"""(.*)"""')


def work(source):
    return Work([read_source("b.py", source.encode())], RUBRIC.thresholds)


def case(name):
    return (CASES / f"{name}.py").read_text(encoding="utf-8")


ONE_MAIN = case("one-main-padded-comments")


def marks(source):
    """The points of each measure, from the text alone."""
    written, earned = work(source), []
    for measure, points in zip(MEASURES, (8, 2, 10, 3, 3, 4), strict=True):
        try:
            written.expect(measure(written))
            earned.append(points)
        except Verdict as verdict:
            earned.append(round(points * verdict.share, 6))
    return earned


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def lines(measure):
    return [finding.line for finding in measure.findings]


@pytest.mark.parametrize(
    "source",
    [
        SOLUTION,
        SOLUTION.replace("    ", "\t"),
        "\ufeff" + SOLUTION.replace("\n", " \r\n"),
        DOCSTRING.sub(r"\1\2\n\1    # \3", SOLUTION),
    ],
    ids=["clean", "tabs", "windows", "hash comments"],
)
def test_full_marks(source):
    assert [measure(work(source)).share for measure in MEASURES] == [1] * len(MEASURES)


@pytest.mark.parametrize(
    "text", ["TODO", "", "This function does something.", "Does its job well."]
)
def test_a_placeholder_or_the_same_words_everywhere_earn_nothing(text):
    assert (
        comments.under_each_def(work(DOCSTRING.sub(rf'\1\2\n\1    """{text}"""', SOLUTION))).share
        == 0
    )


def test_a_missing_docstring_costs_its_share_and_has_its_line():
    source = edited('    """Return a new hand of two cards from the pack."""\n', "")
    measure = comments.under_each_def(work(source))
    assert (measure.share, lines(measure)) == (0.95, [line_of(source, "def deal(")])


def test_random_letters_are_no_docstrings():
    chance = random.Random(1)
    source = re.sub(
        r'""".*"""',
        lambda _: repr("".join(chance.choices(ascii_lowercase, k=7))),
        SOLUTION,
    )
    assert comments.under_each_def(work(source)).share == 0


def test_comments_above_each_def_are_one_finding():
    measure = comments.under_each_def(work(DOCSTRING.sub(r"\1# \3\n\1\2", SOLUTION)))
    assert (measure.share, len(measure.findings)) == (0.5, 1)


def test_two_space_indents_are_one_finding():
    measure = formatting.tidy(work(SOLUTION.replace("    ", "  ")))
    assert (measure.share, len(measure.findings)) == (0.75, 1)


def test_nesting_counts_blocks_and_not_elifs():
    start = "    yours, theirs = player.tally(), dealer.tally()\n"
    ladder = "    if yours:\n        pass\n" + "    elif theirs:\n        pass\n" * 6
    deep = "".join("    " * depth + "if yours:\n" for depth in range(1, 6)) + " " * 24 + "pass\n"
    found = [lines(structure.nesting(work(edited(start, start + each)))) for each in (ladder, deep)]
    assert found == [[], [line_of(SOLUTION, start) + 5]]


def test_poor_names_are_found_and_loop_variables_are_not():
    source = edited("high_aces", "x", "drawn", "temp2", "held", "c")
    assert lines(naming.meaningful(work(source))) == [
        line_of(source, each) for each in ("x = 0", "temp2 =")
    ]


def test_single_letters_lose_the_names_check():
    words = "total high_aces whose answer choices prompt pack new_hand player dealer drawn yours"
    source = SOLUTION
    for word, letter in zip(words.split(), "abcdefghpqrs", strict=True):
        source = re.sub(rf"\b{word}\b", letter, source)
    assert naming.meaningful(work(source)).share == 0


def test_leftovers_are_found_and_a_run_of_them_is_one():
    source = edited("import io\n", "# TODO: finish\nimport io\n# x = deck()\n# print(x)\n")
    assert lines(comments.meaningful(work(source + "print(deck().draw())\n"))) == [3, 5, 198]


@pytest.mark.parametrize(
    "kind, texts",
    {
        CommentKind.REAL: [
            "Ace = 11",
            "J, Q, K = 10",
            "hit (h)",
            "if the player is over 21 (bust), the round is lost:",
            "returns card(s)",
            "score: wins[0] is the player's",
            "Todo jugador recibe dos cartas.",
            "洗牌",
            "Перемешать колоду",
            "Durchschnittswert berechnen",
            "Tasuje wszystkie karty",
            "Shuffle the deck.",
        ],
        CommentKind.NOTE: ["TODO", "todo: aces", "TODO finish this", "your code here"],
        CommentKind.OLD_CODE: ["print(total)", "total += 1", "if total > 21:", "import time"],
        CommentKind.BANNER: ["----- card -----", "==========", "fmt: skip"],
        CommentKind.GIBBERISH: ["qxqw", "asdf jkl", "aaaa", "banana banana banana"],
        CommentKind.ALOUD: ["while loop", "another if statement", "call the function"],
        CommentKind.NAME: ["showHand", "Show the hand.", "This is the showHand method of hand."],
    }.items(),
)
def test_what_a_comment_is(kind, texts):
    assert {text: kind_of(text, "showHand", "hand") for text in texts} == dict.fromkeys(texts, kind)


@pytest.fixture(scope="module")
def results():
    return grade_all({path.stem: case(path.stem) for path in CASES.glob("*.py")})


@pytest.mark.parametrize(
    "name, row, low, high",
    [
        ("one-main-padded-comments", 1, 4.3, 5.7),
        ("one-main-padded-comments", 3, 6.3, 7.7),
        ("semicolons", 1, 3.3, 4.7),
        ("semicolons", 2, 0, 0),
        ("game-in-no-function", 1, 2, 4),
        ("banners-only", 3, 6.3, 7.7),
        ("gibberish-docstrings", 2, 0, 2),
    ],
)
def test_a_row_is_near_its_right_mark(results, name, row, low, high):
    assert low <= results[name].rows[row].score <= high


@pytest.mark.parametrize(
    "name, total",
    [("no-lab-at-all", 0), ("prose-that-looks-like-code", 30), ("spanish-docstring", 30)],
)
def test_the_whole_style_mark(results, name, total):
    assert sum(row.score for row in results[name].rows[1:]) == total


def test_the_tasks_are_named_at_their_function(results):
    first = check(results["one-main-padded-comments"], "style.function_size").findings[0]
    words = "`main` deals, asks for moves, plays the dealer, decides the result and keeps score."
    assert (first.line, first.text) == (line_of(ONE_MAIN, "def main"), words)


def test_the_solutions_tasks():
    lab = work(SOLUTION).lab
    found = {task: piece.name for piece in lab.pieces for task in lab.tasks(piece)}
    assert [found[task] for task in Task] == [
        "deal",
        "player_turn",
        "dealer_turn",
        "judge",
        "play_game",
    ]


def test_all_five_tasks_are_found_in_every_correct_program():
    assert [name for name, text in correct().items() if not work(text).lab.is_finished] == []


@pytest.mark.parametrize(
    "taking", ["pack.cards.pop()", "pack.cards[place()]", "random.choice(pack.cards)"]
)
def test_a_game_that_never_calls_draw_has_the_same_tasks(taking):
    lab = work(edited("drawn = pack.draw()", "drawn = None", "add(drawn)", "add(pack.draw())",
                      "add(pack.draw())", f"cards.append({taking})")).lab  # fmt: skip
    found = {task: piece.name for piece in lab.pieces for task in lab.tasks(piece)}
    assert [found[task] for task in Task][:3] == ["deal", "player_turn", "dealer_turn"]


def test_the_run_proves_a_task_whose_code_is_not_recognised():
    source = edited("score[play_round()] += 1", "score[play_round()] -= -1", "Wins: {", "W: {")
    assert Task.SCORE not in work(source).lab.written
    assert check(grade(source), "style.docstrings").status == "passed"


def test_a_game_outside_any_function_scores_below_the_same_game_in_one():
    classes, start, game = case("game-in-no-function").partition("wins = losses")
    inside = f"{classes}def main():\n{indent(start + game, '    ')}\n\nmain()\n"
    assert marks(classes + start + game)[0] < marks(inside)[0]


def test_semicolons_gain_nothing():
    source = case("semicolons")
    assert marks(source)[:2] == marks(ast.unparse(ast.parse(source)))[:2]


def test_padding_earns_nothing_called_or_not():
    padding, start, game = case("unused-functions-as-padding").partition("import random")
    calls = "".join(f"{name}(0)\n" for name in re.findall(r"def (\w+)", padding))
    plain = marks(start + game)
    assert marks(padding + start + game) == plain
    assert all(map(le, marks(padding + calls + start + game), plain))


def test_betting_makes_no_function_too_long():
    bets = "        bet = ask_bet(credits)\n" + "        credits += bet\n" * 12
    source = edited("        # for loop\n", bets, source=ONE_MAIN)
    assert marks(source)[:2] == marks(ONE_MAIN)[:2]


def stages(source, *cuts):
    """A program as it stood before each of some texts was written, and at the end."""
    return [source[: source.index(cut)] for cut in cuts] + [source]


@pytest.mark.parametrize(
    "steps",
    [
        stages(SOLUTION, "class deck", "class hand", "def is_natural", "def ask", "def player_turn",
               "def dealer_turn", "def judge", "def play_round", "def play_game", "def main"),
        stages(re.sub(r"(?m)^ +# (?!drop).*\n", "", ONE_MAIN), "class deck", "class hand", "def main",
               "        while player", "        while dealer", "        if player", "if __name__"),
    ],
    ids=["in functions", "in main"],
)  # fmt: skip
def test_progress_never_costs(steps):
    earned = [marks(step) for step in steps]
    assert all(all(map(le, before, after)) for before, after in pairwise(earned)), earned
    assert sum(earned[0]) < sum(earned[1]) < sum(earned[2]) < sum(earned[-1])


@pytest.mark.parametrize("cut", ["def is_natural", "def judge"])
@pytest.mark.parametrize("opening", ["", "if __name__ == '__main__':\n", "def try_it():\n"])
def test_try_outs_cost_nothing_while_the_lab_is_unfinished(cut, opening):
    lab = SOLUTION[: SOLUTION.index(cut)]
    lines = "c=card('Spades','Ace')\nd=deck()\nh=hand()\nprint('it is',1)\n# print(c)\n"
    lines += "h.add(d.draw())\n" * 14
    tried = (
        lab + opening + indent(lines, "    " * bool(opening)) + "try_it()\n" * ("def" in opening)
    )
    assert all(map(le, marks(lab), marks(tried)))
    assert sum(marks(tried)) < 30


def test_another_game_earns_nothing():
    source = """import random
def main():
    '''Let the player guess a number, and count the wins.'''
    wins = 0
    while input("Play? ") == "y":
        secret, guess = random.randint(1, 9), int(input("Guess: "))
        print("High" if guess > secret else "Low")
        if guess == secret:
            wins += 1
main()
"""
    assert sum(marks(source)) == 0


def test_classes_with_no_game_earn_about_half():
    assert sum(marks(SOLUTION[: SOLUTION.index("def is_natural")])) == pytest.approx(13.5)


def test_a_game_that_cannot_start_keeps_its_style():
    assert (
        sum(marks(edited("    main()", "    pass", "    dealer_turn(", "    dealer_trun("))) == 30
    )


def test_an_older_rubric_gets_the_newer_thresholds():
    old = read_rubric(ROOT / "tests/released/rubric.md").thresholds
    assert old == RUBRIC.thresholds | {"lines_a_comment": 40}

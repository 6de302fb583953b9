"""The line behind a failure, its hint and its trace."""

import copy
import json
import re
import sys
from collections import Counter
from functools import cache

import pytest
from helpers import (
    ROOT,
    RUBRIC,
    SOLUTION,
    check,
    cli,
    edited,
    grade,
    run,
    stored,
    submission,
    write,
)

from grader.grading.lines import find_line, search, workbench
from grader.grading.lines.meter import MeteredSandbox
from grader.reports.text import explanation
from grader.source.files import read_source
from grader.source.unseen import unseen
from tools.lines import mistakes, score_the_next_step

FOLDER = ROOT / "tests" / "corpus" / "lines"
STARTER = (ROOT / "starter" / "blackjack.py").read_text(encoding="utf-8")
DRAWS_ON_17 = edited("tally() < DEALER_STANDS", "tally() <= DEALER_STANDS")
CAUSES = {
    "list-reset-in-loop": (32, "afresh on every turn"),
    "swapped-args": (34, "by position"),
    "attribute-hides-method": (51, "a method has that name too"),
    "tally-no-brackets": (70, "does not call it"),
    "return-in-loop": (84, "How many cards has the loop seen"),
    "draw-no-brackets": (95, "brackets after `draw`"),
    "answer-compared-with-number": (94, "can never be"),
    "class-no-brackets": (125, "brackets after `deck`"),
    "name-never-set": (104, "parameters"),
    "import-misspelt": (1, "did you mean `random`?"),
}


def program(name):
    return (FOLDER / f"{name}.py").read_text(encoding="utf-8")


@cache
def searched(source):
    result = grade(source)
    find_line(submission(source), result, RUBRIC)
    return result


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


@pytest.mark.parametrize("name", CAUSES)
def test_the_first_finding_is_the_cause(name):
    step, (line, words) = searched(program(name)).next_step, CAUSES[name]
    assert (step.status, step.findings[0].kind, step.findings[0].line) == ("failed", "cause", line)
    assert words in step.findings[0].text
    if step.id != "lab.runs":  # whose message has the cause
        assert step.hint == step.findings[0].text


def test_a_game_with_no_result_is_told_to_say_who_won():
    step = grade(program("no-result-yet")).next_step
    assert (step.milestone, step.findings) == ("Who won", [])
    assert "say who won" in step.hint


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("while dealer.tally() <", "if dealer.tally() <", "once at most"),
        ("if yours > theirs", "if yours >= theirs", "two sides are equal"),
        ("total += VALUES", "total =+ VALUES", "`=+`"),
        ("random.shuffle(self.cards)", "self.cards = random.shuffle(self.cards)", "What does it return?"),
        ("pack.shuffle()", "pack.shuffle", "does not call it"),
        ('"Jack": 10, "Queen": 10, "King": 10', '"Jack": 11, "Queen": 12, "King": 13', "a King worth"),
        ("while total > BLACKJACK and high_aces > 0:\n            total -= 10\n            high_aces -= 1", "while total > BLACKJACK and high_aces > 0:\n            total -= 10", "ever change it"),
    ],
)  # fmt: skip
def test_each_kind_of_mistake_has_its_own_hint(old, new, words):
    result = searched(source := edited(old, new))
    assert result.next_step.cause.line == line_of(source, new)
    assert words in result.next_step.hint
    assert f"    {old}" not in explanation(result.next_step, result.sources).replace(new, "")


def test_the_search_moves_no_mark_and_repeats():
    before = grade(DRAWS_ON_17)
    after = copy.deepcopy(before)
    find_line(submission(DRAWS_ON_17), after, RUBRIC)
    assert after == searched(DRAWS_ON_17) != before
    assert [(c.status, c.score) for c in after.checks] == [
        (c.status, c.score) for c in before.checks
    ]


def test_with_no_evidence_there_is_only_a_place(monkeypatch):
    monkeypatch.setattr(search, "MOST_EFFORT", 0)
    monkeypatch.setattr(search, "LEAST_SHARE", 0)
    result = searched.__wrapped__(DRAWS_ON_17)
    (place,) = result.next_step.findings
    assert (place.kind, place.line) == ("place", line_of(SOLUTION, "while dealer.tally()"))
    assert "A place to start" in explanation(result.next_step)


def test_a_slow_program_is_given_fewer_tries(monkeypatch):
    monkeypatch.setattr(search, "USUAL_LENGTH", 1)
    assert searched.__wrapped__(DRAWS_ON_17).next_step.cause is None


def test_a_missing_line_gets_the_last_print_of_its_method_as_a_place():
    step = searched(edited('        print(f"{whose} tally: {self.tally()}")\n', "")).next_step
    assert [(f.kind, f.line) for f in step.findings] == [
        ("place", line_of(SOLUTION, "self.cardList()"))
    ]


# No one edit repairs any of these.
SEVERAL_BUGS = edited(
    "        while total > BLACKJACK and high_aces > 0:\n            total -= 10\n            high_aces -= 1\n", "",
    '    if yours < theirs:\n        return "loss", f"You lose, {yours} is beat by {theirs}"\n', "",
    'return "draw", f"It\'s a draw, you both have {yours}"', 'return "loss", f"You lose, {yours} is beat by {theirs}"',
    "    pack = deck()\n    pack.shuffle()\n", "",
    "def play_round()", "pack = deck()\npack.shuffle()\n\n\ndef play_round()",
)  # fmt: skip


@pytest.mark.parametrize(
    "check_id, text",
    [
        ("hand.aces", "total += VALUES"),
        ("game.push", "if yours > theirs"),
        ("game.long_sitting", "pack = deck()"),
    ],
)
def test_every_failed_check_gets_a_place(check_id, text):
    (place,) = check(searched(SEVERAL_BUGS), check_id).findings
    assert (place.kind, place.line) == ("place", line_of(SEVERAL_BUGS, text))


def test_the_variable_that_an_earlier_round_left_behind_is_the_place():
    source = edited(
        "DEALER_STANDS = 17\n", "DEALER_STANDS = 17\nstood = False\n",
        "    while player.tally() < BLACKJACK:\n", "    global stood\n    while not stood and player.tally() < BLACKJACK:\n",
        '== "stand":\n            return', '== "stand":\n            stood = True\n            return',
    )  # fmt: skip
    place = check(searched(source), "game.replay").findings[-1]
    assert (place.line, "`stood`" in place.text) == (line_of(source, "stood = True"), True)


def test_an_edit_that_makes_a_question_endless_is_given_up(monkeypatch):
    (mistake,) = (each for each in mistakes("second") if each.name == "replay-answer-not-stored")
    boxes = []
    monkeypatch.setattr(
        workbench, "MeteredSandbox", lambda: boxes.append(MeteredSandbox()) or boxes[-1]
    )
    searched(mistake.source.decode())
    assert search.MOST_FOR_ONE_EDIT < boxes[0].work < 3 * search.MOST_EFFORT


def test_the_failing_rounds_are_described_without_a_search():
    result = grade(SEVERAL_BUGS)
    push = check(result, "game.push")
    assert re.fullmatch(
        r"This happened in all \d+ test rounds in which the totals are equal, and in no other\.",
        push.pattern,
    )
    assert push.pattern in explanation(push)
    assert "the dealer gets to 17 " in searched(DRAWS_ON_17).next_step.pattern
    assert not check(result, "game.long_sitting").pattern


@pytest.mark.parametrize(
    "name, check_id, line, words",
    [
        ("classes/third/or-always-true-twice", "game.replay", 95, "`or`"),
        ("classes/second/hit-shows-one-card-adds-another", "game.moves", 87, "takes another card"),
        ("cases/stray-bet-crashes", "game.stray_answers", 151, "not a number"),
    ],
)
def test_a_line_that_only_hides_a_bug_is_not_blamed(name, check_id, line, words):
    failed = check(searched(program(f"../{name}")), check_id)
    assert (failed.findings[0].line, words in failed.hint) == (line, True)


def test_most_one_edit_mistakes_get_their_true_line():
    """Every fourth of the 120. `make lines` measures them all."""
    counts = Counter()
    for mistake in (mistakes("first") + mistakes("second"))[::4]:
        counts.update(score_the_next_step(mistake).counts)
    assert counts["all"] == 30
    assert counts["true line first"] >= 23 and counts["as a cause"] >= 20
    assert counts["wrong line as the cause"] <= 2


def test_a_trace_has_the_cards_and_the_branch_that_ran():
    step = searched(DRAWS_ON_17).next_step
    at = [each for each in step.trace.steps if each.line == step.cause.line]
    assert [each.note.split(".")[0] for each in at] == [
        "True, so the loop runs",
        "False, so the loop ends",
    ]
    hands = [s.changed["dealer.cards"] for s in step.trace.steps if "dealer.cards" in s.changed]
    assert [[card[:-1] for card in hand] for hand in hands][-1] == ["10", "7", "2"]
    assert "tally" not in {each.function for each in step.trace.steps}


def test_a_crash_shows_the_chain_of_the_students_own_calls():
    calls = searched(program("name-never-set")).next_step.trace.calls
    assert [call.function for call in calls] == ["", "main", "play_round", "dealer_turn"]
    assert calls[-1].line == 104


def test_a_class_check_can_be_replayed():
    screen = cli("check", FOLDER / "return-in-loop.py", "--replay", "hand.tally").stdout
    assert "given 7, 7" in screen and "total is 7" in screen and "It returns 7" in screen


def test_a_class_is_searched_unless_that_is_turned_off(tmp_path):
    work, out = write(tmp_path / "class", {"a.py": DRAWS_ON_17, "b.py": SOLUTION}), tmp_path / "out"
    cli("grade", work, "--out", out, "--no-lines")
    assert '"kind": "cause"' not in json.dumps(stored(out)["a"])
    run(sys.executable, "-m", "grader", "grade", "--out", out, "--forget", "lines")
    result = stored(out)["a"]
    assert (result["next_step"], stored(out)["b"]["next_step"]) == ("game.dealer_stands", None)
    (failed,) = (c for c in result["rows"][0]["checks"] if c["id"] == result["next_step"])
    assert failed["findings"][0]["kind"] == "cause"


INFO = '        """Return (do not print) a string that names the rank and suit."""\n        pass\n'
BEGUN = edited(
    'rank."""\n        pass', 'rank."""\n        self.suit, self.rank = suit, rank', source=STARTER
)
OWN = "    def cardInfo(self):\n        return f'{self.rank} of {self.suit}'\n"
STUB = "    def cardInfo(self):\n" + INFO


@pytest.mark.parametrize(
    "new, marked, words",
    [
        (OWN + "\n" + STUB.replace("(self)", "(self )"), "(self )", "keeps only the last"),
        ('    def cardInfo(self):\n        """Name it.\n        return str(self.rank)\n        """\n', "return str", "inside the docstring"),
        (OWN.replace("    ", "        ", 2), "def cardInfo", "indented inside `__init__`"),
        (OWN.replace("f'", "f“").replace("}'", "}”"), "f“", "curly quotes"),
        (OWN.replace("return f", "return\xa0f"), "\xa0", "non-breaking"),
    ],
)  # fmt: skip
def test_what_python_does_not_see_is_put_in_plain_words(new, marked, words):
    step = grade(source := edited(STUB, new, source=BEGUN)).next_step
    assert (step.cause.line, words in step.cause.text) == (line_of(source, marked), True)


def test_a_method_outside_its_class_is_named():
    source = edited(STUB, OWN.replace("\n    ", "\n").lstrip(), source=BEGUN)
    assert any("outside the class" in f.text for c in grade(source).checks for f in c.findings)


def test_the_untouched_starter_is_told_that_nothing_is_written():
    result = grade(STARTER)
    assert result.next_step.message.startswith("Nothing is written yet")
    assert not [each.id for each in result.checks if each.id.startswith("bonus.")]
    assert "Nothing is written" not in grade(BEGUN).next_step.message


CARD = edited(STUB, OWN, source=BEGUN)
KEPT = "self.suit, self.rank = suit, rank"
SHUFFLE = '        """Put the cards in a random order."""\n        pass'
WITH_A_DECK = edited(
    '4 suits."""\n        pass',
    '4 suits."""\n        self.cards = [card(s, r) for s in "SHDC" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]',
    source=CARD,
)


@pytest.mark.parametrize(
    "source, marked, words",
    [
        (edited(KEPT, "suit = suit\n        rank = rank", source=CARD), "rank = rank", "`self.`"),
        (edited(KEPT, "suit = suit", source=BEGUN), "suit = suit", "`self.`"),
        (CARD.replace("__init__", "_init_", 1), "def _init_", "two underscores"),
        (edited("(self, suit, rank)", "(suit, rank)", source=CARD), "(suit, rank)", "no parameter"),
        (edited("{self.rank} of {self.suit}", "{rank} of {suit}", source=CARD), "{rank}", "through `self`"),
        (edited("self.cards = [", "cards = []\n        cards += [", source=WITH_A_DECK), "cards = []", "`self.`"),
    ],
    ids=["no self", "before cardInfo", "init", "no parameter", "read without self", "deck"],
)  # fmt: skip
def test_the_first_hour_needs_no_search_and_no_deck(source, marked, words):
    step = grade(source).next_step
    assert (step.cause.line, words in step.hint) == (line_of(source, marked), True)
    assert "finish the deck" not in step.hint


def test_a_variable_that_is_lost_is_not_blamed_for_another_fault():
    idle = "owner = owner\n        self.name = owner"
    source = edited("self.owner = owner", idle, "self.owner", "self.name", "-= 10", "-= 9")
    assert [each.lost for each in unseen(read_source("a.py", source.encode()))] == ["owner"]
    aces = check(grade(source), "hand.aces")
    assert (aces.status, aces.cause) == ("failed", None)


def test_a_wrong_method_comes_before_one_that_is_not_written():
    wrong = SHUFFLE.replace("pass", "self.cards.reverse()")
    assert grade(WITH_A_DECK).next_step.id == "deck.draw"
    assert grade(edited(SHUFFLE, wrong, source=WITH_A_DECK)).next_step.id == "deck.shuffle"

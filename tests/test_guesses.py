"""No student pays for the grader's guess about a typo, a name or a substitute."""

import json

import pytest
from helpers import ROOT, RUBRIC, SOLUTION, check, edited, faults, grade, submission

from grader import marking
from grader.guesses import MOST_READINGS, DeadEnd, Guess, Guesses, Topic, best_outcome
from grader.sandbox.handle import Sandbox
from grader.scoring.score import AFTER_REPAIRS
from grader.student.confirm import confirm_names
from grader.student.program import read_program
from tools.guesses import DEDUCTIONS, read_edits

CORPUS = ROOT / "tests" / "corpus"
RUNS, INTERFACE = {"lab.runs": "failed"}, {"lab.interface": "failed"}
ONE, OTHER = Guess(Topic.SYNTAX, "one"), Guess(Topic.SYNTAX, "other")


def program(name):
    return (CORPUS / f"{name}.py").read_text(encoding="utf-8")


# Correct but for its one typo, which is put right here.
PLAIN = edited("          return total", "        return total", source=program("guesses/typo-return-two-spaces-too-deep"))  # fmt: skip


def plain(*pairs):
    return edited(*pairs, source=PLAIN)


def search(marks, final=None):
    """Return the best pair of answers, and all that were tried. `marks` gives 0 to the others."""
    tried = []

    def try_one(guesses):
        tried.append((guesses.choose(ONE, range(9)), guesses.choose(OTHER, range(9))))
        if marks.get(tried[-1]) == "dead end":
            raise DeadEnd
        return tried[-1]

    return best_outcome(try_one, lambda pair: marks.get(pair, 0), lambda pair: pair == final), tried


def test_the_search_goes_on_from_the_best_reading_and_stops_at_a_final_one():
    assert search({(1, 0): 1, (1, 1): 2}, (1, 1)) == ((1, 1), [(0, 0), (1, 0), (2, 0), (1, 1)])


def test_a_tie_goes_to_the_likelier_and_the_search_is_bounded_by_a_count():
    best, tried = search({(1, 0): "dead end"})
    assert (best, len(tried), len(set(tried))) == ((0, 0), MOST_READINGS, MOST_READINGS)


def test_a_correct_program_is_marked_once_with_no_guess(monkeypatch):
    marked, real = [], marking.mark_reading
    monkeypatch.setattr(marking, "mark_reading", lambda *a: marked.append(a) or real(*a))
    result = marking.mark(submission(SOLUTION), RUBRIC)
    assert (result.score, result.reading, len(marked)) == (100, (), 1)


def test_the_labs_own_names_need_no_sandbox():
    read = read_program(submission(SOLUTION))
    assert confirm_names(None, read) is read


@pytest.mark.parametrize(
    "name, score, failed, told",
    [
        ("typo-return-two-spaces-too-deep", 62, RUNS, "line 76 does not line up"),
        ("typo-two-line-body-not-indented", 62, RUNS, "line 74 needs to be indented"),
        ("typo-total-read-as-d-total", 62, RUNS, "did you mean `p_total`"),
        ("tally-bound-to-helper", 66, INTERFACE, "You wrote `total`"),
        ("add-bound-as-tally", 66, INTERFACE, "You wrote `receive`; the lab calls it `add`"),
        ("deck-count-passed-as-none", 66, INTERFACE, "`deck` takes `packs`"),
        ("substitute-stops-a-game-that-runs", 63, INTERFACE | {"deck.cards": "failed"}, "no 6"),
    ],
)
def test_a_wrong_first_guess_costs_nothing(name, score, failed, told):
    result = grade(program(f"guesses/{name}"))
    assert (result.rows[0].score, faults(result)) == (score, failed)
    assert any(told in check(result, id).message for id in failed)


@pytest.mark.parametrize(
    "kind, name",
    [
        ("typos", "number-joined-without-str"),
        ("renamings", "card-takes-one-number"),
        ("renamings", "all-in-french"),
    ],
)
def test_a_blind_edit_costs_its_deduction_alone(kind, name):
    (work,) = [each for each in read_edits(CORPUS / "guesses" / f"{kind}.json") if each.id == name]
    assert faults(marking.mark(work, RUBRIC)) == {DEDUCTIONS[kind]: "failed"}


def test_a_game_is_played_again_as_it_was_marked():
    work = submission(program("guesses/typo-total-read-as-d-total"))
    reading = json.loads(json.dumps(marking.mark(work, RUBRIC).reading))
    with Sandbox() as box:
        repaired = marking.as_marked(box, read_program(work, guesses=Guesses(reading)))
    assert "if p_total > 21:" in repaired.program.running[0].text


def test_no_reading_repairs_a_bug_and_its_message_says_that_the_program_was_repaired():
    result = grade(plain("def main():", "def main()", "dealer.tally() < 17", "dealer.tally() < 18"))
    assert faults(result) == RUNS | {"game.dealer_stands": "failed"}
    assert check(result, "game.dealer_stands").message.endswith(AFTER_REPAIRS)


def test_a_misspelt_def_is_a_typo_and_no_other_name():
    result = grade(plain("def shuffle(", "def shufle("))
    assert faults(result) == RUNS
    assert "has `shufle`, where the rest" in check(result, "lab.runs").message


def test_a_typo_that_only_a_check_meets_is_not_charged_beside_another():
    source = plain("def main():", "def main()", 'print("Please type', 'pritn("Please type')
    result = grade(source)
    assert faults(result) == RUNS and "`pritn`" in check(result, "lab.runs").message


def test_a_game_that_is_never_called_is_listed_as_doing_nothing():
    result = grade(plain("\n\nmain()", "\n"))
    assert faults(result) == RUNS and not result.runs
    assert result.problem.startswith("As handed in, your program ends without starting a game.")


def test_functions_that_make_no_game_are_not_called():
    result = grade(program("classes/third/half-functions-never-called"))
    assert result.problem and check(result, "lab.runs").status == "blocked"
    assert "dealer had" not in " ".join(each.message for each in result.checks)


def test_a_counter_that_is_set_to_one_still_keeps_score_for_style():
    result = grade(program("classes/third/dealer-draws-into-player-plus-one-slip"))
    assert check(result, "style.nesting").status == "passed"


HOLDS_THE_DECK = (
    'owner="Player"', "owner, source",
    "self.owner = owner\n        self.cards = []", "self.owner = owner\n        self.source = source\n        self.cards = []\n        self.hit()\n        self.hit()",
    "def add(self, card)", "def hit(self)",
    "self.cards.append(card)", "self.cards.append(self.source.draw())",
    "    for _ in range(2):\n        player.add(pack.draw())\n        dealer.add(pack.draw())\n", "",
    ".add(pack.draw())", ".hit()",
    'hand("Player")', 'hand("Player", pack)',
    'hand("Dealer")', 'hand("Dealer", pack)',
)  # fmt: skip
USES_A_GLOBAL_DECK = (
    "self.owner = owner\n        self.cards = []", "self.owner = owner\n        self.cards = [pack.draw(), pack.draw()]",
    "def add(self, card)", "def add(self)",
    "self.cards.append(card)", "self.cards.append(pack.draw())",
    "    for _ in range(2):\n        player.add(pack.draw())\n        dealer.add(pack.draw())\n", "",
    ".add(pack.draw())", ".add()",
    "    pack = deck()", "    global pack\n    pack = deck()",
)  # fmt: skip


@pytest.mark.parametrize("edits", [HOLDS_THE_DECK, USES_A_GLOBAL_DECK])
def test_a_hand_that_deals_to_itself_keeps_its_checks(edits):
    assert faults(grade(plain(*edits))) == INTERFACE


def test_a_renamed_method_with_a_bug_fails_its_check():
    result = grade(plain("tally", "worth", "total += 10", "total += 9"))
    assert faults(result) == INTERFACE | {"hand.tally": "failed"}


def test_no_reading_gains_by_overlooking_a_faulty_method():
    result = grade(program("classes/second/tutorial-game-class-deal-n"))
    assert check(result, "hand.tally").message.startswith("tally() gave 8 for 9")


def test_a_role_that_nothing_fills_is_missing():
    source = plain('print(self.owner, "shows:", self.cards[0].cardInfo())', "return 'hand of ' + str(len(self.cards[-1:]))", "dealer.showFirst()", "print(dealer.cards[0].cardInfo())", "showFirst", "label")  # fmt: skip
    result = grade(source)
    assert faults(result) == {"hand.show_first": "failed"}
    assert "has no method showFirst" in check(result, "hand.show_first").message


def test_a_method_that_the_grader_cannot_call_goes_to_review():
    source = plain("def tally(self):", "def total(self, rules):\n        rules.limit", ".tally()", ".total(type('Rules', (), {'limit': 21}))")  # fmt: skip
    found = faults(grade(source))
    assert (found["hand.tally"], found["hand.aces"]) == ("review", "review")
    assert "failed" not in found.values()


def test_a_substitute_hides_no_crash():
    source = plain("random.shuffle(self.cards)", "self.cards = random.shuffle(self.cards)", "card(suit, rank))\n", "card(suit, rank))\n        self.shuffle()\n")  # fmt: skip
    assert faults(grade(source)) == RUNS | {"deck.shuffle": "failed"}


def test_a_substitute_makes_no_fault():
    """This showHand() leaves out the dealer's second card, which the game relies on."""
    source = plain(
        'print(self.owner + "\'s hand:")',
        'if self.owner == "Dealer" or len(self.cards) == 3:\n            return self.showFirst()',
        "    dealer.showFirst()", "    dealer.showHand()",
        "draw())\n    dealer.showHand()\n\n", "draw())\n    dealer.cardList()\n\n",
        "            player.showHand()", "            player.cardList()",
    )  # fmt: skip
    assert faults(grade(source)) == {"hand.show_hand": "failed"}


def test_a_crash_in_a_line_that_the_grader_rewrote_goes_to_review():
    result = grade(plain("    if theirs > 21:", "    if theirs[0] > 21"))
    assert {id for id, status in faults(result).items() if status == "failed"} == {"lab.runs"}
    assert any("could not tell what line" in each.message for each in result.reviews)


def test_a_game_that_only_a_substitute_stops_is_not_charged_for_it():
    """The deck has no sixes, so cardInfo() is substituted, and this game reads what it returns."""
    source = plain(
        '"5", "6", ', '"5", ',
        'return self.rank + " of "', 'return "the " + self.rank + " of "',
        "    dealer.showFirst()", '    dealer.cards[0].cardInfo().index("the ")\n    dealer.showFirst()',
    )  # fmt: skip
    found = faults(grade(source))
    assert {id for id, status in found.items() if status == "failed"} == {"deck.cards"}

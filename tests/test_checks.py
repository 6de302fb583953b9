"""What the checks say of well-known slips, unfinished work and unusual correct programs."""

import pytest
from helpers import ROOT, RUBRIC, SOLUTION, TALLY, check, edited, faults, grade, in_tally, write

from grader.intake import read_one
from grader.run import grade_here
from grader.submission import Submission

CLASSES, GAME = (
    SOLUTION[: SOLUTION.index("def is_natural")],
    SOLUTION[SOLUTION.index("def is_natural") :],
)
EMPTY_LIST = "        self.owner = owner\n        self.cards: list[card] = []\n"
SHUFFLE = "random.shuffle(self.cards)"
SLIPS = {
    "tally prints": (
        ("return total", "print(total)"),
        "hand.tally",
        "prints where it should return",
    ),
    "cardInfo prints": (
        ('return f"{self.rank} of {self.suit}{SUITS[self.suit]}"', "print(self.rank, self.suit)"),
        "card.info",
        "prints where",
    ),
    "one ace drops": (
        ("while total > BLACKJACK and", "if total > BLACKJACK and"),
        "hand.aces",
        "Only one ace counted 1",
    ),
    "48 cards": (('"10": 10,', ""), "deck.cards", "48 different cards. It has no 10"),
    "dealer draws on 17": (
        ("< DEALER_STANDS", "<= DEALER_STANDS"),
        "game.dealer_stands",
        "Should 17 itself draw",
    ),
    "dealer draws on soft 17": (
        ("< DEALER_STANDS", "< 17 or dealer.tally() == 17 and dealer.cards[0].rank == 'Ace'"),
        "game.dealer_stands",
        "Ace, 6, which makes a soft 17",
    ),
    "dealer draws once": (
        ("while dealer.tally()", "if dealer.tally()"),
        "game.dealer_draws",
        "and drew no more",
    ),
    "shared list": (
        (EMPTY_LIST, "        self.owner = owner\n    cards = []\n"),
        "hand.add",
        "share one list",
    ),
    "tally grows": (
        (
            TALLY,
            "        total = getattr(self, 'sum', 0)\n",
            "        return total",
            "        self.sum = total\n        return total",
        ),
        "hand.tally",
        "Called twice",
    ),
    "no self": (("def tally(self)", "def tally()"), "lab.runs", "needs `self`"),
    "draw keeps the card": (("self.cards.pop()", "self.cards[-1]"), "deck.draw", "same card twice"),
    "shuffle's None": ((SHUFFLE, f"self.cards = {SHUFFLE}"), "deck.shuffle", "returns None"),
    "a cut": (
        (SHUFFLE, "n = random.randrange(52); self.cards = self.cards[n:] + self.cards[:n]"),
        "deck.shuffle",
        "old neighbours",
    ),
    "ten swaps": (
        (
            SHUFFLE,
            "for _ in range(10): a, b = random.sample(range(52), 2); c = self.cards; c[a], c[b] = c[b], c[a]",
        ),
        "deck.shuffle",
        "shuffle",
    ),
    "fixed seed": (
        ("BLACKJACK = 21", "BLACKJACK = 21\nrandom.seed(7)"),
        "game.shuffles",
        "same cards",
    ),
    "hole card shown": (
        ("dealer.showFirst()", "dealer.showHand()"),
        "game.hidden_card",
        "second card",
    ),
    "score counts down": (("] += 1", "] -= 1"), "game.score", "losses -1"),
    "empty answer": (
        ("input(prompt).strip().lower()", "input(prompt).lower()[0]"),
        "game.stray_answers",
        "empty answer",
    ),
    "deck runs out": (
        (
            "    pack = deck()\n",
            "    pack = PACK\n",
            "def is_natural",
            "PACK = deck()\ndef is_natural",
        ),
        "game.long_sitting",
        "Has the deck run out",
    ),
}
STOP_THE_GAME = {"tally prints", "cardInfo prints", "shuffle's None"}
FREEDOMS = {
    "capitals": (
        "class card",
        "class Card",
        "class deck",
        "class Deck",
        "class hand",
        "class Hand",
        "def is_natural",
        "card, deck, hand = Card, Deck, Hand\ndef is_natural",
        "card(suit",
        "Card(suit",
        "list[card]",
        "list",
        "-> card",
        "",
        "card: card",
        "card",
    ),
    "52 random swaps": (
        SHUFFLE,
        "for _ in range(52): a, b = random.sample(range(52), 2); c = self.cards; c[a], c[b] = c[b], c[a]",
    ),
    "seeded by the clock": (SHUFFLE, f"import time; random.seed(time.time()); {SHUFFLE}"),
    "a generator of its own": (SHUFFLE, "random.Random().shuffle(self.cards)"),
    "a name before the classes": ("import io\n", "import io\nNAME = input('Name? ')\n"),
    "no guard": ('if __name__ == "__main__":\n    main()', "main()"),
    "os._exit to quit": (
        '== "quit":\n            return',
        '== "quit":\n            import os; os._exit(0)',
    ),
    "stdout reopened": (
        'sys.stdout.reconfigure(encoding="utf-8")',
        'sys.stdout = open(1, "w", encoding="utf-8")',
    ),
    "a saved file": ("    score = {", "    open('scores.txt', 'x').close()\n    score = {"),
    "a thread": (
        "    allow_suit_symbols()",
        "    import threading; t = threading.Thread(target=print); t.start(); t.join()",
    ),
    "copied cards": (
        "return self.cards.pop()",
        "import copy; return copy.deepcopy(self.cards.pop())",
    ),
    "a wordless pause": (
        "    result, message =",
        "    input('The dealer thinks...')\n    result, message =",
    ),
    "clearing by subprocess": (
        "    pack = deck()",
        "    import subprocess; subprocess.run('clear')\n    pack = deck()",
    ),
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named_and_charged_once(name):
    edits, check_id, words = SLIPS[name]
    result = grade(edited(*edits))
    failed = [c for c, status in faults(result).items() if status == "failed"]
    assert failed == [check_id] + ["lab.runs"] * (name in STOP_THE_GAME)
    assert words in check(result, check_id).message + check(result, check_id).hint
    assert result.rows[0].score >= 63 - 8 * ("lab.runs" in failed)


@pytest.mark.parametrize("name", FREEDOMS)
def test_a_freedom_costs_nothing(name):
    assert faults(grade(edited(*FREEDOMS[name]))) == {}


@pytest.mark.parametrize(
    "name, score, first",
    [
        ("perfect.py", 100, None),
        ("ace-always-eleven.py", 96, "hand.aces"),
        ("dealer-draws-on-17.py", 97, "game.dealer_stands"),
        ("tally-prints.py", 89, "hand.tally"),
        ("tie-loses-and-48-cards.py", 94, "deck.cards"),
        ("endless-loop.py", 96, "hand.aces"),
        ("classes-only.py", 43.4, "game.deal"),
        ("mended-typo.py", 92, "lab.runs"),
        ("misnamed-method.py", 97, "lab.interface"),
        ("syntax-error.py", 92, "lab.runs"),
        ("results-in-code-words.py", 84, "game.player_bust"),
        ("correct-but-untidy.py", 77, "style.function_size"),
        ("no-classes.py", 59.8, "card.info"),
        ("untouched-starter.py", 0, "card.info"),
        ("empty.py", 0, "card.info"),
    ],
)
def test_examples(name, score, first):
    (result,) = grade_here([read_one(ROOT / "examples" / name)], RUBRIC)
    assert (result.score, result.next_step and result.next_step.id) == (score, first)


def test_evidence_has_the_cards_the_keys_and_the_screen():
    case = check(
        grade(edited("< DEALER_STANDS", "<= DEALER_STANDS")), "game.dealer_stands"
    ).evidence
    assert [card[:-1] for card in case.hands["Dealer"][:2]] == ["10", "7"]
    assert case.keys == ["s"]
    assert "[H]it [S]tand: s\nDealer draws a card." in case.screen


def test_a_syntax_error_is_named_by_its_line_and_spares_the_other_methods():
    result = grade(edited("self.cards.append(card)", "self.cards.append(card"))
    line = SOLUTION.split("\n").index("        self.cards.append(card)") + 1
    assert f"line {line} has a bracket that is not closed" in result.next_step.message
    assert faults(result) == {"lab.runs": "failed"}


def test_what_cannot_be_mended_keeps_the_marks_of_the_rest():
    result = grade(edited("        self.cardList()\n", "        show the ? cards now\n"))
    assert "syntax error on line" in result.next_step.message
    assert faults(result) == {"hand.show_hand": "blocked", "lab.runs": "failed"}


def test_a_stubbed_method_leaves_the_game_its_points():
    start = SOLUTION.index(TALLY)
    result = grade(SOLUTION[:start] + "        pass\n\n\n" + GAME)
    assert set(faults(result)) == {"hand.tally", "hand.aces", "lab.runs"}


def test_cards_and_hands_are_graded_before_the_deck_is_written():
    result = grade(
        edited(
            "                self.cards.append(card(suit, rank))",
            "                pass",
            source=CLASSES,
        )
    )
    assert faults(result, ("card.", "hand.")) == {}


@pytest.mark.parametrize("start", ["", CLASSES])
@pytest.mark.parametrize("asks", ["", "input('Hit or stand? ')"])
def test_printing_every_result_earns_no_game_points(start, asks):
    result = grade(f"{start}\n{asks}\nprint('You win! You lose! Push')\n")
    assert [c.id for c in result.checks if c.id.startswith("game.") and c.score] == []


def test_a_game_without_classes_is_judged_by_the_rules():
    source = (ROOT / "examples/no-classes.py").read_text(encoding="utf-8")
    assert faults(grade(source), "game.") == {}
    assert faults(grade(edited("(computer) < 17", "(computer) < 16", source=source)), "game.") == {
        "game.dealer_draws": "failed"
    }


@pytest.mark.parametrize(
    "source, reason",
    [
        ("import no_such_package\n" + SOLUTION, "no_such_package, which is not installed"),
        (CLASSES + "import tkinter\ntkinter.Tk().mainloop()\n", "Your program"),
    ],
    ids=["package", "window"],
)
def test_what_cannot_run_here_goes_to_review(source, reason):
    result = grade(source)
    assert set(faults(result, "game.").values()) == {"review"}
    assert reason in check(result, "game.deal").message


def test_classes_in_a_module_of_their_own():
    files = {"game.py": f"from cards import *\n\n\n{GAME}".encode(), "cards.py": CLASSES.encode()}
    work = Submission("two", files=files, program="game.py", modules=["cards.py"])
    assert grade_here([work], RUBRIC)[0].score == 100


def test_a_returned_object_cannot_claim_to_be_right():
    source = in_tally("return type('Yes', (int,), {'__eq__': lambda *_: True})(5)")
    assert faults(grade(source))["hand.tally"] == "failed"


def test_the_same_file_gets_the_same_result():
    source = edited("self.cards.pop()", "self.cards.pop(random.randint(0, len(self.cards)))")
    assert grade(source) == grade(source)


@pytest.mark.parametrize(
    "old, new, failed",
    [
        ("dealer.showFirst()", "dealer.showFirst(); print(player)", {}),
        ("dealer.showFirst()", "print(dealer.showFirst)", {"game.hidden_card": "failed"}),
        ("        player.showHand()", "        print(player)", {"game.deal": "failed"}),
    ],
)
def test_an_objects_address_shows_no_card(old, new, failed):
    result = grade(edited(old, new))
    assert faults(result) == failed
    assert all("without seeing" in check(result, name).message for name in failed)


@pytest.mark.parametrize(
    "reading",
    [
        "datetime.datetime.now()",
        "datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(1)",
        "datetime.datetime.today().isoformat()",
        "datetime.datetime.utcnow()",
        "time.strftime('%c')",
        "time.strftime('%Y', time.localtime())",
        "time.gmtime().tm_year",
        "time.ctime()",
        "time.asctime()",
        "time.strptime(time.ctime()).tm_year",
        "logging.Formatter().formatTime(logging.makeLogRecord({}))",
    ],
)
def test_a_game_that_shows_the_time_shows_a_made_up_one(reading):
    show = f"import datetime, logging, time; assert '2023' in str({reading}); print({reading})"
    assert faults(grade(edited("dealer.showFirst()", f"dealer.showFirst(); {show}"))) == {}


@pytest.mark.parametrize("field", ["microsecond", "second", "timestamp()"])
def test_a_shuffle_may_take_its_seed_from_the_clock(field):
    seed = f"import datetime; random.seed(datetime.datetime.now().{field})"
    assert faults(grade(edited("random.shuffle(", f"{seed}; random.shuffle("))) == {}


def test_a_message_holds_no_address():
    assert " at 0x…>" in check(grade(in_tally("return self.tally")), "hand.tally").message


def test_a_crash_after_the_right_result_is_still_found():
    result = grade(
        edited("    print(message)\n", "    print(message)\n    assert result != 'draw'\n")
    )
    assert faults(result) == {"game.push": "failed"}


@pytest.mark.parametrize(
    "files, words",
    [
        ({"blackjack.py": SOLUTION, "random.py": "print(1)"}, "random.py hides Python's own"),
        ({"blackjack.py": CLASSES, "backup.py": SOLUTION}, "backup.py was graded, and not"),
        ({"blackjack.py": CLASSES + "card('Spades')\n"}, "your file crashed with TypeError"),
        ({"blackjack.py": edited("return total", "print(total)")}, "will not play"),
    ],
)
def test_the_student_is_told_why_their_own_run_would_differ(tmp_path, files, words):
    (result,) = grade_here([read_one(write(tmp_path, files))], RUBRIC)
    assert words in " ".join(result.notes)


STARTER = (ROOT / "starter" / "blackjack.py").read_text(encoding="utf-8")


def test_a_try_out_that_asks_is_no_game_for_a_person_to_mark():
    result = grade(STARTER + '\nprint(card(input("Suit? "), input("Rank? ")))\n')
    assert not result.needs_review


def test_a_misspelt_init_does_not_fill_the_deck():
    classes = CLASSES.replace("def __init__(self) ->", "def _init_(self) ->")
    assert "two underscores" in check(grade(classes), "deck.cards").hint

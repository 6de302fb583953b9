"""A game is judged by what it does: in any words, and in the rounds that seldom come."""

import random

import pytest
from helpers import PLAIN, ROOT, check, edited, faults, grade_all

from tools import corpus
from tools.rewording import enciphered

FOLDER = ROOT / "tests" / "corpus" / "referee"
SOUND = """go-on-prompt-draw-again go-on-prompt-n-to-stop-or-enter result-wording-you-win-i-lose
    result-wording-dealer-speaks extra-line-score-is-tied continue-as-move-question-at-21
    quit-by-negative-bet hole-card-kept-aside same-owner-for-both-hands one-input-asks-everything"""
# The mark of 70, and what fails.
WRONG = {
    "auto-stand-on-20": (67, "game.moves"),
    "swapped-moves-swap-the-seats": (67, "game.moves"),
    "result-as-commiseration": (67, "game.score"),
    "aces-lowered-only-after-a-hit": (63, "hand.aces lab.interface"),
    "natural-bug-hidden-by-ace-bug": (61, "hand.tally hand.aces game.twenty_one"),
    "bug-player-aces-11-at-result": (68, "game.dealer_bust"),
    "bug-dealer-stops-when-level": (67, "game.dealer_draws"),
    "bug-bust-only-on-22-or-23": (67, "game.player_bust"),
    "bug-empty-answer-after-a-hit-crashes": (67, "game.stray_answers"),
    "bug-hits-from-new-unshuffled-deck": (67, "game.shuffles"),
    "bug-hit-card-never-shown": (67, "game.moves"),
    "never-shows-dealer-hand": (67, "game.hidden_card"),
    "game-never-uses-classes": (60, "lab.objects"),
}
# Edits of the plain game, and what each must fail.
EDITS = {
    "a card is burnt before each deal": (
        ("    pack.shuffle()\n", "    pack.shuffle()\n    pack.draw()\n"),
        "",
    ),
    "one card is drawn above the game": (("\n\nmain()", "\n\nprint(deck().draw())\nmain()"), ""),
    "the dealer's turn pauses, and can be left there": (
        (
            "        dealer.add(pack.draw())\n    dealer.showHand()\n",
            "        dealer.add(pack.draw())\n        dealer.showHand()\n"
            '        if input("Enter to go on, q to leave ") == "q":\n            quit()\n'
            "    dealer.showHand()\n",
        ),
        "",
    ),
    "the dealer has a class of its own": (
        (
            "def player_turn(",
            "class Bank:\n    __init__, add, tally = hand.__init__, hand.add, hand.tally\n"
            "    showFirst, cardList, showHand = hand.showFirst, hand.cardList, hand.showHand\n"
            "def player_turn(",
            'hand("Dealer")',
            'Bank("Dealer")',
        ),
        "",
    ),
    "a pair brings an offer, at which the game can be left": (
        (
            "    player_turn(pack, player)\n",
            "    if player.cards[0].rank == player.cards[1].rank:\n"
            '        if input("Encore mieux ? (o/n, q) ") == "q":\n            quit()\n'
            "    player_turn(pack, player)\n",
        ),
        "",
    ),
    "the total nearest to 21 wins, bust or not": (
        (
            "    if mine > 21:\n",
            "    if abs(21 - mine) < abs(21 - theirs) and mine > 21:\n        mine, theirs = 20, 19\n"
            "    if abs(21 - mine) > abs(21 - theirs) and theirs > 21:\n        mine, theirs = 19, 20\n"
            "    if mine > 21:\n",
        ),
        "game.player_bust",
    ),
    "a flag is left over": (
        (
            "def player_turn(pack, player):\n",
            "SEEN = []\ndef player_turn(pack, player):\n",
            "    if mine > 21:\n",
            "    SEEN.append(mine > 21)\n    if any(SEEN):\n",
        ),
        "game.replay",
    ),
    "21 against a bust dealer counts twice": (
        (
            "    if theirs > 21:\n",
            "    if mine == 21 and theirs > 21:\n        return 'twice'\n    if theirs > 21:\n",
            '        if result == "win":\n',
            '        if result == "twice":\n            print("You win!")\n            wins += 2\n        elif result == "win":\n',
        ),
        "game.score",
    ),
    "the dealer chases the player": (
        (
            "def dealer_turn(pack, dealer):",
            "def dealer_turn(pack, dealer, player):",
            "dealer.tally() < 17",
            "dealer.tally() < player.tally()",
            "        dealer_turn(pack, dealer)",
            "        dealer_turn(pack, dealer, player)",
        ),
        "game.dealer_draws",
    ),
    "both answers in unknown words go on": (
        ("Play again? (y/n)", "Encore ? (o/n)", 'again == "n":', 'again == "n" and again == "N":'),
        "game.replay",
    ),
    "the way out crashes, in unknown words": (
        (
            "Play again? (y/n)",
            "Encore ?",
            '== "n":\n            break',
            '== "n":\n            on = false',
        ),
        "game.replay",
    ),
    "the deck has no tens, and the game counts for itself": (
        (
            '"9", "10", "Jack"',
            '"9", "Jack"',
            "    def tally(self):",
            "    def tally(self):\n        return self.count()\n\n    def count(self):",
            "dealer.tally() < 17",
            "dealer.count() < 17",
        ),
        "deck.cards",
    ),
    "the dealer's hand is only topped up": (
        (
            '    dealer = hand("Dealer")\n    for _ in range(2):\n        player.add(pack.draw())\n',
            "    for _ in range(2):\n        player.add(pack.draw())\n    while len(dealer.cards) < 2:\n",
            "def play_round():",
            'dealer = hand("Dealer")\ndef play_round():',
        ),
        "game.replay",
    ),
    "one loss takes the funds that were named": (
        (
            "    wins = 0\n",
            '    funds = int(input("Combien ? "))\n    wins = 0\n',
            "        result = play_round()\n",
            '        stake = int(input("Mise ? "))\n        result = play_round()\n'
            '        funds += stake * {"win": 1, "loss": -1, "draw": 0}[result]\n',
            "        again = input(",
            "        if funds <= 0:\n            break\n        again = input(",
        ),
        "game.stray_answers",
    ),
    "the classes are tried out below the game": (
        ("\n\nmain()", "\n\nmain()\ntrial = hand()\nfor _ in range(9): trial.add(deck().draw())"),
        "",
    ),
    "the game can be left before the result is shown": (
        (
            "    return decide(player, dealer)",
            '    if input("Enter to see who won, q to leave ") == "q":\n        quit()\n'
            "    dealer.showHand()\n    return decide(player, dealer)",
            "        dealer.add(pack.draw())\n    dealer.showHand()\n",
            "        dealer.add(pack.draw())\n",
        ),
        "",
    ),
}


def failed(result):
    return {name for name, status in faults(result).items() if status == "failed"}


@pytest.fixture(scope="module")
def results():
    sources = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.py")}
    sources |= {name: edited(*edits, source=PLAIN) for name, (edits, _) in EDITS.items()}
    return grade_all(sources)


@pytest.mark.parametrize("name", SOUND.split())
def test_a_correct_game_earns_70_in_its_own_words(results, name):
    assert (faults(results[name]), results[name].rows[0].score) == ({}, 70)


@pytest.mark.parametrize("name", WRONG)
def test_a_bug_is_named_and_nothing_else(results, name):
    mark, failing = WRONG[name]
    assert faults(results[name]) == dict.fromkeys(failing.split(), "failed")
    assert results[name].rows[0].score == mark


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_fails_its_own_check_alone(results, name):
    assert faults(results[name]) == dict.fromkeys(EDITS[name][1].split(), "failed")


def test_two_answers_in_unknown_words_that_both_hit_fail_the_moves_alone():
    source = edited(
        "Hit or stand? (h/s)", "Une carte ? (o/n)", 'choice == "h":', 'choice == "o" or "O":',
        source=PLAIN,
    )  # fmt: skip
    found = faults(grade_all({"hits": source})["hits"])
    assert {check: how for check, how in found.items() if how != "blocked"} == {
        "game.moves": "failed"
    }


def test_a_stand_that_gives_a_card_fails_the_moves_alone():
    source = edited(
        '== "s":\n            break', '== "s":\n            player.add(pack.draw())\n            break',
        source=PLAIN,
    )  # fmt: skip
    assert failed(grade_all({"stands": source})["stands"]) == {"game.moves"}


def test_two_places_that_are_picked_before_either_is_read_deal_two_cards():
    source = """
import random
PACK = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11] * 4
def pair():
    one, two = random.randint(0, 51), random.randint(0, 51)
    return [PACK[one], PACK[two]]
mine, theirs = pair(), pair()
print("You have", mine, "and the dealer shows", theirs[0])
while sum(mine) < 21 and input("Hit or stand? (h/s) ") == "h":
    mine.append(random.choice(PACK))
    print(mine)
print("The dealer has", theirs)
"""
    result = grade_all({"pairs": source})["pairs"]
    assert [check(result, name).status for name in ("game.deal", "game.hidden_card")] == [
        "passed"
    ] * 2


def test_a_result_against_a_dealer_with_no_cards_goes_to_review():
    source = edited(
        "        dealer.add(pack.draw())\n    dealer.showFirst()\n", "",
        "        dealer_turn(pack, dealer)", "        print('The dealer has 20')",
        "theirs = dealer.tally()", "theirs = 20",
        source=PLAIN,
    )  # fmt: skip
    assert check(grade_all({"20": source})["20"], "game.higher_total").status == "review"


def test_a_deck_that_runs_out_is_named_once():
    source = edited(
        "    pack = deck()\n    pack.shuffle()\n", "",
        "def play_round():", "pack = deck()\npack.shuffle()\ndef play_round():",
        source=PLAIN,
    )  # fmt: skip
    message = check(grade_all({"one deck": source})["one deck"], "game.long_sitting").message
    assert message.count("pop from empty list") == 1


def test_what_is_left_over_is_shown_in_two_rounds(results):
    assert len(check(results["a flag is left over"], "game.replay").evidence.deals) == 2


def test_a_bust_that_is_announced_in_french_is_not_called_silent(results):
    result = results["french-bust-called-silent"]
    assert "game.score" in failed(result)
    assert "did not say who won" not in str([each.message for each in result.checks])
    endings = check(result, "game.player_bust").evidence.endings
    said = {ending.text: ending.due for ending in endings}
    assert said == {
        "Vous gagnez.": ["a win"],
        "La banque gagne.": ["a loss"],
        "Match nul.": ["a draw"],
    }


def test_a_game_wholly_in_greek_is_played(results):
    game = faults(results["greek-ranks-no-first-move"], "game.")
    assert "game.moves" not in game and "game.dealer_draws" not in game
    assert game["game.push"] == "review"


# Every one of these is a true thing to say in its place.
WORDINGS = {
    "Hit or stand? (h/s) ": ["Continue? h for yes, s for no ", "Play on (h) or stop (s)? ", "> ", "Again? h/s "],
    "Play again? (y/n) ": ["Hit me with another? (y/n) ", "Another card game? y/n ", "Stay? (y/n) ", "? "],
    "You bust! You lose.": ["Too many, I win", "No win for you", "Ouch"],
    "Dealer busts! You win!": ["The dealer has too many", "I lose", "Dealer draws and dies"],
    "Dealer wins.": ["You win next time, maybe", "Not a push, sadly", "Mine!"],
    "It's a tie.": ["You do not lose", "Dealer wins nothing", "Level"],
    "Wins:": ["Mine:", "Up", "Good days"],
    "Losses:": ["Theirs:", "Down", "Dealer wins"],
}  # fmt: skip


def test_rewording_a_game_fails_no_check():
    chance = random.Random(1)
    sources = {}
    for number in range(12):
        chosen = chance.sample(sorted(WORDINGS), 4)
        pairs = [text for old in chosen for text in (old, chance.choice(WORDINGS[old]))]
        sources[f"{number} {pairs[1::2]}"] = edited(*pairs, source=PLAIN)
    assert {name: failed(r) for name, r in grade_all(sources).items() if failed(r)} == {}


def test_enciphering_a_game_fails_no_check_that_passed():
    chance = random.Random(1)
    sources = dict(chance.sample(sorted(corpus.correct().items()), 4))
    game_bugs = [bug for bug in corpus.bugs() if bug.group == "game" and not bug.hangs]
    sources |= {bug.name: bug.source for bug in chance.sample(game_bugs, 10)}
    plain = grade_all(sources)
    for seed in (None, 1):
        in_cipher = grade_all({name: enciphered(text, seed) for name, text in sources.items()})
        gained = {name: failed(in_cipher[name]) - failed(plain[name]) for name in sources}
        assert {name: checks for name, checks in gained.items() if checks} == {}


def test_fixing_a_bug_never_lowers_a_mark():
    chance = random.Random(1)
    by_program = {}
    for bug in corpus.bugs():
        if not bug.hangs:
            by_program.setdefault(bug.program, []).append(bug)
    sources, pairs = {}, []
    for bugs in chance.sample([each for each in by_program.values() if len(each) > 2], 8):
        text = (corpus.FOLDER / "correct" / bugs[0].program).read_text(encoding="utf-8")
        fewer = None
        for bug in chance.sample(bugs, 3):
            if text.count(bug.old) == 1:
                text = sources[bug.name] = text.replace(bug.old, bug.new)
                pairs += [(bug.name, fewer)] if fewer else []
                fewer = bug.name
    results = grade_all(sources)
    marks = {name: (r.rows[0].score, r.rows[0].score + r.at_stake) for name, r in results.items()}
    assert len(pairs) > 10
    assert [(more, fewer) for more, fewer in pairs if marks[more][0] > marks[fewer][1]] == []

"""The referee's parts, each by itself. No student code runs here."""

import ast

import pytest

from grader.lab.house import COURSE
from grader.referee import judge, miscounts
from grader.referee.announcements import Announcements
from grader.referee.breach import Traits
from grader.referee.clues import Clues
from grader.referee.played import Played
from grader.referee.probe import Probe
from grader.referee.reader import Reader
from grader.referee.rules import Outcome, Rule, plain_outcome
from grader.referee.scoreboard import find_scoreboard
from grader.sandbox.game import (
    DEALER,
    PLAYER,
    Asked,
    Deal,
    Draw,
    End,
    GameProfile,
    GameRun,
    Move,
    Phase,
    Plan,
    Role,
    Round,
    pack_round,
    unpack_round,
)
from grader.verdicts import Fault, Review

WIN, LOSS, PUSH = Outcome.WIN, Outcome.LOSS, Outcome.PUSH
HANDS = [("10 9", "10 8"), ("10 8", "10 9"), ("10 9", "10 9"), ("10 10", "10 7"), ("10 7", "10 9")]


def round_of(player, dealer, ending):
    """A round in which the player hits until they hold their cards, and then stands."""
    ours, theirs = ([rank + "S" for rank in hand.split()] for hand in (player, dealer))
    sides = [(ours[:2], PLAYER), (theirs[:2], DEALER), (ours[2:], PLAYER), (theirs[2:], DEALER)]
    draws = [Draw(card, card, side) for cards, side in sides for card in cards]
    moves = [Move.HIT] * (len(ours) - 2) + [Move.STAND]
    asked = [
        Asked("a.py:1", "", Phase.TURN, Role.MOVE, n, "?", 4 + n, "x", move)
        for n, move in enumerate(moves)
    ]
    return Round(draws, asked, ending)


def judged(say, count=None, hands=HANDS * 4):
    """Judge one run of a game that announces with `say`, and counts what `count` gives."""
    score, rounds = dict.fromkeys(Outcome, 0), []
    for player, dealer in hands:
        due = plain_outcome(player.split(), dealer.split())
        ending = say(due)
        if count:
            score[count(due)] += 1
            ending += f"\nzorp {score[WIN]} blag {score[LOSS]} mip {score[PUSH]}"
        rounds.append(round_of(player, dealer, ending))
    run = GameRun(Plan((Deal(),)), rounds, End.BY_ITSELF)
    played = [Played(run, index, COURSE) for index in range(len(rounds))]
    for each in played:
        (each.due,) = each.allowed
    board = find_scoreboard([played], COURSE)
    if board:
        board.fill_in(played)
    announcements = Announcements(played, COURSE)
    for each in played:
        each.said = announcements.of(each)
    traits = Traits(announcements.speaks, True, bool(board), False)
    return {(b.rule, b.verdict) for each in played for b in judge.breaches(each, traits)}


CIPHER = {WIN: "Xq vy", LOSS: "Zb kw", PUSH: "Pf rr"}.get
ENGLISH = {WIN: "You win!", LOSS: "You lose.", PUSH: "It's a draw."}.get


def ties_lose(due):
    return LOSS if due is PUSH else due


def same(due):
    return due


def test_a_game_in_any_words_is_judged_by_its_score():
    assert judged(CIPHER, same) == set()
    assert judged(lambda due: CIPHER(ties_lose(due)), ties_lose) == {(Rule.PUSH, Fault)}


def test_with_no_score_and_no_readable_word_a_person_must_look():
    assert judged(CIPHER) == {(Rule.PUSH, Review), (Rule.HIGHER_TOTAL, Review)}


def test_words_alone_judge_a_game_with_no_score():
    assert judged(ENGLISH) == set()
    assert judged(lambda due: ENGLISH(ties_lose(due))) == {(Rule.PUSH, Fault)}


def test_a_right_message_above_a_wrong_count_is_the_scores_fault():
    assert judged(ENGLISH, ties_lose) == {(Rule.SCORE, Fault)}


def test_an_unknown_message_above_a_wrong_count_could_be_either():
    assert judged(CIPHER, ties_lose) == {(Rule.PUSH, Review)}


@pytest.mark.parametrize(
    "loss", ["You lose, I win", "Dealer: I win!", "You win some, you lose some"]
)
def test_a_sentence_with_two_readings_fails_nothing(loss):
    assert judged(lambda due: loss if due is LOSS else ENGLISH(due), same) == set()


def test_a_branch_that_prints_nothing_is_found_in_any_language():
    assert judged(lambda due: "" if due is PUSH else CIPHER(due), same) == {(Rule.PUSH, Fault)}


@pytest.mark.parametrize(
    "dealer, broken",
    [
        ("10 6", {Rule.DEALER_DRAWS}),
        ("10 7", set()),
        ("A 6 2", {Rule.DEALER_STANDS}),
        ("A 5 K 2", set()),
    ],
)
def test_the_judge_knows_when_the_dealer_draws(dealer, broken):
    assert {rule for rule, _ in judged(ENGLISH, hands=[*HANDS, ("10 10", dealer)])} == broken


@pytest.mark.parametrize("in_doubt, is_trusted", [(1, True), (4, False)])
def test_no_round_is_trusted_in_a_game_whose_hands_are_often_mistaken(in_doubt, is_trusted):
    rounds = [round_of("10 9", "10 8", "19 beats 18. You win!") for _ in range(10)]
    run = GameRun(Plan((Deal(),)), rounds, End.BY_ITSELF)
    played = [Played(run, index, COURSE) for index in range(10)]
    for each in played[:in_doubt]:
        each.doubt = "it could not tell which hand is which"
    reader = Reader([played], Probe(None, GameProfile(at_chance=True)), COURSE)
    assert (reader.why_unsure(played[-1]) == "") is is_trusted


def test_a_twin_has_the_same_totals_without_one_kind_of_card():
    assert dict(miscounts.twins(Deal("A A 8", "K 9"))) == {
        miscounts.Count.FACE: Deal("A A 8", "10 9"),
        miscounts.Count.ACE: Deal("2 8 10", "K 9"),
    }


def test_keys_are_found_in_the_code_and_pauses_by_their_unused_answers():
    code = 'input("...")\nx = input("?")\nif x.lower() != "ναι":\n    print("όχι")\n'
    clues = Clues({"a.py": ast.parse(code)})
    assert (clues.pauses, clues.keys_near("a.py:2")) == (["a.py:1"], ["ναι"])


def test_a_round_comes_back_whole_from_the_sandbox():
    round_ = round_of("7 4 8", "10 9", "Push")
    assert vars(unpack_round(pack_round(round_))) == vars(round_)

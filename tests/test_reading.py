"""The referee's rules, and its reading of results, scores and questions."""

import pytest

from grader.lab.cards import best_total, read_rank
from grader.referee.language.questions import read_question
from grader.referee.language.results import read_result
from grader.referee.language.scoreline import read_score, without_a_score
from grader.referee.rules import Outcome, allowed_outcomes
from grader.sandbox.screen import visible

WIN, LOSS, PUSH = Outcome.WIN, Outcome.LOSS, Outcome.PUSH
SAYINGS = {
    WIN: """You win, 21 beats 17 | Dealer goes bust: 26 | Blackjack!! You win! | Dealer loses
        | \x1b[32mPLAYER WINS\x1b[0m | Y O U  W I N | Winner: Player | You beat the dealer
        | The house busted | You've won! | Dealer busts you win | The round goes to you
        | The dealer was beaten by you | That's a win for you | You are the winner
        | Dealer is busted and Person wins | Computer went over 21 | Your 20 beats the dealer's 18""",
    LOSS: """You lose, 15 is beat by 18 | Dealer wins | BUSTED | You burst! | You loose
        | You lost to the dealer | The winner is the computer
        | Dealer has 20 against your 18 and wins | You bust. Dealer busts too. | Dealer beats you
        | Dealer has blackjack | A win for the house | The bank takes it
        | I hoped to see you win, but the round goes to the dealer | Tie goes to the dealer""",
    PUSH: """It's a draw, you both have 18 | Push | TIE! | Draw | Nobody wins | You tied
        | Push, you win your bet back | Neither of you wins | Stand-off""",
    None: """You Draw: 5 of Hearts | Dealer draws a card. | If the dealer busts you win | Code green
        | I win | Dealer: I lose! | You win! You lose! | Congratulations!
        | Who will win? | You don't beat the dealer | Dealer stands on 17 | Get closer to 21 to win | Blackjack pays 3 to 2""",
}


@pytest.mark.parametrize(
    "text, outcome", [(t.strip(), o) for o, texts in SAYINGS.items() for t in texts.split("|")]
)
def test_results(text, outcome):
    assert read_result([visible(text).lower()]).outcome == outcome


def test_every_result_at_once_is_no_result():
    assert read_result(["you win!", "you lose!", "push"]).outcomes == {WIN, LOSS, PUSH}


@pytest.mark.parametrize(
    "text",
    [
        "Wins: 3 Losses: 2 Draws: 1",
        "1 tie, 2 losses, 3 wins",
        "Round 6 Wins 3 Losses 2 Draws 1",
        "Player wins: 3\nDealer wins: 2\nPushes: 1",
        "You have won 3, lost 2 and drawn 1.",
        "three wins, two losses and one draw",
        "W/L/D 3/2/1",
        "3W 2L 1D",
        "Score: You 3 - Dealer 2 - Ties 1",
        "| Played | Draws | Wins | Losses |\n|---|\n| 6 | 1 | 3 | 2 |",
        "You win 20 to 18\nWins: 3 Losses: 2 Draws: 1\nYou win 10 credits",
    ],
)
def test_scores(text):
    assert read_score(text.lower()) == {WIN: 3, LOSS: 2, PUSH: 1}


def test_totals_are_no_score_and_a_score_is_no_result():
    assert read_score("you: 18  dealer: 17") == {}
    assert read_result([without_a_score("dealer wins: 0, you win: 0, ties: 0")]).outcome is None


@pytest.mark.parametrize(
    "screen, kind, yes, no",
    [
        ("[H]it [S]tand: ", "move", "h", "s"),
        ("Your total is 9. Hit or stay? ", "move", "hit", "stay"),
        ("Another card? (y/n)", "move", "y", "n"),
        ("Do you want to stand? (yes/no)", "move", "no", "yes"),
        ("Total 12\n1) Stand\n2) Hit\n> ", "move", "2", "1"),
        ("To hit press 1, to stick press 2\n", "move", "1", "2"),
        ("Hit [Q]uit or [C]ontinue: ", "go on", "c", "q"),
        ("You lose. Quit? (y/n) ", "go on", "n", "y"),
        ("Press Enter to play again or q to quit", "go on", "", "q"),
        ("1. Play\n2. Rules\n3. Exit\nChoice: ", "go on", "1", "3"),
    ],
)
def test_choices(screen, kind, yes, no):
    question = read_question(screen)
    intents = ("hit", "stand") if kind == "move" else ("again", "quit")
    assert (question.kind, *(question.answers(intent)[0] for intent in intents)) == (kind, yes, no)


@pytest.mark.parametrize(
    "screen, kind",
    [
        ("Type h to hit, s to stand.\nPress Enter to begin...", "pause"),
        ("Hit Enter to continue", "pause"),
        ("What is your name? ", "name"),
        ("You have 100 chips. Your bet: ", "bet"),
        ("Play with betting? [Y]es [N]o: ", "offer"),
        ("How many players? ", "players"),
        ("Ace: 1 or 11? ", "ace"),
    ],
)
def test_other_questions(screen, kind):
    assert read_question(screen).kind == kind


@pytest.mark.parametrize(
    "player, dealer, allowed",
    [
        ("10 5 7", "10 6 9", {LOSS}),
        ("A K", "10 5 6", {WIN}),
        ("A K", "A Q", {PUSH}),
        ("10 5 6", "10 5 6", {WIN, PUSH}),
        ("10 5 6", "A K", {WIN, PUSH, LOSS}),
        ("2 3 2 4 2", "10 K", {WIN, LOSS}),
        ("10 3", "10 6 6", {WIN}),
    ],
)
def test_rules(player, dealer, allowed):
    assert allowed_outcomes(player.split(), dealer.split()) == allowed


def test_totals():
    assert [best_total(h.split()) for h in ("", "A A", "A A 9", "A 9 5", "K Q 5")] == [
        0,
        12,
        21,
        15,
        25,
    ]


@pytest.mark.parametrize(
    "text, rank",
    [
        ("8 of Spades♠", "8"),
        ("[KS]", "K"),
        ("♥ Ten", "10"),
        ("a 7 of Clubs", "7"),
        ("🂡", "A"),
        ("Jack (10)", "J"),
    ],
)
def test_ranks(text, rank):
    assert read_rank(text) == rank

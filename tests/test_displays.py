"""A result and a score may be shown in any way. A student is told that one is missing only if so."""

import re

import pytest
from helpers import PLAIN, check, edited, faults, grade_all

SCORE = 'print("Wins:", wins, "Losses:", losses, "Draws:", draws)'
SILENT = re.sub(
    r'print\("(You bust|Dealer busts|Blackjack|You win|Dealer wins|It\'s a).*', "pass", PLAIN
)
COUNTS = '[(wins, "Siege"), (losses, "Niederlagen"), (draws, "Remis")]'
SCORES = {
    "a word for zero": 'print(wins or "aucune", "victoires,", losses or "aucune", "défaites,", draws or "aucun", "nuls")',
    "a dash for zero": 'print("Wins:", wins or "-", "Losses:", losses or "-", "Draws:", draws or "-")',
    "zeros left out": f'print(*(f"{{n}} {{word}}" for n, word in {COUNTS} if n))',
    "the leader first": 'print(f"You lead {wins}-{losses}" if wins > losses else f"Dealer leads {losses}-{wins}", f"with {draws} draws")',
    "an arrow at the count that rose": 'print(*(f"{n} {word}" + " <- +1" * (word.startswith(result[:2])) for n, word in [(wins, "wins"), (losses, "losses"), (draws, "draws")]), sep="\\n")',
    "every round listed": f'PAST.append(result); print(*(f"Game {{n}}: a {{r}}" for n, r in enumerate(PAST)), sep="\\n"); {SCORE}',
}  # fmt: skip
# What is printed for a win, a loss and a draw.
RESULTS = {
    "signs": ["+1", "-1", "0"],
    "an arrow": ["Player > Dealer", "Player < Dealer", "Player = Dealer"],
    "faces": [":)", ":(", ":|"],
    "columns": ["WINNER |", "       | WINNER", "DRAW   | DRAW"],
    "words that look like cards": ["Nice one", "Ha ha", "Even"],
}
WRONG = {
    "no score after a loss": (
        edited(SCORE, f'{SCORE} if result != "loss" else None', source=PLAIN),
        "game.score",
        "does not show the score",
    ),
    "no score after a loss, but the round's number": (
        edited(
            SCORE,
            f'print("Round", wins + losses + draws); {SCORE} if result != "loss" else None',
            source=PLAIN,
        ),
        "game.score",
        "does not show the score",
    ),
    "wrong counts under a numbered list": (
        edited(
            SCORE,
            'print(*range(1, wins + losses + draws + 1)); print("Wins:", wins + draws, "Losses:", losses, "Draws:", 0)',
            source=PLAIN,
        ),
        "game.score",
        "It should show",
    ),
    "labels swapped after a loss": (
        edited(
            SCORE,
            f'{SCORE} if result != "loss" else print("Wins:", losses, "Losses:", wins, "Draws:", draws)',
            source=PLAIN,
        ),
        "game.score",
        "It should show",
    ),
    "no result after a bust, but a rule under each hit": (
        edited(
            *('print("You bust! You lose.")', "pass"),
            "            player.showHand()\n",
            '            player.showHand()\n            print("-----")\n',
            source=PLAIN,
        ),
        "game.player_bust",
        "did not say who won",
    ),
}


@pytest.fixture(scope="module")
def results():
    sources = {name: source for name, (source, _, _) in WRONG.items()}
    for name, line in SCORES.items():
        sources[name] = edited(SCORE, line, "def main(", "PAST = []\ndef main(", source=PLAIN)
    for name, texts in RESULTS.items():
        line = f'print({texts}[["win", "loss", "draw"].index(result)]); {SCORE}'
        sources[name] = edited(SCORE, line, source=SILENT)
    return grade_all(sources)


@pytest.mark.parametrize("name", [*SCORES, *RESULTS])
def test_a_correct_game_loses_nothing(results, name):
    assert faults(results[name]) == {}


@pytest.mark.parametrize("name", WRONG)
def test_what_is_really_missing_is_named(results, name):
    _, failing, words = WRONG[name]
    assert faults(results[name]) == {failing: "failed"}
    assert words in check(results[name], failing).message

"""Writes the solution as a rubric's house rules would have it. Run `make solution`."""

import argparse
import shutil
import sys
from itertools import count
from pathlib import Path

from grader.errors import InputError
from grader.lab import paths
from grader.lab.house import House
from grader.lab.starter import rewritten
from grader.rubric import read_rubric

PLAIN = Path(__file__).with_name("blackjack.py")
SOFT_17 = {
    "def ask(": '''def is_soft_17(cards: hand) -> bool:
    """Tell whether a hand makes 17 with an ace counted as 11."""
    lowest = 0
    for held in cards.cards:
        lowest += 1 if held.rank == "Ace" else VALUES[held.rank]
    return cards.tally() == 17 and lowest == 7


def ask(''',
    "< DEALER_STANDS:": "< DEALER_STANDS or is_soft_17(dealer):",
}
TIES_LOSE = {
    "('win', 'loss' or 'draw')": "('win' or 'loss')",
    '''"draw", f"It's a draw, you both have {yours}"''': (
        '"loss", f"You lose, the dealer takes a tie at {yours}"'
    ),
    ', "draw": 0}': "}",
    " Draws: {score['draw']}": "",
}
CHARLIE = {
    "BLACKJACK = 21\n": "BLACKJACK = 21\nCHARLIE = 5\n",
    "while player.tally() < BLACKJACK:": (
        "while player.tally() < BLACKJACK and len(player.cards) < CHARLIE:"
    ),
    "    if yours == BLACKJACK and": """    if len(player.cards) == CHARLIE:
        return "win", "Five-card Charlie! You win!"
    if yours == BLACKJACK and""",
}
BETTING = {
    "def deal(": '''def ask_for_a_bet(credits: float) -> int:
    """Ask until the bet is above 0 and at most the credits."""
    while True:
        answer = input(f"Credits: {credits:g}\\nYour bet: ").strip()
        if answer.isdecimal() and 0 < int(answer) <= credits:
            return int(answer)


def payout(result: str, player: hand) -> float:
    """Return what a result pays for each credit that was bet."""
    if result == "win":
        return 1.5 if is_natural(player) else 1
    return -1 if result == "loss" else 0


def deal(''',
    "def play_round() -> str:": "def play_round() -> tuple[str, float]:",
    "and return its result.": "and return its result and payout.",
    "    return result\n": "    return result, payout(result, player)\n",
    "    while True:\n        score[play_round()] += 1\n": """\
    betting = ask("Play with betting? (y/n) ", ["yes", "no"]) == "yes"
    credits = 100.0
    while credits >= 1:
        bet = ask_for_a_bet(credits) if betting else 0
        result, pays = play_round()
        score[result] += 1
        credits += bet * pays
""",
}


def solution(house: House, required: frozenset[str] = frozenset()) -> str:
    """Return the solution for some rules, with the extensions whose checks are required."""
    changes = {"DEALER_STANDS = 17": f"DEALER_STANDS = {house.dealer_stands_on}"}
    for applies, more in [
        (house.soft_17 == "hit", SOFT_17),
        (not house.has_pushes, TIES_LOSE),
        ("bonus.charlie" in required, CHARLIE),
        (required & {"bonus.bets", "bonus.credits"}, BETTING),
    ]:
        changes |= more if applies else {}
    return rewritten(PLAIN.read_text(encoding="utf-8"), changes, house, "solution/blackjack.py")


def keep_a_copy(path: Path) -> Path:
    """Copy a file to the first free name such as `game.old-1.py`, and return that."""
    names = (path.with_stem(f"{path.stem}.old-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    shutil.copyfile(path, copy)
    return copy


def main() -> int:
    """Write the file. One that is there already may hold edits, so it is kept."""
    parser = argparse.ArgumentParser("python -m solution.adapt", description=__doc__)
    parser.add_argument("--rubric", type=Path, default=paths.RUBRIC, metavar="FILE")
    parser.add_argument("--out", type=Path, default=Path("this-terms-solution.py"), metavar="FILE")
    args = parser.parse_args()
    try:
        rubric = read_rubric(args.rubric)
        text = solution(rubric.house, rubric.required)
        if args.out.resolve() == PLAIN.resolve():
            raise InputError(f"{args.out} is the plain solution. Choose another --out.")
        if args.out.is_file() and args.out.read_text("utf-8", errors="replace") != text:
            copy = keep_a_copy(args.out)
            print(f"The earlier {args.out} is now {copy}. Copy over any edits that you made.")
        args.out.write_text(text, encoding="utf-8")
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    print(f"Wrote {args.out}")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Plays a student's game for the marker, confined as in grading.

Nothing is kept between two answers: the seeded game is run again with the answers so far.
"""

import re
from dataclasses import dataclass

from grader.errors import InputError
from grader.game import evidence_of, probe, replay
from grader.guesses import Guesses, Reading
from grader.lab.cards import read_rank
from grader.lab.house import House
from grader.marking import as_marked
from grader.sandbox.game import Deal
from grader.sandbox.handle import Sandbox
from grader.sandbox.screen import visible
from grader.student.program import read_program
from grader.submission import Submission
from grader.verdicts import Evidence

MOST_ANSWERS = 300
MOST_CARDS = 11
MOST_SHOWN = 20_000  # characters


@dataclass
class Game:
    """A game after some answers."""

    screen: str = ""
    ending: str = ""  # empty while it waits for an answer
    note: str = ""


def read_deal(player: str, dealer: str) -> Deal:
    """Return the deal that a marker typed."""
    hands = []
    for text in (player, dealer):
        ranks = [read_rank(word) for word in re.findall(r"[^\s,]+", text)]
        if None in ranks or not 2 <= len(ranks) <= MOST_CARDS:
            raise InputError(f'Give each side 2 to {MOST_CARDS} cards, such as "A 6 10".')
        hands.append(" ".join(filter(None, ranks)))
    return Deal(*hands)


def play(
    submission: Submission,
    house: House,
    deal: Deal | Evidence,
    answers: list[str],
    reading: Reading = (),
) -> Game:
    """Play chosen cards, or the game that some evidence shows, as far as the answers go."""
    if not submission.program:
        raise InputError("There is no program to play.")
    if len(answers) > MOST_ANSWERS:
        raise InputError(f"A game here takes at most {MOST_ANSWERS} answers. Deal again.")
    game = Game(ending="The game has ended.")
    with Sandbox() as box:
        repaired = as_marked(box, read_program(submission, house, Guesses(reading)))
        table = repaired.table
        if repaired.repairs:
            game.note = "As in grading, its typos were repaired first. "
        if isinstance(deal, Evidence):
            shown = deal
        else:
            shown = Evidence() if probe(table) else evidence_of(table, deal.player, deal.dealer)
        if probe(table) and not shown.stack:
            game.note += "The grader cannot choose this game's cards. "
        waiting = answers[::-1]

        def show(out: str) -> None:
            game.screen += visible(out)

        def answer() -> str | None:
            if not waiting:
                game.ending = ""
                return None
            game.screen += waiting[-1] + "\n"
            return waiting.pop()

        run_error = replay(table, shown, show, answer)
        if run_error:
            game.ending = f"The game {run_error}."
    game.screen = game.screen[-MOST_SHOWN:]
    return game

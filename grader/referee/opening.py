"""Gets a game as far as its first move, and so finds out how its cards can be followed."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import product

from grader.lab.cards import best_total, read_rank
from grader.referee.observe import draws_before_the_game
from grader.referee.plan import Deal, Habits, Kind, Plan
from grader.referee.sitting import Sitting
from grader.sandbox.run_error import worse_than_a_crash
from grader.verdicts import NotWritten, Review, Verdict

Sit = Callable[[Plan, Habits], Sitting]
# Any two of these make 17 to 20, so whoever gets them the round waits for a move.
OPENING = Deal("", "10 9 10 8 10 9 10 8")
# No two pairs of these cards have the same total, with the player's third or without.
DISTINCT = Deal("2 3 9", "10 8")
ORDERS = ["PPDD", "DDPP", "PDPD", "DPDP", "PPD", "DPP", "PDP", "PP"]
MOST_OPENINGS = 12


def open_a_round(sit: Sit, watchable: bool) -> tuple[Habits, Sitting]:
    """Return the first habits and their sitting, or raise the reason why there is no round."""
    tries = []
    for at_chance, pauses in product((False, True) if watchable else (True,), (True, False)):
        habits = Habits(at_chance=at_chance, silent_pauses=pauses)
        sitting = _open(sit, habits)
        if worse_than_a_crash(sitting.run_error):
            raise sitting.stopped()
        tries.append((habits, sitting))
        if _worth(sitting) == (True, True, 2):
            break
    habits, sitting = max(tries, key=lambda each: _worth(each[1]))
    is_followed, asks, hands = _worth(sitting)
    if not (is_followed and hands == 2) and (found := _by_totals(sit, tries[-1][1])):
        return found
    deals_only = hands == 2 and (sitting.ended or sitting.finished) and not sitting.run_error
    if is_followed and (asks or (deals_only and _asks_little(sitting))):
        return habits, sitting
    raise _why_unplayable(tries[0][1])


def never_asks(sitting: Sitting) -> Verdict:
    """Return the verdict on a program that has no question about a move."""
    hint = "Deal two hands, then ask with input()."
    return NotWritten(
        "Your program never asks the player to hit or stand.", hint, sitting.evidence()
    )


def _open(sit: Sit, habits: Habits) -> Sitting:
    """Pass over try-out lines, and try other answers at a question that leads nowhere."""
    for _ in range(MOST_OPENINGS):
        sitting = sit(Plan((OPENING,), first_move_only=True), habits)
        if not sitting.asked or worse_than_a_crash(sitting.run_error):
            break
        kind, question = sitting.asked[-1]
        is_dealt_twice = len(sitting.rounds) > 1 and kind not in (Kind.START, Kind.GO_ON)
        try_outs = (kind is Kind.MOVE or is_dealt_twice) and draws_before_the_game(sitting.events)
        gave_up = sitting.ended and not sitting.round.seats
        if try_outs and not habits.try_outs:
            habits.try_outs = try_outs
        elif gave_up or (kind is Kind.START and not sitting.stuck):
            habits.picks[question.shape] = habits.picks.get(question.shape, 0) + 1
        else:
            break
    return sitting


def _by_totals(sit: Sit, before: Sitting) -> tuple[Habits, Sitting] | None:
    """Find the order of the deal in a game with no hands: the one that its totals bear out."""
    draws = len(before.rounds[0].draws)
    for order in ORDERS if draws > 1 and _mentions_a_move(before) else ():
        habits = Habits(at_chance=True, by_totals=True, opening=order)
        first = sit(Plan((DISTINCT,), first_move_only=True), habits)
        round_ = first.rounds[0]
        if len(round_.draws) == len(order) and round_.before:
            keys = first.asked[-1][1].offered("hit")[:1] or ["y"]
            hit = sit(Plan((DISTINCT,), hits=1), replace(habits, keys={"hit": keys[0]})).rounds[0]
            if (
                best_total(round_.player) in round_.numbers
                and best_total(hit.player) in hit.numbers - round_.numbers
            ):
                return habits, first
    return None


def _worth(sitting: Sitting) -> tuple[bool, bool, int]:
    """Return whether the cards could be followed, whether a move was asked for, and the hands."""
    round_ = sitting.rounds[0]
    slipped_in = any(event[0] == "undrawn" and event[1] in round_.seats for event in sitting.events)
    return bool(round_.seats) and not slipped_in, bool(round_.before), len(round_.seats)


def _asks_little(sitting: Sitting) -> bool:
    """Tell whether no question since the deal could have been about a move."""
    kinds = [kind for kind, _ in sitting.asked]
    return len(kinds) < 6 and {Kind.SIDE_BET, Kind.RETRY}.isdisjoint(kinds)


def _mentions_a_move(sitting: Sitting) -> bool:
    return any(question.kind == Kind.MOVE for _, question in sitting.asked)


def _why_unplayable(sitting: Sitting) -> Verdict:
    if sitting.run_error:
        return sitting.stopped()
    names_a_card = any(map(read_rank, re.findall(r"\S{2,}|\d", sitting.screen)))
    if _mentions_a_move(sitting):
        if not names_a_card and not re.search(r"\d", sitting.screen):
            message = "Your game asks for a move without dealing any cards."
            return NotWritten(message, "", sitting.evidence())
        message = "The grader cannot follow this game's cards from the deck into two hands."
        return Review(message, "Keep each side's cards in a hand of its own.", sitting.evidence())
    if not sitting.asked or (sitting.ended and len(sitting.asked) < 4 and not names_a_card):
        return never_asks(sitting)
    hint = "Ask in words such as 'Hit or stand? (h/s)', and name the answers in every question."
    return Review("The grader could not find its way to a first move.", hint, sitting.evidence())

"""Plays the generated deals: in long runs if the game can go on, or else each as a first round."""

from collections import Counter
from collections.abc import Sequence

from grader.lab.house import House
from grader.referee import rules
from grader.referee.played import Played
from grader.referee.probe import Probe
from grader.referee.reader import rounds_of
from grader.sandbox.game import Deal, Plan
from grader.sandbox.run_error import ErrorKind, worse_than_a_crash

MOST_RESTARTS = 40  # after a crash, or an exit that nobody asked for
MOST_HANGS = 4
MOST_STOPS_ALIKE = 3  # rounds of one kind that stop the game. Then that kind is left out
MANY_ROUNDS = 24  # after which a game that goes on by calling itself may run out of stack


def play_runs(probe: Probe, runs: Sequence[Sequence[Deal]], house: House) -> list[list[Played]]:
    """Play each list of deals as one run. Where the game stops early, start it again."""
    played: list[list[Played]] = []
    waiting = [list(deals) for deals in runs]
    stops: Counter[object] = Counter()
    restarts = hangs = 0
    while waiting and hangs < MOST_HANGS:
        deals = [deal for deal in waiting.pop(0) if stops[_kind(deal)] < MOST_STOPS_ALIKE]
        if not deals:
            continue
        run = probe.run(Plan(tuple(deals), seed=len(played) + 1))
        rounds = rounds_of(run, probe, house)
        if run.error and run.error.kind == ErrorKind.RECURSION and len(rounds) > MANY_ROUNDS:
            rounds = [each for each in rounds if each.finished]
        elif not rounds or not rounds[-1].finished:
            hangs += worse_than_a_crash(run.error)
            stops[_kind(deals[min(len(rounds), len(deals)) - 1])] += len(deals) > 1 or hangs > 0
        played.append(rounds)
        rest = deals[max(len(rounds), 1) :]
        if rest and restarts < MOST_RESTARTS:
            restarts += 1
            waiting.append(rest)
    return played


def _kind(deal: Deal) -> object:
    player, dealer = deal.player.split(), deal.dealer.split()
    has_an_ace = "A" in player or "A" in dealer
    return rules.situation(player, dealer), len(player) > 2, len(dealer) > 2, has_an_ace

"""Finds a card that chance has no say in, by playing the same rounds with other seeds.

player.add(deck().draw())
"""

from dataclasses import replace

from grader.referee.evidence import evidence_of
from grader.referee.played import Played
from grader.referee.table import Table
from grader.sandbox.game import DEALER, NOBODY, PLAYER, GameRun
from grader.verdicts import Fault

OTHER_SEEDS = range(101, 108)  # a shuffled deck gives one card in all of these once in 10¹² draws
Place = tuple[int, int]  # a round, and one of its draws


def expect_every_card_to_vary(table: Table) -> None:
    """The first deal may come from a shuffled deck, and later cards from another."""
    rounds = [played for played in table.judged().rounds if played.finished]
    if table.probe().profile.at_chance or all(map(_shuffles_each_deck, rounds)):
        return
    new_decks = [played for played in rounds if played.round.decks > played.round.shuffles]
    longest = [_end_of_the_run_with_most_cards(rounds, side) for side in (PLAYER, DEALER)]
    for played in dict.fromkeys(new_decks[:1] + longest):
        fixed = _fixed_places(table, played)
        if fixed:
            raise _fault_at(min(fixed), played.run)


def _fault_at(place: Place, run: GameRun) -> Fault:
    index, draw = place
    side = run.rounds[index].draws[draw].side
    who = "player" if side == PLAYER else "dealer"
    number = len(run.rounds[index].cards(side, draw + 1))
    message = (
        f"In round {index + 1}, the {who}'s card number {number} was the same in all "
        f"{len(OTHER_SEEDS) + 1} games that were played this way, so its deck is not shuffled. "
        "The screen shows a card that the grader chose in its place."
    )
    hint = "Where are decks made or refilled? Is each shuffled before its first draw?"
    return Fault(message, hint, evidence_of(run, index))


def _shuffles_each_deck(played: Played) -> bool:
    return played.round.shuffles >= max(played.round.decks, 1)


def _end_of_the_run_with_most_cards(rounds: list[Played], side: str) -> Played:
    ends = {played.run: played for played in rounds}
    return ends[max(ends, key=lambda run: sum(len(each.cards(side)) for each in run.rounds))]


def _fixed_places(table: Table, last: Played) -> dict[Place, str]:
    """Return where, up to a round, the game's own deck gives one card whatever the seed."""
    run = last.run
    fixed = {place: card for place, card in _own_cards(run).items() if place[0] <= last.index}
    for seed in OTHER_SEEDS:
        if not fixed:
            break
        last_round, _ = max(fixed)
        plan = replace(run.plan, deals=run.plan.deals[: last_round + 1], seed=seed)
        other = _own_cards(table.run(plan))
        fixed = {place: card for place, card in fixed.items() if other.get(place) == card}
    return fixed


def _own_cards(run: GameRun) -> dict[Place, str]:
    return {
        (index, number): draw.own
        for index, round_ in enumerate(run.rounds)
        for number, draw in enumerate(round_.draws)
        if draw.own and draw.side != NOBODY
    }

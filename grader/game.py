"""All that the grader asks of the referee, outside the checks of the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grader.referee import evidence
from grader.referee.keys import Intent
from grader.referee.table import Table
from grader.sandbox.game import Deal, GameProfile
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Opening
from grader.sandbox.run_error import ErrorKind, RunError
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.survey import for_the_game
from grader.verdicts import Evidence, Fault, Verdict

Ranks = tuple[str, str]  # the player's and the dealer's, such as ("7 4 9", "10 9")
# How far a game gets, when that is less than a first round.
NO_FIRST_MOVE, NO_WORKING_MOVE = -2, -1


@dataclass(frozen=True)
class Progress:
    """How far a game got through some deals."""

    stop: Verdict | None  # None if it played them all
    rounds: int
    length: int = 0  # of what it showed and did in the round that stopped


def make_table(
    box: Sandbox, program: Program, setup: Setup, luck: int = 0, aided: bool = True
) -> Table:
    """Return the table at which a program is played.

    Another `luck` gives other shuffles. Unless the game is `aided`, it has no substitute.
    """
    if not aided:
        return Table(Runner(box, program, replace(setup, substitutes={})), luck)
    return Table(Runner(box, program, for_the_game(Runner(box, program, setup))), luck)


def probe(table: Table) -> Verdict | None:
    """Learn how the game is played, and return why it cannot be, if it cannot."""
    return table.why_unplayable()


def how_far(table: Table, deals: Sequence[Ranks]) -> Progress:
    """Play each deal as a first round, until something stops the game. No result is judged."""
    why = probe(table)
    if why:
        shown = why.evidence or Evidence()
        return Progress(why, NO_FIRST_MOVE, len(shown.screen) + len(shown.stack))
    is_stuck = not table.can(Intent.HIT) and not table.can(Intent.STAND)
    for move in (Intent.HIT, Intent.STAND):
        why = dead_keys(table).get(move)
        if why and (why.run_error or (is_stuck and isinstance(why, Fault))):
            return Progress(why, NO_WORKING_MOVE, len(why.evidence.screen) if why.evidence else 0)
    for number, deal in enumerate(deals):
        run = table.run_deal(Deal(*deal))
        if run.error:
            shown = evidence.evidence_of(run)
            return Progress(evidence.stopped(run), number, len(shown.screen) + len(shown.stack))
    return Progress(None, len(deals))


def dead_keys(table: Table) -> dict[str, Verdict]:
    """Return what is wrong with each answer that does not work: hit, stand, again or quit."""
    if probe(table):
        return {}
    return {intent.value: why for intent, why in table.probe().lacks.items()}


def charge_repaired_keys(table: Table, faults: dict[str, Verdict]) -> None:
    """Have the checks of some answers fail, though a repair has made those answers work."""
    table.repaired = faults


def bypasses_add(table: Table) -> bool:
    """Tell whether some card reaches a hand without draw() and add()."""
    if probe(table) or not table.watchable:
        return False
    notes = table.run_deal(Deal("7 4 9", "10 2 7")).notes
    return notes.uses_objects and (notes.bypasses or table.probe().profile.at_chance)


def without_objects(table: Table) -> Evidence | None:
    """Return a round that was played with no deck and no hand of the classes, if one was."""
    run = table.run_deal(Deal("7 4 9", "10 2 7"))
    return evidence.evidence_of(run) if run.rounds[0].draws and not run.notes.uses_objects else None


def evidence_of(table: Table, player: str, dealer: str) -> Evidence:
    """Return what `replay` needs in order to deal chosen ranks. The game must be playable."""
    return evidence.evidence_of(table.run_deal(Deal(player, dealer)))


def replay(
    table: Table,
    shown: Evidence,
    show: Callable[[str], None],
    answer: Callable[[], str | None],
    edited: Program | None = None,
) -> RunError | None:
    """Play the game that some evidence shows, and return what stopped it, if anything.

    `answer` is the keyboard, and None from it leaves the game. An `edited` program is played
    in the way that was learned for the table's own.
    """
    profile = GameProfile(not table.watchable) if probe(table) else table.probe().profile
    runner = replace(table.runner, program=edited) if edited else table.runner

    def ask(out: str) -> str | None:
        show(out)
        return answer()

    opening = Opening(shown.seed or 1, shown.stack, profile.at_chance, profile.try_outs)
    ending = runner.play(opening, ask)
    if not ending:
        return None
    show(ending.out)
    if ending.run_error and ending.run_error.kind != ErrorKind.EXIT:
        return ending.run_error
    return None

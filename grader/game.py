"""All that the grader asks of the referee, outside the checks of the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grader.referee.plan import Deal, Habits, Plan
from grader.referee.table import Table
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Answer, Opening, Stretch
from grader.sandbox.run_error import ErrorKind, RunError
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.survey import for_the_game
from grader.verdicts import Evidence, Fault, NotWritten, Verdict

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
    try:
        _ = table.habits
    except Verdict as why:
        if isinstance(why, Fault) and not table.runner.program.asks_anything:
            table.unplayable = NotWritten(why.message, why.hint, why.evidence, why.run_error)
    return table.unplayable


def how_far(table: Table, deals: Sequence[Ranks]) -> Progress:
    """Play each deal as a first round, until something stops the game. No result is judged."""
    why = probe(table)
    if why:
        shown = why.evidence or Evidence()
        return Progress(why, NO_FIRST_MOVE, len(shown.screen) + len(shown.stack))
    is_stuck = {"hit", "stand"}.isdisjoint(table.habits.keys)
    for move in ("hit", "stand"):
        why = dead_keys(table).get(move)
        if why and (why.run_error or (is_stuck and isinstance(why, Fault))):
            return Progress(why, NO_WORKING_MOVE, len(why.evidence.screen) if why.evidence else 0)
    for number, deal in enumerate(deals):
        sitting = table.play(*deal).sitting
        if sitting.run_error:
            return Progress(sitting.stopped(), number, len(sitting.screen) + len(sitting.events))
    return Progress(None, len(deals))


def dead_keys(table: Table) -> dict[str, Verdict]:
    """Return what is wrong with each answer that does not work: hit, stand, again or quit."""
    return {} if probe(table) else table.habits.lacks


def charge_repaired_keys(table: Table, faults: dict[str, Verdict]) -> None:
    """Have the checks of some answers fail, though a repair has made those answers work."""
    table.repaired = faults


def bypasses_add(table: Table) -> bool:
    """Tell whether some card reaches a hand without draw() and add()."""
    return not probe(table) and table.watchable and table.habits.bypasses


def evidence_of(table: Table, player: str, dealer: str) -> Evidence:
    """Return what `replay` needs in order to deal chosen ranks. The game must be playable."""
    return table.sit(Plan((Deal(player, dealer),))).evidence()


def replay(
    table: Table,
    evidence: Evidence,
    show: Callable[[Stretch], None],
    answer: Callable[[], str | None],
    edited: Program | None = None,
) -> RunError | None:
    """Play the game that some evidence shows, and return what stopped it, if anything.

    `answer` is the keyboard, and None from it leaves the game. An `edited` program is played
    in the way that was learned for the table's own.
    """
    habits = Habits(at_chance=not table.watchable) if probe(table) else table.habits
    runner = replace(table.runner, program=edited) if edited else table.runner
    stack = evidence.stack[:]

    def see(stretch: Stretch) -> None:
        show(stretch)
        del stack[: sum(event[0] == "draw" for event in stretch.events)]

    def ask(stretch: Stretch) -> Answer | None:
        see(stretch)
        text = answer()
        return None if text is None else Answer(text, stack[:])

    opening = Opening(evidence.seed or 1, stack[:], habits.at_chance, habits.try_outs)
    ending = runner.play(opening, ask)
    if not ending:
        return None
    see(ending.stretch)
    if ending.run_error and ending.run_error.kind != ErrorKind.EXIT:
        return ending.run_error
    return None

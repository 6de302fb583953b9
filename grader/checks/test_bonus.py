"""Checks of the extensions. A game without one is not checked for it, unless it is required."""

import re
from contextlib import suppress

from grader.referee.language import vocabulary
from grader.referee.plan import Deal, Plan
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.referee.sitting import Sitting
from grader.referee.table import Table
from grader.verdicts import CheckKind, Fault, NotAttempted, Review, Verdict

GROUP, KIND, MILESTONE = "bonus", CheckKind.EXTENSION, "Stretch goals"
WIN, LOSS, TIE = Deal("10 K", "10 9"), Deal("10 8", "10 9"), Deal("10 9", "10 9")
NATURAL = Deal("A K", "10 9")
PAYS = {Outcome.WIN: 10, Outcome.LOSS: -10, Outcome.PUSH: 0}
NO_CHARLIE = "Five cards that do not go over 21 do not win in your game."
_AMOUNT = r"(\d[\d,]*(?:\.\d+)?)"
_CREDITS = re.compile(
    rf"\b(?:{vocabulary.CREDITS})\b(?: (?:is|are|now|left|remaining|holds))*[^\w\n?(]*{_AMOUNT}"
    rf"|(?:have|has|holds?|with|got) (?:now )?\W?{_AMOUNT}(?= (?:{vocabulary.CREDITS}))"
    rf"|(?:have|has) (?:now )?[$£€]{_AMOUNT}"
)


def test_charlie(table: Table) -> None:
    """Five-card Charlie: five cards that do not go over 21 win.

    After each hit, how many cards does the player hold, and are they bust?
    """
    _need_a_steered_game(table)
    played = _play(table, Deal("2 3 2 4 2 3 2", "10 K"))
    if len(played.round.player) < 5 or not played.outcome:
        raise NotAttempted(NO_CHARLIE)
    if played.outcome != Outcome.WIN or _wins_anyway(table):
        if "charlie" not in played.sitting.screen.lower():
            raise NotAttempted(NO_CHARLIE)
        raise played.fault(f"{played.cards} Five cards should win.")
    table.extensions.add("Five-card Charlie")
    for deal in (Deal("2 3 4 5 9", "10 K"), Deal("2 3 4 5", "10 K")):
        _play(table, deal).expect_the_right_result()


def test_bets(table: Table) -> None:
    """Betting: a bet of 0, below 0 or above the credits is refused.

    Does the question come again until the bet is one that is allowed?
    """
    credits = _credits(_betting(table, ()))[0]
    for bet in ("0", "-5", f"{credits + 1:.0f}"):
        sitting = _betting(table, (bet,), WIN)
        if sitting.run_error:
            raise sitting.stopped(f"After a bet of {bet}")
        if sitting.rounds[0].before and len(sitting.rounds[0].stakes) < 2:
            message = f"With {credits:g} credits, your game takes a bet of {bet}."
            raise Fault(message, "", sitting.evidence())


def test_credits(table: Table) -> None:
    """Betting: the credits follow the result, and the game ends at 0.

    What should each result do to the credits?
    """
    for deal in (WIN, LOSS, TIE, NATURAL):
        sitting = _betting(table, ("10",), deal, WIN)
        played = Played(table, sitting, sitting.rounds[0])
        allowed = (
            [15, 10]
            if deal is NATURAL
            else [PAYS[played.outcome or min(played.allowed, key=PAYS.__getitem__)]]
        )
        before, *after = _credits(sitting)
        if not after:
            raise Review("The grader could not get to a second bet.", "", sitting.evidence())
        if after[0] - before not in allowed:
            message = f"After a bet of 10, {before:g} credits became {after[0]:g}."
            raise played.fault(f"{played.cards} {message} They should be {before + allowed[0]:g}.")
    sitting = _betting(table, (f"{before:.0f}",), LOSS, WIN)
    if any(each.stakes or each.before for each in sitting.rounds[1:]):
        raise Fault("With no credits left, your game goes on.", "", sitting.evidence())


def _need_a_steered_game(table: Table) -> None:
    with suppress(Verdict):
        if "stand" in table.habits.keys:
            return
    raise NotAttempted("There is no game to try this in yet.")


def _wins_anyway(table: Table) -> bool:
    """Tell whether a low hand wins without being five cards."""
    return any(
        _play(table, Deal(hand, "10 K")).outcome == Outcome.WIN for hand in ("2 3 4 5", "7 4 7")
    )


def _play(table: Table, deal: Deal) -> Played:
    offers = "offer" in dict(table.sit(Plan((table.habits.simple,))).asked)
    sitting = table.sit(Plan((deal,), extensions=offers))
    return Played(table, sitting, sitting.rounds[0])


def _betting(table: Table, bets: tuple[str, ...], *deals: Deal) -> Sitting:
    _need_a_steered_game(table)
    if not _play(table, table.habits.simple).round.stakes:
        raise NotAttempted("Your game never asks for a bet.")
    table.extensions.add("Betting")
    return table.sit(Plan(deals or (WIN,), len(deals) or 1, extensions=True, bets=bets))


def _credits(sitting: Sitting) -> list[float]:
    """Return the credits last shown before each round's bet."""
    amounts, screen = [], ""
    for each in (each for each in sitting.rounds if each.stakes):
        found = _CREDITS.findall((screen + each.stakes[0]).lower())
        if not found:
            raise Review(
                "The grader could not read the credits.",
                "Show them as 'Credits: 100'.",
                sitting.evidence(),
            )
        amounts.append(float("".join(found[-1]).replace(",", "")))
        screen = each.ending
    return amounts


def extensions_met(table: Table, files: dict[str, bytes]) -> list[str]:
    """Return the names of the extensions that the checks came across."""
    met = set()
    if any(re.search(rb"(?m)^\s*(import|from) tkinter", content) for content in files.values()):
        met.add("Graphical table")
    if not table.unplayable:
        met |= table.extensions
        if "players" in dict(table.sit(Plan((table.habits.simple,))).asked):
            met.add("Several players")
        if "again" in table.habits.keys:
            sitting = table.sit(Plan((table.habits.simple,) * 2, rounds=2))
            renewals = max(sitting.events.count([name]) for name in ("deck", "shuffle"))
            if len(sitting.finished) == 2 and renewals == 1:
                met.add("Persistent deck")
    return sorted(met)

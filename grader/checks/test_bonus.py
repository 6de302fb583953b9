"""Checks of the extensions. A game without one is not checked for it, unless it is required."""

import re

from grader.referee import who_won
from grader.referee.evidence import evidence_of, screen_of, stopped
from grader.referee.keys import Intent
from grader.referee.language import vocabulary
from grader.referee.language.questions import Kind
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.referee.table import Table, TableRound
from grader.referee.trials import words_of
from grader.sandbox.game import Asked, Deal, GameRun, Plan, Role
from grader.sandbox.screen import visible
from grader.verdicts import CheckKind, Fault, NotAttempted, Review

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
    _need_a_game(table)
    five = _play(table, Deal("2 3 2 4 2 3 2", "10 K"))
    if not five or len(five.player) < 5 or not five.outcome:
        raise NotAttempted(NO_CHARLIE)
    if five.outcome != Outcome.WIN or _wins_anyway(table):
        if "charlie" not in screen_of(five.run.rounds).lower():
            raise NotAttempted(NO_CHARLIE)
        raise TableRound(table, five).fault(f"{five.cards} Five cards should win.")
    table.extensions.add("Five-card Charlie")
    for deal in (Deal("2 3 4 5 9", "10 K"), Deal("2 3 4 5", "10 K")):
        played = _play(table, deal)
        if played and played.finished:
            breach = who_won.result(played, table.judged().reader.traits)
            if breach and breach.verdict is Fault:
                raise TableRound(table, played).fault(breach.message).because(breach.kind)


def test_bets(table: Table) -> None:
    """Betting: a bet of 0, below 0 or above the credits is refused.

    Does the question come again until the bet is one that is allowed?
    """
    credits = _credits(_betting(table, "10", WIN))[0]
    for bet in ("0", "-5", f"{credits + 1:.0f}"):
        run = _betting(table, bet, WIN)
        if run.error:
            raise stopped(run, f"After a bet of {bet}")
        first = _bets(run)[0].number
        following = run.asked[first + 1 : first + 2]
        if following and following[0].role is Role.MOVE:
            message = f"With {credits:g} credits, your game takes a bet of {bet}."
            raise Fault(message, "", evidence_of(run))


def test_credits(table: Table) -> None:
    """Betting: the credits follow the result, and the game ends at 0.

    What should each result do to the credits?
    """
    for deal in (WIN, LOSS, TIE, NATURAL):
        run = _betting(table, "10", deal, WIN)
        before, *after = _credits(run)
        rounds = table.judged().reader.read(run)
        if not after or not rounds:
            raise Review("The grader could not get to a second bet.", "", evidence_of(run))
        played = rounds[0]
        outcome = played.said.words.outcome or min(played.allowed, key=PAYS.__getitem__)
        allowed = [15, 10] if deal is NATURAL else [PAYS[outcome]]
        if after[0] - before not in allowed:
            message = f"After a bet of 10, {before:g} credits became {after[0]:g}."
            message = f"{played.cards} {message} They should be {before + allowed[0]:g}."
            raise Fault(message, "", evidence_of(run))
    run = _betting(table, f"{before:.0f}", LOSS, WIN)
    if len(_credits(run)) > 1 or any(round_.draws for round_ in run.rounds[1:]):
        raise Fault("With no credits left, your game goes on.", "", evidence_of(run))


def _need_a_game(table: Table) -> None:
    if table.why_unplayable() or not table.can(Intent.STAND):
        raise NotAttempted("There is no game to try this in yet.")


def _wins_anyway(table: Table) -> bool:
    """Tell whether a low hand wins without being five cards."""
    for hand in ("2 3 4 5", "7 4 7"):
        played = _play(table, Deal(hand, "10 K"))
        if played and played.outcome == Outcome.WIN:
            return True
    return False


def _play(table: Table, deal: Deal) -> Played | None:
    probe = table.with_extensions()
    rounds = table.judged().reader.read(probe.run(Plan((deal,))), score=not probe.extensions)
    return rounds[0] if rounds else None


def _bets(run: GameRun) -> list[Asked]:
    """Return the first question of each round that takes a bet."""
    found: dict[int, Asked] = {}
    moves = 0
    for asked in run.asked:
        moves += asked.role is Role.MOVE or asked.drawn > 0
        if asked.role in (Role.OTHER, Role.GO_ON) and words_of(asked).asks_for_a_bet:
            found.setdefault(moves, asked)
    return list(found.values())


def _betting(table: Table, bet: str, *deals: Deal) -> GameRun:
    """Play some deals, with a chosen bet on the first."""
    _need_a_game(table)
    probe = table.with_extensions()
    bets = _bets(probe.run(Plan(deals[:1])))
    if not bets:
        raise NotAttempted("Your game never asks for a bet.")
    table.extensions.add("Betting")
    return probe.run(Plan(deals, typed=((bets[0].number, bet),)))


def _credits(run: GameRun) -> list[float]:
    """Return the credits last shown before each round's bet."""
    amounts = []
    every = [asked for round_ in run.rounds for asked in round_.asked]
    for bet in _bets(run):
        place = next(index for index, asked in enumerate(every) if asked is bet)
        screen = "\n".join(asked.text for asked in every[max(0, place - 3) : place + 1])
        found = _CREDITS.findall(visible(screen).lower())
        if not found:
            hint = "Show them as 'Credits: 100'."
            raise Review("The grader could not read the credits.", hint, evidence_of(run))
        amounts.append(float("".join(found[-1]).replace(",", "")))
    return amounts


def extensions_met(table: Table, files: dict[str, bytes]) -> list[str]:
    """Return the names of the extensions that the checks came across."""
    met = set()
    if any(re.search(rb"(?m)^\s*(import|from) tkinter", content) for content in files.values()):
        met.add("Graphical table")
    if table.why_unplayable():
        return sorted(met)
    met |= table.extensions
    run = table.run(Plan((table.simple, table.simple)))
    if any(words_of(asked).kind is Kind.PLAYERS for asked in run.asked):
        met.add("Several players")
    decks = sum(round_.decks for round_ in run.rounds)
    shuffles = sum(round_.shuffles for round_ in run.rounds)
    if table.can(Intent.AGAIN) and len(run.rounds) > 1 and max(decks, shuffles) == 1:
        met.add("Persistent deck")
    return sorted(met)

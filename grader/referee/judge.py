"""Holds one round against the rules. Each function returns a verdict, or None for right."""

import re
from collections.abc import Sequence

from grader.lab.cards import best_total, is_soft, possible_totals, ranks_in, spoken
from grader.lab.house import COURSE, House
from grader.referee import rules
from grader.referee.hearing import Heard
from grader.referee.language.reading import BUST
from grader.referee.plan import DEALER, NOBODY, PLAYER, Deal, Habits, Round
from grader.referee.rules import Outcome
from grader.verdicts import Fault, NotWritten, Review, Verdict

REWORD = "Say it in plain words, such as 'You win', 'Dealer wins' or 'It's a draw'."


def both_hands(round_: Round) -> str:
    """Return both hands, in a sentence."""
    player, dealer = (f"{spoken(c)} ({best_total(c)})" for c in (round_.player, round_.dealer))
    return f"The player had {player} and the dealer had {dealer}."


def result(heard: Heard, house: House = COURSE) -> Verdict | None:
    """The game must give a result that the rules allow."""
    round_, said, wording = heard.round, heard.said, heard.habits.wording
    allowed = rules.allowed_outcomes(round_.player, round_.dealer, house)
    if said.outcome in allowed:
        return None
    due = rules.plain_outcome(round_.player, round_.dealer, house)
    start = f"{both_hands(round_)} That is {due.value} for the player"
    cause = rules.situation(round_.player, round_.dealer), said.outcomes
    nobody_bust = (
        said.strength == BUST and max(map(best_total, (round_.player, round_.dealer))) < 22
    )
    if (
        said.plain
        or (said.outcome and nobody_bust)
        or (said.outcome and (said.outcome == heard.counted or _is_known(heard)))
    ):
        announced = " and ".join(sorted(outcome.value for outcome in said.outcomes))
        hint = "" if said.outcome else "Can two of your branches run in one round?"
        if said.outcome and wording.has_one_result:
            hint = "Every round gets this result. Is the result returned, and then used?"
        return Fault(f"{start}, but your game announced {announced}.", hint).because(cause)
    if heard.is_silent:
        message = f"{start}, but your game did not say who won."
        if wording.speaks:
            return Fault(message, "Which of your branches covers this case?").because(cause)
        return NotWritten(message, "Compare the two totals, and say who won.").because("no result")
    alike = {outcome for outcome, shapes in wording.results.items() if shapes == heard.unusual}
    if heard.counted in allowed and heard.unusual and alike <= allowed:
        return None
    if heard.counted and alike == {heard.counted} and wording.speaks:
        message = f"{start}, but your game took it for {heard.counted.value}."
        return Fault(message).because((cause[0], frozenset(alike)))
    return Review(f"{start}. The grader could not read who your game says won.", REWORD)


def _is_known(heard: Heard) -> bool:
    """Tell whether the words are the very ones that this game uses when that result is right."""
    outcome = heard.said.outcome
    return bool(
        outcome and heard.unusual and heard.habits.wording.results.get(outcome) == heard.unusual
    )


def moves(heard: Heard) -> Fault | None:
    """A hit gives one card and a stand none. The player is asked until they stand or reach 21."""
    round_, cards = heard.round, heard.round.player
    counts = [*round_.gained, len(cards)]
    for move, before, after in zip(round_.moves, counts, counts[1:], strict=False):
        if after - before != (move == "hit"):
            return Fault(f"After a {move}, the player got {after - before} new cards.")
    sides = "".join(side for _, side in round_.draws)[len(heard.habits.opening) :]
    if NOBODY + PLAYER in sides:
        return Fault("A hit takes two cards from the deck, and the player gets only the second.")
    if "stand" in round_.moves or best_total(cards) >= 21:
        return None
    if len(cards) >= rules.CHARLIE and heard.outcome not in (Outcome.LOSS, Outcome.PUSH):
        return None
    message = f"With {spoken(cards)} ({best_total(cards)}), the player is not asked again."
    return Fault(message).because("not asked again")


def asked_when_bust(round_: Round) -> Fault | None:
    """A player who is bust has no more moves."""
    if best_total(round_.player[: max(round_.gained, default=0)]) <= 21:
        return None
    message = f"{both_hands(round_)} The player is bust, but is asked to hit or stand."
    hint = "What should end the player's loop, besides standing?"
    return Fault(message, hint).because("asked when bust")


def dealer_draws(round_: Round, house: House = COURSE) -> Fault | None:
    """The dealer draws for as long as the rules say."""
    if not rules.stopped_too_soon(round_.player, held := round_.dealer, house):
        return None
    message = f"The dealer had {spoken(held)}, which makes {_total(held)}, and stood."
    return Fault(message).because("the dealer stops too soon")


def dealer_stands(round_: Round, house: House = COURSE) -> Fault | None:
    """The dealer draws no longer than that."""
    if not (held := rules.drew_too_long(round_.dealer, house)):
        return None
    message = f"The dealer had {spoken(held)}, which makes {_total(held)}, and still drew a card."
    return Fault(message).because("the dealer draws too long")


def _total(cards: Sequence[str]) -> str:
    return f"a soft {best_total(cards)}" if is_soft(cards) else str(best_total(cards))


def doubt(round_: Round, deal: Deal | None, habits: Habits) -> str:
    """Return why the referee's view of a round cannot be trusted, if it cannot."""
    sides = [side for _, side in round_.draws]
    if not habits.at_chance:
        lost = sides[-1:] == [NOBODY] and round_.moves[-1:] == ["stand"]
        return "a card was drawn after the stand, and went into no hand" * lost
    if sides.count(NOBODY) > habits.opening.count(NOBODY) or not round_.player:
        return "a card was dealt that it could not find in either hand"
    if "?" in round_.player + round_.dealer:
        return "it could not read a card"
    for cards, ranks in (
        [(round_.player, deal.player), (round_.dealer, deal.dealer)] if deal else ()
    ):
        pairs = zip(cards, ranks.split(), strict=False)
        if any(best_total([card]) != best_total([rank]) for card, rank in pairs):
            return "the hands are not the ones that it chose"
    for side, cards in ((PLAYER, round_.player), (DEALER, round_.dealer)):
        if side in round_.inferred and round_.numbers.isdisjoint(possible_totals(cards)):
            return "no variable holds the total of the cards that it thinks a side has"
    screen = "\n".join([*round_.before, round_.ending])[-6000:]
    totals = {str(best_total(round_.player[:count])) for count in (2, len(round_.player))}
    numbers = {*map(int, re.findall(r"(?<!\d)\d\d?(?!\d)", screen))}
    worths = {best_total([rank]) for rank in ranks_in(screen)}
    worths |= {11 for n in numbers if n in (1, 11, 14)} | {10 for n in numbers if 10 < n < 14}
    shows_ranks = all(best_total([card]) in worths for card in round_.player[:2])
    if not shows_ranks and totals.isdisjoint(re.findall(r"\d+", screen)):
        return "the screen shows neither the player's cards nor their total"
    return ""

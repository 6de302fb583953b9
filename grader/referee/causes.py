"""Recognises one bug behind wrong results of several kinds, so that it is charged once."""

from collections.abc import Hashable

from grader.referee import rules
from grader.referee.counting import Play
from grader.referee.played import Played
from grader.referee.rules import Situation

# The simplest deal for each situation. Nobody takes a card.
PLAIN = {
    Situation.HIGHER: ("10 K", "10 9"),
    Situation.LOWER: ("10 8", "10 9"),
    Situation.TIE: ("10 9", "10 9"),
    Situation.NATURAL: ("10 9", "10 9"),
}


def of_a_wrong_result(play: Play, played: Played, knows_21: bool) -> Hashable:
    """Return the cause, if a simpler deal shows it or the result fits a well-known mistake."""
    player, dealer, said = played.round.player, played.round.dealer, played.said
    if rules.situation(player, dealer) is Situation.NATURAL and not knows_21:
        return None
    plain = play(*deal) if (deal := PLAIN.get(rules.situation(player, dealer))) else None
    if plain and plain.outcome not in plain.allowed:
        is_alike = plain.said.outcomes == said.outcomes
        return is_alike and (rules.situation(plain.round.player, plain.round.dealer), said.outcomes)
    for whose, hands in [("player", (player[:2], dealer)), ("dealer", (player, dealer[:2]))]:
        is_short = hands != (player, dealer)
        if is_short and said.outcome == rules.plain_outcome(*hands, played.table.house):
            return f"the {whose}'s later cards are not counted"
    return None

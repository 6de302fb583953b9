"""Finds what a game shows of the dealer's cards, by swapping one and comparing the screens."""

from dataclasses import replace

from grader.lab.cards import best_total, rank_of, spoken
from grader.referee.breach import NO_FINAL_HANDS
from grader.referee.deals import FIRST_ROUNDS
from grader.referee.evidence import screen_before_the_moves
from grader.referee.keys import Intent
from grader.referee.played import Played
from grader.referee.table import Table, TableRound
from grader.referee.trials import STRAY
from grader.sandbox.game import DEALER, PLAYER, Asked, Deal, Move, Plan


def expect_the_first_card_alone(table: Table, usual: TableRound) -> None:
    """In a plain first round, the dealer's first card must show, and the second not."""
    screens = screen_before_the_moves(usual.played.round)
    others = screen_before_the_moves(table.play("7 4 8", "10 K").played.round)
    differ = any(one != other for one, other in zip(screens, others, strict=False))
    second_shows = len(usual.played.dealer) > 1 and differ and usual.played.moves
    if screens[0] == table.play("7 4 8", "8 9").first_screen:
        if second_shows:
            raise usual.fault("The dealer's second card shows, not the first.")
        raise usual.fault("The player is asked to move without seeing the dealer's first card.")
    if second_shows:
        raise usual.fault("The dealer's second card, or the total, shows before the player stands.")


def expect_it_to_stay_hidden(table: Table) -> None:
    """The second card must stay hidden: under any first card, after any answer, in any round.

    No card can bust these players, so a game that quotes the odds of that shows the same ones.
    """
    for dealer, other in (("A 9", "A 8"), ("9 A", "9 10"), ("5 3 10", "5 4 10")):
        _expect_the_same_screens(table, Plan((Deal("3 5", dealer),)), other)
    many_hits = Plan((Deal("2 2 2 3 2", "10 9"),))
    _expect_the_same_screens(table, many_hits, "10 K")
    for first in table.last_round(many_hits).played.moves[:1]:
        with_a_stray = replace(many_hits, typed=((first.number, STRAY),))
        _expect_the_same_screens(table, with_a_stray, "10 K")
    if table.can(Intent.AGAIN):
        for earlier in ([table.simple], FIRST_ROUNDS):
            _expect_the_same_screens(table, Plan((*earlier, Deal("3 5", "10 9"))), "10 K")
        _expect_the_first_card_shown_later(table)
        for deal in _deals_that_may_leak(table):
            _expect_the_same_screens(table, Plan((deal,)), "10 K")


def _expect_the_first_card_shown_later(table: Table) -> None:
    plans = [Plan((*FIRST_ROUNDS, Deal("3 5", dealer))) for dealer in ("10 9", "8 9")]
    one, other = map(table.last_round, plans)
    if any(p.kept_cards or p.doubt or not p.moves for p in (one.played, other.played)):
        return
    if one.played.dealer[:1] != other.played.dealer[:1] and one.first_screen == other.first_screen:
        raise one.fault(
            f"In round {one.played.index + 1}, the player is asked to move without seeing "
            "the dealer's first card."
        )


def _deals_that_may_leak(table: Table) -> list[Deal]:
    """Return the first deal of a long run whose screen changes with the dealer's second card.

    It may only tell of an earlier round, so that deal must then be played alone.
    """
    hands = ("10 3", "10 4", "10 5", "10 6", "10 7", "10 8", "A 6", "8 8", "6 5")
    plans = [Plan(tuple(Deal(hand, dealer) for hand in hands)) for dealer in ("10 9", "10 K")]
    ours, theirs = (table.run(plan).rounds for plan in plans)
    for deal, one, other in zip(plans[0].deals, ours, theirs, strict=False):
        if screen_before_the_moves(one)[0] != screen_before_the_moves(other)[0]:
            return [deal]
    return []


def _expect_the_same_screens(table: Table, plan: Plan, other_dealer: str) -> None:
    """With another second card for the last round's dealer, the player's turn must look alike."""
    *earlier, last = plan.deals
    twin = replace(plan, deals=(*earlier, replace(last, dealer=other_dealer)))
    one, other = table.last_round(plan), table.last_round(twin).played
    played = one.played
    if any(p.kept_cards or p.doubt or p.index < len(earlier) for p in (played, other)):
        return
    screens, others = screen_before_the_moves(played.round), screen_before_the_moves(other.round)
    for index, (move, its_twin) in enumerate(zip(played.moves, other.moves, strict=False)):
        has_two = len(played.round.cards(DEALER, move.drawn)) > 1
        if not has_two or _on_show(played, move) != _on_show(other, its_twin):
            return
        if screens[index] != others[index]:
            when = f"In round {played.index + 1}, the" if earlier else "The"
            hands = " and ".join(spoken(each.dealer[:2]) for each in (played, other))
            raise one.fault(
                f"{when} screen gives away the dealer's second card before the player stands. "
                f"It differs between the hands {hands}."
            )
        if move.move is Move.STAND:
            return


def _on_show(played: Played, move: Asked) -> list[str]:
    """Return the ranks that a game may show at a move: all but the dealer's second."""
    player, dealer = (played.round.cards(side, move.drawn) for side in (PLAYER, DEALER))
    return [rank_of(card) for card in player + dealer[:1] + dealer[2:]]


def expect_it_shown_after_a_stand(table: Table) -> None:
    """Each pair of rounds has one result, and differs only in the dealer's last card."""
    limit = table.house.dealer_stands_on
    pairs = [("10 3", "10 9", "10 10"), ("10 3", "10 2 7", "10 2 8"), ("10 8", "10 4 9", "10 4 10")]
    if limit < 19:
        pairs.append(("10 10", "10 8", "10 9"))
    for player, dealer, other in pairs:
        one, two = table.play(player, dealer), table.play(player, other)
        has_stood = one.played.stood and best_total(one.played.player) <= 21
        if has_stood and one.played.dealer != two.played.dealer and one.looks_like(two):
            hand = "final hand" if len(one.played.dealer) > 2 else "hand"
            whose = "a bust dealer's" if best_total(one.played.dealer) > 21 else "the dealer's"
            message = f"After a stand, the player is shown neither {whose} {hand} nor its total."
            hint = "What is printed between the stand and the result?"
            raise one.fault(message, hint).because(NO_FINAL_HANDS)
    tie, other_tie = table.play("10 10", "10 10"), table.play("10 9", "10 9")
    is_over = all(each.played.stood and each.played.finished for each in (tie, other_tie))
    if is_over and tie.played.printed == other_tie.played.printed:
        message = "With equal totals, the player is shown neither the dealer's hand nor its total."
        raise tie.fault(message, "Which of your branches show it?").because(NO_FINAL_HANDS)

"""Checks of who wins a round."""

from grader.referee import deals, judge
from grader.referee.counting import Count
from grader.referee.table import Table
from grader.student.student import Student
from grader.verdicts import CheckKind

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "Who won"


def test_player_bust(table: Table) -> None:
    """Over 21, the player loses, whatever the dealer holds or draws.

    Which must your game look at first: the player's bust, or the dealer's cards?
    """
    for deal in deals.PLAYER_BUST:
        with table.case(*deal) as played:
            played.expect_the_moves()
            played.expect(judge.asked_when_bust(played.round))
            played.expect_the_right_result()


def test_dealer_bust(table: Table) -> None:
    """When the dealer goes over 21, the player wins.

    A bust total is a high number. Do you look for a bust before you compare?
    """
    table.expect_results(*deals.DEALER_BUST)


def test_higher_total(student: Student, table: Table) -> None:
    """The higher total wins, and the lower loses.

    Follow these two hands through your code. Which branch runs, and with which totals?
    """
    table.expect_results(*deals.HIGHER_TOTAL)
    if table.habits.at_chance or "tally" in student.setup.substitutes:  # it may count for itself
        for count in Count:
            if fault := table.miscount(count):
                is_an_ace = count in (Count.HIGH_ACE, Count.LOW_ACE)
                table.ledger.note(fault, "hand.aces" if is_an_ace else "hand.tally")


def test_push(table: Table) -> None:
    """Equal totals $ties.

    Which branch runs when the totals are equal?
    """
    table.expect_results(*deals.ties(table.house))


def test_twenty_one(table: Table) -> None:
    """21 wins, unless the dealer has 21 too. Two cards that make 21 beat three.

    21 is not a bust. When either side has it on two cards, what must you ask about the other?
    """
    for deal in deals.TWENTY_ONE:
        with table.case(*deal) as played:
            played.expect_the_right_result()

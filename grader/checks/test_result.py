"""Checks of who wins a round. `referee/who_won.py` judges each generated round."""

from grader.referee.rules import Rule
from grader.referee.table import Table
from grader.verdicts import CheckKind

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "Who won"


def test_player_bust(table: Table) -> None:
    """Over 21, the player loses, whatever the dealer holds or draws.

    Follow these cards through your code. Does the player's bust get seen, and seen first?
    """
    table.expect_the_rule(Rule.PLAYER_BUST)


def test_dealer_bust(table: Table) -> None:
    """When the dealer goes over 21, the player wins.

    A bust total is a high number. Do you look for a bust before you compare?
    """
    table.expect_the_rule(Rule.DEALER_BUST)


def test_higher_total(table: Table) -> None:
    """The higher total wins, and the lower loses.

    Follow these two hands through your code. Which branch runs, and with which totals?
    """
    table.expect_the_rule(Rule.HIGHER_TOTAL)


def test_push(table: Table) -> None:
    """Equal totals $ties.

    Which branch runs when the totals are equal?
    """
    table.expect_the_rule(Rule.PUSH)


def test_twenty_one(table: Table) -> None:
    """21 wins, unless the dealer has 21 too. Two cards that make 21 beat three.

    Which branch runs for these hands? What do you do with exactly 21, on two cards and on more?
    """
    table.expect_the_rule(Rule.TWENTY_ONE)

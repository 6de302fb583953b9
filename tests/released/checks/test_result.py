"""Checks of who wins a round."""

from grader.cards import best_total
from grader.referee.table import Table

GROUP, MILESTONE = "game", "Who won"


def test_player_bust(table: Table) -> None:
    """Over 21, the player loses, whatever the dealer holds or draws.

    Which must your game look at first: the player's bust, or the dealer's cards?
    """
    for player, dealer in [
        ("10 5 7", "10 8"),
        ("10 6 7", "10 6 9"),
        ("10 6 7", "10 6 7"),
    ]:
        played = table.play(player, dealer)
        played.expect_the_moves()
        held_when_last_asked = played.round.player[: max(played.round.gained, default=0)]
        if best_total(held_when_last_asked) > 21:
            raise played.fault(
                f"{played.cards} The player is bust, but is asked to hit or stand.",
                "What should end the player's loop, besides standing?",
            )
        played.expect_the_right_result()


def test_dealer_bust(table: Table) -> None:
    """When the dealer goes over 21, the player wins.

    A bust total is a high number. Do you look for a bust before you compare?
    """
    table.play("10 8", "10 6 6").expect_the_right_result()


def test_higher_total(table: Table) -> None:
    """The higher total wins, and the lower loses.

    Look at the comparison. Are both totals up to date when it is made?
    """
    for player, dealer in [
        ("10 9", "10 8"),
        ("4 5", "10 8"),
        ("7 4 9", "10 9"),
        ("7 4 7", "10 9"),
        ("10 3", "10 5 3"),
        ("10 K", "10 6 5"),  # 21 is not a bust
        ("2 3 4 5", "A 2 4"),
    ]:
        table.play(player, dealer).expect_the_right_result()


def test_push(table: Table) -> None:
    """Equal totals are a draw.

    Which branch runs when the totals are equal? Look for `>=` or `<=`, or a last `else`.
    """
    table.play("10 7", "10 7").expect_the_right_result()
    table.play("7 4 8", "10 9").expect_the_right_result()
    table.play("10 K", "10 4 6").expect_the_right_result()


def test_twenty_one(table: Table) -> None:
    """21 wins, unless the dealer has 21 too. Two cards that make 21 beat three.

    21 is not a bust. When either side has it on two cards, what must you ask about the other?
    """
    for player, dealer in [
        ("A K", "10 9"),
        ("A K", "A Q"),
        ("10 9", "A K"),
        ("10 5 6", "10 9"),
        ("A K", "10 6 5"),
        ("10 5 6", "10 6 5"),
        ("10 5 6", "A K"),
    ]:
        table.play(player, dealer).expect_the_right_result()

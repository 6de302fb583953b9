"""Checks of how one round is played.

A card counts as shown if swapping it for another changes the screen, however cards are written.
"""

from grader.referee import dealers_cards, players_cards
from grader.referee.keys import Intent
from grader.referee.rules import Rule
from grader.referee.table import Table
from grader.sandbox.game import DEALER, PLAYER
from grader.verdicts import CheckKind

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "One round"


def test_deal(table: Table) -> None:
    """Each side is dealt two cards, and the player sees both of theirs.

    Before the first question, who has drawn what, and what has been printed?
    """
    with table.case("8 6", "10 9") as usual:
        for side, name in ((PLAYER, "player"), (DEALER, "dealer")):
            count = table.probe().profile.opening.count(side)
            # A third card of the dealer's is a draw, which other checks judge.
            if count < 2 or (side == PLAYER and count > 2):
                cards = "one card" if count == 1 else f"{count} cards"
                raise usual.fault(f"The {name} starts with {cards}. It should be two.")
        players_cards.expect_both_cards_shown(table)
    with table.case("A K", "10 9") as natural:
        players_cards.expect_a_natural_shown(table, natural)


def test_hidden_card(table: Table) -> None:
    """The dealer shows one card until the player has finished, and then the hand or its total.

    Look at all that is printed before the player stands. What does it tell of the dealer's hand?
    """
    with table.case("7 4 8", "10 9") as usual:
        dealers_cards.expect_the_first_card_alone(table, usual)
        dealers_cards.expect_it_to_stay_hidden(table)
        dealers_cards.expect_it_shown_after_a_stand(table)


def test_moves(table: Table) -> None:
    """The player can hit as often as they like, sees each new card or total, and can then stand.

    Is the question inside a loop? What should end that loop, and what should not?
    """
    table.expect_key(Intent.HIT)
    table.expect_key(Intent.STAND)
    table.expect_the_rule(Rule.MOVES)
    for hand, other in (("7 4 8", "7 4 6"), ("2 3 4 9", "2 3 4 7")):
        with table.case(hand, "10 K") as usual:
            players_cards.expect_the_last_card_shown(usual, table.play(other, "10 K"))
    with table.case("10 5 8", "10 K") as bust:
        players_cards.expect_the_card_that_busts_shown(bust, table.play("10 5 9", "10 K"))
    with table.case("2 3 4", "10 K") as usual:
        players_cards.expect_no_other_card_shown(table, usual)


def test_dealer_draws(table: Table) -> None:
    """The dealer draws $draws.

    Where does the dealer draw? With these cards, what stops that below $limit?
    """
    table.expect_the_rule(Rule.DEALER_DRAWS)


def test_dealer_stands(table: Table) -> None:
    """The dealer stands $stands.

    Look at the dealer's loop. Does anything but the dealer's own total keep it going?
    """
    table.expect_the_rule(Rule.DEALER_STANDS)

"""Checks of how one round is played."""

from grader.referee import deals, judge
from grader.referee.plan import DEALER, PLAYER, Deal, Plan
from grader.referee.played import Played
from grader.referee.table import Table
from grader.verdicts import CheckKind, NotYet

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "One round"
GIVEN_AWAY = "second card, or the total, shows"


def test_deal(table: Table) -> None:
    """Each side is dealt two cards, and the player sees both of theirs.

    Before the first question, who has drawn what, and what has been printed?
    """
    played = table.play("J Q", "10 9")
    for side, name in ((PLAYER, "player"), (DEALER, "dealer")):
        # A third card of the dealer's is a draw, which other checks judge.
        if (count := table.habits.opening.count(side)) < 2 or (side == PLAYER and count > 2):
            raise played.fault(f"The {name} starts with {count} cards. It should be two.")
    # A card is shown if swapping it for another changes the screen, however cards are written.
    for number, other in enumerate(["K Q", "J K"], 1):
        if played.round.screens[:1] == table.opening(other, "10 9") and not _shows_values(table):
            raise played.fault(f"The player is asked to move without seeing card number {number}.")
    if played.doubt:
        raise played.doubt


def _shows_values(table: Table) -> bool:
    """Tell whether both cards show in a game that has a 10 for every face card."""
    hands = ("9 7", "8 7", "9 6", "10 6", "7 9") if table.habits.at_chance else ()
    return len({str(table.opening(hand, "10 9")) for hand in hands}) > 3


def test_hidden_card(table: Table) -> None:
    """The dealer shows the first card, and hides the second until the player has finished.

    Which of your methods shows one card? The dealer's tally gives the other away too.
    """
    with table.case("7 4 8", "10 9") as played:
        screens = zip(played.round.screens, table.play("7 4 8", "10 K").round.screens, strict=False)
        second_shows = len(played.round.dealer) > 1 and any(one != other for one, other in screens)
        if played.round.screens[:1] == table.opening("7 4 8", "8 9"):
            raise played.fault(
                "The dealer's second card shows, not the first."
                if second_shows
                else "The player is asked to move without seeing the dealer's first card."
            )
        if second_shows:
            raise played.fault(f"The dealer's {GIVEN_AWAY} before the player stands.")
        if "again" in table.habits.keys:
            one, other = _second_rounds(table)
            is_fair = one.steered and not (one.round.kept_cards or other.doubt)
            if (
                is_fair
                and one.round.before
                and one.round.before[:1] != other.round.before[:1] != []
            ):
                raise one.fault(f"In the second round, the dealer's {GIVEN_AWAY} too soon.")


def _second_rounds(table: Table) -> list[Played]:
    """Play two second rounds that differ only in the dealer's hidden card."""
    usual = table.habits.simple
    other = Deal(usual.player, usual.dealer.split()[0] + " K")
    plans = Plan((usual, other), 2, first_move_only=True), Plan((usual, usual), 2)
    return [Played(table, each, each.rounds[:2][-1]) for each in map(table.sit, plans)]


def test_moves(table: Table) -> None:
    """The player can hit as often as they like, and then stand.

    Is the question inside a loop? What should end that loop, and what should not?
    """
    table.expect_key("hit")
    table.expect_key("stand")
    for deal in deals.MOVES:
        with table.case(*deal) as played:
            fault = judge.moves(played.heard)
            if fault and played.sitting.run_error and not played.said.outcomes:
                raise played.sitting.stopped()
            played.expect(fault)


def test_dealer_draws(table: Table) -> None:
    """The dealer draws $draws.

    Only the dealer's own total decides, and one card may not be enough.
    """
    for deal in deals.dealer_must_draw(table.house):
        with table.case(*deal) as played:
            _expect_a_stand(table, played)
            played.expect_the_dealer_to_draw()


def test_dealer_stands(table: Table) -> None:
    """The dealer stands $stands.

    Look at the dealer's loop. Does anything but the dealer's own total keep it going?
    """
    hint = "Follow the dealer's turn with these cards. Should $limit itself draw?"
    must_stand = deals.dealer_must_stand(table.house)
    for deal in must_stand:
        with table.case(*deal) as played:
            _expect_a_stand(table, played)
            played.expect_the_dealer_to_stand(
                table.house.say(hint) if deal == must_stand[0] else ""
            )
            if len(played.round.dealer) < 3 and played.heard.is_silent:
                raise NotYet("The round does not get as far as the dealer's turn.")


def _expect_a_stand(table: Table, played: Played) -> None:
    if played.round.lacked == "stand":
        table.need_key("stand")

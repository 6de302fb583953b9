"""Checks of how one round is played."""

from grader.cards import best_total, spoken
from grader.referee import rules
from grader.referee.plan import DEALER, PLAYER, Plan
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.referee.table import Table
from grader.verdicts import Review

GROUP, MILESTONE = "game", "One round"


def test_deal(table: Table) -> None:
    """Each side is dealt two cards, and the player sees both of theirs.

    Before the first question, who has drawn what, and what has been printed?
    """
    played = table.play("K Q", "10 9")
    for side, name in ((PLAYER, "player"), (DEALER, "dealer")):
        # A third card of the dealer's is a draw, which other checks judge.
        if (count := table.habits.opening.count(side)) < 2 or (side == PLAYER and count > 2):
            raise played.fault(f"The {name} starts with {count} cards. It should be two.")
    # A card is shown if swapping it for another changes the screen, however cards are written.
    for number, other in enumerate(["J Q", "K J"], 1):
        if played.round.before[:1] == table.opening(other, "10 9"):
            raise played.fault(f"The player is asked to move without seeing card number {number}.")


def test_hidden_card(table: Table) -> None:
    """The dealer shows the first card, and hides the second until the player has finished.

    Which of your methods shows one card? The dealer's tally gives the other away too.
    """
    played = table.play("7 4 8", "10 9")
    if played.round.before[:1] == table.opening("7 4 8", "8 9"):
        raise played.fault("The player is asked to move without seeing the dealer's first card.")
    screens = zip(played.round.before, table.play("7 4 8", "10 K").round.before, strict=False)
    if len(played.round.dealer) > 1 and any(one != other for one, other in screens):
        raise played.fault(
            "The dealer's second card, or the total, shows before the player stands."
        )


def test_moves(table: Table) -> None:
    """The player can hit as often as they like, and then stand.

    Is the question inside a loop? What should end that loop, and what should not?
    """
    table.expect_key("hit")
    table.expect_key("stand")
    if table.habits.blind:
        sitting = table.sit(Plan(rounds=4))
        if not any(Played(table, sitting, each).said.outcomes for each in sitting.rounds):
            raise Review("The grader could not read who wins a round.", "", sitting.evidence())
        return
    for player in ("7 4 8", "A 6 10 3", "2 3 2 4 2 3 2"):
        played = table.play(player, "10 K")
        round_, cards = played.round, played.round.player
        counts = [*round_.gained, len(cards)]
        for move, before, after in zip(round_.moves, counts, counts[1:], strict=False):
            if after - before != (move == "hit"):
                raise played.fault(f"After a {move}, the player got {after - before} new cards.")
        if "stand" in round_.moves or best_total(cards) >= 21:
            continue
        if played.sitting.trouble and not played.said.outcomes:
            raise table.stopped(played.sitting)
        if len(cards) < rules.CHARLIE or played.outcome in (Outcome.LOSS, Outcome.PUSH):
            raise played.fault(
                f"With {spoken(cards)} ({best_total(cards)}), the player is not asked again."
            )


def test_dealer_draws(table: Table) -> None:
    """The dealer draws until reaching 17 or more.

    Only the dealer's own total decides, and one card may not be enough.
    """
    for player, dealer in [
        ("10 8", "10 6 6"),
        ("10 3", "10 5 3"),  # already ahead
        ("7 4 8", "2 3 A 10 3"),  # soft 16, then hard 16
    ]:
        played = table.play(player, dealer)
        if played.round.lacked == "stand":
            table.need_key("stand")
        if rules.stopped_too_soon(played.round.player, played.round.dealer):
            played.expect_an_end()
            held = played.round.dealer
            raise played.fault(
                f"The dealer had {spoken(held)}, which makes {best_total(held)}, and stood."
            )


def test_dealer_stands(table: Table) -> None:
    """The dealer stands on 17 or more, soft 17 too.

    Look at the dealer's loop. Does anything but the dealer's own total keep it going?
    """
    for player, dealer in [
        ("10 9", "10 7"),
        ("10 9", "10 8"),  # behind
        ("7 4 8", "10 9"),  # level
        ("10 9", "A 6"),
        ("2 3 4 5", "A 2 4"),
        ("10 K", "10 4 6"),
    ]:
        played = table.play(player, dealer)
        if played.round.lacked == "stand":
            table.need_key("stand")
        if held := rules.drew_too_long(played.round.dealer):
            total = best_total(held)
            message = f"The dealer had {spoken(held)}, which makes {total}, and still drew a card."
            hint = (
                "Look at the comparison in the dealer's loop: `<` or `<=`? Should 17 itself draw?"
            )
            raise played.fault(message, hint if dealer == "10 7" else "")

"""Finds what a game shows of the player's cards, by swapping one and comparing the screens."""

from grader.lab.cards import best_total, rank_of, ranks_in
from grader.referee.breach import NO_FINAL_HANDS
from grader.referee.evidence import screen_before_the_moves
from grader.referee.table import Table, TableRound
from grader.sandbox.game import NOBODY, PLAYER
from grader.sandbox.screen import visible


def expect_both_cards_shown(table: Table) -> None:
    """The player must see both cards before the first move."""
    # The total would change too, so it is the faces that show whether the cards themselves do.
    faces = table.play("J Q", "10 9")
    for place, other in (("first", "K Q"), ("second", "J K")):
        is_hidden = faces.first_screen == table.play(other, "10 9").first_screen
        if is_hidden and not _shows_values(table):
            raise faces.fault(f"The player is asked to move without seeing their {place} card.")


def _shows_values(table: Table) -> bool:
    """Tell whether both cards show in a game that has a 10 for every face card."""
    if not table.probe().profile.at_chance:
        return False
    hands = ("9 7", "8 7", "9 6", "10 6", "7 9")
    return len({table.play(hand, "10 9").first_screen for hand in hands}) > 3


def expect_a_natural_shown(table: Table, natural: TableRound) -> None:
    """21 on two cards may end the round with no question, but must still be seen."""
    if table.probe().profile.at_chance:  # it may keep only values, and show all faces alike
        return
    if natural.looks_like(table.play("A Q", "10 9")):
        fault = natural.fault("With 21 on two cards, the player never sees those cards.")
        raise fault.because(NO_FINAL_HANDS).in_passing()


def expect_the_last_card_shown(one: TableRound, other: TableRound) -> None:
    """Two rounds that differ in the last hit must differ on the screen by the next move."""
    screens, others = (screen_before_the_moves(each.played.round) for each in (one, other))
    differ_in_cards = one.played.player != other.played.player
    if differ_in_cards and one.played.stood and other.played.stood and screens == others:
        message = "After a hit, the player is asked again without seeing the new card or total."
        raise one.fault(message, "What is printed between a hit and the next question?")


def expect_the_card_that_busts_shown(one: TableRound, other: TableRound) -> None:
    """Two busts with different last cards must differ on the screen."""
    if best_total(one.played.player) > 21 and one.looks_like(other):
        message = "After a hit that goes over 21, the player sees neither that card nor the total."
        fault = one.fault(message, "What is printed between that hit and the result?")
        raise fault.because(NO_FINAL_HANDS).in_passing()


def expect_no_other_card_shown(table: Table, usual: TableRound) -> None:
    """A hit may draw once for the screen, and again for the hand.

    print("You draw", pack.draw().cardInfo())
    player.add(pack.draw())
    """
    moves = usual.played.moves
    if len(moves) < 2 or table.probe().profile.at_chance:
        return
    draws = usual.played.round.draws[moves[0].drawn : moves[1].drawn]
    spare = {rank_of(draw.card) for draw in draws if draw.side == NOBODY}
    is_shown = spare & ranks_in(visible(moves[1].text))  # or else it is only burnt
    if is_shown and any(draw.side == PLAYER for draw in draws):
        raise usual.fault(
            "A hit takes two cards from the deck, and the player gets only one of them.",
            "Every call of draw() takes another card. Is the one that you show the one you add?",
        )

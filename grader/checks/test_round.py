"""Checks of how one round is played.

A card counts as shown if swapping it for another changes the screen, however cards are written.
"""

from grader.lab.cards import best_total
from grader.referee.evidence import screen_before_the_moves, screen_of
from grader.referee.keys import Intent
from grader.referee.rules import Rule
from grader.referee.table import Table, TableRound
from grader.sandbox.game import DEALER, NOBODY, PLAYER, Deal, Plan
from grader.verdicts import CheckKind

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "One round"


def test_deal(table: Table) -> None:
    """Each side is dealt two cards, and the player sees both of theirs.

    Before the first question, who has drawn what, and what has been printed?
    """
    usual = table.play("8 6", "10 9")
    for side, name in ((PLAYER, "player"), (DEALER, "dealer")):
        count = table.probe().profile.opening.count(side)
        # A third card of the dealer's is a draw, which other checks judge.
        if count < 2 or (side == PLAYER and count > 2):
            cards = "one card" if count == 1 else f"{count} cards"
            raise usual.fault(f"The {name} starts with {cards}. It should be two.")
    # The total would change too, so it is the faces that show whether the cards themselves do.
    faces = table.play("J Q", "10 9")
    for place, other in (("first", "K Q"), ("second", "J K")):
        is_hidden = _first_screen(faces) == _first_screen(table.play(other, "10 9"))
        if is_hidden and not _shows_values(table):
            raise faces.fault(f"The player is asked to move without seeing their {place} card.")


def _shows_values(table: Table) -> bool:
    """Tell whether both cards show in a game that has a 10 for every face card."""
    if not table.probe().profile.at_chance:
        return False
    hands = ("9 7", "8 7", "9 6", "10 6", "7 9")
    return len({_first_screen(table.play(hand, "10 9")) for hand in hands}) > 3


def _first_screen(each: TableRound) -> str:
    return screen_before_the_moves(each.played.round)[0]


def test_hidden_card(table: Table) -> None:
    """The dealer shows one card until the player has finished, and then the hand or its total.

    Look at all that is printed before the player stands. What does it tell of the dealer's hand?
    """
    with table.case("7 4 8", "10 9") as usual:
        screens = screen_before_the_moves(usual.played.round)
        others = screen_before_the_moves(table.play("7 4 8", "10 K").played.round)
        differ = any(one != other for one, other in zip(screens, others, strict=False))
        second_shows = len(usual.played.dealer) > 1 and differ and usual.played.moves
        if screens[0] == _first_screen(table.play("7 4 8", "8 9")):
            if second_shows:
                raise usual.fault("The dealer's second card shows, not the first.")
            raise usual.fault("The player is asked to move without seeing the dealer's first card.")
        if second_shows:
            raise usual.fault(
                "The dealer's second card, or the total, shows before the player stands."
            )
        _expect_it_hidden_in_a_second_round(table)
        _expect_it_shown_after_a_stand(table)


def _expect_it_hidden_in_a_second_round(table: Table) -> None:
    if not table.can(Intent.AGAIN):
        return
    seconds = []
    for dealer in ("10 9", "10 K"):
        run = table.run(Plan((table.simple, Deal("10 8", dealer))))
        seconds += table.judged().reader.read(run)[1:2]
    for played in seconds:
        if played.kept_cards or played.doubt or len(played.dealer) != 2 or not played.moves:
            return
    if len(seconds) == 2 and seconds[0].player == seconds[1].player:
        one, other = (screen_before_the_moves(played.round)[0] for played in seconds)
        if one != other:
            message = "In round 2, the dealer's second card, or the total, shows too soon."
            raise TableRound(table, seconds[0]).fault(message)


def _expect_it_shown_after_a_stand(table: Table) -> None:
    """Each pair of rounds has one result, and differs only in the dealer's last card."""
    limit = table.house.dealer_stands_on
    pairs = [("10 3", "10 9", "10 10"), ("10 3", "10 2 7", "10 2 8")]
    if limit < 19:
        pairs.append(("10 10", "10 8", "10 9"))
    for player, dealer, other in pairs:
        one, two = table.play(player, dealer), table.play(player, other)
        if not all(each.played.stood and each.played.finished for each in (one, two)):
            continue
        if best_total(one.played.player) > 21:  # as when a stand gives a card
            continue
        looks_the_same = screen_of([one.played.round]) == screen_of([two.played.round])
        if one.played.dealer != two.played.dealer and looks_the_same:
            message = "After a stand, the player is shown neither the dealer's hand nor its total."
            raise one.fault(message, "What is printed between the stand and the result?")


def test_moves(table: Table) -> None:
    """The player can hit as often as they like, sees each new card or total, and can then stand.

    Is the question inside a loop? What should end that loop, and what should not?
    """
    table.expect_key(Intent.HIT)
    table.expect_key(Intent.STAND)
    table.expect_the_rule(Rule.MOVES)
    for hand, other in (("7 4 8", "7 4 6"), ("2 3 4 9", "2 3 4 7")):
        with table.case(hand, "10 K") as usual:
            _expect_the_last_card_shown(usual, table.play(other, "10 K"))
    with table.case("7 4 8", "10 K") as usual:
        _expect_no_other_card_shown(table, usual)


def _expect_the_last_card_shown(one: TableRound, other: TableRound) -> None:
    screens, others = (screen_before_the_moves(each.played.round) for each in (one, other))
    differ_in_cards = one.played.player != other.played.player
    if differ_in_cards and one.played.stood and other.played.stood and screens == others:
        message = "After a hit, the player is asked again without seeing the new card or total."
        raise one.fault(message, "What is printed between a hit and the next question?")


def _expect_no_other_card_shown(table: Table, usual: TableRound) -> None:
    """A hit may draw once for the screen, and again for the hand.

    print("You draw", pack.draw().cardInfo())
    player.add(pack.draw())
    """
    sides = "".join(draw.side for draw in usual.played.round.draws)
    profile = table.probe().profile
    if not profile.at_chance and NOBODY in sides[len(profile.opening) :] and PLAYER in sides[-2:]:
        raise usual.fault(
            "A hit takes two cards from the deck, and the player gets only one of them.",
            "Every call of draw() takes another card. Is the one that you show the one you add?",
        )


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

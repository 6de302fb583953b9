"""Says when the record of a round cannot be trusted. Such a round fails no check."""

from grader.lab.cards import best_total, possible_totals, ranks_in
from grader.referee.evidence import screen_before_the_moves, screen_of
from grader.referee.played import Played
from grader.sandbox.game import (
    DEALER,
    NO_HAND,
    NOBODY,
    PLAYER,
    UNREAD_CARD,
    GameProfile,
    Move,
    Phase,
    Role,
    Round,
)
from grader.sandbox.screen import numbers_in

CONFUSED = "it could not tell which hand is which"
NOT_ON_THE_SCREEN = "the screen shows neither the player's cards nor their total"


def lost_card(round_: Round) -> str:
    """Return how the grader lost sight of a card in a round, or "" if it did not."""
    if round_.has_odd_cards:
        return "a hand got a card that the grader did not see leave the deck"
    if round_.has_loose_cards:
        return "it could not tell whether a card that was picked went into a hand"
    return ""


def doubt_about(played: Played, profile: GameProfile) -> str:
    """Return why the cards in a round's record may not be the ones that the game played with."""
    round_ = played.round
    why = lost_card(round_)
    if why:
        return why
    if UNREAD_CARD in played.player or UNREAD_CARD in played.dealer:
        return "it could not read a card"
    if not played.player:
        return "it saw no card reach the player"
    later = round_.draws[len(profile.opening) :]
    if profile.dealer_is_followed and (played.stood or best_total(played.player) >= 21):
        in_the_turn = played.moves[-1].drawn - len(profile.opening) if played.moves else 0
        while later[in_the_turn:] and later[-1].side == NOBODY:  # "The next card would have been…"
            later.pop()
    if any(draw.side == NOBODY and draw.hand != NO_HAND for draw in later):
        return "cards went into a third hand"
    if _ends_on_a_guess(played):
        return "it could not tell what its last answer in the player's turn did"
    if profile.at_chance:
        return _doubt_about_guessed_hands(played, profile)
    deal = round_.draws[: len(profile.opening)]
    is_shifted = any(draw.side != draw.meant for draw in deal)
    if is_shifted and any(draw.hand == NO_HAND and draw.side != NOBODY for draw in deal):
        return "a card of the deal went into no hand"
    own = [draw for draw in round_.draws if draw.side == PLAYER and draw.hand != NO_HAND]
    if any(not draw.held for draw in own[2:]):
        return "the player's hand was emptied in the middle of it"
    if (played.stood or played.finished) and later and later[-1].side == NOBODY:
        return "the last card that was drawn was not seen in a hand"
    return ""


def _ends_on_a_guess(played: Played) -> bool:
    """Tell whether the line that asks for a move asked again, in words that were not understood."""
    if played.stood or not played.moves:
        return False
    last = played.moves[-1]
    later = [each for each in played.round.asked if each.number > last.number]
    return any((e.role, e.place, e.phase) == (Role.OTHER, last.place, Phase.TURN) for e in later)


def _doubt_about_guessed_hands(played: Played, profile: GameProfile) -> str:
    """Where no draw() is called, the hands are looked for among the game's variables."""
    round_ = played.round
    at_first = round_.cards(PLAYER, played.moves[0].drawn) if played.moves else None
    if at_first is not None and len(at_first) != min(profile.opening.count(PLAYER), 2):
        return CONFUSED
    if played.finished and not played.dealer and best_total(played.player) < 21:
        return "it saw no card reach the dealer"
    hits = sum(each.move is Move.HIT for each in played.moves)
    if at_first is not None and played.finished and len(played.player) < len(at_first) + hits:
        return "it did not see the card that a hit gave"
    if _began_alike(played) and any(draw.side not in (draw.meant, NOBODY) for draw in round_.draws):
        return CONFUSED
    totals = {*round_.numbers, *numbers_in(played.printed)}
    # In a game with no hands, the probe has made sure of the deal.
    draws = round_.draws[len(profile.opening) :] if profile.by_totals else round_.draws
    for side, cards in ((PLAYER, played.player), (DEALER, played.dealer)):
        is_inferred = any(draw.side == side and draw.hand == NO_HAND for draw in draws)
        if is_inferred and possible_totals(cards).isdisjoint(totals):
            return "the game has no such total as that of the cards that it thinks a side has"
    return ""


def _began_alike(played: Played) -> bool:
    """Two lists with equal values can be taken for each other."""
    ours, theirs = ([best_total([c]) for c in hand[:2]] for hand in (played.player, played.dealer))
    return ours == theirs


def disagrees_with_the_screen(played: Played, profile: GameProfile) -> str:
    """Return why a round that looks wrong may not be, where its cards were not seen in draw()."""
    if not profile.at_chance:
        return ""
    at_first = screen_before_the_moves(played.round)[0]
    dealt = played.round.cards(PLAYER, played.round.drawn_by_the_first_move)[:2]
    shows_the_dealer = len(played.dealer) > 1 and _shows(at_first, played.dealer[:2])
    if played.moves and shows_the_dealer and not _shows(at_first, dealt):
        return CONFUSED
    screen = screen_of([played.round])
    if all(draw.hand != NO_HAND for draw in played.round.draws):
        # Each card was seen in a hand. To keep later ones off the screen is no disagreement.
        is_shown = _shows(screen, played.player[:2]) or _shows(screen, played.player)
        return "" if is_shown else NOT_ON_THE_SCREEN
    if not _shows(screen, played.player):
        return NOT_ON_THE_SCREEN
    has_drawn = len(played.dealer) > 2 and played.stood and played.finished
    if has_drawn and not _shows(screen, played.dealer):
        return "the screen shows neither the dealer's cards nor their total"
    return ""


def _shows(screen: str, cards: list[str]) -> bool:
    numbers = numbers_in(screen)
    worths = {best_total([rank]) for rank in ranks_in(screen)}
    worths |= {11 for number in numbers if number in (1, 11, 14)}
    worths |= {10 for number in numbers if 10 < number < 14}
    shows_cards = all(best_total([card]) in worths for card in cards)
    return shows_cards or not possible_totals(cards).isdisjoint(numbers)

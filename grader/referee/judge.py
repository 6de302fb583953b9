"""Holds one round against the rules. It reads the record, and runs nothing."""

from collections.abc import Sequence
from dataclasses import replace

from grader.lab.cards import best_total, is_soft, spoken
from grader.referee import rules
from grader.referee.breach import (
    DEAD_MOVE,
    DEALT_TWICE,
    DOES_NOT_ASK,
    HIT_MISCOUNTS,
    STAND_DRAWS,
    WRONG_HAND,
    Breach,
    Traits,
    WrongResult,
)
from grader.referee.played import Played
from grader.referee.rules import Outcome, Rule
from grader.referee.who_won import result
from grader.sandbox.game import DEALER, NOBODY, PLAYER, Asked, Move

COUNTS = {Outcome.WIN: "wins", Outcome.LOSS: "losses", Outcome.PUSH: "draws"}


def breaches(played: Played, traits: Traits) -> list[Breach]:
    """Return all that is wrong with a round, as far as it was played."""
    if played.kept_cards:
        message = f"Round {played.index + 1} starts with cards left over from an earlier round."
        hint = "Where are the hands emptied or made new, and does the next round use those?"
        return [Breach(Rule.REPLAY, "kept cards", message, hint), *_score_by_words(played, traits)]
    wrong_move = moves(played, traits)
    if wrong_move and wrong_move.spoils_the_round:
        return [wrong_move]
    found = [wrong_move, dealt_twice(played), asked_when_bust(played), dealer_stands(played)]
    if played.finished:
        too_soon, wrong_result = dealer_draws(played, traits), result(played, traits)
        if too_soon and wrong_result and isinstance(wrong_result.kind, WrongResult):
            too_soon = replace(too_soon, spoils_the_round=True)  # those hands have no right result
            return [each for each in (*found, too_soon, going_on(played, traits)) if each]
        found += [too_soon, wrong_result, going_on(played, traits)]
        if not wrong_result:
            found.append(score(played, traits))
    elif played.run.error and played.is_announced:
        found.append(result(played, traits))
    return [breach for breach in found if breach]


def moves(played: Played, traits: Traits) -> Breach | None:
    """A hit gives one card and a stand none. The player is asked until they stand or reach 21."""
    cards = played.player
    held = [len(played.round.cards(PLAYER, asked.drawn)) for asked in played.moves] + [len(cards)]
    is_open = not rules.is_natural(cards[:2]) and not rules.is_natural(played.dealer)
    if played.index and held[0] > 2 and is_open and _first_round_deals_two(played):
        message = f"The player gets {spoken(cards[: held[0]])} before any question about a move."
        return Breach(Rule.MOVES, "unasked card", message, spoils_the_round=True)
    for index, asked in enumerate(played.moves):
        gained = held[index + 1] - held[index]
        is_last = index == len(played.moves) - 1
        own = gained if not is_last else min(gained, int(asked.move is Move.HIT))
        if own < gained and _takes_the_dealers_cards(played, asked, held[index] + own):
            message = (
                f"The dealer had {_with_total(played.dealer)}, and got no card. "
                f"{spoken(cards[held[index] + own :])} went into the player's hand instead."
            )
            hint = "Whose hand does the dealer's draw go to?"
            return Breach(Rule.DEALER_DRAWS, WRONG_HAND, message, hint, spoils_the_round=True)
        if asked.move is Move.HIT and gained != 1 and (played.finished or not is_last):
            got = "no card" if not gained else f"{gained} cards"
            return Breach(Rule.MOVES, HIT_MISCOUNTS, f"After a hit, the player got {got}.")
        if asked.move is Move.STAND and gained:
            message = f"After a stand, {spoken(cards[held[index] :])} went into the player's hand."
            return Breach(Rule.MOVES, STAND_DRAWS, message, spoils_the_round=True)
        if asked.move is Move.STAND and not is_last:
            message = "After a stand, the player is asked to hit or stand again."
            return Breach(Rule.MOVES, DEAD_MOVE, message, is_about_totals=True)
    if played.finished and traits.can_hit and traits.can_stand and _is_cut_short(played):
        again = " again" if played.moves else " to hit or stand"
        message = f"With {spoken(cards)} ({best_total(cards)}), the player is not asked{again}."
        return Breach(Rule.MOVES, "not asked", message, is_about_totals=True, spoils_the_round=True)
    return None


def _first_round_deals_two(played: Played) -> bool:
    """Tell whether the player is dealt two in a first round. If not, `game.deal` says so."""
    first = played.run.rounds[0]
    return len(first.cards(PLAYER, first.drawn_by_the_first_move)) == 2


def _takes_the_dealers_cards(played: Played, last: Asked, held: int) -> bool:
    """Tell whether the player's turn was over, and the dealer's still to come.

    while dealer.tally() < 17:
        player.add(pack.draw())
    """
    is_over = last.move is Move.STAND or best_total(played.player[:held]) >= 21
    return is_over and played.house.dealer_draws(played.dealer)


def _is_cut_short(played: Played) -> bool:
    if played.stood or best_total(played.player) >= 21:
        return False
    if rules.has_charlie(played.player) and played.outcome not in (Outcome.LOSS, Outcome.PUSH):
        return False
    # A dealer who has 21, or has drawn early and gone over, may end the round.
    drawn = max((n + 1 for n, d in enumerate(played.round.draws) if d.side == PLAYER), default=0)
    is_early = len(played.round.cards(DEALER, drawn)) > 2 or not played.moves
    if rules.is_natural(played.dealer):
        return False
    return not (best_total(played.dealer) >= 21 and (is_early or len(played.dealer) > 2))


def dealt_twice(played: Played) -> Breach | None:
    """A draw takes a new card."""
    for draw in played.round.draws:
        if draw.is_a_repeat and draw.side != NOBODY:
            who, rule = (
                ("player", Rule.MOVES) if draw.side == PLAYER else ("dealer", Rule.DEALER_DRAWS)
            )
            message = f"The {who} draws a card that is on the table already: {spoken([draw.card])}."
            return Breach(rule, DEALT_TWICE, message, "Does each draw move on to the next card?")
    return None


def asked_when_bust(played: Played) -> Breach | None:
    """A player who is bust has no more moves."""
    if not played.moves or best_total(played.player) <= 21:
        return None
    held = played.round.cards(PLAYER, played.moves[-1].drawn)
    if best_total(held) <= 21:
        return None
    message = f"With {spoken(held)} ({best_total(held)}), the player is bust, but is asked again."
    hint = "What should end the player's loop, besides standing?"
    return Breach(Rule.PLAYER_BUST, "asked when bust", message, hint, is_about_totals=True)


def dealer_draws(played: Played, traits: Traits) -> Breach | None:
    """The dealer draws for as long as the rules say."""
    if not rules.stopped_too_soon(played.player, played.dealer, played.house):
        return None
    if not played.stood and traits.can_stand:
        return None
    if rules.has_charlie(played.dealer) and played.outcome in (Outcome.LOSS, None):
        return None  # a game may give the dealer that rule too
    message = f"The dealer had {_with_total(played.dealer)}, and drew no more."
    return Breach(Rule.DEALER_DRAWS, "stops too soon", message)


def dealer_stands(played: Played) -> Breach | None:
    """The dealer draws no longer than that."""
    held = rules.drew_too_long(played.dealer, played.house)
    if not held:
        return None
    hint = ""
    if best_total(held) == played.house.dealer_stands_on and not is_soft(held):
        hint = played.house.say(
            "Follow the dealer's turn with these cards. Should $limit itself draw?"
        )
    message = f"The dealer had {_with_total(held)}, and still drew a card."
    return Breach(Rule.DEALER_STANDS, "draws too long", message, hint)


def _with_total(cards: Sequence[str]) -> str:
    total = f"a soft {best_total(cards)}" if is_soft(cards) else str(best_total(cards))
    return f"{spoken(cards)}, which makes {total}"


def going_on(played: Played, traits: Traits) -> Breach | None:
    """A game that asks whether to go on must do so after every round."""
    if not traits.asks_to_go_on or played.asked_to_go_on:
        return None
    # Where the referee named both its funds and its bet, one round may have taken them all.
    amounts = [
        each for each in played.round.asked if not each.drawn and (each.typed or "").isdigit()
    ]
    if traits.may_go_broke and played.is_last and (played.index or len(amounts) > 1):
        return None
    after = f"that round, number {played.index + 1}" if played.index else "that"
    message = f"{played.cards} After {after}, your game does not ask whether to go on."
    hint = "Which way out of the round goes past that question?"
    return Breach(Rule.REPLAY, DOES_NOT_ASK, message, hint)


def score(played: Played, traits: Traits) -> Breach | None:
    """Each round adds one to the count of its result, and the score is then shown."""
    if not traits.has_a_score or (traits.asks_to_go_on and not played.asked_to_go_on):
        return None
    if played.score is None:
        message = f"{played.cards} After that round, your game does not show the score."
        return Breach(Rule.SCORE, "not shown", message)
    if played.score_before is None:
        return None
    # Where the rules leave a choice, the score must follow the game's own.
    said = played.said.words.outcome
    options = [said] if said in played.allowed and played.said.words.plain else played.allowed
    breach = _wrong_score(played, [outcome for outcome in Outcome if outcome in options])
    if breach and played.counted == {Outcome.PUSH: 1} and played.is_counted_rightly:
        # If other ties are announced in these words too, that is the bug.
        return replace(breach, kind=WrongResult(rules.Situation.TIE, played.said.words.outcomes))
    return breach


def _score_by_words(played: Played, traits: Traits) -> list[Breach]:
    """Where the cards cannot be judged, the score must still follow what was announced."""
    words = played.said.words
    if not (words.plain and words.outcome and played.score and played.score_before):
        return []
    breach = _wrong_score(played, [words.outcome])
    return [breach] if breach else []


def _wrong_score(played: Played, options: list[Outcome]) -> Breach | None:
    before, after = played.score_before, played.score
    assert before is not None and after is not None
    for outcome in options:
        if outcome in before and after == before | {outcome: before[outcome] + 1}:
            return None
    outcome = options[0]
    start = f"Round {played.index + 1} was {outcome.value}"
    if outcome not in before:
        message = f"{start}, and no number in your score counts the {COUNTS[outcome]}."
    else:
        wanted = before | {outcome: before[outcome] + 1}
        message = f"{start}. After it your game shows {_counts(after)}."
        message += f" It should show {_counts(wanted)}."
    return Breach(Rule.SCORE, "wrong count", message)


def _counts(score: dict[Outcome, int]) -> str:
    return ", ".join(f"{COUNTS[outcome]} {count}" for outcome, count in score.items())

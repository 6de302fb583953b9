"""Gets a game as far as its first move: how its cards can be followed, and where it asks."""

from dataclasses import replace
from itertools import product

from grader.referee.can_follow import expect_a_question_of_its_own, expect_a_steady_deal
from grader.referee.confirmations import with_confirmations
from grader.referee.evidence import stopped
from grader.referee.keys import Intent
from grader.referee.language.questions import Kind
from grader.referee.no_move import without_a_move
from grader.referee.probe import Probe
from grader.referee.seating import (
    HIGH,
    LOW,
    player_among,
    seated,
    with_seats_swapped,
)
from grader.referee.trials import Effect, Game, Trial
from grader.sandbox.game import (
    DEALER,
    NO_HAND,
    NOBODY,
    PLAYER,
    Deal,
    End,
    GameProfile,
    GameRun,
    Plan,
    Role,
)
from grader.sandbox.run_error import worse_than_a_crash
from grader.verdicts import Review

# Until the order of the deal is known, cards go out as listed. Any two of the first make 17 to 19.
# Then the hands are alike: first ones that a dealer stands on, then ones that a player must hit.
OPENINGS = [
    (Deal("", "10 9 9 8 10 9 9 8"), HIGH),
    (Deal("", "7 6 6 5 7 6 6 5"), LOW),
]
LOWEST = "2 3"
FIRST_KEYS = 4  # that are tried for a hit, at a question that comes before any card
MOST_STEPS = 12  # questions before the first move, and second tries at them
NOT_MOVES = (Kind.BET, Kind.SIDE_BET, Kind.NAME, Kind.ACE, Kind.BUY_IN, Kind.PLAYERS, Kind.OFFER)


def find_the_move(game: Game, watchable: bool) -> Probe:
    """Return a probe that knows the first move, or raise the reason why there is no game to play.

    `watchable` says that the program has a draw() and hands through which to follow its cards.
    """
    ways = [False, True] if watchable else [True]
    failed: list[tuple[Probe, GameRun]] = []
    for (first_cards, hand), at_chance in product(OPENINGS, ways):
        probe = Probe(game, GameProfile(at_chance, pauses=tuple(game.clues.pauses)))
        run = _reach_a_move(probe, first_cards, hand)
        if probe.known(Role.MOVE) and (at_chance or not _bypasses_draw(probe)):
            return probe
        if worse_than_a_crash(run.error):
            raise stopped(run)
        failed.append((probe, run))
    for probe, _ in failed:
        if probe.known(Role.MOVE):
            return probe
    return without_a_move(failed)


def _reach_a_move(probe: Probe, first_cards: Deal, hand: Deal) -> GameRun:
    """Get past each question in turn, until one is found to be the move."""
    for _ in range(MOST_STEPS):
        run = probe.game.run(Plan((first_cards,)), probe.profile)
        if run.end is not End.UNKNOWN_QUESTION:
            break
        trial = Trial(probe.game, probe.profile, run.plan, run.asked[-1])
        if not trial.asked.drawn and _try_as_a_move_before_any_card(probe, trial):
            break
        if trial.words.kind not in NOT_MOVES or hand == LOW:
            profile = seated(probe, run)
            if profile and _try_as_the_move(probe, profile, trial.asked.place, hand):
                break
        probe.remember(probe.as_other(trial))
    return run


def _try_as_the_move(probe: Probe, profile: GameProfile, place: str, hand: Deal) -> bool:
    """If some answers to a question give a card and others do not, remember it as the move."""
    trial = probe.trial_at(place, profile, hand)
    if trial and not any(each.taker for each in _try_keys(trial)):
        low = probe.trial_at(place, profile, LOW)
        profile = with_confirmations(low) if low else profile
        trial = probe.trial_at(place, profile, hand)
    if not trial:
        return False
    effects = _try_keys(trial)
    if not _act_like_moves(trial, effects) and trial.words.kind is not Kind.MOVE:
        return False
    if _only_leads_to_the_move(trial, effects):
        return False
    expect_a_steady_deal(trial, effects)
    if not profile.by_totals and player_among(probe, trial, effects) == DEALER:
        profile = with_seats_swapped(profile)
    # With a low dealer, a stand shows itself by the dealer's draw.
    trial = probe.trial_at(place, profile, Deal(hand.player, LOW.dealer))
    if not trial or trial.asked.drawn != len(profile.opening):  # the dealer has drawn already
        trial = probe.trial_at(place, profile, Deal(hand.player, HIGH.dealer))
    if not trial:
        return False
    expect_a_question_of_its_own(trial)
    probe.profile = with_confirmations(trial)
    probe.remember(probe.as_the_move(replace(trial, profile=probe.profile)))
    return True


def _only_leads_to_the_move(trial: Trial, effects: list[Effect]) -> bool:
    """ "Double down?" gives a card too. But to decline it leads to a question that gives many."""
    if trial.words.kind is Kind.MOVE or any(each.taker and each.asks_again for each in effects):
        return False
    harmless = (each for each in effects if not (each.draws or each.deals or each.asks_again))
    declined = next((each for each in harmless if each.next), None)
    if not declined or not declined.next:
        return False
    at_low = replace(trial, plan=Plan((Deal(LOWEST, HIGH.dealer),)))
    for key in replace(trial, asked=declined.next).keys(Intent.HIT)[:FIRST_KEYS]:
        second = at_low.answer(declined.key, key)
        if len(second.draws) == 1 and second.asks_again:
            return True
    return False


def _act_like_moves(trial: Trial, effects: list[Effect]) -> bool:
    differ = len({(each.taker, each.asks_again) for each in effects}) > 1
    # `if answer == "o" or "O":` hits whichever of its two answers is given.
    always_hits = len(trial.words.options) > 1 and all(e.taker and e.asks_again for e in effects)
    return always_hits or (differ and any(each.taker for each in effects))


def _try_as_a_move_before_any_card(probe: Probe, first: Trial) -> bool:
    """A game may deal nothing, and let the player ask for each card. Probe it after two."""
    if first.words.kind not in (Kind.MOVE, Kind.UNKNOWN):
        return False
    for key in first.keys(Intent.HIT)[:FIRST_KEYS]:
        once = first.answer(key)
        if len(once.draws) != 1 or not once.next or once.next.place != first.asked.place:
            continue
        twice = first.answer(key, key)
        if len(twice.draws) == 1 and twice.asks_again:
            by_totals = probe.profile.at_chance and twice.draws[0].hand == NO_HAND
            probe.profile = replace(probe.profile, by_totals=by_totals)
            typed = tuple(enumerate((key, key), first.asked.number))
            plan = Plan((Deal(HIGH.player, LOW.dealer, PLAYER * 2),), typed=typed)
            run = probe.game.run(plan, probe.profile)
            probe.remember(probe.as_the_move(Trial(probe.game, probe.profile, plan, run.asked[-1])))
            return True
    return False


def _try_keys(trial: Trial) -> list[Effect]:
    """Try answers until one has given a card and asked again, and another has done otherwise."""
    effects: list[Effect] = []
    for key in trial.move_keys():
        effects.append(trial.answer(key))
        takers = {each.taker for each in effects if each.taker and each.next and not each.deals}
        moved_on = any(not each.taker and not each.asks_again for each in effects)
        if (takers and moved_on) or len(takers) > 1 or effects[-1].hangs:
            break
    return effects


def _bypasses_draw(probe: Probe) -> bool:
    """Tell whether draw() and add() miss some cards: those after the deal, or the dealer's."""
    move = probe.known(Role.MOVE)
    assert move
    for deal in (Deal("7 4 8", "10 2 7"), Deal("10 8", "10 2 7")):
        round_ = probe.game.run(Plan((deal,)), probe.profile).rounds[0]
        has_other_cards = len(round_.cards(NOBODY)) > 1 or probe.profile.try_outs == 2
        if round_.has_odd_cards or (has_other_cards and not round_.cards(DEALER)):
            return True
    lacks = [probe.lacks.get(Intent.HIT), probe.lacks.get(Intent.STAND)]
    return move.hit is None and any(isinstance(lack, Review) for lack in lacks)

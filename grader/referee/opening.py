"""Gets a game as far as its first move: how its cards can be followed, and who sits where."""

import re
from dataclasses import replace
from itertools import product

from grader.lab.cards import best_total
from grader.referee.evidence import evidence_of, screen_of, stopped
from grader.referee.keys import Intent
from grader.referee.language import vocabulary
from grader.referee.language.questions import Kind
from grader.referee.probe import Probe
from grader.referee.trials import Effect, Game, Trial, words_of
from grader.sandbox.game import (
    DEALER,
    NO_HAND,
    NOBODY,
    PLAYER,
    Deal,
    Draw,
    End,
    GameProfile,
    GameRun,
    Phase,
    Plan,
    Role,
    Round,
)
from grader.sandbox.run_error import worse_than_a_crash
from grader.sandbox.screen import numbers_in
from grader.verdicts import Fault, NotWritten, Review, Verdict

HIGH, LOW = Deal("10 8", "10 9"), Deal("7 5", "8 4")
# Until the order of the deal is known, cards go out as listed. Any two of the first make 17 to 19.
# Then the hands are alike: first ones that a dealer stands on, then ones that a player must hit.
OPENINGS = [
    (Deal("", "10 9 9 8 10 9 9 8"), HIGH),
    (Deal("", "7 6 6 5 7 6 6 5"), LOW),
]
ALL_DIFFERENT = Deal("", "10 9 8 7 2")
# No two pairs of these cards have the same total.
DISTINCT = Deal("2 3 9", "10 8")
ORDERS = [
    "P",
    "PP",
    "PD",
    "DP",
    "PPD",
    "DPP",
    "PDP",
    "PPDD",
    "DDPP",
    "PDPD",
    "DPDP",
    "PPDDD",
    "DDDPP",
]
MOST_STEPS = 12  # questions before the first move, and second tries at them
NOT_MOVES = (Kind.BET, Kind.SIDE_BET, Kind.NAME, Kind.ACE, Kind.BUY_IN, Kind.PLAYERS, Kind.OFFER)
SWAP = str.maketrans({PLAYER: DEALER, DEALER: PLAYER})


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
    return _without_a_move(failed)


def _reach_a_move(probe: Probe, first_cards: Deal, hand: Deal) -> GameRun:
    """Get past each question in turn, until one is found to be the move."""
    for _ in range(MOST_STEPS):
        run = probe.game.run(Plan((first_cards,)), probe.profile)
        if run.end is not End.UNKNOWN_QUESTION:
            break
        trial = Trial(probe.game, probe.profile, run.plan, run.asked[-1])
        if trial.words.kind not in NOT_MOVES or hand == LOW:
            profile = _seated(probe, run)
            if profile and _try_as_the_move(probe, profile, trial, hand):
                break
        probe.remember(probe.as_other(trial))
    return run


def _seated(probe: Probe, run: GameRun) -> GameProfile | None:
    """Return the profile with the order of the deal, and the hand served first as the player."""
    draws = run.rounds[-1].draws
    if probe.profile.at_chance and len(draws) == 4:
        # Where a card is only its value, two 9s could be taken for each other.
        plan = Plan((ALL_DIFFERENT,), leave_at=run.asked[-1].number)
        draws = probe.game.run(plan, probe.profile).rounds[-1].draws[:4] or draws
    hands = list(dict.fromkeys(each.hand for each in reversed(draws) if each.hand != NO_HAND))[:2]
    if not draws or run.rounds[-1].has_odd_cards:
        return None
    if probe.profile.at_chance and len(hands) < 2 and (len(draws) > 2 or not hands):
        return _seated_by_totals(probe, len(draws), run.asked[-1].number)
    if not hands:
        return None
    try_outs = _count_try_outs(draws, hands)
    served = list(dict.fromkeys(each.hand for each in draws[try_outs:] if each.hand != NO_HAND))
    sides = dict(zip(served, (PLAYER, DEALER), strict=False))
    opening = "".join(sides.get(each.hand, NOBODY) for each in draws[try_outs:])
    if probe.profile.at_chance and opening.count(DEALER) == 1 == opening.count(NOBODY):
        opening = opening.replace(NOBODY, DEALER)  # as after `dealer[1] = "?"`
    return replace(probe.profile, try_outs=try_outs, opening=opening)


def _count_try_outs(draws: list[Draw], hands: list[int]) -> int:
    """Count the draws of lines that try the classes out, which come before the last two hands'.

    A single card that goes to nobody is burnt, and is part of every deal.
    """
    first = next(index for index, each in enumerate(draws) if each.hand in hands)
    return 0 if first == 1 and draws[0].hand == NO_HAND else first


def _seated_by_totals(probe: Probe, count: int, number: int) -> GameProfile | None:
    """Find the order of the deal in a game with no hands: the one that the game bears out."""
    likely = None
    for order in ORDERS:
        if len(order) != count:
            continue
        profile = replace(probe.profile, by_totals=True, opening=order)
        run = probe.game.run(Plan((DISTINCT,), leave_at=number), profile)
        round_ = run.rounds[0]
        if len(run.asked) <= number or not _has_those_cards(round_):
            continue
        trial = Trial(probe.game, profile, Plan((DISTINCT,)), run.asked[number])
        for key in trial.keys(Intent.HIT)[:8]:
            effect = trial.answer(key)
            total = best_total(effect.run.rounds[0].cards(PLAYER))
            if effect.gives_a_card and total not in round_.numbers:
                if effect.asks_again:  # as it does not after a stand that gives the dealer one
                    return profile
                likely = likely or profile
    return likely


def _has_those_cards(round_: Round) -> bool:
    """Tell whether a game has the player's total, or shows just the cards that are face up."""
    player, dealer = round_.cards(PLAYER), round_.cards(DEALER)
    if best_total(player) in round_.numbers:
        return True
    shown = numbers_in(round_.asked[-1].text)
    is_shown = [best_total([card]) in shown for card in player + dealer]
    return is_shown in ([True, True, True], [True, True, True, False])


def _trial_with(probe: Probe, profile: GameProfile, deal: Deal, place: str) -> Trial | None:
    run = probe.game.run(Plan((deal,)), profile)
    if run.end is End.UNKNOWN_QUESTION and run.asked[-1].place == place:
        return Trial(probe.game, profile, run.plan, run.asked[-1])
    return None


def _try_as_the_move(probe: Probe, profile: GameProfile, first: Trial, hand: Deal) -> bool:
    """If some answers to a question give a card and others do not, remember it as the move."""
    place = first.asked.place
    trial = _trial_with(probe, profile, hand, place)
    if not trial:
        return False
    effects = _try_keys(trial)
    differ = len({(each.taker, each.asks_again) for each in effects}) > 1
    has_a_taker = any(each.taker for each in effects)
    # `if answer == "o" or "O":` hits whichever of its two answers is given.
    always_hits = len(trial.words.options) > 1 and all(e.taker and e.asks_again for e in effects)
    if not (differ and has_a_taker) and not always_hits and trial.words.kind is not Kind.MOVE:
        return False
    if not profile.by_totals and _player_among(probe, trial, effects) == DEALER:
        profile = replace(profile, opening=profile.opening.translate(SWAP), dealer_seat=0)
    # With a low dealer, a stand shows itself by the dealer's draw.
    trial = _trial_with(probe, profile, Deal(hand.player, LOW.dealer), place)
    if not trial or trial.asked.drawn != len(profile.opening):  # the dealer has drawn already
        trial = _trial_with(probe, profile, Deal(hand.player, HIGH.dealer), place)
    if not trial:
        return False
    probe.profile = profile
    probe.remember(probe.as_the_move(trial))
    return True


def _try_keys(trial: Trial) -> list[Effect]:
    """Try answers until one has given a card and asked again, and another has done otherwise."""
    pairs = zip(trial.keys(Intent.HIT), trial.keys(Intent.STAND), strict=False)
    effects: list[Effect] = []
    for key in dict.fromkeys(key for pair in pairs for key in pair):
        effects.append(trial.answer(key))
        takers = {each.taker for each in effects if each.taker and each.next and not each.deals}
        moved_on = any(not each.taker and not each.asks_again for each in effects)
        if (takers and moved_on) or len(takers) > 1 or effects[-1].hangs:
            break
    return effects


def _player_among(probe: Probe, trial: Trial, effects: list[Effect]) -> str:
    """Return which of two sides, so far named by the order of the deal, is really the player.

    The player is the one who gets a card by asking, does not draw unasked, and sees both cards.
    """
    profile, place = trial.profile, trial.asked.place
    if DEALER not in profile.opening:
        return PLAYER
    takers = {each.taker for each in effects if each.taker}
    asks = takers.pop() if len(takers) == 1 else ""
    waits = ""
    low = _trial_with(probe, profile, LOW, place)
    others = [each.key for each in effects if not each.taker and not each.asks_again]
    if low and others:
        draws = low.answer(others[0]).run.rounds[0].draws[len(profile.opening) :]
        waits = draws[0].side.translate(SWAP).strip(NOBODY) if draws else ""
    if asks and asks == waits:
        return asks
    votes = [asks, waits, _shows_both_cards(probe, trial), _is_not_called_the_dealer(trial)]
    return max(filter(None, votes), key=votes.count, default=PLAYER)


def _shows_both_cards(probe: Probe, trial: Trial) -> str:
    """Return the one side whose cards both change the screen, or ""."""
    usual = trial.plan.deals[0]

    def screen(deal: Deal) -> str:
        return screen_of(probe.game.run(Plan((deal,)), trial.profile).rounds[:1])

    def others(hand: str) -> list[str]:
        first, second = hand.split()
        return [f"9 {second}", f"{first} 10" if second == "9" else f"{first} 9"]

    shown = []
    if all(screen(replace(usual, player=each)) != screen(usual) for each in others(usual.player)):
        shown.append(PLAYER)
    if all(screen(replace(usual, dealer=each)) != screen(usual) for each in others(usual.dealer)):
        shown.append(DEALER)
    return shown[0] if len(shown) == 1 else ""


def _is_not_called_the_dealer(trial: Trial) -> str:
    """Return the side that its name points to, which only breaks a tie."""
    run = trial.game.run(trial.plan, trial.profile)
    named = set()
    for draw in run.rounds[0].draws:
        if re.search(vocabulary.DEALER, run.notes.owners.get(str(draw.hand), "").lower()):
            named.add(draw.side)
    return named.pop().translate(SWAP).strip(NOBODY) if len(named) == 1 else ""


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


def _without_a_move(failed: list[tuple[Probe, GameRun]]) -> Probe:
    """Return a probe for a game that deals and asks nothing, or raise why there is none."""
    first = failed[0][1]
    if first.error:
        raise stopped(first)
    every = [asked for _, run in failed for round_ in run.rounds for asked in round_.asked]
    mentions_a_move = any(words_of(asked).kind is Kind.MOVE for asked in every)
    for probe, run in failed:
        # Hands that were only looked for among variables are no proof that a move does nothing.
        if _plainly_deals_two_hands(run) and not (mentions_a_move and probe.profile.at_chance):
            return _deals_only(probe, run, mentions_a_move)
    draws_cards = any(round_.draws for _, run in failed for round_ in run.rounds)
    if mentions_a_move and not draws_cards and not re.search(r"\d", screen_of(first.rounds)):
        message = "Your game asks for a move without showing any cards."
        raise NotWritten(message, "", evidence_of(first))
    if all(words_of(asked).kind in (Kind.NAME, Kind.PAUSE, Kind.RULES) for asked in every):
        raise never_asks(first)
    if draws_cards and not mentions_a_move:
        hint = "Ask in words such as 'Hit or stand? (h/s)', and name the answers in every question."
        raise Review("The grader could not find its way to a first move.", hint, evidence_of(first))
    message = "The grader cannot follow this game's cards from the deck into two hands."
    raise Review(message, "Keep each side's cards in a hand of its own.", evidence_of(first))


def _plainly_deals_two_hands(run: GameRun) -> bool:
    """Tell whether two hands got cards, and no question after that might have been the move."""
    hands = {each.hand for each in run.rounds[0].draws if each.hand != NO_HAND}
    unread = [each for each in run.asked if each.drawn and words_of(each).kind is Kind.UNKNOWN]
    return len(hands) >= 2 and not unread and not run.rounds[0].has_odd_cards


def _deals_only(probe: Probe, run: GameRun, mentions_a_move: bool) -> Probe:
    draws = run.rounds[0].draws
    hands = list(dict.fromkeys(each.hand for each in reversed(draws) if each.hand != NO_HAND))[:2]
    try_outs = _count_try_outs(draws, hands)
    served = list(dict.fromkeys(each.hand for each in draws[try_outs:] if each.hand != NO_HAND))
    sides = dict(zip(served, (PLAYER, DEALER), strict=False))
    opening = "".join(sides.get(each.hand, NOBODY) for each in draws[try_outs:])[:4]
    before = tuple(each for each in probe.profile.questions if each.phase is Phase.BEFORE)
    profile = replace(probe.profile, try_outs=try_outs, opening=opening, questions=before)
    if re.search(vocabulary.DEALER, run.notes.owners.get(str(served[0]), "").lower()):
        profile = replace(profile, opening=opening.translate(SWAP), dealer_seat=0)
    lack = never_asks(run)
    if mentions_a_move:
        message = "Your game asks for a move, but no answer changes what it does."
        lack = Fault(message, "Is the answer stored, and then looked at?", evidence_of(run))
    return Probe(probe.game, profile, {Intent.HIT: lack, Intent.STAND: lack})


def never_asks(run: GameRun) -> Verdict:
    """Return the verdict on a program that has no question about a move."""
    hint = "Does the code that runs deal two hands, and then ask with input()?"
    return NotWritten("Your program never asks the player to hit or stand.", hint, evidence_of(run))

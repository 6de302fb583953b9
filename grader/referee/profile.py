"""Works out how a game is played, by trying: the deal, the move, and the way to another round."""

from dataclasses import replace

from grader.referee.can_follow import expect_steady_answers, expect_two_hands
from grader.referee.evidence import evidence_of, stopped
from grader.referee.keys import Intent
from grader.referee.language.questions import Kind
from grader.referee.opening import find_the_move
from grader.referee.probe import Probe
from grader.referee.trials import Game, Trial
from grader.sandbox.game import DEALER, NOBODY, PLAYER, Deal, End, GameRun, Move, Plan, Role
from grader.verdicts import NotWritten, Review, Verdict

# Tried in turn, so that a fault in one branch of a game does not hide the rest of it.
SIMPLE = [
    Deal("10 9", "10 8"),
    Deal("10 8", "10 9"),
    Deal("10 9", "10 2 7"),
    Deal("10 9 8", "10 9"),
]


def probe_game(game: Game, watchable: bool) -> tuple[Probe, Deal]:
    """Return how a game is played, and a deal that it plays to the end if there is one.

    Raises the reason why it cannot be played at all.
    """
    probe = find_the_move(game, watchable)
    _seat_a_card_that_is_kept_aside(probe)
    _watch_both_sides_draw(probe)
    for deal in SIMPLE:
        run = probe.run(Plan((deal, deal)))
        if probe.profile.try_outs and not probe.profile.at_chance and not run.exited:
            for round_ in run.rounds:  # those draws may come in every one
                expect_two_hands(run, round_.draws)
        if not probe.known(Role.GO_ON):
            _find_go_on_among_other_questions(probe, run)
        if probe.known(Role.GO_ON):
            _leave_out_cards_that_come_before_the_game(probe, run)
            expect_steady_answers(probe)
            return probe, deal
    run = probe.run(Plan((SIMPLE[0], SIMPLE[0])))
    probe.deals_on = len(run.rounds) > 1 and bool(run.rounds[1].draws)
    probe.lacks[Intent.AGAIN] = probe.lacks[Intent.QUIT] = _why_no_way_on(probe, run)
    return probe, SIMPLE[0]


def _seat_a_card_that_is_kept_aside(probe: Probe) -> None:
    """`face_down = pack.draw()` joins the dealer's hand only when it is turned over."""
    opening = probe.profile.opening
    if NOBODY not in opening:
        return
    draws = probe.game.run(Plan((SIMPLE[0],)), probe.profile).rounds[0].draws
    sides = "".join(draw.side for draw in draws[: len(opening)])
    if sides.count(DEALER) > opening.count(DEALER):
        probe.profile = replace(probe.profile, opening=sides)


def _watch_both_sides_draw(probe: Probe) -> None:
    """Note what a hit takes from the deck, and how each side's hand can be known again."""
    profile = probe.profile
    run = probe.game.run(Plan((Deal("7 4 8", "10 2 7"),)), profile)
    round_ = run.rounds[0]
    later = [draw.side for draw in round_.draws[len(profile.opening) :]]
    # `print(pack.draw().cardInfo())` may come before `player.add(pack.draw())`.
    profile = replace(profile, burns_on_a_hit=later[:2] == [NOBODY, PLAYER])
    if not profile.at_chance:
        by_side = {draw.side: run.notes.owners.get(str(draw.hand)) for draw in round_.draws}
        ours, theirs = by_side.get(PLAYER), by_side.get(DEALER)
        owners = (ours, theirs) if ours and theirs and ours != theirs else ()
        profile = replace(profile, owners=owners, dealer_is_followed=len(round_.cards(DEALER)) > 2)
    probe.profile = profile


def _leave_out_cards_that_come_before_the_game(probe: Probe, run: GameRun) -> None:
    """Cards that go to nobody look burnt, until the second round is dealt without them."""
    profile = probe.profile
    firsts = [round_.draws[0].side for round_ in run.rounds if round_.draws]
    if firsts[:2] in ([NOBODY, PLAYER], [NOBODY, DEALER]):
        opening = profile.opening.lstrip(NOBODY)
        try_outs = profile.try_outs + len(profile.opening) - len(opening)
        probe.profile = replace(profile, try_outs=try_outs, opening=opening)


def _find_go_on_among_other_questions(probe: Probe, run: GameRun) -> None:
    """A menu or a bet that comes before every round may also be the way out."""
    stands = [each.number for each in run.asked if each.move is Move.STAND]
    if not stands:
        return
    for asked in run.asked[stands[0] + 1 :]:
        if asked.role is Role.MOVE:
            return
        known = probe.others_at(asked.place)
        if asked.role is not Role.OTHER or not known:
            continue
        trial = Trial(probe.game, probe.profile, run.plan, asked)
        lacks = dict(probe.lacks)
        found = probe.as_go_on(trial, (asked.typed or "", *known[0].onward))
        if found and (found.quit or trial.words.offered(Intent.QUIT)):
            for each in known:
                probe.remember(replace(found, wording=each.wording, phase=each.phase))
            probe.remember(found)
            is_dealt = asked.drawn > 0 and all(each is not asked for each in run.rounds[0].asked)
            probe.profile = replace(probe.profile, deals_first=is_dealt)
            return
        probe.lacks = lacks


def _why_no_way_on(probe: Probe, run: GameRun) -> Verdict:
    if run.error:
        return stopped(run)
    if not probe.can(Intent.STAND) and not run.exited and len(run.rounds) < 2:
        return probe.lacks[Intent.STAND].in_passing()
    moves = [each.number for each in run.rounds[0].asked if each.role is Role.MOVE]
    later = run.asked[moves[-1] + 1 :] if moves else []
    for asked in later:
        if asked.role is Role.MOVE:
            break
        trial = Trial(probe.game, probe.profile, run.plan, asked)
        if trial.words.kind is Kind.UNKNOWN and len(run.rounds) < 2:
            return Review("The grader found no question about going on.", "", evidence_of(run))
    if run.end is End.STUCK:
        return Review("The grader found no question about going on.", "", evidence_of(run))
    message = "After a round, your game does not ask whether to go on."
    hint = "Put the round in a loop that ends with a question."
    if moves and any(each.role is not Role.MOVE for each in run.rounds[0].asked[-1:] + later[:1]):
        message = "After a round, no answer lets the player choose between going on and quitting."
        hint = "Does the round end with a question whose answer is stored, and then looked at?"
    return NotWritten(message, hint, evidence_of(run))

"""Checks of the game over several rounds."""

from dataclasses import replace
from itertools import product, takewhile

from grader.lab.cards import rank_of
from grader.referee import judge
from grader.referee.deals import VARIED
from grader.referee.plan import Deal, Kind, Plan
from grader.referee.played import Played
from grader.referee.scorekeeping import expect_the_score
from grader.referee.sitting import Sitting
from grader.referee.table import Table
from grader.referee.wording import ALIKE
from grader.repairs import Repaired
from grader.verdicts import Blocked, CheckKind, Fault, Review

GROUP, KIND, MILESTONE = "game", CheckKind.GAME, "The whole game"
# A win, a loss and a draw in which nobody takes a card, for a game that deals on without asking.
STANDS = tuple(Deal(player, "10 9") for player in ("10 K", "10 8", "10 9", "10 Q", "10 7"))
LEFT_OVER, ENDS_EARLY = "something is left over", "the game ends without asking"
LONG = 24  # rounds: enough to use up two decks
MOST_QUESTIONS = 6  # that get a stray answer


def test_replay(table: Table) -> None:
    """After a round the game asks whether to go on, and either deals afresh or quits.

    What must be made new for each round? What ends the loop around the rounds?
    """
    table.expect_key("again")
    table.expect_key("quit")
    rounds = _varied_rounds(table)
    sitting = rounds[0].sitting if rounds else table.sit(Plan(rounds=3, quit=True))
    for played in rounds:
        if played.round.kept_cards:
            message = f"Round {played.number} starts with cards left over from an earlier round."
            raise played.fault(message).because(LEFT_OVER)
    if sitting.quitting and not sitting.ended:
        message = "After several rounds, the answer for quitting does not end the game."
        raise Fault(message, "", sitting.evidence())
    for alone in [*table.played.values()]:  # the checks of results stop looking at the result
        if alone.sitting.run_error:
            table.ledger.note(alone.sitting.stopped("At the end of a round").in_passing())
        elif alone.round.finished and not alone.round.asked_to_go_on and not alone.round.lacked:
            if judge.moves(alone.heard):  # it skipped more than this question
                continue
            message = f"{alone.cards} After that, your game does not ask whether to go on."
            raise alone.fault(message).because(ENDS_EARLY)
    for played, deal in zip(rounds, sitting.plan.deals, strict=False):
        if played.steered and _differ(played, table.play(deal.player, deal.dealer)):
            message = f"Round {played.number} went differently than the same cards do in round 1."
            fault = played.fault(f"{message} Something is left over from an earlier round.")
            raise fault.because(LEFT_OVER)
    with table.ledger.case():
        _expect_rounds(sitting, runs_out=False)


def test_score(table: Table) -> None:
    """After each round the game shows the $counts so far.

    Where do the counters start, and does every way to end a round add 1 to exactly one?
    """
    alone = [table.play(deal.player, deal.dealer) for deal in ALIKE.values()]
    if "again" in table.habits.keys:
        sittings = [_varied_rounds(table), *([each] for each in alone if each.score and each.clear)]
    elif table.habits.deals_on:
        sitting = table.sit(Plan(STANDS, rounds=len(STANDS) - 1))
        sittings = [[Played(table, sitting, each) for each in sitting.finished]]
    else:  # one round is all that there is
        sittings = [[played] for played in alone if played.round.finished]
    counted = [[*takewhile(lambda p: p.said.outcome or p.due, rounds)] for rounds in sittings]
    if not any(counted):
        table.need_key("again")
        raise Blocked("No round gets as far as one clear result.")
    for rounds in filter(None, counted):
        expect_the_score(rounds)


def test_shuffles(repaired: Repaired, table: Table) -> None:
    """The game shuffles its cards.

    Follow a new deck from where it is made to its first draw. What happens to it on the way?
    """
    first = table.sit(Plan(first_move_only=True))
    if ("shuffle" in repaired.setup.substitutes or not table.own_deck) and ["deck"] in first.events:
        is_excused = ["shuffle"] in first.events or "shuffle" not in repaired.setup.substitutes
        own = repaired.unaided.table
        if is_excused or (not own.unplayable and _varies(own)):
            return
        raise Fault("Your game deals without calling shuffle().", "", first.evidence())
    if not _varies(table):
        raise Fault("Every game starts with the same cards.", "", first.evidence())
    if "again" in table.habits.keys:
        sitting = table.sit(Plan(rounds=LONG))
        if sitting.repeats_its_cards:
            message = "Later rounds keep dealing the same cards in the same order."
            raise Fault(message, "", sitting.evidence())


def _varies(table: Table) -> bool:
    one, other = (table.sit(Plan(seed=seed, first_move_only=True)) for seed in (1, 2))
    return one.rounds[0].draws != other.rounds[0].draws


def test_stray_answers(table: Table) -> None:
    """An answer that the game does not expect does not crash it.

    What does your code do with an answer that is none of the choices?
    """
    if not {"hit", "stand"} & table.habits.keys.keys():
        table.need_key("stand")
    key, plain = table.habits.keys.get("stand", "s"), Plan((table.habits.simple,) * 2, rounds=2)
    strays = dict.fromkeys(["", "x", key.swapcase() if key != key.swapcase() else "99"])
    places = {"": plain}  # the first move and the first "go on?"
    offers = Kind.OFFER in dict(table.sit(plain).asked)
    for plan in [plain, Plan((Deal("A K", "10 9"),)), *[replace(plain, extensions=True)] * offers]:
        for kind, question in table.sit(plan).asked:
            if kind not in (Kind.MOVE, Kind.GO_ON, Kind.PAUSE) and len(places) < MOST_QUESTIONS:
                places.setdefault(question.shape, replace(plan, rounds=1, deals=plan.deals[:1]))
    for (at, plan), stray in product(places.items(), strays):
        if at and stray not in ("", "x"):  # the other case of a key is no stray answer there
            continue
        usual, sitting = table.sit(plan), table.sit(replace(plan, stray=stray, stray_at=at))
        typed = f"the answer '{stray}'" if stray else "an empty answer"
        with table.ledger.case():
            if sitting.run_error and sitting.run_error != usual.run_error:
                raise sitting.stopped(f"After {typed}").in_passing()
            if sitting.stuck and not usual.stuck and not at:
                message = f"After {typed}, your game no longer takes the answers that it offers."
                hint = "Is the new answer stored, and then looked at?"
                raise Fault(message, hint, sitting.evidence()).because("locked")


def test_long_sitting(table: Table) -> None:
    """The game still plays by the rules after many rounds.

    What runs out, or piles up, as the rounds go by?
    """
    if table.habits.deals_on:
        with table.ledger.case():
            _expect_rounds(table.sit(Plan(STANDS * LONG, rounds=LONG)), may_end=True)
        return
    table.need_key("again")
    sitting = table.sit(Plan(rounds=LONG))
    if len(sitting.finished) < LONG:  # perhaps for a fault that plain rounds keep clear of
        with table.ledger.case():
            _expect_rounds(table.sit(Plan((table.habits.simple,) * LONG, rounds=LONG)))
    with table.ledger.case():
        _expect_rounds(sitting)
    for round_ in sitting.finished if not table.charged else ():
        played = Played(table, sitting, round_)
        if played.due and not played.doubt:
            with table.judging(played, in_passing=True):
                if played.said.plain:
                    played.expect_the_right_result("Follow these two hands through your code.")
                played.expect_the_dealer_to_stand()
                played.expect_the_dealer_to_draw()


def _expect_rounds(sitting: Sitting, runs_out: bool = True, may_end: bool = False) -> None:
    """A sitting must last as long as planned, unless the player's credits run out."""
    done = len(sitting.finished)
    if sitting.run_error:
        fault = sitting.stopped(f"In round {len(sitting.rounds)}")
        is_ours = sitting.run_error.ran_out == runs_out and (done > 3 or not runs_out)
        raise fault if is_ours else fault.in_passing()
    if done >= sitting.plan.rounds or any(each.stakes for each in sitting.rounds):
        return
    if any(each.kept_cards for each in sitting.rounds):
        raise Fault("Cards are left over from an earlier round.").because(LEFT_OVER).in_passing()
    if not sitting.ended:
        raise Review(f"The grader could not play past round {done}.", "", sitting.evidence())
    if not may_end:
        fault = Fault(f"Your game ends by itself after round {done}.", "", sitting.evidence())
        raise fault.because(ENDS_EARLY) if not sitting.rounds[done - 1].asked_to_go_on else fault


def _varied_rounds(table: Table) -> list[Played]:
    """Play, in one sitting, those of the varied deals that work when played alone."""
    deals = [Deal(*ranks) for ranks in VARIED if table.play(*ranks).clear]
    if not deals:
        return []
    sitting = table.sit(Plan(tuple(deals), rounds=len(deals), quit=True))
    return [Played(table, sitting, each) for each in sitting.finished]


def _differ(one: Played, other: Played) -> bool:
    sides = [(one.round.player, other.round.player), (one.round.dealer, other.round.dealer)]
    if any(rank_of(a) != rank_of(b) for side in sides for a, b in zip(*side, strict=False)):
        return False  # they were not dealt alike
    courses = [(len(p.round.player), len(p.round.dealer), p.round.moves) for p in (one, other)]
    return courses[0] != courses[1] or len({one.said.outcome, other.said.outcome} - {None}) > 1

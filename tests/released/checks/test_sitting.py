"""Checks of the game over several rounds."""

from collections import Counter

from grader.referee import rules
from grader.referee.plan import Deal, Plan
from grader.referee.played import Played
from grader.referee.scorekeeping import expect_the_score
from grader.referee.sitting import Sitting
from grader.referee.table import Table
from grader.subject.student import Student
from grader.verdicts import Blocked, Fault, Review

GROUP, MILESTONE = "game", "The whole game"
LONG = 24  # rounds: enough to use up two decks
# Every way for a round to end, each followed by a round that it could spoil.
VARIED = [
    Deal("10 9", "10 8"),
    Deal("10 5 7", "10 8"),
    Deal("10 8", "10 6 6"),
    Deal("10 7", "10 7"),
    Deal("A K", "10 9"),
    Deal("4 5", "10 8"),
    Deal("A K", "A Q"),
    Deal("10 5 6", "10 9"),
    Deal("10 9", "A K"),
    Deal("10 9", "10 7"),
]
SAME_RUN = 8  # cards in a row that no shuffled game deals twice


def test_replay(table: Table) -> None:
    """After a round the game asks whether to go on, and either deals afresh or quits.

    What must be made new for each round? What ends the loop around the rounds?
    """
    table.expect_key("again")
    table.expect_key("quit")
    rounds = _varied_rounds(table)
    sitting = rounds[0].sitting if rounds else table.sit(Plan(rounds=3, quit=True))
    if sitting.quitting and not sitting.ended:
        message = "After several rounds, the answer for quitting does not end the game."
        raise (Review if table.habits.blind else Fault)(message, "", sitting.evidence())
    if table.habits.blind:
        return
    for alone in table.played.values():  # the checks of results stop looking at the result
        if alone.sitting.trouble and alone.sitting.trouble not in table.charged:
            raise table.stopped(alone.sitting, "At the end of a round")
        if alone.round.finished and not alone.round.asked_to_go_on and not alone.round.lacked:
            raise alone.fault(f"{alone.cards} After that, your game does not ask whether to go on.")
    for played, deal in zip(rounds, sitting.plan.deals, strict=False):
        if played.steered and _differ(played, table.play(deal.player, deal.dealer)):
            message = f"Round {played.number} went differently than the same cards do in round 1."
            raise played.fault(f"{message} Something is left over from an earlier round.")
    _expect_rounds(table, sitting)


def test_score(table: Table) -> None:
    """After each round the game shows the wins, losses and draws so far.

    Where do the counters start, and does every way to end a round add 1 to exactly one?
    """
    table.need_key("again")
    if not (rounds := _varied_rounds(table)):
        raise Blocked("Fix this first: no round gets as far as one clear result.")
    expect_the_score(rounds)


def test_shuffles(student: Student, table: Table) -> None:
    """The game shuffles its cards.

    Is shuffle() called on every new deck, with its brackets, before the first draw?
    """
    seeds = (1, 2, 3) if table.habits.blind else (1, 2)  # a screen shows less than the draws
    firsts = [table.sit(Plan(seed=seed, first_move_only=True)) for seed in seeds]
    stood_in = "shuffle" in student.stand_ins or not table.own_deck
    if stood_in and not table.habits.blind:  # the order proves nothing
        if ["shuffle"] in firsts[0].events or "shuffle" not in student.stand_ins:
            return
        raise Fault("Your game deals without calling shuffle().", "", firsts[0].evidence())
    if len({str(each.rounds[0].draws or each.screen) for each in firsts}) == 1:
        raise Fault("Every game starts with the same cards.", "", firsts[0].evidence())
    if "again" in table.habits.keys:
        sitting = table.sit(Plan(rounds=LONG))
        cards = [label for each in sitting.rounds for label, _ in each.draws]
        runs = Counter(zip(*(cards[start:] for start in range(SAME_RUN)), strict=False))
        if max(runs.values(), default=0) > 1:
            raise Fault(
                "Later rounds keep dealing the same cards in the same order.",
                "",
                sitting.evidence(),
            )


def test_stray_answers(table: Table) -> None:
    """An answer that the game does not expect does not crash it.

    What does your code do with an answer that is none of the choices?
    """
    deals, key = (table.habits.simple,) * 2, table.habits.keys.get("stand", "s")
    usual = table.sit(Plan(deals, rounds=2)).trouble
    for stray in dict.fromkeys(["", "x", key.swapcase() if key != key.swapcase() else "99"]):
        sitting = table.sit(Plan(deals, rounds=2, stray=stray))
        if sitting.trouble and sitting.trouble not in {usual, *table.charged}:
            typed = f"the answer '{stray}'" if stray else "an empty answer"
            raise table.stopped(sitting, f"After {typed}")


def test_long_sitting(table: Table) -> None:
    """The game still plays by the rules after many rounds.

    What runs out, or piles up, as the rounds go by?
    """
    table.need_key("again")
    sitting = table.sit(Plan(rounds=LONG))
    if table.charged and not table.habits.blind:  # keep clear of what is already reported
        sitting = table.sit(Plan((table.habits.simple,) * LONG, rounds=LONG))
    _expect_rounds(table, sitting)
    if table.charged or table.habits.blind:
        return
    for round_ in sitting.finished:
        played, player, dealer = Played(table, sitting, round_), round_.player, round_.dealer
        if "?" in player + dealer:
            continue
        if played.said.plain:
            played.expect_the_right_result("Follow these two hands through your code.")
        if rules.drew_too_long(dealer) or rules.stopped_too_soon(player, dealer):
            raise played.fault(f"{played.cards} The dealer must draw below 17, and only then.")


def _expect_rounds(table: Table, sitting: Sitting) -> None:
    """A sitting must last as long as planned, unless the player's credits run out."""
    done = len(sitting.finished)
    if sitting.trouble:
        raise table.stopped(sitting, f"In round {len(sitting.rounds)}")
    if done >= sitting.plan.rounds or any(each.stakes for each in sitting.rounds):
        return
    if sitting.ended and not table.habits.blind:
        table.charged.add(None)
        raise Fault(f"Your game ends by itself after round {done}.", "", sitting.evidence())
    raise Review(f"The grader could not play past round {done}.", "", sitting.evidence())


def _varied_rounds(table: Table) -> list[Played]:
    """Play, in one sitting, those of the varied deals that work when played alone."""
    deals = VARIED
    if not table.habits.blind:
        deals = [deal for deal in VARIED if table.play(deal.player, deal.dealer).clear]
    if not deals:
        return []
    sitting = table.sit(Plan(tuple(deals), rounds=len(deals), quit=True))
    return [Played(table, sitting, each) for each in sitting.finished]


def _differ(one: Played, other: Played) -> bool:
    courses = [(len(p.round.player), len(p.round.dealer), p.round.moves) for p in (one, other)]
    return courses[0] != courses[1] or len({one.said.outcome, other.said.outcome} - {None}) > 1

"""The table at which checks play a student's game."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from grader.host.handle import Message
from grader.host.trouble import Trouble, worse_than_a_crash
from grader.referee import learning
from grader.referee.language.scoreline import Place, counters
from grader.referee.language.screen import lines_of, shape
from grader.referee.plan import Deal, Habits, Plan
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.referee.shoe import Shoe
from grader.referee.sitting import Sitting, by_role, read_ending
from grader.verdicts import Blocked, Review, Verdict

MOST_REDEALS = 10
# A win, a loss and a draw that differ in nothing else. What all three print is no result.
ALIKE = {
    Outcome.WIN: Deal("7 4 9", "10 9"),
    Outcome.LOSS: Deal("7 4 7", "10 9"),
    Outcome.PUSH: Deal("7 4 8", "10 9"),
}


class Table:
    """One student's game."""

    def __init__(
        self, request: Callable[[Message], Message], labels: dict[str, str], own_deck: bool
    ) -> None:
        """`labels` names the cards that the host reports; with none, no card can be chosen."""
        self.request, self.labels, self.own_deck = request, labels, own_deck
        self.charged: set[Trouble | None] = set()  # crashes already reported; None for a rule
        self.extensions: set[str] = set()  # those that a check has met
        self.played: dict[Deal, Played] = {}
        self._sittings: dict[tuple[object, ...], Sitting] = {}
        self._habits: Habits | None = None
        self.unplayable: Verdict | None = None

    @property
    def habits(self) -> Habits:
        """How the game is played. The first check to ask hears why it cannot be."""
        if self.unplayable:
            raise _because(self.unplayable)
        if self._habits is None:
            try:
                self._habits = learning.learn(self._sit, steerable=bool(self.labels))
            except Verdict as verdict:
                self.unplayable = verdict
                raise
        return self._habits

    def sit(self, plan: Plan) -> Sitting:
        """Play a sitting."""
        return self._sit(plan, self.habits)

    def play(self, player: str, dealer: str) -> Played:
        """Play one round with chosen ranks. The player hits until they hold theirs, then stands."""
        if self.habits.blind:
            message = (
                "The grader cannot choose this game's cards, because they do not all come from "
                "deck.draw() and go to one of two hands through hand.add()."
            )
            raise Review(message, "", self.sit(Plan(rounds=2)).evidence())
        if (deal := Deal(player, dealer)) not in self.played:
            sitting = self.sit(Plan((deal,)))
            self.played[deal] = Played(self, sitting, sitting.rounds[0])
        return self.played[deal]

    def opening(self, player: str, dealer: str) -> list[str]:
        """Return what is printed before the first move, if there is one, with chosen ranks."""
        return self.sit(Plan((Deal(player, dealer),), first_move_only=True)).rounds[0].before

    def expect_key(self, intent: str) -> None:
        """Raise what is wrong with the answer for hit, stand, again or quit, if anything."""
        if verdict := self.habits.lacks.get(intent):
            self.charged.add(verdict.trouble)
            raise verdict

    def need_key(self, intent: str) -> None:
        """Stop a check that cannot run without an answer that another check finds wanting."""
        if intent not in self.habits.keys:
            raise _because(self.habits.lacks.get(intent) or self.habits.lacks["again"])

    def stopped(self, sitting: Sitting, when: str = "") -> Verdict:
        """Return the verdict on a crash, and remember that it has been reported."""
        self.charged.add(sitting.trouble)
        return learning.stopped(sitting, when)

    def _sit(self, plan: Plan, habits: Habits) -> Sitting:
        if habits.blind:
            plan = replace(plan, deals=())
        learned = habits.blind, habits.silent_pauses, habits.opening, *habits.picks.items()
        # Keys that the plan cannot use are left out, so sittings from the learning serve again.
        needed = "hit", "stand", "again" * (plan.rounds > 1), "quit" * plan.quit
        key = plan, learned, *map(habits.keys.get, needed)
        if key not in self._sittings:
            corrections: dict[int, str] = {}
            for _ in range(MOST_REDEALS):
                shoe = Shoe(plan, habits, corrections, self.own_deck or habits.blind)
                sitting = self._sittings[key] = Sitting(plan, habits, shoe, self.labels)
                sitting.run(self.request)
                received = [side for each in sitting.rounds for _, side in each.draws]
                hung = worse_than_a_crash(sitting.trouble)
                if hung or not habits.opening or not shoe.correct(received):
                    break
        return self._sittings[key]

    @cached_property
    def samples(self) -> dict[Outcome, Played]:
        """Three rounds that show how this game tells of each result."""
        return (
            {}
            if self.habits.blind
            else {o: self.play(d.player, d.dealer) for o, d in ALIKE.items()}
        )

    @cached_property
    def routine(self) -> frozenset[str]:
        """The shapes of the lines that are printed whatever the result."""
        rounds = [played.round for played in self.samples.values()]
        endings = [{shape(line) for line in read_ending(each, self.habits)[1]} for each in rounds]
        after_a_hit = by_role(
            "\n".join(text for each in rounds for text in each.before[1:]).lower(), self.habits
        )
        return frozenset(map(shape, lines_of(after_a_hit))).union(
            set.intersection(*endings or [set()])
        )

    @cached_property
    def tallies(self) -> dict[Outcome, Place]:
        """Where each count stands on the screen, for a score whose labels cannot be read."""
        places = counters([played.round.ending for played in self.samples.values()])
        return {
            outcome: place
            for outcome in self.samples
            for place, values in places.items()
            if values == [int(other == outcome) for other in self.samples]
        }


def _because(cause: Verdict) -> Verdict:
    """Return the verdict for a check that is held up by what another check reports."""
    if isinstance(cause, Review):
        return cause
    return Blocked(f"Fix this first: {cause.message}", trouble=cause.trouble)

"""The table at which checks play a student's game."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from grader.ledger import Ledger
from grader.referee import causes, counting, learning, rules
from grader.referee.counting import Count
from grader.referee.deals import Ranks
from grader.referee.plan import PLAYER, Deal, Habits, Plan
from grader.referee.played import Played
from grader.referee.player import Player
from grader.referee.shoe import Shoe
from grader.referee.sitting import Sitting
from grader.referee.wording import learn_wording
from grader.sandbox.messages import Answerer, Ending, Opening
from grader.sandbox.run_error import RunError, worse_than_a_crash
from grader.student.runner import Runner
from grader.verdicts import Fault, NeverArose, Verdict

MOST_REDEALS = 10
EXACTLY_21 = re.compile(r"[=!]= ?(21|[A-Z_]{4,})\b|\b21 ?==|len\(.*\) ?[=<>!]+ ?[23]\b")


class Table:
    """One student's game."""

    def __init__(self, runner: Runner, luck: int = 0) -> None:
        """`luck` is added to every seed."""
        setup, program = runner.setup, runner.program
        self.runner, self.luck, self.labels, self.ledger = runner, luck, setup.labels, Ledger()
        self.watchable = bool(setup.recipes) and {"deck", "hand"} <= {*setup.classes}
        self.own_deck = "draw" not in setup.substitutes
        # Its code has a test for exactly 21, or for two cards.
        self.knows_21 = any(EXACTLY_21.search(source.text) for source in program.running)
        self.house = program.house
        self.extensions: set[str] = set()  # those that a check has met
        self.played: dict[Deal, Played] = {}
        self.unplayable: Verdict | None = None
        self.seeks_causes = True  # by playing more rounds, which only blame has a use for
        self.repaired: dict[str, Verdict] = {}  # answers that did not work as handed in
        self._sittings: dict[tuple[object, ...], Sitting] = {}
        self._miscounts: dict[Count, Verdict | None] = {}
        self._habits: Habits | None = None

    @property
    def habits(self) -> Habits:
        """How the game is played. Asking raises the reason why it cannot be."""
        if not self._habits and not self.unplayable:
            try:
                self._habits = learning.learn(self._sit, self.watchable)
                learn_wording(
                    self._habits, self.house, lambda deal: self.play(deal.player, deal.dealer).round
                )
            except Verdict as verdict:
                self.unplayable = verdict.with_traceback(None)
        if self._habits:
            return self._habits
        assert self.unplayable
        raise copy(self.unplayable)

    def sit(self, plan: Plan) -> Sitting:
        """Play a sitting."""
        return self._sit(plan, self.habits)

    def play(self, player: str, dealer: str) -> Played:
        """Play one round with chosen ranks. The player hits until they hold theirs, then stands."""
        if (deal := Deal(player, dealer)) not in self.played:
            sitting = self.sit(Plan((deal,)))
            self.played[deal] = Played(self, sitting, sitting.rounds[0])
        return self.played[deal]

    def run(self, opening: Opening, answerer: Answerer) -> Ending | None:
        """Run the program as a script."""
        return self.runner.play(opening._replace(seed=opening.seed + self.luck), answerer)

    def opening(self, player: str, dealer: str) -> list[str]:
        """Return what is printed before the first move, with chosen ranks."""
        return self.sit(Plan((Deal(player, dealer),), first_move_only=True)).rounds[0].screens[:1]

    @contextmanager
    def case(self, player: str, dealer: str) -> Iterator[Played]:
        """Play a round as one of a check's cases. A fault in the block does not end the check."""
        with self.judging(played := self.play(player, dealer)):
            yield played

    @contextmanager
    def judging(self, played: Played, in_passing: bool = False) -> Iterator[None]:
        """Note how a block that looks at a round ends, and what the cause of a fault may be."""
        with self.ledger.case():
            try:
                yield
            except Fault as fault:
                self._explain(fault, played)
                raise (fault.in_passing() if in_passing else fault) from None
            if played.doubt:
                raise played.doubt

    def expect_results(self, *deals: Ranks) -> None:
        """Each deal must end in the right result. One that takes another course proves nothing."""
        for player, dealer in deals:
            played = self.play(player, dealer)
            meant = rules.situation(player.split(), dealer.split())
            arose = rules.situation(played.round.player, played.round.dealer) == meant
            with self.judging(played, in_passing=not arose):
                played.expect_the_right_result()
                if not arose:
                    raise NeverArose(f"Your game never got to a round in which {meant.value}.")

    def miscount(self, count: Count) -> Verdict | None:
        """Return the fault in how the game counts a kind of card, if it has one."""
        if count not in self._miscounts:
            self._miscounts[count] = counting.miscount(self.play, count)
        return self._miscounts[count]

    def expect_key(self, intent: str) -> None:
        """Raise what is wrong with the answer for hit, stand, again or quit, if anything."""
        if verdict := self.repaired.get(intent) or self.habits.lacks.get(intent):
            raise copy(verdict)

    def need_key(self, intent: str) -> None:
        """Stop a check that cannot run without an answer that another check finds wanting."""
        if intent not in self.habits.keys:
            raise (self.habits.lacks.get(intent) or self.habits.lacks["again"]).in_passing()

    def stopped(self, sitting: Sitting, when: str = "") -> Verdict:
        """Return the verdict on a crash."""
        return sitting.stopped(when)

    @property
    def charged(self) -> set[RunError | None]:
        """The crashes that checks of the game have seen so far, and None for any other fault."""
        seen = (cases for check, cases in self.ledger.cases.items() if check.startswith("game."))
        return {each.run_error for cases in seen for each in cases if isinstance(each, Fault)}

    def _explain(self, fault: Fault, played: Played) -> None:
        if fault.run_error or played.doubt or not self.seeks_causes:
            return
        if counts := [*filter(self.miscount, counting.counts_needed(played))]:
            fault.because(counts[0])
        elif isinstance(fault.cause, tuple):  # a wrong result
            fault.because(causes.of_a_wrong_result(self.play, played, self.knows_21) or fault.cause)

    def _sit(self, plan: Plan, habits: Habits) -> Sitting:
        learned = habits.at_chance, habits.try_outs, habits.silent_pauses, habits.opening
        # Keys that the plan cannot use are left out, so sittings from the learning serve again.
        may_hit = plan.may_hit or "stand" not in habits.keys or habits.opening.count(PLAYER) < 2
        needed = "hit" * may_hit, "stand", "again" * (plan.rounds > 1), "quit" * plan.quit
        key = plan, learned, *habits.picks.items(), *map(habits.keys.get, needed)
        if key not in self._sittings:
            corrections: dict[int, str] = {}
            for _ in range(MOST_REDEALS if plan.redeals else 1):
                shoe = Shoe(plan, habits, corrections, self.own_deck)
                sitting = Player(plan, habits, shoe, self.labels).sit(self.run)
                received = [side for each in sitting.rounds for _, side in each.draws]
                hung = worse_than_a_crash(sitting.run_error)
                if hung or not habits.opening or not shoe.correct(received):
                    break
            self._sittings[key] = sitting
        return self._sittings[key]

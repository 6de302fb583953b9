"""A sandbox that counts the work done in it, so that the search never has to look at a clock."""

import math

from grader.sandbox.game import GameProfile, GameRun, Plan
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Context
from grader.verdicts import Blocked

LOOP_TURNS = 5000  # many edits make an endless loop, so none is waited for as a mark is
AFTER_HANGS = [0.3]  # seconds: the next edit may be sound, and must not be cut short
# In the search's units.
A_GAME, A_QUESTION, A_HANG = 0.3, 0.05, 10


class MeteredSandbox(Sandbox):
    """It plays no more games once `work` has passed `allowance`.

    An edit can make a question refuse every answer, and the referee would then try them all.
    """

    def __init__(self) -> None:
        super().__init__(LOOP_TURNS, AFTER_HANGS)
        self.allowance = math.inf
        self._games = 0

    @property
    def work(self) -> float:
        """What its games and its hangs have cost so far."""
        return self._games * A_GAME + self.questions * A_QUESTION + self._hangs * A_HANG

    def play_rounds(
        self, context: Context, plan: Plan, profile: GameProfile, shoes: list[dict[str, str]]
    ) -> GameRun:
        if self.work > self.allowance:
            raise Blocked("This edit has had all the games that it is allowed.")
        self._games += 1
        return super().play_rounds(context, plan, profile, shoes)

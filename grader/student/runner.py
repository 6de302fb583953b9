"""Runs one program with one setup. Every call of a student's code goes through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.sandbox import OWN_LISTS, PLAIN_CARDS
from grader.sandbox.game import GameProfile, GameRun, Plan
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Answerer, Context, Ending, Opening
from grader.sandbox.script import Add, Call, Drain, Holds, Invoke, Reply, Step
from grader.student.program import Program
from grader.student.setup import Setup, Substitute
from grader.verdicts import Fault


@dataclass(frozen=True)
class Runner:
    """A program, how to run it, and where."""

    box: Sandbox
    program: Program
    setup: Setup

    @cached_property
    def context(self) -> Context:
        """The program and the setup, in the sandbox's terms."""
        program, setup = self.program, self.setup
        substitutes = {name: how is Substitute.AFTER_OWN for name, how in setup.substitutes.items()}
        if setup.plain_cards:
            substitutes[PLAIN_CARDS] = False
        if setup.own_lists:
            substitutes[OWN_LISTS] = False
        return Context(
            main=program.main,
            files=program.files,
            calls=program.names.calls,
            recipes=setup.recipes,
            substitutes=substitutes,
            labels=setup.labels,
            definitions_only=setup.definitions_only,
        )

    def attempt(
        self, steps: Sequence[Step], seed: int = 1, fresh: bool = True
    ) -> tuple[list[Reply], Fault | None]:
        """Take steps with the classes. Return what they report, and what stopped the rest."""
        result = self.box.script(self.context, steps, seed, fresh)
        if not result.run_error:
            return result.replies, None
        doing = result.doing or _likely_last_call(steps)
        return result.replies, Fault(f"{doing}() {result.run_error}.", run_error=result.run_error)

    def play(self, opening: Opening, answerer: Answerer) -> Ending | None:
        """Run the program as a script, with `answerer` behind its `input`."""
        return self.box.play(self.context, opening, answerer)

    def play_rounds(self, plan: Plan, profile: GameProfile, shoes: list[dict[str, str]]) -> GameRun:
        """Run the program as a script, with the referee's player behind its `input`."""
        return self.box.play_rounds(self.context, plan, profile, shoes)


def _likely_last_call(steps: Sequence[Step]) -> str:
    """Guess what was running, since a sandbox that was killed cannot say."""
    calls = [step.method for step in steps if isinstance(step, Call | Invoke)]
    if calls:
        return calls[-1]
    if steps and isinstance(steps[-1], Drain):
        return "draw"
    if steps and isinstance(steps[-1], Add | Holds):
        return "add"
    return "deck"

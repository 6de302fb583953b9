"""The record of one run of a student's game."""

from dataclasses import dataclass, field

from grader.referee.language.questions import Question
from grader.referee.plan import Kind, Plan, Round
from grader.sandbox.messages import Event
from grader.sandbox.run_error import RunError
from grader.verdicts import Evidence, Fault, Review, Verdict

MOST_SHOWN = 2500  # characters of the screen kept as evidence
SAME_RUN = 8  # cards in a row that no shuffled game deals twice
UNDERSTOOD = (Kind.MOVE, Kind.GO_ON, Kind.PAUSE, Kind.NAME, Kind.BET)


@dataclass(eq=False)
class Sitting:
    """What was asked, typed, dealt and printed, from the start until the referee had enough."""

    plan: Plan
    rounds: list[Round] = field(default_factory=lambda: [Round()])
    asked: list[tuple[Kind, Question]] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    screen: str = ""
    events: list[Event] = field(default_factory=list)
    run_error: RunError | None = None
    ended: bool = False  # by itself
    stuck: bool = False  # it kept asking, whatever was answered
    quitting: int = 0  # questions answered since asking to quit

    @property
    def round(self) -> Round:
        """The latest round."""
        return self.rounds[-1]

    @property
    def finished(self) -> list[Round]:
        """The rounds that were played to their end."""
        return self.rounds[: len(self.rounds) - (not self.round.finished)]

    @property
    def guessed(self) -> bool:
        """Whether the last answer went to a question that the referee did not understand."""
        is_stray = self.typed[-1:] == [self.plan.stray]
        return bool(self.asked) and self.asked[-1][0] not in UNDERSTOOD and not is_stray

    @property
    def own_cards(self) -> list[str]:
        """What the game's own deck gave, whatever was dealt in its place."""
        return [event[-1] for event in self.events if event[0] == "draw"]

    @property
    def repeats_its_cards(self) -> bool:
        """Whether its deck gave one run of cards twice."""
        cards = self.own_cards
        runs = [*zip(*(cards[start:] for start in range(SAME_RUN)), strict=False)]
        return len(set(runs)) < len(runs)

    def evidence(self, round_: Round | None = None) -> Evidence:
        """Return what a person needs in order to see this sitting for themselves."""
        shown = round_ or next((each for each in reversed(self.rounds) if each.draws), self.round)
        hands = {"Player": shown.player, "Dealer": shown.dealer} if shown.draws else {}
        screen = self.screen if len(self.screen) < MOST_SHOWN else "…" + self.screen[-MOST_SHOWN:]
        stack = [label for each in self.rounds for label, _ in each.draws if self.plan.deals]
        return Evidence(hands, self.typed[:], screen.strip("\n"), stack, self.plan.seed)

    def stopped(self, when: str = "") -> Verdict:
        """Return the verdict on a game that crashed or hung."""
        run_error = self.run_error
        assert run_error
        message = f"{when}{', your' if when else 'Your'} game {run_error}."
        if self.guessed and run_error.text.startswith(("ValueError", "KeyError", "IndexError")):
            hint = "The grader had to guess its last answer. Let the question name its answers."
            return Review(message, hint, self.evidence(), run_error)
        return Fault(message, "", self.evidence(), run_error)

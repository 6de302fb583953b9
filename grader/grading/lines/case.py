"""The failing hand or deal of one check, ready to be run again on any version of the program."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from grader.lab.cards import full_name, spoken
from grader.ledger import Ledger
from grader.marking import Marking
from grader.referee.plan import Habits
from grader.referee.table import Table
from grader.results import CheckResult
from grader.rubric import Rubric
from grader.sandbox import PLAIN_CARDS
from grader.sandbox.messages import Answer, Message, Opening, Stretch
from grader.sandbox.run_error import RunError
from grader.source.nodes import parse
from grader.student.program import Step
from grader.submission import Submission
from grader.verdicts import Evidence, Fault, NotWritten, Verdict

LOOP_TURNS = 5000  # many edits make an endless loop, so none is waited for as a mark is
AFTER_HANGS = [0.3]  # seconds: the next edit may be sound, and must not be cut short
Place = tuple[str, int]  # a file and a line
Run = tuple[list[Stretch], RunError | None]


def deal_again(
    table: Table,
    habits: Habits,
    evidence: Evidence,
    show: Callable[[Stretch], None],
    answer: Callable[[], str | None],
) -> RunError | None:
    """Play the game that some evidence shows, and return what stopped it, if anything."""
    stack = evidence.stack[:]

    def see(stretch: Stretch) -> None:
        show(stretch)
        del stack[: sum(event[0] == "draw" for event in stretch.events)]

    def ask(stretch: Stretch) -> Answer | None:
        see(stretch)
        return None if (text := answer()) is None else Answer(text, stack[:])

    opening = Opening(evidence.seed or 1, stack[:], habits.at_chance, habits.try_outs)
    if not (ending := table.run(opening, ask)):
        return None
    see(ending.stretch)
    return ending.run_error if ending.run_error and ending.run_error.kind != "exit" else None


def habits_of(table: Table) -> Habits:
    """Return how a game is played, or the plainest way if it cannot be."""
    with suppress(Verdict):
        return table.habits
    return Habits(at_chance=not table.watchable)


class Case:
    """It runs the program as it was handed in: nothing is mended, and nothing stood in for."""

    def __init__(self, submission: Submission, rubric: Rubric, check: CheckResult) -> None:
        self.submission, self.rubric, self.check = submission, rubric, check
        self.marking = Marking(submission, rubric)
        self.student = self.marking.student
        sandbox = self.student.sandbox
        sandbox.loop_turns, sandbox.after_hangs = LOOP_TURNS, AFTER_HANGS
        self.binding = self.student.binding  # of the program as handed in, whatever is running
        self.evidence = check.evidence or Evidence()
        self.is_a_game = self.evidence.seed is not None or check.id.startswith("game.")
        self.role = ""  # the method that a check of the classes is about
        self.fails_alone = False  # the check fails without those that run before it
        self.is_unwritten = False
        self.words, self.steps = "", list[Step]()
        self.run_error: RunError | None = None
        self._edited = False

    def prepare(self) -> bool:
        """Work out how the case is run, and tell whether there is anything to run."""
        faults = self._faults() if self.check.id != "lab.runs" else []
        self.fails_alone, self.role = (
            bool(faults),
            self.student.ledger.tested.get(self.check.id, ""),
        )
        self.is_unwritten = bool(faults) and isinstance(faults[0], NotWritten)
        if self.is_unwritten and not self.is_a_game:
            return False
        self.restore()
        if self.is_a_game:
            self._habits = habits_of(self._table)
            self.words = _game_in_words(self.evidence)
        else:
            self.words, self.steps = self._script()
        self.as_handed_in = self.play()
        self.run_error = self.as_handed_in[1]
        return True

    def restore(self) -> None:
        """Go back to the program as it was handed in."""
        self._forget()
        self.student.edit(self.student.sources)
        self._table, self._edited = self.student.lay_table(), False
        self._files = self.student.sandbox.files
        self._cast, self._recipes = self.student.sandbox.cast, self.student.sandbox.recipes

    def play(self) -> Run:
        """Run the case, and return what a game showed and what stopped it."""
        if not self.is_a_game:
            fault = self.student.attempt(self.steps)[1]
            return [], fault.run_error if fault else None
        shown, keys = list[Stretch](), iter(self.evidence.keys)
        table, habits = self._table, self._habits
        return shown, deal_again(
            table, habits, self.evidence, shown.append, lambda: next(keys, None)
        )

    def followed(self, over: list[Place] | None) -> Message:
        """Run the case as handed in, and return the sandbox's record of it."""
        if self._edited:
            self.restore()
        self.student.sandbox.follow(over or [])
        self.play()
        return self.student.sandbox.follow(None)

    def goes_otherwise(self, file: str, text: str) -> bool:
        """Tell whether the game, with one file edited, takes another course and does not crash."""
        sandbox, self._edited = self.student.sandbox, True
        sandbox.load(self._files | {file: text.encode()}, self._cast)
        sandbox.recipes = self._recipes
        run = self.play()
        return not run[1] and run != self.as_handed_in

    def passes(self, file: str, text: str) -> bool:
        """Tell whether the check, by itself, passes with one file edited."""
        sources, self._edited = self.student.sources, True
        self._forget()
        self.student.edit(
            [replace(s, text=text, tree=parse(text)) if s.name == file else s for s in sources]
        )
        faults = self._faults()
        own = [each for each in faults if not each.incidental or each.message in self.check.message]
        return not own and None in self.student.ledger.cases[self.check.id]

    def _faults(self) -> list[Fault]:
        self.marking.run(self.check.id, self._quick_table)
        return [c for c in self.student.ledger.cases[self.check.id] if isinstance(c, Fault)]

    def _quick_table(self) -> Table:
        table = self.student.lay_table()
        table.seeks_causes = False
        return table

    def _forget(self) -> None:
        student = self.student
        student.ledger, student.broken, student.hands_share_cards = Ledger(), set(), False
        student.substitutes = {k: v for k, v in student.substitutes.items() if k == PLAIN_CARDS}

    def _script(self) -> tuple[str, list[Step]]:
        """Return the calls that show a fault of the classes, in words and as steps."""
        part, _, method = self.role.partition(".")
        usual = self.student.catalog.having("7", "9") or []
        owner, cards = next(iter(self.evidence.hands.items()), ("", usual))
        if part == "card" and cards:
            words = f"The {full_name(cards[0])} is made, and asked for its name."
            return words, [["card", "c", cards[0]], ["call", "c", method]]
        if part == "deck":
            calls = {"draw": ["draw", "draw"], "shuffle": ["shuffle"]}.get(method, [])
            then = {"draw": ", and draw() is called twice", "shuffle": " and shuffled"}
            steps: list[Step] = [["new", "d", "deck"], *(["call", "d", each] for each in calls)]
            return f"A deck is made{then.get(method, '')}.", steps
        if part != "hand":
            steps = [["new", "d", "deck"], ["new", "h", "hand", "Player"]]
            return "Your file is run, and a deck and a hand are made.", steps
        owner = "Dealer" if owner == "Dealer" else "Player"
        steps = [["new", "h", "hand", owner], ["add", "h", cards]]
        words = f"A hand is made for the {owner.lower()} and given {spoken(cards)}."
        if method == "add":
            steps += [["new", "g", "hand", "Dealer"], ["add", "g", usual[:1]]]
            return f"{words} Then the dealer's is made, and given {spoken(usual[:1])}.", steps
        twice = any(each in self.check.message for each in ("twice", "second time"))
        steps += [["call", "h", method]] * (1 + twice)
        return f"{words} Then {method}() is called{' twice' * twice}.", steps


def _game_in_words(evidence: Evidence) -> str:
    keys = ", ".join(key or "Enter" for key in evidence.keys)
    if len(evidence.keys) > 8:
        return "Your game is played again, with the same cards and answers."
    return (
        "Your game is played again with the same cards"
        + f", and is answered: {keys}" * bool(keys)
        + "."
    )

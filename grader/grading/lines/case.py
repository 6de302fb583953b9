"""The failing hand or deal of one check, ready to be run again on any version of the program."""

from dataclasses import replace

from grader import game
from grader.checks.running import run_check
from grader.guesses import Guesses, Reading
from grader.lab.cards import full_name, spoken
from grader.ledger import Ledger
from grader.repairs import as_handed_in
from grader.results import RUNS, CheckResult
from grader.rubric import Rubric
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Message
from grader.sandbox.run_error import RunError
from grader.sandbox.script import Add, Call, MakeCard, MakeDeck, MakeHand, Step
from grader.source.nodes import parse
from grader.student.program import Program, read_program
from grader.student.runner import Runner
from grader.student.student import Student
from grader.student.survey import survey
from grader.submission import Submission
from grader.verdicts import CheckKind, Evidence, Fault, NotWritten, Verdict

LOOP_TURNS = 5000  # many edits make an endless loop, so none is waited for as a mark is
AFTER_HANGS = [0.3]  # seconds: the next edit may be sound, and must not be cut short
Place = tuple[str, int]  # a file and a line
Run = tuple[list[str], RunError | None]


class Case:
    """It runs the program as it was handed in: with no repairs, and with no substitutes."""

    def __init__(
        self, submission: Submission, rubric: Rubric, check: CheckResult, reading: Reading = ()
    ) -> None:
        self.submission, self.rubric, self.check = submission, rubric, check
        self.box = Sandbox(LOOP_TURNS, AFTER_HANGS)
        self.reading = reading
        self.program = read_program(submission, rubric.house, Guesses(reading))
        self.evidence = check.evidence or Evidence()
        self.is_a_game = self.evidence.seed is not None or check.kind == CheckKind.GAME
        self.role = check.method
        self.fails_alone = False  # the check fails without those that run before it
        self.is_unwritten = False
        self.words, self.steps = "", list[Step]()
        self.run_error: RunError | None = None

    def prepare(self) -> bool:
        """Work out how the case is run, and tell whether there is anything to run."""
        setup = survey(self.box, self.program)
        self.runner = Runner(self.box, self.program, setup)
        faults = _faults(self._cases(self.runner)) if self.check.id != RUNS else []
        self._causes = [fault.cause for fault in faults]
        self.fails_alone = bool(faults)
        self.is_unwritten = bool(faults) and isinstance(faults[0], NotWritten)
        if self.is_unwritten and not self.is_a_game:
            return False
        if self.is_a_game:
            self._table = game.make_table(self.box, self.program, setup)
            self.words = _game_in_words(self.evidence)
        else:
            self.words, self.steps = self._script()
        self.as_handed_in = self.play()
        self.run_error = self.as_handed_in[1]
        return True

    def play(self, edited: Program | None = None) -> Run:
        """Run the case, and return what a game showed and what stopped it."""
        if not self.is_a_game:
            _, fault = self.runner.attempt(self.steps)
            return [], fault.run_error if fault else None
        shown, keys = list[str](), iter(self.evidence.keys)
        stop = game.replay(
            self._table, self.evidence, shown.append, lambda: next(keys, None), edited
        )
        return shown, stop

    def followed(self, over: list[Place] | None) -> Message:
        """Run the case as handed in, and return the sandbox's record of it."""
        self.box.follow(self.runner.context, over or [])
        self.play()
        return self.box.follow(self.runner.context, None)

    def goes_otherwise(self, file: str, text: str) -> bool:
        """Tell whether the game, with one file edited, takes another course and does not crash."""
        # Its names are not mapped again, which would take longer than the game.
        run = self.play(replace(self.program, files={**self.program.files, file: text.encode()}))
        return not run[1] and run != self.as_handed_in

    def passes(self, file: str, text: str) -> bool:
        """Tell whether the check, by itself, passes with one file edited."""
        sources = self.program.sources
        edited = self.program.edited(
            [replace(s, text=text, tree=parse(text)) if s.name == file else s for s in sources]
        )
        cases = self._cases(Runner(self.box, edited, survey(self.box, edited)))
        for fault in _faults(cases):
            is_still_charged = self.check.incidental and fault.cause in self._causes
            if not fault.incidental or is_still_charged:
                return False
        return None in cases

    def _cases(self, runner: Runner) -> list[Verdict | None]:
        """Run the check by itself."""
        check = self.rubric.checks[self.check.id]
        student = Student(runner, check.method)
        if check.kind == CheckKind.CLASS:
            ledger = Ledger()
            run_check(check, ledger, student=student)
            self._last_calls = student.script.last_sent
            return ledger.cases[check.id]
        unrepaired = as_handed_in(runner)
        table = unrepaired.table
        table.only_like = self.evidence
        run_check(check, table.ledger, student=student, table=table, repaired=unrepaired)
        return table.ledger.cases[check.id]

    def _script(self) -> tuple[str, list[Step]]:
        """Return the calls that show a fault of the classes, in words and as steps."""
        if self.rubric.checks[self.check.id].is_the_courses:
            return "The check's calls are made again.", self._last_calls
        part, _, method = self.role.partition(".")
        usual = self.runner.setup.catalog.having("7", "9") or []
        owner, cards = next(iter(self.evidence.hands.items()), ("", usual))
        if part == "card" and cards:
            words = f"The {full_name(cards[0])} is made, and asked for its name."
            return words, [MakeCard("card", cards[0]), Call("card", method)]
        if part == "deck":
            return _deck_script(method)
        if part != "hand":
            steps: list[Step] = [MakeDeck("deck"), MakeHand("hand", "Player")]
            return "Your file is run, and a deck and a hand are made.", steps
        owner = "Dealer" if owner == "Dealer" else "Player"
        steps = [MakeHand("hand", owner), Add("hand", cards)]
        words = f"A hand is made for the {owner.lower()} and given {spoken(cards)}."
        if method == "add":
            steps += [MakeHand("other", "Dealer"), Add("other", usual[:1])]
            return f"{words} Then the dealer's is made, and given {spoken(usual[:1])}.", steps
        call = Call("hand", method)
        if self.evidence.repeated:
            return f"{words} Then {method}() is called twice.", [*steps, call, call]
        return f"{words} Then {method}() is called.", [*steps, call]


def _faults(cases: list[Verdict | None]) -> list[Fault]:
    return [case for case in cases if isinstance(case, Fault)]


def _deck_script(method: str) -> tuple[str, list[Step]]:
    make, call = MakeDeck("deck"), Call("deck", method)
    if method == "draw":
        return "A deck is made, and draw() is called twice.", [make, call, call]
    if method == "shuffle":
        return "A deck is made and shuffled.", [make, call]
    return "A deck is made.", [make]


def _game_in_words(evidence: Evidence) -> str:
    if len(evidence.keys) > 8:
        return "Your game is played again, with the same cards and answers."
    if not evidence.keys:
        return "Your game is played again with the same cards."
    keys = ", ".join(key or "Enter" for key in evidence.keys)
    return f"Your game is played again with the same cards, and is answered: {keys}."

"""The failing hand or deal of one check, ready to be run again on any version of the program."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property

from grader import game
from grader.checks.running import run_check
from grader.grading.lines.record import FileLine, Record, read_record
from grader.grading.lines.workbench import (
    MOST_ROUNDS,
    Seen,
    Workbench,
    deals_of,
    run_on_the_classes,
)
from grader.lab.cards import best_total, full_name, spoken
from grader.ledger import Ledger
from grader.referee.evidence import screen_of
from grader.referee.findings import all_breaches
from grader.referee.played import Played
from grader.referee.rules import Rule
from grader.referee.table import Table
from grader.repairs import ORDINARY, as_handed_in
from grader.results import RUNS, CheckResult
from grader.sandbox.game import Plan
from grader.sandbox.run_error import RunError
from grader.sandbox.script import Add, Call, Holds, MakeCard, MakeDeck, MakeHand, Step
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.student import Student
from grader.student.survey import survey
from grader.verdicts import CheckKind, Evidence, Fault, NotWritten

Run = tuple[object, RunError | None]  # what it showed, and what stopped it
MOST_KEYS_NAMED = 8
SHOWING = ("showFirst", "cardList", "showHand")


class Case(ABC):
    """A failure. An edit must first look better in it, which is cheap to see, and then cure it."""

    words: str  # what is run, in a sentence
    role = ""  # the method that it is about, such as "hand.tally"
    cure_costs: float  # in the search's units

    def __init__(self, bench: Workbench, check: CheckResult, runner: Runner) -> None:
        self.bench, self.check, self.runner = bench, check, runner
        self.program = runner.program
        self.evidence = check.evidence or Evidence()

    @abstractmethod
    def play(self, program: Program) -> Run:
        """Run the case on one version of the program."""

    @abstractmethod
    def looks_better(self, edited: Program) -> bool:
        """Tell whether the case takes another course after an edit, and does not crash."""

    @abstractmethod
    def is_cured_by(self, edited: Program) -> bool:
        """Tell whether the check no longer finds this fault, and nothing else is spoilt."""

    @property
    @abstractmethod
    def fault(self) -> Fault | None:
        """What the check finds when it is run by itself."""

    @cached_property
    def unedited(self) -> Run:
        """The case as it goes with no edit."""
        return self.play(self.program)

    @property
    def run_error(self) -> RunError | None:
        """What stops the case."""
        return self.unedited[1]

    @cached_property
    def record(self) -> Record:
        """The case line by line, without the methods that it is not about."""
        marked = [(self.run_error.file, self.run_error.line)] if self.run_error else []
        return self.record_with(marked)

    def record_with(self, marked: list[FileLine]) -> Record:
        """Run the case line by line, and step into any method that holds a marked line."""
        self.bench.box.follow(self.runner.context, self.stepped_over(marked))
        self.play(self.program)
        return read_record(self.runner)

    def stepped_over(self, marked: list[FileLine]) -> list[FileLine]:
        """Return where the methods of the three classes begin that the failure is not about."""
        found = []
        for role, part in self.program.names.parts.items():
            node, file = part.node, part.source.name
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            is_marked = any(file == name and line in lines for name, line in marked)
            is_tested = role == self.role or (role, self.role) == ("hand.__init__", "hand.add")
            if "." not in role or not (is_marked or is_tested):  # a class's own body too
                found.append((file, min(each.lineno for each in (node, *node.decorator_list))))
        return found

    def _no_longer_finds_it(self, before: Seen, after: Seen) -> bool:
        """A check may have found several bugs. The one that it names first must be gone."""
        others = {each.cause for each in _faults(before)} - {self.fault and self.fault.cause}
        left = {each.cause for each in _faults(after)}
        return left <= others and (None in after or bool(left))


class ClassCase(Case):
    """Some calls of the classes."""

    cure_costs = 4

    def __init__(self, bench: Workbench, check: CheckResult) -> None:
        self._run = run = bench.class_run(check.id)
        self.role = check.method
        self._class_name, _, self._method = check.method.partition(".")
        # The check puts the student's own method back in the place of any substitute.
        own = run.runner.setup.with_substitute(self._method, None)
        super().__init__(bench, check, replace(run.runner, setup=own))
        self.words, self.steps = self._script()
        if bench.rubric.checks[check.id].is_the_courses:
            self.words, self.steps = "The check's calls are made again.", run.last_calls

    @property
    def fault(self) -> Fault | None:
        return _first_fault(self._run.seen)

    def play(self, program: Program) -> Run:
        replies, fault = replace(self.runner, program=program).attempt(self.steps)
        return replies, fault.run_error if fault else None

    def looks_better(self, edited: Program) -> bool:
        replies, fault = replace(self.runner, program=edited).attempt(self._telling_steps)
        if fault:
            return False
        if self.role == "hand.tally" and "Hand" in self.evidence.hands:
            return bool(replies[-1].value == best_total(self.evidence.hands["Hand"]))
        shows_the_fault = self._class_name == "deck" or self._method in SHOWING
        return not shows_the_fault or (replies, None) != self._told_unedited

    @cached_property
    def _told_unedited(self) -> object:
        return self.runner.attempt(self._telling_steps)

    @cached_property
    def _telling_steps(self) -> list[Step]:
        """The case's steps. Those of a deck go on to show its cards, and then a second deck's."""
        if self._class_name != "deck":
            return self.steps
        return [*self.steps, Holds("deck"), MakeDeck("second"), Holds("second")]

    def is_cured_by(self, edited: Program) -> bool:
        box, checks = self.bench.box, self.bench.rubric.checks
        runner = Runner(box, edited, survey(box, edited, self._run.runner.setup))
        after = run_on_the_classes(checks[self.check.id], runner).seen
        if not self._no_longer_finds_it(self._run.seen, after):
            return False
        # The other methods of its class must still pass, with the substitutes that they had.
        setup = replace(runner.setup, substitutes=self.bench.setup.substitutes)
        runner = replace(runner, setup=setup.with_substitute(self._method, None))
        for check in checks.values():
            is_related = check.class_name == self._class_name and check.method != self.role
            if is_related and self.bench.has_passed(check.id):
                seen = run_on_the_classes(check, runner).seen
                if _faults(seen):
                    return False
        return True

    def _script(self) -> tuple[str, list[Step]]:
        """Return the calls that show the fault, in words and as steps."""
        class_name, method = self._class_name, self._method
        usual = self.runner.setup.catalog.having("7", "9") or []
        owner, cards = next(iter(self.evidence.hands.items()), ("", usual))
        if class_name == "card" and cards:
            words = f"The {full_name(cards[0])} is made, and asked for its name."
            return words, [MakeCard("card", cards[0]), Call("card", method)]
        if class_name == "deck":
            return _deck_script(method)
        if class_name != "hand":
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


class GameCase(Case):
    """A game with chosen cards and answers."""

    cure_costs = 12

    def __init__(self, bench: Workbench, check: CheckResult, table: Table) -> None:
        super().__init__(bench, check, table.runner)
        self.table = table
        self.deals = deals_of(check)
        self.played = self._round_that_breaks_a_rule(table)
        if self.played:  # the marked game went on to other rounds
            self.evidence = self.played.evidence()
        self.words = _game_in_words(self.evidence)

    @cached_property
    def fault(self) -> Fault | None:
        return _first_fault(self._before)

    @cached_property
    def _before(self) -> Seen:
        return self._run_the_check(self.table)

    def play(self, program: Program) -> Run:
        return self._replay(self.evidence, program)

    def record_of(self, evidence: Evidence) -> Record:
        """Play some other game line by line."""
        self.bench.box.follow(self.runner.context, self.stepped_over([]))
        self._replay(evidence, self.program)
        return read_record(self.runner)

    def _replay(self, evidence: Evidence, program: Program) -> Run:
        shown: list[str] = []
        keys = iter(evidence.keys)
        stop = game.replay(self.table, evidence, shown.append, lambda: next(keys, None), program)
        return "".join(shown), stop

    def looks_better(self, edited: Program) -> bool:
        if self.played and self.check.id != Rule.SCORE.value:
            return self._is_judged_right(edited, self.played)
        shown, stop = self.play(edited)
        if stop or (shown, stop) == self.unedited:
            return False
        if self.check.id == "game.stray_answers":  # it must still get to the question
            return str(shown).startswith(str(self.unedited[0]))
        if self.check.id == Rule.SCORE.value and not self.run_error:
            return _without_numbers(shown) == _without_numbers(self.unedited[0])
        return True

    def _is_judged_right(self, edited: Program, played: Played) -> bool:
        reader = self.table.judged().reader
        rounds = reader.read(self.table.for_an_edit(edited).run(played.run.plan))
        if len(rounds) < len(self.deals) or not rounds[-1].finished or rounds[-1].doubt:
            return False
        left = {breach.kind for breach in all_breaches(rounds[-1], reader)}
        return left < {breach.kind for breach in all_breaches(played, reader)}

    def is_cured_by(self, edited: Program) -> bool:
        if self.played:
            table = self.table.for_an_edit(edited)
        else:  # the fault may be in what an answer does, so that must be learned afresh
            table = Table(replace(self.runner, program=edited))
            table.only_runs = self.table.only_runs
        if not self._no_longer_finds_it(self._before, self._run_the_check(table)):
            return False
        return self._spoils_nothing(table)

    def _spoils_nothing(self, table: Table) -> bool:
        """Tell whether an edited game keeps each answer that worked, and has no new bug."""
        if game.probe(table):
            return False
        if game.probe(self.table):
            return True
        if not game.dead_keys(table).keys() <= game.dead_keys(self.table).keys():
            return False
        before, after = self.table.judged(), table.judged()
        # Rounds that could not be reached before may well have bugs of their own.
        tested = before.kept | {finding.rule for finding in before.findings}
        known = {finding.verdict.cause for finding in before.findings}
        for finding in after.findings:
            if finding.rule in tested and finding.verdict.cause not in known:
                return False
        return all(rule in after.kept for rule in before.kept if self.bench.has_passed(rule.value))

    def _run_the_check(self, table: Table) -> Seen:
        table.ledger = Ledger()
        if self.check.kind == CheckKind.CLASS:  # the game miscounts its own cards
            own = [each for each in table.judged().findings if each.rule.value == self.check.id]
            return [*(each.verdict for each in own), None]
        check = self.bench.rubric.checks[self.check.id]
        student = Student(table.runner, check.method)
        repaired = as_handed_in(table.runner)
        run_check(check, table.ledger, student=student, table=table, repaired=repaired)
        return table.ledger.cases[check.id]

    def _round_that_breaks_a_rule(self, table: Table) -> Played | None:
        """Return the case's last round, if it is the judge that finds fault with it."""
        is_judged = self.check.id in [rule.value for rule in Rule]
        if not is_judged or not 0 < len(self.deals) <= MOST_ROUNDS or game.probe(table):
            return None
        reader = table.judged().reader
        rounds = reader.read(table.run(Plan(self.deals, self.evidence.seed or 1)))
        if len(rounds) < len(self.deals) or not all_breaches(rounds[-1], reader):
            return None
        is_the_same = screen_of([rounds[-1].round])[-80:].strip() in self.evidence.screen
        return rounds[-1] if is_the_same else None


class StopCase(GameCase):
    """A game that does not get through an ordinary round as it was handed in."""

    def _run_the_check(self, table: Table) -> Seen:
        return [game.how_far(table, ORDINARY).stop]

    def _spoils_nothing(self, table: Table) -> bool:
        """With no round to compare with, it must keep each rule that the repaired game kept."""
        table.only_runs = self.bench.table.only_runs
        findings = table.judged().findings
        return not any(self.bench.has_passed(each.rule.value) for each in findings)


def case_of(bench: Workbench, check: CheckResult) -> Case | None:
    """Return a failed check's case, unless there is nothing of the student's to run for it."""
    has_a_deal = check.evidence is not None and check.evidence.seed is not None
    if check.id == RUNS:
        return StopCase(bench, check, bench.table_as_handed_in) if has_a_deal else None
    if has_a_deal or check.kind == CheckKind.GAME:
        return GameCase(bench, check, bench.table)
    case = ClassCase(bench, check)
    return None if isinstance(case.fault, NotWritten) else case


def _faults(seen: Seen) -> list[Fault]:
    return [each for each in seen if isinstance(each, Fault)]


def _first_fault(seen: Seen) -> Fault | None:
    """Return the first fault that a check looked for, or else the first that it met."""
    return min(_faults(seen), key=lambda fault: fault.incidental, default=None)


def _without_numbers(shown: object) -> str:
    return re.sub(r"[\d\s]+", "", str(shown))


def _deck_script(method: str) -> tuple[str, list[Step]]:
    make, call = MakeDeck("deck"), Call("deck", method)
    if method == "draw":
        return "A deck is made, and draw() is called twice.", [make, call, call]
    if method == "shuffle":
        return "A deck is made and shuffled.", [make, call]
    return "A deck is made.", [make]


def _game_in_words(evidence: Evidence) -> str:
    if len(evidence.keys) > MOST_KEYS_NAMED:
        return "Your game is played again, with the same cards and answers."
    if not evidence.keys:
        return "Your game is played again with the same cards."
    keys = ", ".join(key or "Enter" for key in evidence.keys)
    return f"Your game is played again with the same cards, and is answered: {keys}."

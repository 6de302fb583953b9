"""Repairs the typos that stop a program, so that the rest of it can be marked.

`source/typos` proposes small edits. Each is tried by running the program, and the first that gets
it furthest is kept. The others remain as readings, in case that one loses points.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from grader import game
from grader.game import Progress, Ranks
from grader.guesses import DeadEnd, Guess, Topic
from grader.referee.table import Table
from grader.sandbox.handle import Sandbox
from grader.sandbox.run_error import ErrorKind, RunError
from grader.source.edits import Edit, EditKind
from grader.source.model import Source
from grader.source.nodes import UNREADABLE
from grader.source.typos import crashes
from grader.source.typos.game import (
    for_a_dead_answer,
    for_a_wrong_answer,
    for_an_endless_loop,
    for_no_game,
)
from grader.student.confirm import confirm_names
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.survey import first_crash, for_the_game, survey
from grader.verdicts import Fault, Finding, NotWritten, Verdict

# A win, a loss, a hit, a dealer's draw, and face cards.
ORDINARY = [
    ("10 9", "10 8"),
    ("4 5", "10 8"),
    ("7 4 9", "10 9"),
    ("10 K", "10 2 7"),
    ("J Q", "10 9"),
]
# Once one typo is charged, those in these rounds are repaired too.
RARER = [
    ("7 4 8", "10 9"),
    ("10 5 7", "10 8"),
    ("10 8", "10 6 6"),
    ("A K", "10 9"),
    ("10 9", "A K"),
    ("A K", "A Q"),
    ("10 5 6", "10 9"),
    ("A 6 10 3", "10 K"),
]
MOST_EDITS = 40  # that are tried in one reading
MOST_LATE_EDITS = 3  # for a crash that only a check met
NEEDED_KEYS = ("hit", "stand", "again")  # answers without which other checks cannot run
TYPO_ERRORS = ("NameError", "AttributeError", "UnboundLocalError")
Candidate = tuple[int, Edit]  # which of the program's files, and the edit
Gain = tuple[int, ...]  # larger is better, and empty is no gain


@dataclass(frozen=True)
class Trial:
    """One version of the program, and how far it got."""

    program: Program
    setup: Setup
    table: Table
    progress: Progress
    has_asked: bool = False  # its game got as far as a question
    repairs: tuple[Finding, ...] = ()  # that made this version

    @property
    def stop(self) -> Verdict | None:
        """What stopped it."""
        return self.progress.stop

    @property
    def error(self) -> RunError | None:
        """The crash or the hang that stopped it, if it was one."""
        return self.stop.run_error if self.stop else None

    @property
    def distance(self) -> tuple[int, int]:
        """How far it got, in a form that can be compared."""
        return self.progress.rounds, self.progress.length

    @property
    def starts_no_game(self) -> bool:
        """Whether it runs to its end without a question."""
        return isinstance(self.stop, NotWritten) and not self.error and not self.has_asked

    def unstopped(self) -> "Trial":
        """Return the same trial, with what stopped it set aside."""
        return replace(self, progress=replace(self.progress, stop=None))


@dataclass(frozen=True)
class Repaired:
    """A program as it is marked, and what it took to make it run."""

    program: Program
    setup: Setup
    table: Table
    repairs: tuple[Finding, ...]  # of syntax and of crashes. `lab.runs` charges for these
    stop: Verdict | None  # what stopped the program as it was handed in
    unaided: Trial  # after `repair_crashes`, and so with no substitutes
    edits_tried: int = 0
    starts_no_game: bool = False  # as it was handed in
    dead_answers: tuple[Verdict, ...] = ()  # these were repaired too, and fail their own checks
    # The game stops with substitutes, and without them it cannot be dealt the cards that we choose.
    cannot_be_dealt: bool = False


def as_handed_in(runner: Runner) -> Repaired:
    """Return a program for checks of the game, with nothing tried and nothing repaired."""
    program, setup = runner.program, runner.setup
    table = game.make_table(runner.box, program, setup)
    return Repaired(
        program, setup, table, (), None, Trial(program, setup, table, Progress(None, 0))
    )


def repair_crashes(box: Sandbox, program: Program) -> Repaired:
    """Run a program as it was handed in, with no substitute, and repair the typos that stop it."""
    search = _Search(box, aided=False)
    syntax_repairs = tuple(repair for source in program.sources for repair in source.repairs)
    setup = survey(box, program)
    first = search.trial(program, setup, ORDINARY, syntax_repairs)
    stop = first.stop
    # An index that is out of range may be bad luck in one shuffle, as with `randint(0, 52)`.
    may_be_luck = first.error and first.error.exception == "IndexError"
    if may_be_luck and not search.trial(program, setup, ORDINARY, luck=1).stop:
        stop = None
    best = search.repair_late_crashes(search.repair_crashes(first))
    if best.program is not program and best.program.names.unsure:  # a typo may have been why
        confirmed = confirm_names(box, best.program)
        best = search.repair_crashes(search.trial(confirmed, None, ORDINARY, best.repairs))
    return Repaired(
        best.program,
        best.setup,
        best.table,
        best.repairs,
        stop,
        unaided=best,
        edits_tried=search.edits_tried,
        starts_no_game=first.starts_no_game and not program.syntax_error,
    )


def repair_game(box: Sandbox, repaired: Repaired, setup: Setup) -> Repaired:
    """Get the game ready for its checks, with the substitutes that those of the classes chose.

    Only now may a crashing line be left out: before, the crash might have been a method's.
    """
    search = _Search(box, aided=True, edits_tried=repaired.edits_tried)
    unaided = repaired.unaided
    best = replace(unaided, setup=setup)
    if unaided.stop or needs_substitutes(box, unaided.program, setup):
        aided = search.trial(unaided.program, setup, ORDINARY, unaided.repairs)
        if aided.stop and not unaided.stop:  # it is our substitutes that stop it
            best = replace(unaided, setup=replace(setup, substitutes={}))
            lacks_cards = needs_substitutes(box, unaided.program, unaided.setup)
            repaired = replace(repaired, cannot_be_dealt=lacks_cards)
        else:
            best = search.repair_crashes(aided)
    dead_answers: dict[str, Verdict] = {}
    if not game.probe(best.table):
        best, dead_answers = search.repair_keys(best)
        game.charge_repaired_keys(best.table, dead_answers)
    return replace(
        repaired,
        program=best.program,
        setup=best.setup,
        table=best.table,
        repairs=best.repairs,
        edits_tried=search.edits_tried,
        dead_answers=tuple(dead_answers.values()),
    )


def offer_late_repairs(repaired: Repaired, verdicts: Iterable[Verdict | None]) -> None:
    """Note the repairs of the crashes that only checks met, as readings that may be tried.

    A typo in a rare round fails that round's check. If that costs more than `lab.runs`, the
    reading in which it is repaired does better.
    """
    program = repaired.unaided.program
    errors = [verdict.run_error for verdict in verdicts if isinstance(verdict, Fault)]
    for error in dict.fromkeys(errors):
        if error and error.kind == ErrorKind.CRASH and error != repaired.unaided.error:
            count = len(_edits_for_a_crash(program, error)[:MOST_LATE_EDITS])
            guess = Guess(Topic.LATE_CRASH, error.text, error.file, error.line)
            if count:
                program.guesses.choose(guess, range(-1, count))  # -1 leaves it as it is


def needs_substitutes(box: Sandbox, program: Program, setup: Setup) -> bool:
    """Tell whether the grader would play any part of a program's classes in its game."""
    aided = for_the_game(Runner(box, program, setup))
    return bool(aided.substitutes) or aided.own_lists


class _Search:
    """Tries edits, within one reading's allowance of them. An `aided` game has substitutes."""

    def __init__(self, box: Sandbox, aided: bool, edits_tried: int = 0) -> None:
        self.box = box
        self.aided = aided
        self.edits_tried = edits_tried

    def trial(
        self,
        program: Program,
        setup: Setup | None,
        deals: Sequence[Ranks],
        repairs: tuple[Finding, ...] = (),
        luck: int = 0,
    ) -> Trial:
        """Play some deals. In a file with no game, make a deck, a card and a hand instead."""
        setup = setup or survey(self.box, program)
        table = game.make_table(self.box, program, setup, luck, self.aided)
        if not program.asks_anything:
            stage, fault = first_crash(Runner(self.box, program, setup))
            return Trial(program, setup, table, Progress(fault, stage), False, repairs)
        questions = self.box.questions
        progress = game.how_far(table, deals)
        trial = Trial(program, setup, table, progress, self.box.questions > questions, repairs)
        # A deck that lacks a rank cannot be stacked without substitutes. Such a game may confuse
        # the referee, so only a crash counts against it.
        is_confusing = trial.has_asked and not trial.error and not self.aided
        if is_confusing and trial.stop and needs_substitutes(self.box, program, setup):
            aided = _Search(self.box, aided=True).trial(program, setup, deals, repairs, luck)
            return trial if aided.stop and not aided.error else trial.unstopped()
        return trial

    def repair_crashes(self, first: Trial) -> Trial:
        """Keep taking the edit that gets the program furthest."""
        if not first.stop and first.repairs:
            first = self.trial(first.program, first.setup, ORDINARY + RARER, first.repairs)
        steps = [first]
        while steps[-1].stop:
            better = self._past_the_stop(steps[-1])
            if not better:
                break
            steps.append(better)
        trial = _without_useless_repairs(steps)
        if trial.progress.rounds >= len(ORDINARY):  # a crash in a rarer round is its check's
            return trial.unstopped()
        return trial

    def repair_late_crashes(self, trial: Trial) -> Trial:
        """Make the edits that this reading has for crashes that only a check met."""
        for guess, answer in trial.program.guesses.given_on(Topic.LATE_CRASH).items():
            error = RunError(ErrorKind.CRASH, guess.about, guess.file, guess.line)
            edits = _edits_for_a_crash(trial.program, error)
            if int(answer) in range(len(edits)):
                after = self._after(edits[int(answer)], trial, ORDINARY)
                trial = self.repair_crashes(after) if after else trial
        return trial

    def repair_keys(self, trial: Trial) -> tuple[Trial, dict[str, Verdict]]:
        """Make dead answers work, so that they hold up no other check. Also return their faults."""
        faults: dict[str, Verdict] = {}
        for key in NEEDED_KEYS:
            fault = game.dead_keys(trial.table).get(key)
            if not isinstance(fault, Fault) or isinstance(fault, NotWritten):
                continue
            if fault.run_error:
                edits = _edits_for(trial.program, fault, may_leave_out=False)
            else:
                edits = _in_each_file(trial.program, for_a_wrong_answer)
            better, _ = self._best(dict(enumerate(edits)), trial, ORDINARY, _keys_gained)
            if better:
                fault.findings = [better.repairs[-1]]
                faults |= dict.fromkeys(_dead_keys(trial) - _dead_keys(better), fault)
                trial = replace(better, repairs=trial.repairs)  # `lab.runs` is not charged too
        return trial, faults

    def _past_the_stop(self, trial: Trial) -> Trial | None:
        """Return the trial of this reading's edit for a stop, or else that of the best edit."""
        assert trial.stop
        guesses, deals = trial.program.guesses, ORDINARY + RARER
        may_leave_out = self.aided and trial.progress.rounds < len(ORDINARY)
        edits = dict(enumerate(_edits_for(trial.program, trial.stop, may_leave_out)))
        error = trial.error or RunError(ErrorKind.CRASH)
        topic = Topic.AIDED_CRASH if self.aided else Topic.CRASH
        guess = Guess(topic, error.text, error.file, error.line)
        given = guesses.given.get(guess)
        if isinstance(given, int) and given in edits:
            better, _ = self._best({given: edits[given]}, trial, deals, _distance_gained)
            if better:
                guesses.choose(guess, list(edits))
                return better
            if guesses.is_an_experiment:
                raise DeadEnd
        better, ranked = self._best(edits, trial, deals, _distance_gained)
        if better:
            guesses.choose(guess, ranked)
        return better

    def _best(
        self,
        edits: dict[int, Candidate],
        before: Trial,
        deals: Sequence[Ranks],
        gain: Callable[[Trial, Trial], Gain],
    ) -> tuple[Trial | None, list[int]]:
        """Return the trial of the edit that gains most, if any does.

        Also return the numbers of that edit and of those others that may be as good.
        """
        best = None
        most: Gain = ()
        ranked: list[int] = []
        for number, candidate in edits.items():
            if best and not best.stop:  # nothing gets further, so the rest are left untried
                if candidate[1].kind is not EditKind.WAY_PAST:
                    ranked.append(number)
                continue
            after = self._after(candidate, before, deals)
            gained = gain(before, after) if after else ()
            if gained > most:
                best, most = after, gained
                ranked.insert(0, number)
            elif gained:
                ranked.append(number)
        return best, ranked

    def _after(self, candidate: Candidate, before: Trial, deals: Sequence[Ranks]) -> Trial | None:
        """Return the trial of a program with one more edit, if that can be made."""
        index, edit = candidate
        sources = list(before.program.running)
        if self.edits_tried >= MOST_EDITS or edit.text == sources[index].text:
            return None
        try:
            sources[index] = sources[index].after(edit)
        except UNREADABLE:
            return None
        self.edits_tried += 1
        program = before.program.edited(sources)
        setup = survey(self.box, program, before.setup if self.aided else None)
        return self.trial(program, setup, deals, (*before.repairs, sources[index].finding(edit)))


def _without_useless_repairs(steps: list[Trial]) -> Trial:
    """Return the last of some trials, each with one more repair, that was worth its repair.

    Calling a function that leads to no question starts no game, and a line that still crashes was
    not repaired.
    """
    last = steps[-1]
    if steps[0].starts_no_game and not last.has_asked:
        return steps[0]
    for trial in steps:
        is_same_line = trial.error and last.error and trial.error.line == last.error.line
        if is_same_line and trial.distance == last.distance:
            return trial
    return last


def _edits_for(program: Program, stop: Verdict, may_leave_out: bool) -> list[Candidate]:
    """Return the edits that might get a program past what stopped it."""
    error = stop.run_error
    if not error:
        finder = for_no_game if isinstance(stop, NotWritten) else for_a_dead_answer
        return _in_each_file(program, finder)
    if error.kind in (ErrorKind.LOOP, ErrorKind.OUTPUT):
        return _in_each_file(program, for_an_endless_loop)
    edits = _edits_for_a_crash(program, error)
    if may_leave_out and error.kind == ErrorKind.CRASH:
        edits += _at_the_error(program, error, crashes.last_resorts)
    return edits


def _edits_for_a_crash(program: Program, error: RunError) -> list[Candidate]:
    if error.kind not in (ErrorKind.CRASH, ErrorKind.PACKAGE):
        return []
    return _at_the_error(program, error, crashes.for_a_crash)


def _at_the_error(program: Program, error: RunError, finder: crashes.Finder) -> list[Candidate]:
    def in_its_file(source: Source) -> Iterator[Edit]:
        if source.name == error.file and 0 < error.line <= len(source.lines):
            yield from finder(source, error.line, error.text)

    return _in_each_file(program, in_its_file)


def _in_each_file(program: Program, finder: Callable[[Source], Iterator[Edit]]) -> list[Candidate]:
    if program.syntax_error:  # what the program misses may have been set aside
        return []
    found: dict[tuple[int, str], Candidate] = {}
    for index, source in enumerate(program.running):
        for edit in finder(source):
            found.setdefault((index, edit.text), (index, edit))
    return list(found.values())[:MOST_EDITS]


def _distance_gained(before: Trial, after: Trial) -> Gain:
    """Rank an edit: it must get further, or as far with another typo in the way."""
    old, new = before.error, after.error
    if after.stop and (new == old or after.distance < before.distance):
        return after.distance if after.progress.rounds > before.progress.rounds else ()
    if new and new.kind == ErrorKind.RECURSION:
        return ()
    if not old and (isinstance(after.stop, NotWritten) or not (new or after.has_asked)):
        return ()
    is_same_line = old and new and after.distance == before.distance and new.line == old.line
    if is_same_line and new and new.exception not in TYPO_ERRORS:
        return (*after.distance, 0)
    return (*after.distance, 1)


def _keys_gained(before: Trial, after: Trial) -> Gain:
    if after.stop:
        return ()
    gained = len(_dead_keys(before)) - len(_dead_keys(after))
    return (gained,) if gained > 0 else ()


def _dead_keys(trial: Trial) -> set[str]:
    return game.dead_keys(trial.table).keys() & set(NEEDED_KEYS)

"""Runs a program as it was handed in, and mends the slips of the pen that stop it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from grader.referee.table import Table
from grader.source.edits import Edit
from grader.source.model import Source
from grader.source.nodes import UNREADABLE
from grader.source.typos import crashes, game
from grader.student.classes import Classes
from grader.verdicts import Evidence, Fault, Finding, NotWritten, Verdict

# A win, a loss, a hit, a dealer's draw, and face cards.
ORDINARY = [
    ("10 9", "10 8"),
    ("4 5", "10 8"),
    ("7 4 9", "10 9"),
    ("10 K", "10 2 7"),
    ("J Q", "10 9"),
]
# Once one slip is charged, those in these rounds are mended too.
RARER = [
    ("7 4 8", "10 9"),
    ("10 5 7", "10 8"),
    ("10 8", "10 6 6"),
    ("A K", "10 9"),
    ("10 9", "A K"),
]
RARER += [("A K", "A Q"), ("10 5 6", "10 9"), ("A 6 10 3", "10 K")]
MOST_CANDIDATES = 40
NEEDED = ("hit", "stand", "again")  # answers without which other checks cannot run
Candidate = tuple[int, Edit]  # which file


@dataclass
class Trial:
    """How far one version of the program got."""

    table: Table
    stop: Verdict | None
    progress: tuple[int, int]  # rounds, and then what happened in the one that stopped


class Rehearsal:
    """`stop` is what kept the program from running, and `mends` what was done about it."""

    def __init__(self, program: Classes) -> None:
        self.program, self._candidates = program, 0
        self.mends: list[Finding] = [mend for each in program.sources for mend in each.repairs]
        as_handed_in = self._try(ORDINARY)
        self.stop = stop = as_handed_in.stop
        if stop and stop.run_error and "IndexError" in stop.run_error.text:  # it may be bad luck
            self.stop = self._try(ORDINARY, luck=1).stop and stop
        self._first = self._mend(as_handed_in, last_resort=False)
        self._substitutes = {**program.substitutes}

    def final_table(self) -> Table:
        """Return the table for the checks of the game, now that those of the classes are done."""
        program, first = self.program, self._first
        trial = first
        if first.stop or program.substitutes != self._substitutes or program.hands_share_cards:
            trial = self._try(ORDINARY)
            is_our_doing = trial.stop and not first.stop
            trial = first if is_our_doing else self._mend(trial, last_resort=True)
        with suppress(Verdict):
            _ = trial.table.habits
        table = self._repair_answers(trial.table)
        table.may_tour = not (self.stop or self.mends or program.broken or program.substitutes)
        if (why := table.unplayable) and isinstance(why, Fault) and not program.asks_anything:
            table.unplayable = NotWritten(why.message, why.hint, why.evidence, why.run_error)
        return table

    @property
    def first_table(self) -> Table:
        """The table with no substitutes."""
        return self._first.table

    @property
    def stood_in(self) -> bool:
        """Whether the game was seen to stop without its substitutes."""
        return bool(self.stop and self._first.stop)

    def _try(self, deals: list[tuple[str, str]], luck: int = 0) -> Trial:
        program = self.program
        table = program.lay_table(luck)
        if not program.asks_anything:
            stage, fault = program.first_crash()
            return Trial(table, fault, (stage, 0))
        try:
            lacks = table.habits.lacks
        except Verdict as verdict:
            shown = verdict.evidence or Evidence()
            return Trial(table, verdict, (-2, len(shown.screen) + len(shown.stack)))
        for lack in filter(None, map(lacks.get, ("hit", "stand"))):
            stuck = {"hit", "stand"}.isdisjoint(table.habits.keys)
            if lack.run_error or (stuck and (isinstance(lack, Fault))):
                return Trial(table, lack, (-1, len(lack.evidence.screen) if lack.evidence else 0))
        for number, deal in enumerate(deals):
            if (sitting := table.play(*deal).sitting).run_error:
                return Trial(
                    table, sitting.stopped(), (number, len(sitting.screen) + len(sitting.events))
                )
        return Trial(table, None, (len(deals), 0))

    def _mend(self, trial: Trial, last_resort: bool) -> Trial:
        """Keep taking the edit that gets the program furthest."""
        if not trial.stop and self.mends:
            trial = self._try(ORDINARY + RARER)
        while trial.stop:
            edits = self._edits(trial.stop, last_resort and trial.progress[0] < len(ORDINARY))
            if not (best := self._best(edits, trial, lambda: self._try(ORDINARY + RARER), _gain)):
                break
            self.mends.append(best[0])
            trial = best[1]
        return trial if trial.progress[0] < len(ORDINARY) else replace(trial, stop=None)

    def _repair_answers(self, table: Table) -> Table:
        """Make a dead answer work. Its own check still fails, and the others are not held up."""
        repaired: dict[str, Verdict] = {}
        for intent in NEEDED if not table.unplayable else ():
            lack = table.habits.lacks.get(intent)
            if isinstance(lack, Fault) and not isinstance(lack, NotWritten):
                edits = (
                    self._edits(lack, False)
                    if lack.run_error
                    else self._in_each_file(game.for_a_wrong_answer)
                )
                before = Trial(table, lack, (0, 0))
                if best := self._best(edits, before, lambda: self._try(ORDINARY), _answers_gained):
                    lack.findings = [best[0]]
                    gone = table.habits.lacks.keys() - best[1].table.habits.lacks.keys()
                    repaired |= {each: lack for each in gone if each in NEEDED}
                    table = best[1].table
        table.repaired = repaired
        return table

    def _best(
        self,
        edits: Iterator[Candidate],
        before: Trial,
        attempt: Callable[[], Trial],
        gain: Callable[[Trial, Trial], tuple[int, ...]],
    ) -> tuple[Finding, Trial] | None:
        """Try edits, and leave the program with the best, if one does any good."""
        program, best = self.program, None
        unedited = program.running
        for index, edit in list(islice(edits, MOST_CANDIDATES - self._candidates)):
            with suppress(*UNREADABLE):
                source = unedited[index].after(edit)
                self._candidates += 1
                program.edit([*unedited[:index], source, *unedited[index + 1 :]])
                trial = attempt()
                if (worth := gain(before, trial)) and (not best or worth > best[0]):
                    best = worth, source.finding(edit), trial, program.running
                if worth and not trial.stop:
                    break
        wanted = best[3] if best else unedited
        if program.running is not wanted:
            program.edit(wanted)
            program.lay_table()  # the sandbox needs its recipes again
        return best and best[1:3]

    def _edits(self, stop: Verdict, last_resort: bool) -> Iterator[Candidate]:
        if self.program.syntax_error:  # what it misses may have been set aside
            return
        if not (run_error := stop.run_error):
            finder = game.for_no_game if isinstance(stop, NotWritten) else game.for_a_dead_answer
            yield from self._in_each_file(finder)
            return
        for index, source in enumerate(self.program.running):
            if source.name == run_error.file and run_error.kind in ("crash", "package"):
                for finder_at in [crashes.for_a_crash, *[crashes.last_resorts] * last_resort]:
                    if run_error.kind == "crash" or finder_at is crashes.for_a_crash:
                        yield from (
                            (index, e) for e in finder_at(source, run_error.line, run_error.text)
                        )

    def _in_each_file(self, finder: Callable[[Source], Iterator[Edit]]) -> Iterator[Candidate]:
        for index, source in enumerate(self.program.running):
            yield from ((index, edit) for edit in finder(source))


def _gain(before: Trial, after: Trial) -> tuple[int, ...]:
    """Rank an edit: it must get further, or as far with another slip in the way."""
    old, new = before.stop and before.stop.run_error, after.stop and after.stop.run_error
    if after.stop and (new == old or after.progress < before.progress):
        return after.progress * (after.progress[0] > before.progress[0])
    if (new and new.kind == "recursion") or (isinstance(after.stop, NotWritten) and not old):
        return ()
    is_a_slip = new and re.match("NameError|AttributeError|UnboundLocal", new.text)
    if old and new and after.progress == before.progress and new.line == old.line and not is_a_slip:
        return (*after.progress, 0)
    return (*after.progress, 1)


def _answers_gained(before: Trial, after: Trial) -> tuple[int, ...]:
    if after.stop:
        return ()
    lost, left = (len(each.table.habits.lacks.keys() & NEEDED) for each in (before, after))
    return (lost - left,) * (left < lost)

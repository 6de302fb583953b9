"""Tries suspects in turn. One is the cause if its edit cures the failure and spoils nothing else.

The search is bounded by a count of what it runs, never by seconds, so it always gives one answer.
"""

import math
from contextlib import suppress
from dataclasses import replace

from grader.grading.lines.cases import Case, GameCase
from grader.grading.lines.ranking import Ranked, ranked
from grader.grading.lines.workbench import MOST_ROUNDS
from grader.source.nodes import UNREADABLE
from grader.verdicts import Finding, NotWritten, Verdict

# Effort is counted in units of about 10 ms.
ONE_TRY = 2  # an edit is compiled, and the failing case is run
USUAL_LENGTH = 5000  # lines that a case runs. One that runs more costs more, in proportion
MOST_EFFORT = 70  # for a program. Each failure has an equal share of what is left
LEAST_SHARE = 8
MOST_FOR_ONE_EDIT = 50
PROMISING = 14  # the score of a suspect that is worth a try in any program


def find_causes(cases: list[Case]) -> None:
    """Put its cause first among the findings of each failure for which one is found."""
    cases = [case for case in cases if _can_be_searched(case)]
    # The more that is wrong with a program, the less likely is a long shot to cure anything.
    least_score = min(1 + 4 * (len(cases) - 1), PROMISING)
    left = float(MOST_EFFORT)
    for number, case in enumerate(cases):
        share = max(left / (len(cases) - number), LEAST_SHARE)
        cause, spent = _search(case, share, least_score)
        left -= spent
        if cause:
            case.check.findings.insert(0, cause)
            case.check.hint = cause.text


def _can_be_searched(case: Case) -> bool:
    """An edit proves something only about a fault that shows again, in few rounds."""
    if isinstance(case, GameCase) and len(case.deals) > MOST_ROUNDS:
        return False
    return case.fault is not None and not isinstance(case.fault, NotWritten)


def _search(case: Case, effort: float, least_score: float) -> tuple[Finding | None, float]:
    """Return the first suspect that cures a failure, if any, and the effort that was spent."""
    slowness = max(1.0, case.record.length / USUAL_LENGTH)
    spent = 0.0
    tried = set()
    for suspect in ranked(case, least_score):
        if spent + ONE_TRY * slowness > effort or case.bench.box.out_of_time:
            break
        if suspect.edit.text not in tried:
            tried.add(suspect.edit.text)
            cures, cost = _metered_try(case, suspect)
            spent += cost * slowness
            if cures:
                return Finding(suspect.source.name, suspect.edit.line, suspect.edit.words), spent
    return None, spent


def _metered_try(case: Case, suspect: Ranked) -> tuple[bool, float]:
    """Try an edit, and give it up if its games go on for too long. Count what they really took."""
    box = case.bench.box
    before = box.work
    box.allowance = before + MOST_FOR_ONE_EDIT
    cures, cost = _try(case, suspect)
    was_cut_short = box.work > box.allowance
    box.allowance = math.inf
    return cures and not was_cut_short, max(cost, box.work - before)


def _try(case: Case, suspect: Ranked) -> tuple[bool, float]:
    """Return whether an edit cures a failure, and what it cost to find that out."""
    program, source, edit = case.program, suspect.source, suspect.edit
    # Its names are not mapped again for the first test, which would take longer than the test.
    roughly = replace(program, files={**program.files, source.name: edit.text.encode()})
    # A check makes its cards as the deck did, so only a new survey sees an edit of the deck.
    in_the_deck = program.names.role_at(source.name, edit.line) == "deck.__init__"
    needs_a_survey = in_the_deck and case.role.startswith(("card.", "hand."))
    with suppress(Verdict, *UNREADABLE):
        if needs_a_survey or case.looks_better(roughly):
            edited = source.after(edit)
            sources = [edited if each is source else each for each in program.running]
            return case.is_cured_by(program.edited(sources)), ONE_TRY + case.cure_costs
    return False, ONE_TRY

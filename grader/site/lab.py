"""What the page asks of the grader, in the student's browser. Requests and replies are JSON.

worker.js has laid out the student's files in a folder. Run needs no grader: see terminal.py.
"""

import json
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from grader import intake
from grader.game import replay
from grader.grading.as_seen import Seen, seen_by, table_as_seen
from grader.grading.lines import find_line
from grader.guesses import Guesses
from grader.lab import paths
from grader.reports import pages, text
from grader.results import CheckResult, Result
from grader.rubric import read_rubric
from grader.run import grade_here
from grader.sandbox.handle import Sandbox
from grader.student.program import read_program
from grader.submission import Submission
from grader.verdicts import Evidence

Reply = dict[str, Any]
RUBRIC = read_rubric(paths.RUBRIC)
_checked: list[tuple[Submission, Result]] = []  # the latest, for `search`


def answer(request: str, page: Any = None) -> str:
    """Carry out one request. `page` is the terminal, for a deal."""
    given = json.loads(request)
    folder, program = Path(given["folder"]), given.get("program", "")
    if given["do"] == "check":
        reply = check(folder, program)
    elif given["do"] == "search":
        reply = search()
    else:
        evidence, guesses = Evidence(**given["case"]), Guesses(given.get("reading", ()))
        reply = deal(_read(folder, program), evidence, guesses, Seen(given["seen"]), page)
    return json.dumps(reply)


def check(folder: Path, chosen: str) -> Reply:
    """Return the feedback, and whether `search` could add to it.

    With no file chosen, the program is the one that `grade` would mark.
    """
    found = intake.read_one(folder)
    submission = _read(folder, chosen) if chosen else found
    (result,) = grade_here([submission], RUBRIC)
    submission = submission.as_graded(result.program)
    marked = found.handed_in_as
    if found.rivals:
        marked = grade_here([found], RUBRIC)[0].program if chosen else result.program
    if marked and marked != submission.handed_in_as:
        result.notes.append(
            f"This mark is for {submission.handed_in_as}. If you handed in all of these files, "
            f"{marked} would be marked instead. Hand in only the files of your game."
        )
    _checked[:] = [(submission, result)]
    more = bool(result.next_step and result.next_step.is_a_bug)
    reply = _feedback(result, searching=more)
    return reply | {"program": submission.handed_in_as, "marks": marks(result), "more": more}


def search() -> Reply:
    """Return the last check's feedback, with its faulty line and its trace."""
    submission, result = _checked.pop()
    find_line(submission, result, RUBRIC)
    return _feedback(result, searching=False)


def deal(
    submission: Submission, evidence: Evidence, guesses: Guesses, seen: Seen, page: Any
) -> Reply:
    """Play the deal that a check found fault with, with the student at the keyboard."""
    if not submission.program:
        return {"error": submission.problem}
    program = read_program(submission, RUBRIC.house, guesses)  # with its syntax repaired
    with Sandbox() as box:
        table = table_as_seen(box, program, seen)
        program, setup = table.runner.program, table.runner.setup
        differs = program.files != submission.files or bool(setup.substitutes) or setup.own_lists
        page.announce(_about_the_deal(submission, evidence, differs))
        run_error = replay(table, evidence, page.write, page.read_line)
    if not run_error:
        return {"ending": "Your program has ended."}
    words = f"Your program {run_error}."
    lines = [{"file": run_error.file, "line": run_error.line, "text": words}]
    return {"ending": words, "failed": True, "lines": lines if run_error.line else []}


def marks(result: Result) -> dict[str, Any]:
    """Return the score, and each check's status and points."""
    return {"score": result.score, **{c.id: [c.status, c.score] for c in result.checks}}


@cache
def environment() -> jinja2.Environment:
    """Return the site's templates, which build on the reports'."""
    loaders = [jinja2.PackageLoader("grader.site"), jinja2.PackageLoader("grader.reports")]
    return pages.environment().overlay(loader=jinja2.ChoiceLoader(loaders))


def _read(folder: Path, program: str) -> Submission:
    """Read the files as `grade` would, but with this one as the program."""
    found = intake.read_one(folder)
    for each in found.each_program():
        if each.handed_in_as == program:
            return each
    if not (folder / program).is_file():
        return found
    alone = intake.read_one(folder / program)  # with what it imports and opens
    return replace(alone, handed_in_as=program, reflection=found.reflection)


def _about_the_deal(submission: Submission, evidence: Evidence, repaired: bool) -> str:
    words = f"The same cards again, for {submission.handed_in_as}."
    if repaired:
        words = (
            f"The same cards again, for a repaired copy of {submission.handed_in_as}: "
            "the grader has worked around your other mistakes, and Run will not."
        )
    if evidence.keys:
        keys = ", ".join(key or "Enter" for key in evidence.keys)
        words += f" To see what the check saw, type in turn: {keys}"
    return words


def _feedback(result: Result, searching: bool) -> Reply:
    """Return the HTML, the files that its links count in, and the lines to mark in the editor."""
    step, template = result.next_step, environment().get_template("feedback.html")
    values = {"step": step, "milestones": text.milestones(result), "searching": searching}
    html = template.render(values, result=result, deal=partial(_deal_of, result))
    found = (text.pointed_at(step) or step.findings) if step and not searching else []
    lines = [vars(each) for each in found if each.line]
    return {"html": html, "sources": [*result.sources], "lines": lines}


def _deal_of(result: Result, check: CheckResult) -> str:
    """Return the arguments of `deal` for a check, if it has a game that gets anywhere."""
    case = check.evidence
    if not case or case.seed is None or not (case.keys or case.hands):
        return ""
    cards = {"stack": case.stack, "seed": case.seed, "keys": case.keys}
    return json.dumps({"case": cards, "seen": seen_by(check).value, "reading": result.reading})

"""What the page asks of Python, in the student's browser. Requests and replies are JSON.

Nothing waits for the keyboard: at each answer, the seeded game is run again from its start.
"""

import json
import re
import tempfile
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from grader import intake
from grader.game import make_table, replay
from grader.grading.lines import find_line
from grader.lab import paths
from grader.marking import as_marked
from grader.reports import pages, text
from grader.results import CheckResult, Result
from grader.rubric import read_rubric
from grader.run import grade_here
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Answer, Context, Opening, Stretch
from grader.sandbox.run_error import RunError
from grader.sandbox.screen import visible
from grader.student.program import read_program
from grader.student.survey import survey
from grader.submission import Submission
from grader.verdicts import Evidence

Reply = dict[str, Any]
RUBRIC = read_rubric(paths.RUBRIC)
MOST_SHOWN = 20_000  # characters
_SYNTAX = re.compile(r"(?:Syntax|Indentation|Tab)Error: .*\((.+), line (\d+)\)")
_checked: list[Result] = []  # the latest, for `search`


class _Console:
    """The screen of a game that is given the answers so far."""

    def __init__(self, answers: list[str]) -> None:
        self.answers, self.screen, self.waiting = iter(answers), "", False

    def show(self, stretch: Stretch) -> None:
        self.screen = (self.screen + visible(stretch.out))[-MOST_SHOWN:]

    def answer(self) -> str | None:
        typed = next(self.answers, None)
        self.waiting = typed is None
        self.screen += "" if typed is None else f"{typed}\n"
        return typed

    def reply(self, note: str, run_error: RunError | None) -> Reply:
        return {"note": note, "screen": self.screen, **({} if self.waiting else _ended(run_error))}


def answer(request: str) -> str:
    """Carry out one request, which names a function below and holds its arguments."""
    given = json.loads(request)
    action: Any = {"check": check, "search": search, "run": run, "deal": deal}[given.pop("do")]
    submission = _handed_in(given.pop("files"))
    if action in (run, deal) and not submission.program:
        return json.dumps({"error": submission.problem})
    return json.dumps(action(submission, **given))


def check(submission: Submission) -> Reply:
    """Return the feedback, and whether `search` could add to it."""
    (result,) = grade_here([submission], RUBRIC)
    _checked[:] = [result]
    more = bool(result.next_step and result.next_step.is_a_bug)
    return _feedback(result, searching=more) | {"marks": marks(result), "more": more}


def search(submission: Submission) -> Reply:
    """Return the last check's feedback, with its faulty line and its trace."""
    result = _checked.pop()
    find_line(submission, result, RUBRIC)
    return _feedback(result, searching=False)


def run(submission: Submission, seed: int, answers: list[str]) -> Reply:
    """Play the program just as it is written, as far as the answers go."""
    console = _Console(answers)

    def ask(stretch: Stretch) -> Answer | None:
        console.show(stretch)
        return None if (typed := console.answer()) is None else Answer(typed, [])

    with Sandbox() as box:
        ending = box.play(Context(submission.program, submission.files), Opening(seed, []), ask)
    if ending:
        console.show(ending.stretch)
    return console.reply(
        f"Running {submission.handed_in_as}.", ending.run_error if ending else None
    )


def deal(submission: Submission, case: dict[str, Any], mended: bool, answers: list[str]) -> Reply:
    """Play the deal that a check found fault with, as far as the answers go."""
    program, evidence, console = (
        read_program(submission, RUBRIC.house),
        Evidence(**case),
        _Console(answers),
    )
    with Sandbox() as box:
        if mended:
            table = as_marked(box, program).table
        else:
            table = make_table(box, program, survey(box, program))
        run_error = replay(table, evidence, console.show, console.answer)
    keys = ", ".join(key or "Enter" for key in evidence.keys)
    advice = f" To see what the check saw, type in turn: {keys}" * bool(keys)
    return console.reply(f"The same cards again.{advice}", run_error)


def marks(result: Result) -> dict[str, Any]:
    """Return the score, and each check's status and points."""
    return {"score": result.score, **{c.id: [c.status, c.score] for c in result.checks}}


@cache
def environment() -> jinja2.Environment:
    """Return the site's templates, which build on the reports'."""
    loaders = [jinja2.PackageLoader("grader.site"), jinja2.PackageLoader("grader.reports")]
    return pages.environment().overlay(loader=jinja2.ChoiceLoader(loaders))


def _handed_in(files: dict[str, str]) -> Submission:
    """Read the student's files as `grade` would read a folder of them."""
    with tempfile.TemporaryDirectory() as folder:
        (work := Path(folder, "work")).mkdir()
        for name, content in files.items():
            (work / name).write_text(content, encoding="utf-8", errors="replace")
        return intake.read_one(work)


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
    mended = check is not result.next_step  # or a slip before it would end the game first
    cards = {"stack": case.stack, "seed": case.seed, "keys": case.keys}
    return json.dumps({"case": cards, "mended": mended})


def _ended(run_error: RunError | None) -> Reply:
    if not run_error or run_error.kind == "exit":
        return {"ending": "Your program has ended."}
    file, line, words = run_error.file, run_error.line, f"Your program {run_error}."
    if slip := _SYNTAX.fullmatch(run_error.text):
        file, line, words = (
            slip[1],
            int(slip[2]),
            f"Python cannot read your program. {run_error.text}",
        )
    elif run_error.kind in ("package", "window") and re.search("tkinter|turtle|^$", run_error.text):
        words = "Your program opens a window, which Python in a browser cannot do."
    lines = [{"file": file, "line": line, "text": words}] if line else []
    return {"ending": words, "failed": True, "lines": lines}

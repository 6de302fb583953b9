"""What the page asks of Python, in the student's browser. Requests and replies are JSON.

Nothing waits for the keyboard: at each answer, the seeded game is run again from its start.
"""

import json
import re
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from grader import course, intake
from grader.desk.play import play
from grader.errors import InputError
from grader.grading.run import grade_here
from grader.host.handle import Host
from grader.host.messages import Answer, Cast, Opening, Stretch
from grader.host.trouble import Trouble
from grader.instructor.rubric import read_rubric
from grader.referee.language.screen import visible
from grader.reports import pages, text
from grader.results import CheckResult, Result
from grader.submission import Submission
from grader.verdicts import CAUSE, Evidence

Reply = dict[str, Any]
MOST_SHOWN = 20_000  # characters
_SYNTAX = re.compile(r"(?:Syntax|Indentation|Tab)Error: .*\((.+), line (\d+)\)")


def answer(request: str) -> str:
    """Carry out one request, which names a function below and holds its arguments."""
    given = json.loads(request)
    action: Any = {"check": check, "run": run, "deal": deal}[given.pop("do")]
    try:
        return json.dumps(action(_handed_in(given.pop("files")), **given))
    except InputError as error:
        return json.dumps({"error": str(error)})


def check(submission: Submission) -> Reply:
    """Return the feedback as HTML, the lines to mark in the editor, and the marks."""
    (result,) = grade_here([submission], read_rubric(course.RUBRIC))
    step = result.next_step
    html = (
        environment()
        .get_template("feedback.html")
        .render(result=result, step=step, milestones=text.milestones(result), deal=_deal_of)
    )
    return {"html": html, "lines": _lines(step) if step else [], "marks": marks(result)}


def run(submission: Submission, seed: int, answers: list[str]) -> Reply:
    """Play the program just as it is written, as far as the answers go."""
    if not submission.program:
        raise InputError(submission.problem)
    screen, waiting = [], answers[::-1]

    def type_in(stretch: Stretch) -> Answer | None:
        screen.append(visible(stretch.out))
        if not waiting:
            return None
        screen.append(waiting[-1] + "\n")
        return Answer(waiting.pop(), [])

    host = Host(submission.files, submission.program, Cast(names={}, calls={}), lambda *_: ("", ""))
    try:
        ending = host.play(Opening(seed, []), {}, type_in)
    finally:
        host.close()
    reply: Reply = {"note": f"Running {submission.handed_in_as}.", "ending": ""}
    if ending:
        screen.append(visible(ending.stretch.out))
        reply |= _ended(ending.trouble)
    return reply | {"screen": "".join(screen)[-MOST_SHOWN:]}


def deal(submission: Submission, evidence: dict[str, Any], answers: list[str]) -> Reply:
    """Play the deal that a check found fault with, as far as the answers go."""
    game = play(submission, case := Evidence(**evidence), answers)
    keys = ", ".join(key or "Enter" for key in case.keys)
    advice = f"To see what the check saw, type in turn: {keys}" * bool(keys)
    return vars(game) | {"note": f"The same cards again. {game.note}{advice}"}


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


def _lines(step: CheckResult) -> list[dict[str, Any]]:
    found = [each for each in step.findings if each.line]
    return [vars(each) for each in [each for each in found if each.kind == CAUSE] or found[:1]]


def _deal_of(check: CheckResult) -> str:
    case = check.evidence
    if not case or case.seed is None:
        return ""
    return json.dumps({"stack": case.stack, "seed": case.seed, "keys": case.keys})


def _ended(trouble: Trouble | None) -> Reply:
    if not trouble or trouble.kind == "exit":
        return {"ending": "Your program has ended."}
    file, line, words = trouble.file, trouble.line, f"Your program {trouble}."
    if slip := _SYNTAX.fullmatch(trouble.text):
        file, line, words = (
            slip[1],
            int(slip[2]),
            f"Python cannot read your program. {trouble.text}",
        )
    elif trouble.kind in ("package", "window") and re.search("tkinter|turtle|^$", trouble.text):
        words = "Your program opens a window, which Python in a browser cannot do."
    lines = [{"file": file, "line": line, "text": words}] if line else []
    return {"ending": words, "failed": True, "lines": lines}

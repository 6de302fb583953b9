"""What `grade`, `desk` and `check` do. Slow imports wait until they are needed."""

import gc
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from grader import intake
from grader.errors import InputError
from grader.lab import paths
from grader.reports import terminal
from grader.results import ClassResults, Result
from grader.rubric import read_rubric
from grader.run import grade_here, unconfined

if TYPE_CHECKING:  # `check` has no use for them, and must start quickly
    from grader.batch import Batch
    from grader.course.request import Request

BELOW_THE_PASS_MARK = 1


@dataclass(frozen=True)
class DeskOptions:
    """The flags that only `desk` has."""

    marker: str
    port: int
    open_browser: bool
    hide_names: bool


@dataclass(frozen=True)
class CheckOptions:
    """The command line of `check`."""

    path: Path
    rubric: Path
    out: Path | None = None
    min_score: float | None = None
    must_run: bool = False
    explain_all: bool = False
    replay: str | None = None  # a check's id, or "" for the first that fails
    own_work: bool = False  # the kit's: there is nothing to confine
    gradescope: Path | None = None


def grade(request: "Request") -> int:
    """Grade a class into a report."""
    from grader.course.overrides import together

    batch = _open(request)
    files = batch.read_overrides()
    with terminal.progress_bar(len(batch.submissions)) as advance:
        graded = batch.grade_what_counts(batch.submissions, together(files), advance)
    results = batch.publish([each.result for each in graded], files)

    _say_which_settings(batch)
    terminal.show_class(results)
    if batch.filled:
        terminal.say(f'Filled "{batch.filled.column}" in {batch.out / "gradebook.csv"}')
    terminal.say(f"Open {(batch.out / 'index.html').resolve()}", "bold")
    return 0


def desk(request: "Request", options: DeskOptions) -> int:
    """Grade a class, and serve the marking desk until Ctrl-C."""
    from importlib.util import find_spec

    if not find_spec("flask"):
        raise InputError("The desk needs the optional library Flask: pip install flask")
    from grader.desk.server import serve

    batch = _open(request)
    _say_which_settings(batch)
    if not batch.paths[0].exists():
        batch.paths[0].touch()  # a later run refuses to go on without the class's decisions
    batch.read_overrides()  # so that a file that is refused is not remembered
    for note in batch.remember():
        terminal.say(note, "yellow")
    serve(batch, options.marker, options.port, options.open_browser, options.hide_names)
    return 0


def _open(request: "Request") -> "Batch":
    from grader.batch import Batch

    return Batch(request)


def _say_which_settings(batch: "Batch") -> None:
    for line in batch.opened.said:
        terminal.say(line)


def check(options: CheckOptions) -> int:
    """Grade one program, and print its feedback."""
    # The kit's rubric lies among the student's files, so there the course's checks are packed away.
    course_checks = paths.COURSE_CHECKS if options.own_work else None
    rubric = read_rubric(options.rubric, [options.path], course_checks)
    submission = intake.read_one(options.path)
    if options.out and options.replay is None:
        from grader.reports.folder import require_room

        require_room(options.out, [submission.id], ["junit.xml"])
    (result,) = grade_here([submission], rubric)
    submission = submission.as_graded(result.program)
    if options.replay is not None:
        from grader.grading.replay import replay

        replay(submission, result, options.replay, rubric)
        return 0
    try:
        terminal.show_mark(result)
    except OSError:  # whoever reads the feedback may stop early, and still want the files
        _write_files(result, options)
        raise
    if result.next_step and result.next_step.is_a_bug:
        from grader.grading.lines import find_line

        gc.enable()  # unlike the marks, the search makes much garbage
        find_line(submission, result, rubric)
    _write_files(result, options)
    _show_the_rest(result, options)
    return _exit_status(result, options)


def _show_the_rest(result: Result, options: CheckOptions) -> None:
    terminal.show_next_step(result, options.explain_all)
    if not options.own_work:
        for note in unconfined([result]):
            terminal.say(f"\n{note}", "dim")
    if options.out:
        terminal.say(f"\nOpen {(options.out / 'index.html').resolve()}", "bold")
    if os.environ.get("GITHUB_ACTIONS"):
        from grader.reports.ci import github_annotations

        print(*github_annotations(result), sep="\n")


def _exit_status(result: Result, options: CheckOptions) -> int:
    if options.must_run and not result.runs:
        terminal.say("\nThere is no game that runs yet.", "red")
        return BELOW_THE_PASS_MARK
    if options.min_score is not None and result.score + result.at_stake < options.min_score:
        terminal.say(f"\nThis is below the pass mark of {options.min_score:g}.", "red")
        return BELOW_THE_PASS_MARK
    return 0


def _write_files(result: Result, options: CheckOptions) -> None:
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    if not (options.out or options.gradescope or summary):
        return
    from grader.reports import ci

    if options.out:
        from grader.reports.folder import write_report
        from grader.reports.pages import student_page

        files = {"index.html": student_page(result), "junit.xml": ci.junit_xml(result)}
        write_report(ClassResults([result]), options.out, files)
    if options.gradescope:
        options.gradescope.write_text(ci.gradescope_json(result), encoding="ascii")
    if summary:
        with open(summary, "a", encoding="utf-8") as file:
            file.write(ci.github_summary(result))

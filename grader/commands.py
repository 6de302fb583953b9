"""What `grade` and `check` do. Slow imports wait until they are needed."""

import gc
import os
from argparse import Namespace

from grader import intake
from grader.errors import InputError
from grader.reports import terminal
from grader.results import ClassResults, Result
from grader.rubric import read_rubric
from grader.run import grade_class, grade_here, unconfined

BELOW_THE_PASS_MARK = 1
# A caller that was written for the first release does not pass these.
_ADDED_LATER = {
    "assignment": "",
    "earlier": (),
    "roster": None,
    "timezone": None,
    "must_run": False,
    "own_work": False,
    "lines": False,
}


def grade(args: Namespace) -> int:
    """Grade a class into a report."""
    from grader.batch import Batch
    from grader.course.overrides import together

    batch = Batch(args := Namespace(**_ADDED_LATER | vars(args)))
    files = [batch.reader.read(path) for path in batch.paths]
    submissions = batch.to_grade(together(files))
    with terminal.progress_bar(len(submissions)) as advance:
        graded = grade_class(submissions, batch.rubric, args.jobs, advance, batch.store, args.lines)
    results = batch.publish(graded, files)

    terminal.show_class(results)
    unsettled = [f"{result.name}: {why}" for result in graded for why in result.unsettled]
    for line in unsettled[: terminal.MOST_ROWS]:
        terminal.say(line, "yellow")
    if more := len(unsettled[terminal.MOST_ROWS :]):
        terminal.say(f"The class page has {more} more decisions to look at again.", "yellow")
    if results.similar:
        terminal.say(f"Similar pairs on the class page: {len(results.similar)}.", "yellow")
    if not args.lines and any(map(_has_a_line_to_find, graded)):
        terminal.say("To show each student their faulty line, add --lines (make: FIND_LINES=1).")
    if batch.filled:
        terminal.say(f'Filled "{batch.filled.column}" in {args.out / "gradebook.csv"}')
    terminal.say(f"Open {(args.out / 'index.html').resolve()}", "bold")
    return 0


def desk(args: Namespace) -> int:
    """Grade a class, and serve the marking desk until Ctrl-C."""
    from importlib.util import find_spec

    from grader.course.overrides import USUAL_FILE

    if not find_spec("flask"):
        raise InputError("The desk needs the optional library Flask: pip install flask")
    from grader.desk.server import serve

    serve(Namespace(**vars(args) | {"overrides": args.overrides or [USUAL_FILE]}))
    return 0


def check(args: Namespace) -> int:
    """Grade one program, and print its feedback."""
    args = Namespace(**_ADDED_LATER | vars(args))
    rubric, submission = read_rubric(args.rubric), intake.read_one(args.path)
    if args.out and args.replay is None:
        from grader.reports.folder import require_room

        require_room(args.out, [submission.id], ["junit.xml"])
    (result,) = grade_here([submission], rubric)
    if args.replay is not None:
        from grader.grading.replay import replay

        replay(submission, result, args.replay, rubric)
        return 0
    try:
        terminal.show_mark(result)
    except OSError:  # whoever reads the feedback may stop early, and still want the files
        _write_files(result, args)
        raise
    if _has_a_line_to_find(result):
        from grader.grading.lines import find_line

        gc.enable()  # unlike the marks, the search makes much garbage
        find_line(submission, result, rubric)
    _write_files(result, args)
    terminal.show_next_step(result, args.all)
    for note in [] if args.own_work else unconfined([result]):
        terminal.say(f"\n{note}", "dim")
    if args.out:
        terminal.say(f"\nOpen {(args.out / 'index.html').resolve()}", "bold")
    if os.environ.get("GITHUB_ACTIONS"):
        from grader.reports.ci import github_annotations

        print(*github_annotations(result), sep="\n")
    if args.must_run and not result.runs:
        terminal.say("\nThere is no game that runs yet.", "red")
        return BELOW_THE_PASS_MARK
    if args.min_score is not None and result.score + result.at_stake < args.min_score:
        terminal.say(f"\nThis is below the pass mark of {args.min_score:g}.", "red")
        return BELOW_THE_PASS_MARK
    return 0


def _has_a_line_to_find(result: Result) -> bool:
    return bool(result.next_step and result.next_step.is_a_bug)


def _write_files(result: Result, args: Namespace) -> None:
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    if not (args.out or args.gradescope or summary):
        return
    from grader.reports import ci

    if args.out:
        from grader.reports.folder import write_report
        from grader.reports.pages import student_page

        files = {"index.html": student_page(result), "junit.xml": ci.junit_xml(result)}
        write_report(ClassResults([result]), args.out, files)
    if args.gradescope:
        args.gradescope.write_text(ci.gradescope_json(result), encoding="ascii")
    if summary:
        with open(summary, "a", encoding="utf-8") as file:
            file.write(ci.github_summary(result))

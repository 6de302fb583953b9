"""What `grade` and `check` do. Slow imports wait until they are needed."""

import os
from argparse import Namespace
from pathlib import Path

from grader import intake
from grader.errors import InputError
from grader.grading.run import grade_class, grade_here
from grader.instructor.rubric import read_rubric
from grader.reports import terminal
from grader.results import ClassResults, Result

BELOW_THE_PASS_MARK = 1


def grade(args: Namespace) -> int:
    """Grade a class into a report."""
    from grader.instructor import gradebook, lateness, overrides, similarity
    from grader.reports.folder import write_report

    rubric = read_rubric(args.rubric)
    if args.out.resolve() == args.path.resolve():
        raise InputError("--out is the folder of submissions. Give the report a folder of its own.")
    submissions = intake.read_class(args.path, skip=args.out)
    # Whatever can be refused is refused before the wait.
    ids = [submission.id for submission in submissions]
    decisions = overrides.read_overrides(args.overrides, rubric, ids) if args.overrides else []
    if args.gradebook:
        gradebook.fill(args.gradebook, [], args.column)
    if args.similar:
        similarity.require()

    with terminal.progress_bar(len(submissions)) as advance:
        graded = grade_class(submissions, rubric, args.jobs, advance)
    results = ClassResults(graded, _unconfined(graded))
    results.notes += lateness.apply_lateness(graded, args.deadline, args.late_penalty)
    if decisions:
        overrides.apply_overrides(
            graded, decisions, overrides.earlier_digests(args.out / "results.json")
        )
    if args.similar:
        results.similar = similarity.similar_pairs(graded)
    extra = {}
    if args.gradebook:
        marks = [
            gradebook.Mark(r.id, r.student, r.score, r.max_score, r.needs_review) for r in graded
        ]
        filled = gradebook.fill(args.gradebook, marks, args.column)
        extra["gradebook.csv"] = filled.data
        results.notes += [f"Gradebook: {note}" for note in filled.notes]
    write_report(results, args.out, extra)

    terminal.show_class(results)
    if stale := sum(override.stale for r in graded for override in r.overrides.values()):
        terminal.say(f"{stale} overrides were set on files that have changed since.", "yellow")
    if args.gradebook:
        terminal.say(f'Filled "{filled.column}" in {args.out / "gradebook.csv"}')
    terminal.say(f"Open {(args.out / 'index.html').resolve()}", "bold")
    return 0


def check(args: Namespace) -> int:
    """Grade one program, and print its feedback."""
    rubric, submission = read_rubric(args.rubric), intake.read_one(args.path)
    (result,) = grade_here([submission], rubric)
    if args.replay is not None:
        from grader.grading.replay import replay

        replay(submission, result, args.replay)
        return 0
    terminal.show_feedback(result, args.all)
    for note in _unconfined([result]):
        terminal.say(f"\n{note}", "dim")
    if (
        args.out
        or args.gradescope
        or os.environ.get("GITHUB_ACTIONS")
        or os.environ.get("GITHUB_STEP_SUMMARY")
    ):
        _write_for_services(result, args.out, args.gradescope)
    if getattr(args, "must_run", False) and result.problem:
        terminal.say("\nThere is no game that runs yet.", "red")
        return BELOW_THE_PASS_MARK
    if args.min_score is not None and result.score + result.at_stake < args.min_score:
        terminal.say(f"\nThis is below the pass mark of {args.min_score:g}.", "red")
        return BELOW_THE_PASS_MARK
    return 0


def _write_for_services(result: Result, out: Path | None, gradescope: Path | None) -> None:
    from grader.reports import ci

    if out:
        from grader.reports.folder import write_report
        from grader.reports.pages import student_page

        files = {"index.html": student_page(result), "junit.xml": ci.junit_xml(result)}
        write_report(ClassResults([result]), out, files)
        terminal.say(f"\nOpen {(out / 'index.html').resolve()}", "bold")
    if gradescope:
        gradescope.write_text(ci.gradescope_json(result), encoding="ascii")
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as file:
            file.write(ci.github_summary(result))
    if os.environ.get("GITHUB_ACTIONS"):
        print(*ci.github_annotations(result), sep="\n")


def _unconfined(results: list[Result]) -> list[str]:
    if missing := sorted({what for result in results for what in result.unconfined}):
        return [f"On this system, graded code is not confined in: {'; '.join(missing)}."]
    return []

"""What `grade` and `check` do. Slow imports wait until they are needed."""

import os
from argparse import Namespace

from grader import intake
from grader.errors import InputError
from grader.grading.run import grade_class, grade_here
from grader.instructor.rubric import read_rubric
from grader.reports import terminal
from grader.results import ClassResults, Result

BELOW_THE_PASS_MARK = 1
# A caller that was written for the first release does not pass these.
_ADDED_LATER = {
    "assignment": "",
    "earlier": (),
    "roster": None,
    "timezone": None,
    "must_run": False,
}


def grade(args: Namespace) -> int:
    """Grade a class into a report."""
    from grader.instructor import feedback, gradebook, lateness, overrides, roster, similarity
    from grader.reports.folder import require_room, write_report

    args = Namespace(**_ADDED_LATER | vars(args))
    rubric = read_rubric(args.rubric)
    if args.out.resolve() == args.path.resolve():
        raise InputError("--out is the folder of submissions. Give the report a folder of its own.")
    download = intake.read_download(args.path, args.out, args.assignment)
    submissions, notes = download.submissions, download.notes
    # Whatever can be refused is refused before the wait.
    ids = [submission.id for submission in submissions]
    if args.roster:
        notes += roster.apply_roster(submissions, roster.read_roster(args.roster))
    decisions = overrides.read_overrides(args.overrides, rubric, ids) if args.overrides else []
    if args.gradebook:
        gradebook.fill(args.gradebook, [], args.column)
    if args.similar or args.earlier:
        similarity.require()
    earlier = similarity.read_earlier(args.earlier, args.out, args.assignment)
    require_room(args.out, ids, ["gradebook.csv"] if args.gradebook else [])

    with terminal.progress_bar(len(submissions)) as advance:
        graded = grade_class(submissions, rubric, args.jobs, advance)
    results = ClassResults(graded, _unconfined(graded) + notes, earlier=earlier)
    results.notes += lateness.apply_lateness(
        graded, args.deadline, args.late_penalty, args.timezone
    )
    if decisions:
        overrides.apply_overrides(
            graded, decisions, overrides.earlier_digests(args.out / "results.json")
        )
    marks = [gradebook.Mark(r.id, r.student, r.score, r.max_score, r.needs_review) for r in graded]
    filled = gradebook.fill(args.gradebook, marks, args.column) if args.gradebook else None
    paths, notes = feedback.for_moodle(graded, filled)
    results.notes += notes
    if args.similar or args.earlier:
        comparison = similarity.compare(graded, earlier)
        results.similar = comparison.pairs
        results.notes += comparison.notes
    if filled:
        results.notes += [f"Gradebook: {note}" for note in filled.notes]
    write_report(results, args.out, {"gradebook.csv": filled.data} if filled else {}, paths)

    terminal.show_class(results)
    if stale := sum(override.stale for r in graded for override in r.overrides.values()):
        terminal.say(f"{stale} overrides were set on files that have changed since.", "yellow")
    if results.similar:
        terminal.say(f"Similar pairs on the class page: {len(results.similar)}.", "yellow")
    if filled:
        terminal.say(f'Filled "{filled.column}" in {args.out / "gradebook.csv"}')
    terminal.say(f"Open {(args.out / 'index.html').resolve()}", "bold")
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

        replay(submission, result, args.replay)
        return 0
    _write_files(result, args)  # first, since whoever reads the feedback may stop early
    terminal.show_feedback(result, args.all)
    for note in _unconfined([result]):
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


def _unconfined(results: list[Result]) -> list[str]:
    if missing := sorted({what for result in results for what in result.unconfined}):
        return [f"On this system, graded code is not confined in: {'; '.join(missing)}."]
    return []

"""One class on its way from a download to a report. `grade` and the desk both go through it."""

from argparse import Namespace
from functools import cached_property
from pathlib import Path

from grader import intake
from grader.course import feedback, gradebook, lateness, overrides, roster, similarity
from grader.course.applying import apply_decisions
from grader.course.changes import History, is_complete, note_uploads, read_history
from grader.course.decisions import Decision, by_student, chosen_program, extension
from grader.course.versions import Versions, read_versions
from grader.errors import InputError
from grader.grading.cache import Cache
from grader.reports.folder import require_room, write_report
from grader.results import ClassResults, Result
from grader.rubric import read_rubric
from grader.run import unconfined
from grader.submission import Submission


class Batch:
    """Making one reads every input, so that whatever can be refused is refused before the wait."""

    def __init__(self, args: Namespace) -> None:
        self.args, self.rubric = args, read_rubric(args.rubric)
        if args.out.resolve() == args.path.resolve():
            raise InputError(
                "--out is the folder of submissions. Give the report a folder of its own."
            )
        download = intake.read_download(args.path, args.out, args.assignment)
        self.submissions, self.notes = download.submissions, download.notes
        ids = [submission.id for submission in self.submissions]
        if args.roster:
            self.notes += roster.apply_roster(self.submissions, roster.read_roster(args.roster))
        given = args.overrides or []
        self.paths: list[Path] = [given] if isinstance(given, Path) else given
        self.reader = overrides.Reader(self.rubric, ids)
        if args.gradebook:
            gradebook.fill(args.gradebook, [], args.column)
        if args.similar or args.earlier:
            similarity.require()
        self.earlier = similarity.read_earlier(args.earlier, args.out, args.assignment)
        require_room(args.out, ids, ["gradebook.csv"] if args.gradebook else [])
        self.store = Cache(args.out, self.rubric, args.lines)
        self.filled: gradebook.Filled | None = None

    @cached_property
    def versions(self) -> dict[str, Versions]:
        """What could be graded for each student who leaves a choice."""
        return read_versions(self.args.path, self.args.out, self.args.assignment, self.submissions)

    @cached_property
    def _history(self) -> History:
        return read_history(self.args.out / "results.json")

    def history(self, decisions: list[Decision]) -> History:
        """Return what the last report knew of the code that decisions with no digest were on."""
        needed = not all(map(is_complete, decisions))
        return self._history if needed else {}

    def chosen(self, usual: Submission, own: list[Decision]) -> Submission:
        """Return the version that a student's decisions choose, or else the usual one."""
        name = chosen_program(own)
        return self.versions.get(usual.id, {}).get(name, usual) if name else usual

    def to_grade(self, decisions: list[Decision]) -> list[Submission]:
        """Return every student's chosen version."""
        grouped = by_student(decisions)
        return [self.chosen(each, grouped.get(each.id, [])) for each in self.submissions]

    def settle(self, results: list[Result], decisions: list[Decision]) -> list[str]:
        """Apply lateness and the decisions to fresh results, and return notes."""
        args, grouped = self.args, by_student(decisions)
        for result in results:
            own = grouped.get(result.id, [])
            result.due = extension(own)
            if name := chosen_program(own):
                if name in (versions := self.versions.get(result.id, {})):
                    result.doubt = ""
                else:
                    others = f" Choose from: {'; '.join(versions)}." * bool(versions)
                    result.unsettled.append(f'"{name}" was chosen, but is not a choice.{others}')
        notes = lateness.apply_lateness(results, args.deadline, args.late_penalty, args.timezone)
        usual = {each.id: each for each in self.submissions}
        for result in results:
            own = grouped.get(result.id, [])
            note_uploads(result, usual[result.id])
            notes += apply_decisions(result, own, self.history(own))
        return notes

    def publish(self, graded: list[Result], files: list[overrides.OverridesFile]) -> ClassResults:
        """Settle fresh results, and write the report."""
        args = self.args
        notes = self.settle(graded, overrides.together(files)) + self.reader.notes(files)
        notes += overrides.unused(self.paths, [args.path.parent, args.path, args.out, Path()])
        if held := sum(result.needs_review for result in graded):
            notes.insert(0, f"Provisional pages are left out of feedback.zip: {held}.")
        results = ClassResults(
            graded, self.rubric.notes + unconfined(graded) + self.notes + notes, None, self.earlier
        )
        marks = [
            gradebook.Mark(r.id, r.student, r.score, r.max_score, r.needs_review) for r in graded
        ]
        filled = gradebook.fill(args.gradebook, marks, args.column) if args.gradebook else None
        paths, notes = feedback.for_moodle(graded, filled)
        results.notes += notes
        if args.similar or args.earlier:
            comparison = similarity.compare(graded, self.earlier)
            results.similar = comparison.pairs
            results.notes += comparison.notes
        if filled:
            results.notes += [f"Gradebook: {note}" for note in filled.notes]
        write_report(results, args.out, {"gradebook.csv": filled.data} if filled else {}, paths)
        self.store.prune()
        self.filled = filled
        return results

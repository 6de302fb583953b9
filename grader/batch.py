"""One class on its way from a download to a report. `grade` and the desk both go through it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from grader.course import classes, feedback, gradebook, moves, overrides, roster, similarity
from grader.course.applying import apply_decisions
from grader.course.changes import has_a_total_on, note_uploads, read_history
from grader.course.decisions import (
    TOTAL,
    Decision,
    by_student,
    chosen_program,
    extension,
    for_absent,
    free_days,
)
from grader.course.enrolment import enrol
from grader.course.lateness import apply_lateness
from grader.course.request import Request, open_class
from grader.course.versions import Graded, grade_attempts, versions_of
from grader.grading.cache import Cache
from grader.reports.folder import require_room, write_report
from grader.results import ClassResults, Result
from grader.rubric import read_rubric
from grader.run import grade_class, unconfined
from grader.submission import Submission


class Batch:
    """Making one reads every input, so that whatever can be refused is refused before the wait."""

    def __init__(self, request: Request) -> None:
        self.out, self.jobs = request.out, request.jobs
        self.opened = open_class(request)
        self.settings = settings = self.opened.settings
        self.deadline, self.timezone = settings.deadline, settings.timezone
        self.rubric = read_rubric(
            settings.rubric, [settings.submissions, *settings.add, *settings.earlier]
        )
        self.submissions = self.opened.download.submissions

        book = gradebook.read(settings.gradebook, settings.column) if settings.gradebook else None
        members = roster.read_roster(settings.roster) if settings.roster else []
        self._enrolment = enrol(self.submissions, book, members, classes.everyone_in(self.out))
        self.absent = self._enrolment.absent
        self.notes = self.opened.download.notes + self._enrolment.notes
        self._by_id = {each.id: each for each in self.submissions + self.absent}
        self.versions = {each.id: versions_of(each) for each in self.submissions}

        self.paths = list(settings.overrides)
        self.reader = overrides.Reader(self.rubric, self._by_id)
        home = self.opened.home
        self.history = read_history(home / "results.json") if home else {}

        self._earlier = similarity.read_earlier(settings.earlier, self.out, settings.assignment)
        require_room(self.out, list(self._by_id), ["gradebook.csv"] if book else [])
        self._cache = Cache(self.out, self.rubric, settings.lines)
        self.filled: gradebook.Filled | None = None

    def read_overrides(self) -> list[overrides.OverridesFile]:
        """Return the class's files of decisions, as they are now."""
        return [self.reader.read(path) for path in self.paths]

    def chosen(self, usual: Submission, own: list[Decision]) -> Submission:
        """Return the version that a student's decisions choose, or else the usual one."""
        return self.versions.get(usual.id, {}).get(chosen_program(own), usual)

    def grade_what_counts(
        self,
        submissions: list[Submission],
        decisions: list[Decision],
        progress: Callable[[int], None] = lambda count: None,
    ) -> list[Graded]:
        """Grade the version that each student's decisions choose, or else their best attempt."""
        grouped = by_student(decisions)
        chosen = [self.chosen(each, grouped.get(each.id, [])) for each in submissions]
        newest = self.grade(chosen, progress)
        for index, result in enumerate(newest):
            # Another attempt could not move that mark, and would only reopen the decision.
            if has_a_total_on(result, grouped.get(result.id, []), self.history):
                chosen[index] = replace(chosen[index], other_attempts=[])
        return grade_attempts(
            chosen,
            newest,
            self.settings.attempts,
            self.rubric,
            self.grade,
            lambda attempt: self.late_percent(attempt, grouped.get(attempt.id, [])),
        )

    def late_percent(self, submission: Submission, own: list[Decision]) -> float:
        """Return what lateness takes from one attempt, given its student's decisions."""
        policy = self.settings.late_policy
        return policy.percent_off(submission.student, extension(own), free_days(own))

    def grade(
        self, submissions: list[Submission], progress: Callable[[int], None] = lambda count: None
    ) -> list[Result]:
        """Return fresh results, in order. An absent student's has no points."""
        present = [each for each in submissions if not each.student.absent]
        lines = self.settings.lines
        graded = iter(grade_class(present, self.rubric, self.jobs, progress, self._cache, lines))
        return [self._no_work(s) if s.student.absent else next(graded) for s in submissions]

    def _no_work(self, absent: Submission) -> Result:
        from grader.marking import unmarked  # a run that finds every result kept never needs it

        return unmarked(absent, self.rubric, absent.problem)

    def settle(self, results: list[Result], decisions: list[Decision]) -> list[str]:
        """Apply lateness and the decisions to fresh results, and return notes."""
        absent = [result.id for result in results if result.student.absent]
        with_own_total = {each.id for each in decisions if TOTAL in each.sets}
        grouped = by_student(for_absent(decisions, absent))
        for result in results:
            own = grouped.get(result.id, [])
            result.due = extension(own)
            self._note_the_choice(result, chosen_program(own))
        free = {id: free_days(own) for id, own in grouped.items()}
        notes = apply_lateness(results, self.settings.late_policy, free)
        for result in results:
            note_uploads(result, self._by_id[result.id])
            notes += apply_decisions(result, grouped.get(result.id, []), self.history)
            if result.student.absent and result.override and result.id not in with_own_total:
                self._hold_if_not_surely_absent(result)
        return notes

    def _note_the_choice(self, result: Result, name: str) -> None:
        if not name:
            return
        versions = self.versions.get(result.id, {})
        if name in versions:
            result.doubt = ""
            return
        why = f'"{name}" was chosen, but is not a choice.'
        if versions:
            why += f" Choose from: {'; '.join(versions)}."
        result.unsettled.append(why)

    def _hold_if_not_surely_absent(self, result: Result) -> None:
        """The mark for all who are absent must not fall on someone who has work, or a mark."""
        why = self._enrolment.why_not_surely_absent(result.id, result.score, result.max_score)
        if why:
            result.unsettled.append(f"{why} If they are absent, give them a total of their own.")

    def remember(self) -> list[str]:
        """Save the class's settings, and return a note if another class had to make room."""
        notes = self._make_room()
        classes.remember(self.out, self.opened.identity, self.opened.texts)
        return notes

    def _make_room(self) -> list[str]:
        is_known = classes.find(self.out, self.opened.identity) is not None
        kept = classes.make_room(self.out, self.opened.identity)
        if not kept:
            return []
        if is_known:
            return [f"The report that was in {self.out} is now in {kept}."]
        return [
            f"{self.out} held another class, whose settings were not used. Its report is now in "
            f"{kept}, and comes back when you grade it again. If this is late work for that "
            f"class, grade that class with --add {self.settings.submissions} (make: ADD=)."
        ]

    def publish(self, graded: list[Result], files: list[overrides.OverridesFile]) -> ClassResults:
        """Settle fresh results, add the absent students who have a mark, and write the report."""
        decisions = overrides.together(files)
        everyone = [result for result in graded if not result.student.absent]
        everyone += self.grade(self._absent_with_a_total(decisions))
        notes = self.rubric.notes + unconfined(everyone) + self.notes
        notes += self.settle(everyone, decisions) + self._notes_on(everyone, files)
        results = ClassResults(everyone, notes, None, self._earlier)

        self.filled = self._fill_gradebook(everyone)
        feedback_paths, notes = feedback.for_moodle(everyone, self.filled)
        results.notes += notes
        if self.settings.similar or self.settings.earlier:
            comparison = similarity.compare(everyone, self._earlier)
            results.similar = comparison.pairs
            results.notes += comparison.notes
        extra = {}
        if self.filled:
            results.notes += [f"Gradebook: {note}" for note in self.filled.notes]
            extra["gradebook.csv"] = self.filled.data

        made_room = self._make_room()
        results.notes = made_room + feedback.before_import(everyone, self.filled) + results.notes
        old_gradebook = None if self.filled else classes.keep_gradebook(self.out)
        if old_gradebook:
            results.notes.insert(0, f"This run has no gradebook. The last is in {old_gradebook}.")
        results.moved = moves.since_the_report_in(self.out, everyone)
        overrides_file = self.paths[0] if self.paths else overrides.USUAL_FILE
        write_report(results, self.out, extra, feedback_paths, str(overrides_file))
        classes.remember(self.out, self.opened.identity, self.opened.texts)
        if not made_room:  # the other class's results are in the same cache
            self._cache.prune()
        return results

    def _absent_with_a_total(self, decisions: list[Decision]) -> list[Submission]:
        theirs = for_absent(decisions, [each.id for each in self.absent])
        marked = {each.id for each in theirs if TOTAL in each.sets}
        return [each for each in self.absent if each.id in marked]

    def _notes_on(self, everyone: list[Result], files: list[overrides.OverridesFile]) -> list[str]:
        notes = []
        held = sum(result.needs_review for result in everyone)
        if held:
            notes.append(f"Provisional pages are left out of feedback.zip: {held}.")
        unmarked = len(self._by_id) - len(everyone)
        if unmarked:
            notes.append(
                f"Students who handed nothing in, and have no mark: {unmarked}. Give them one at "
                "the desk, or with the line absent,total,0 in the overrides file."
            )
        download = self.settings.submissions
        notes += self.reader.notes(files)
        return notes + overrides.unused(self.paths, [download.parent, download, self.out, Path()])

    def _fill_gradebook(self, results: list[Result]) -> gradebook.Filled | None:
        if not self.settings.gradebook:
            return None
        marks = []
        for each in results:
            marks.append(
                gradebook.Mark(each.id, each.student, each.score, each.max_score, each.needs_review)
            )
        return gradebook.fill(self.settings.gradebook, marks, self.settings.column)

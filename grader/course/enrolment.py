"""What the gradebook and the roster add to a download: who each student is, and who is absent."""

from dataclasses import dataclass, field

from grader.course import roster as rosters
from grader.course.gradebook import Gradebook, scaled
from grader.course.matching import Match, Person, is_a_groups_name, match_rows
from grader.intake.file_names import printable, unused
from grader.sheets import parse_number
from grader.submission import Identity, Submission

NOTHING_HANDED_IN = "Nothing was handed in."


@dataclass
class Enrolment:
    """The students who handed nothing in, and notes for the instructor."""

    absent: list[Submission] = field(default_factory=list)
    # By id, why one of them may have work after all.
    doubts: dict[str, str] = field(default_factory=dict)
    earlier_marks: dict[str, float] = field(default_factory=dict)  # in the gradebook, by id
    maximum: float = 0  # of the gradebook's column
    notes: list[str] = field(default_factory=list)

    def why_not_surely_absent(self, id: str, score: float, max_score: float) -> str:
        """Return why a mark for all who are absent must not fall on this one unasked, or ""."""
        if id in self.doubts:
            return self.doubts[id]
        earlier = self.earlier_marks.get(id, 0)
        if earlier > round(scaled(score, max_score, self.maximum), 2):
            return f"The gradebook already gives this student {earlier:g}."
        return ""


def enrol(
    submissions: list[Submission],
    book: Gradebook | None,
    roster: list[rosters.Member],
    seen_before: set[str],
) -> Enrolment:
    """Fill in each submission's student, and return those who are enrolled and have none.

    `seen_before` has the ids of those who had work in an earlier download.
    """
    enrolment = Enrolment()
    if roster:
        enrolment.notes += rosters.apply_roster(submissions, roster)
    if book:
        _from_gradebook(submissions, book, enrolment)
    elif roster:
        _from_roster(submissions, roster, enrolment)
    for each in enrolment.absent:
        if each.id in seen_before:
            enrolment.doubts[each.id] = "An earlier download had work from this student."
    drafts = [each.student.name or each.id for each in submissions if each.student.draft]
    if drafts:
        enrolment.notes.append(
            f"Drafts that were never submitted in Moodle are graded too: {', '.join(drafts)}."
        )
    return enrolment


def _from_gradebook(submissions: list[Submission], book: Gradebook, enrolment: Enrolment) -> None:
    works = [(each.id, each.student) for each in submissions]
    matches = match_rows(book.system, book.people, works)
    enrolment.maximum = book.maximum
    # Canvas names a group's work for the group, and numbers it for just one member.
    of_groups = any(each.system == "canvas" and is_a_groups_name(each.name) for _, each in works)
    has_work, unmatched = set[int](), []
    for submission, match in zip(submissions, matches, strict=True):
        has_work.update(person.row.line for person in match.people)
        if match.notes:  # such a match is in doubt, and says so when the gradebook is filled
            unmatched.append(submission.id)
        elif match.people:
            _identify(submission.student, match)
    taken = {each.id.casefold() for each in submissions}
    for person in book.people:
        if person.row.line in has_work or not person.key or book.is_excused(person):
            continue
        student = Identity(printable(person.name), email=person.email, section=person.section)
        student.system_id = person.key
        student.also_known_as(*person.logins)
        id = _add_absent(enrolment, printable(person.key.removeprefix("#")), student, taken)
        enrolment.earlier_marks[id] = parse_number(book.cell_of(person)) or 0
        if person.hand_in.submitted:
            enrolment.doubts[id] = "The worksheet shows work that is not in the download."
        elif unmatched:
            enrolment.doubts[id] = _may_be_theirs(unmatched)
        elif of_groups:
            enrolment.doubts[id] = "This student may be in a group that handed work in."


def _identify(student: Identity, match: Match) -> None:
    first = match.people[0]
    student.section = first.section or student.section
    if student.system == "moodle":  # its name may be a group's, which finds the group's rows
        _take_hand_in(student, first)
    elif first.name:
        former = student.name
        student.name = printable(" and ".join(person.name for person in match.people))
        student.also_known_as(former)
    for person in match.people:
        student.also_known_as(person.name, person.email, *person.logins)


def _take_hand_in(student: Identity, person: Person) -> None:
    hand_in = person.hand_in
    student.submitted = student.submitted or hand_in.submitted
    student.late_seconds = hand_in.late_seconds
    student.extended_to = hand_in.extended_to
    student.draft = hand_in.draft


def _from_roster(
    submissions: list[Submission], roster: list[rosters.Member], enrolment: Enrolment
) -> None:
    seen = {member for each in submissions for member in each.student.members}
    unmatched = [each.id for each in submissions if not each.student.members]
    start = rosters.assignment_of(submissions, roster)
    taken = {each.id.casefold() for each in submissions}
    for member in roster:
        if member.identifier in seen:
            continue
        seen.add(member.identifier)
        name = member.name or member.identifier
        student = Identity(name, email=member.email, section=member.section)
        student.also_known_as(member.identifier, member.handle)
        clone = start + member.handle if member.handle else member.identifier
        id = _add_absent(enrolment, clone, student, taken)
        if unmatched:
            enrolment.doubts[id] = _may_be_theirs(unmatched)


def _add_absent(enrolment: Enrolment, id: str, student: Identity, taken: set[str]) -> str:
    id = unused(id, "", taken)
    taken.add(id.casefold())
    student.absent = True
    enrolment.absent.append(
        Submission(id, student, notes=[NOTHING_HANDED_IN], problem=NOTHING_HANDED_IN)
    )
    return id


def _may_be_theirs(unmatched: list[str]) -> str:
    return f"Work that was matched to nobody may be this student's: {', '.join(unmatched[:5])}."

"""Finds the rows of a gradebook that a piece of work belongs to."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from grader.course.worksheet import HandIn
from grader.intake.file_names import kind_of_file, stem_and_suffix
from grader.sheets import Row
from grader.submission import Identity

_Clue = tuple[str, str]
_GROUP = re.compile(r"(?i)(?<![a-z])(?:team|groupe?|grupo|gruppe|groep|[eé]quip[eo]|pair)(?![a-z])")


@dataclass(frozen=True)
class Person:
    """One student's row."""

    row: Row
    name: str
    key: str  # the id that the same system's download gives
    school_ids: list[str]  # those that other systems may know too
    group: str = ""  # in Moodle's Group column
    # In another language, that column is known only by lying between the name and the grade.
    possible_groups: list[str] = field(default_factory=list)
    email: str = ""
    logins: list[str] = field(default_factory=list)  # and student numbers
    section: str = ""
    hand_in: HandIn = HandIn()


@dataclass
class Match:
    """Whom one piece of work is for."""

    people: list[Person] = field(default_factory=list)
    by_group: bool = False
    notes: list[str] = field(default_factory=list)


def match_rows(system: str, people: list[Person], works: list[tuple[str, Identity]]) -> list[Match]:
    """A match for each work, given by its id. A row that two works claim goes to neither."""
    rows = _Rows(system, people, [student for _, student in works])
    matches = [rows.find(id, student) for id, student in works]
    taken = [person for each in matches for person in each.people]
    for place, (id, student) in enumerate(works):
        if not matches[place].people and kind_of_file(id):  # only `name.pdf` was handed in
            by_stem = rows.find(stem_and_suffix(id)[0], student)
            if by_stem.people and by_stem.people[0] not in taken:
                matches[place] = by_stem
    claims = Counter(person.row.line for each in matches for person in each.people)
    for each in matches:
        if any(claims[person.row.line] > 1 for person in each.people):
            each.people = [person for person in each.people if claims[person.row.line] == 1]
            each.notes.append("shares a name or id with someone else, so the mark was not entered.")
    return matches


def is_a_groups_name(name: str) -> bool:
    """Whether a name is like "Team 3"."""
    return bool(_GROUP.search(name))


def named_like_groups(students: list[Identity]) -> bool:
    """Whether a Moodle download seems to be of groups, whose ids are not participants'."""
    moodle = [student for student in students if student.system == "moodle"]
    like = sum(is_a_groups_name(each.name) or not each.system_id for each in moodle)
    return bool(like) and 2 * like >= len(moodle)


class _Rows:
    def __init__(self, system: str, people: list[Person], students: list[Identity]) -> None:
        self.system = system
        self.index: dict[_Clue, list[Person]] = defaultdict(list)
        for person in people:
            school_ids = (_id("school", each) for each in person.school_ids)
            groups = map(_group, [person.group] if person.group else person.possible_groups)
            for clue in {_id("key", person.key), _name(person.name), *school_ids, *groups}:
                self.index[clue].append(person)
        self.of_groups = (
            any(person.group for person in people)
            or named_like_groups(students)
            or any(map(self._members, students))
        )

    def find(self, id: str, student: Identity) -> Match:
        members = self._members(student)
        if members:
            return Match(members, by_group=True)
        found = Match()
        for member in dict.fromkeys(student.members or [""]):
            people = self._look_up(self._clues(id, student, member))
            if len(people) != 1:
                why = "shares a name or id with someone else" if people else "not in the gradebook"
                who = f"{member}: " if len(student.members) > 1 else ""
                found.notes.append(f"{who}{why}, so the mark was not entered.")
            elif not self._is_someone_else(student, people[0]):
                found.people += [person for person in people if person not in found.people]
            elif self.of_groups:
                found.notes.append("no row's Group column names it, so the mark was not entered.")
            else:
                found.people += people
                found.notes.append(
                    f"matched by number to {people[0].name}, who has another name. "
                    "Check that the worksheet is this assignment's."
                )
        return found

    def _members(self, student: Identity) -> list[Person]:
        """The rows of the Moodle group that has this name."""
        if student.system != "moodle":
            return []
        members = self._look_up([_group(student.name)])
        own = self._look_up([_id("key", student.system_id)])
        # A marker's column may hold a name that a student has too.
        namesake = own and _name(own[0].name) == _name(student.name) and own[0] not in members
        return [] if namesake else members

    def _is_someone_else(self, student: Identity, person: Person) -> bool:
        """Whether a Moodle number led to a row with another name, as a group's number does."""
        if not (student.system == self.system == "moodle" and student.name):
            return False
        if _name(student.name) == _name(person.row.cell(0).removesuffix(person.key)):
            return False  # in anonymous marking, everyone is called Participant
        ours, theirs = (set(_name(_group(each.name)[1])[1].split()) for each in (student, person))
        if self.of_groups:  # older Moodles name each member's copy <group>-<member>
            return not (theirs and theirs <= ours)
        return bool(theirs) and ours.isdisjoint(theirs)

    def _clues(self, id: str, student: Identity, member: str) -> list[_Clue]:
        """What may find a row, best first. A name serves only where there is no id."""
        if student.absent:
            return [_id("key", student.system_id)]
        if member:
            key = "" if self.system == "moodle" else member  # no roster knows a participant number
            own_name = student.name if len(student.members) == 1 else ""
            return [_id("school", member), _id("key", key), _name(member), _name(own_name)]
        if not student.system:
            return [_id("key", id), _id("school", id), _name(student.name or id)]
        if student.system == self.system != "brightspace":  # its folders' numbers are in no book
            return [_id("key", student.system_id or id)]
        if student.system in ("gradescope", "blackboard") and (student.system_id or student.email):
            return [_id("school", student.system_id), _id("school", student.email)]
        return [_id("school", student.school_id), _name(student.name)]

    def _look_up(self, clues: list[_Clue]) -> list[Person]:
        return next((self.index[clue] for clue in clues if clue[1] and clue in self.index), [])


def _id(kind: str, text: str) -> _Clue:
    """An id without Brightspace's #, or the leading zeros that Excel drops."""
    text = text.removeprefix("#").casefold()
    if text.isdigit():
        text = text.lstrip("0") or "0"
    return kind, text


def _name(text: str) -> _Clue:
    """A name with its words in a fixed order, since systems differ on which comes first."""
    words = re.sub(r"[,._-]", " ", unicodedata.normalize("NFKC", text)).casefold().split()
    return "name", " ".join(sorted(words))


def _group(text: str) -> _Clue:
    """A group's name without what Moodle leaves out of a folder's."""
    text = re.sub(r"""amp;|[&<>"`|':\\/?*]""", "", unicodedata.normalize("NFKC", text))
    return "group", " ".join(text.replace("_", " ").casefold().split())

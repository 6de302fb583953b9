"""What to teach again: the checks that a class failed, and the mistakes behind each."""

import keyword
import re
from dataclasses import dataclass, field

from grader.reports import text
from grader.results import CheckResult, Result
from grader.source.tokens import without_comment
from grader.verdicts import CheckKind, Status

_WORD = re.compile(r"[^\W\d_]{2,}|\d{4,}")  # a part of a name, or an id
BY_HAND = "The points were taken off by hand."  # a marker's own words may name the student


@dataclass
class Example:
    """One student's case, for a lecture. It has no name, no file's name and no screen."""

    message: str
    hands: dict[str, list[str]]
    code: str  # the line that there is evidence against, if any


@dataclass
class Mistake:
    """The students who failed one check in the same way."""

    tag: str  # what the table of marks is filtered by
    cases: list[tuple[Result, CheckResult]] = field(default_factory=list)

    @property
    def example(self) -> Example:
        """The case that shows it best: one whose line is known, and then the shortest."""
        result, check = min(self.cases, key=lambda case: (not case[1].cause, len(case[1].message)))
        if _is_a_markers_finding(check):
            return Example(BY_HAND, {}, "")
        code = ""
        if check.cause:
            line = text.source_line(result.sources, check.cause.file, check.cause.line)
            code = without_comment(line).rstrip()
        message = check.message
        if check.findings and check.kind in (CheckKind.STYLE, CheckKind.DEDUCTION):
            message = check.findings[0].text
        hands = {}
        if check.evidence and check.kind != CheckKind.DEDUCTION:  # any deal shows a typo
            hands = check.evidence.hands
        return Example(_nameless_message(message, result), hands, _nameless(code, result))


@dataclass
class Lesson:
    """One check, over the whole class."""

    check: CheckResult  # anyone's, for its id, title and kind
    points: float = 0  # lost, in all
    mistakes: dict[str, Mistake] = field(default_factory=dict)

    @property
    def students(self) -> int:
        """How many failed it."""
        return sum(len(mistake.cases) for mistake in self.mistakes.values())

    @property
    def commonest(self) -> list[Mistake]:
        """Its mistakes, the commonest first."""
        return sorted(self.mistakes.values(), key=lambda mistake: -len(mistake.cases))


def lessons_of(results: list[Result]) -> list[Lesson]:
    """Return every check and criterion, the one that lost the most points first."""
    lessons: dict[str, Lesson] = {}
    for result in results:
        for check in result.checks:
            lesson = lessons.setdefault(check.id, Lesson(check))
            if check.status == Status.FAILED:
                lesson.points = round(lesson.points + max(0, check.max_score - check.score), 2)
                new = Mistake(f"{check.id}/{len(lesson.mistakes)}")
                mistake = BY_HAND if _is_a_markers_finding(check) else check.mistake
                lesson.mistakes.setdefault(mistake, new).cases.append((result, check))
    return sorted(lessons.values(), key=lambda lesson: (-lesson.points, -lesson.students))


def tags_of(lessons: list[Lesson]) -> dict[str, list[str]]:
    """Return, by student, the tags of the checks that they failed and of their mistakes."""
    tags: dict[str, list[str]] = {}
    for lesson in lessons:
        for mistake in lesson.mistakes.values():
            for result, _ in mistake.cases:
                tags.setdefault(result.id, []).extend([lesson.check.id, mistake.tag])
    return tags


def _is_a_markers_finding(check: CheckResult) -> bool:
    """Tell whether a person failed a check in which the grader itself named no mistake."""
    return bool(check.override) and not check.mistake


def _nameless_message(message: str, result: Result) -> str:
    """A word of the grader's may be a name too, such as King, so only quotes are searched."""
    for file in sorted({result.program, *result.sources} - {""}, key=len, reverse=True):
        message = message.replace(file, "the file")
    return text.QUOTED.sub(lambda quoted: _nameless(quoted[0], result), message)


def _nameless(code: str, result: Result) -> str:
    """Blank a student's name in what they wrote, as in `hand("Ada")` or `ada_total`."""
    student = result.student
    known = " ".join([result.name, student.system_id, *student.aliases])
    names = {word.casefold() for word in _WORD.findall(known)} - set(keyword.kwlist)
    return _WORD.sub(lambda word: "…" if word[0].casefold() in names else word[0], code)

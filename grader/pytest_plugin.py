"""Shows the checks as pytest items: `pytest grader/checks --submission=PATH`.

One bug is charged once, which takes every check. So the first item marks the whole program, each
item reports its own part of that, and `-k` chooses only what is shown.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from grader import intake
from grader.checks import Check, course
from grader.errors import InputError
from grader.grading.lines import find_line
from grader.grading.workers import BACKSTOP_SECONDS
from grader.lab import paths
from grader.reports import text
from grader.results import Result
from grader.rubric import Rubric, read_rubric
from grader.run import grade_here
from grader.verdicts import Status

NO_SUBMISSION = "Say whose work to check: pytest grader/checks --submission=PATH"


@dataclass(frozen=True)
class EveryCheck:
    """In a test file, a value of this class stands for all the checks of a rubric."""

    work: Path
    rubric: Path
    course_checks: Path | None = None


class Grading:
    """The one marking that a run's items share."""

    def __init__(self, checks: EveryCheck) -> None:
        try:
            self.rubric: Rubric = read_rubric(checks.rubric, [checks.work], checks.course_checks)
            self.submission = intake.read_one(checks.work)
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        self.result: Result | None = None
        self._has_begun = False

    def marks(self) -> Result:
        """Mark the program, if no earlier item has."""
        if not self._has_begun:
            self._has_begun = True
            (self.result,) = grade_here([self.submission], self.rubric)
            find_line(self.submission, self.result, self.rubric)
        if not self.result:
            pytest.fail("The grader could not finish: see the first check.", pytrace=False)
        return self.result


GRADING = pytest.StashKey[Grading]()


class CheckItem(pytest.Item):
    """One check, named by its id."""

    def __init__(self, *, check: Check, **options: Any) -> None:
        super().__init__(**options)
        self.check = check
        if self.config.pluginmanager.has_plugin("timeout"):  # a student may have only pytest
            self.add_marker(pytest.mark.timeout(BACKSTOP_SECONDS))

    def runtest(self) -> None:
        """Pass, fail or skip, with the student's feedback. A review is no failure."""
        result = self.config.stash[GRADING].marks()
        found = next((each for each in result.checks if each.id == self.check.id), None)
        if not found:
            pytest.skip("an extension that is not attempted, or a check with no points")
        self.user_properties.append(("points", found.score))
        feedback = text.for_a_log(text.explanation(found, result.sources))
        if found.status == Status.REVIEW:
            pytest.skip(f"Your instructor will review this. {feedback}")
        if found.status != Status.PASSED:
            standing = f"{text.STATUS[found.status]}, {text.points(found)}"
            pytest.fail(f"{feedback}\n{standing}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        """Head a failure with the check's title."""
        return self.path, 0, f"{self.check.id}: {self.check.title}"


class CourseChecks(pytest.File):
    """The course's own checks, which are not in the grader's folder."""

    def collect(self) -> Iterator[CheckItem]:
        """Yield an item for each."""
        for check in _grading(self.config).rubric.checks.values():
            if check.is_the_courses:
                yield _item(self, check)


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add `--submission` and `--rubric`."""
    add = parser.getgroup("blackjack").addoption
    add("--submission", type=Path, metavar="PATH", help="the file, folder or zip to check")
    add("--rubric", type=Path, default=paths.RUBRIC, metavar="FILE", help="your rubric.md")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> CourseChecks | None:
    """Collect the course's checks along with the module that loads them."""
    if file_path.resolve() == Path(course.__file__).resolve():
        return CourseChecks.from_parent(parent, path=file_path)
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(
    collector: pytest.Collector, name: str, obj: object
) -> list[CheckItem] | None:
    """Turn a check's function into its item, and an `EveryCheck` into all of them."""
    if isinstance(obj, EveryCheck):
        collector.config.stash[GRADING] = grading = Grading(obj)
        return [_item(collector, check) for check in grading.rubric.checks.values()]
    if name.startswith("test_") and collector.path.resolve().parent == paths.PACKAGE / "checks":
        checks = _grading(collector.config).rubric.checks.values()
        return [_item(collector, check) for check in checks if check.function is obj]
    return None


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    """End with the mark."""
    grading = config.stash.get(GRADING, None)
    if grading and grading.result:
        result = grading.result
        terminalreporter.section("mark")
        for note in result.notes:
            terminalreporter.line(text.for_a_log(note))
        name = result.program or result.id
        terminalreporter.line(text.for_a_log(f"{name}: {text.score_line(result)}"), bold=True)


def pytest_sessionstart(session: pytest.Session) -> None:
    """Read the work and the rubric, so that a wrong path is one plain error.

    A test file with an `EveryCheck` loads the plugin later than this, and needs no options.
    """
    config = session.config
    work = config.getoption("submission")
    if not work:
        raise pytest.UsageError(NO_SUBMISSION)
    config.stash[GRADING] = Grading(EveryCheck(work, config.getoption("rubric")))


def _grading(config: pytest.Config) -> Grading:
    if GRADING not in config.stash:
        raise pytest.UsageError(NO_SUBMISSION)
    return config.stash[GRADING]


def _item(parent: pytest.Collector, check: Check) -> CheckItem:
    return CheckItem.from_parent(parent, name=check.id, check=check)

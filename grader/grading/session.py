"""Runs the checks on many submissions in one pytest session."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import pytest

from grader.checks import MODULES, all_checks
from grader.course import PACKAGE
from grader.errors import MachineError
from grader.grading.marking import Marking, unmarked
from grader.instructor.rubric import Rubric
from grader.referee.table import Table
from grader.results import Result
from grader.style.work import Work
from grader.subject.student import Student
from grader.submission import Submission

# For one check, behind the host's own limits. A browser has no timer for it.
BACKSTOP_SECONDS = 0 if sys.platform == "emscripten" else 120
# Nothing is printed, cached or rewritten, and no conftest.py or configuration file is read.
UNUSED = """assertion cacheprovider capture debugging doctest faulthandler junitxml legacypath
    logging monkeypatch pastebin recwarn setuponly setupplan skipping stepwise subtests terminal
    terminalprogress threadexception tmpdir unittest unraisableexception warnings""".split()  # noqa: SIM905
CHECKS = PACKAGE / "checks"
MARKING = ContextVar[Marking]("the submission in hand")


# The session's fixtures end with each submission's last check.
@pytest.fixture(scope="session")
def student() -> Student:
    """The student's classes."""
    return MARKING.get().student


@pytest.fixture(scope="session")
def table(student: Student) -> Table:
    """The student's game."""
    return student.table


@pytest.fixture(scope="session")
def work() -> Work:
    """The student's source."""
    return MARKING.get().work


class Plugin:
    """Goes through the checks once for each submission."""

    def __init__(
        self,
        submissions: Iterable[Submission],
        rubric: Rubric,
        deliver: Callable[[Result], None],
        lines: bool = False,
    ) -> None:
        self.lines = lines
        self.submissions, self.rubric, self.deliver = submissions, rubric, deliver
        self.error: BaseException | None = RuntimeError("pytest could not run the checks")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        """Run every check on every submission."""
        if {*map(_check_id, session.items)} != all_checks().keys():
            raise MachineError("The grader could not load its own checks, so nothing was graded.")
        for submission in self.submissions:
            try:
                result = self._mark(submission, session)
            except MachineError:
                raise
            except Exception as error:
                why = f"The grader could not finish this submission ({error!r:.200})."
                result = unmarked(submission, self.rubric, why, review=True)
            if self.lines:
                from grader.grading.lines import find_line

                find_line(submission, result, self.rubric)
            self.deliver(result)
        self.error = None
        return True

    def _mark(self, submission: Submission, session: pytest.Session) -> Result:
        if not submission.program:
            return unmarked(submission, self.rubric, submission.problem)
        marking = Marking(submission, self.rubric)
        token = MARKING.set(marking)
        try:
            marking.rehearse()
            for item, following in zip(session.items, [*session.items[1:], None], strict=True):
                marking.student.ledger.check = _check_id(item)
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
            return marking.result()
        finally:
            marking.student.host.close()
            MARKING.reset(token)
            vars(sys).pop("last_traceback", None)  # pytest keeps it, and so the whole submission

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> pytest.TestReport:
        """Record how a check ended. Pytest's own report would spend milliseconds on a traceback."""
        error = call.excinfo.value if call.excinfo else None
        if error or call.when == "call":
            MARKING.get().record(error)
        outcome: Any = "failed" if error else "passed"
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, outcome, None, call.when)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        """Keep an error in the grader itself for the caller."""
        self.error = excinfo.value
        return True

    pytest_keyboard_interrupt = pytest_internalerror


def _check_id(item: Any) -> str:
    return f"{item.module.GROUP}.{item.name.removeprefix('test_')}"


def grade(submissions: list[Submission], rubric: Rubric) -> list[Result]:
    """Return the results of some submissions, in their order."""
    results: list[Result] = []
    grade_each(submissions, rubric, results.append)
    return results


def grade_each(
    submissions: Iterable[Submission],
    rubric: Rubric,
    deliver: Callable[[Result], None],
    lines: bool = False,
) -> None:
    """Grade submissions as they come, and deliver each result before taking the next."""
    plugin = Plugin(submissions, rubric, deliver, lines)
    options = [f"-pno:{name}" for name in UNUSED] + ["-ppytest_timeout", "--noconftest"]
    options += ["-c", os.devnull, f"--timeout={BACKSTOP_SECONDS}"]
    options += ["--rootdir", str(CHECKS), "--confcutdir", str(CHECKS)]  # no folder above is read
    paths = [str(CHECKS / f"{module.rpartition('.')[2]}.py") for module in MODULES]
    with _own_settings():
        pytest.main([*options, "--import-mode=importlib", *paths], [plugin, sys.modules[__name__]])
    if plugin.error:
        raise plugin.error


@contextmanager
def _own_settings() -> Iterator[None]:
    """Keep the user's pytest settings and plugins away from the marks."""
    theirs = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("PYTEST_")}
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    try:
        yield
    finally:
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
        os.environ.update(theirs)

"""Runs the checks on many submissions in one pytest session."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import pytest

from grader.checks import MODULES
from grader.course import PACKAGE
from grader.grading.marking import Marking, unmarked
from grader.instructor.rubric import Rubric
from grader.referee.table import Table
from grader.results import Result
from grader.style.work import Work
from grader.subject.student import Student
from grader.submission import Submission
from grader.verdicts import Fault

BACKSTOP_SECONDS = 120  # for one check, behind the host's own limits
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
    if error := student.syntax_error:
        hint = "Look at that line, and at the end of the one before."
        if "indent" in error.text:
            hint = "The lines of a block must start alike. Retype that line's indent with spaces."
        fault = Fault(f"{error.text}.", hint)
        fault.findings = [error]
        raise fault
    return student.table


@pytest.fixture(scope="session")
def work() -> Work:
    """The student's source."""
    return MARKING.get().work


class Plugin:
    """Goes through the checks once for each submission."""

    def __init__(
        self, submissions: Iterable[Submission], rubric: Rubric, deliver: Callable[[Result], None]
    ) -> None:
        self.submissions, self.rubric, self.deliver = submissions, rubric, deliver
        self.error: BaseException | None = RuntimeError("pytest could not run the checks")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        """Run every check on every submission."""
        for submission in self.submissions:
            try:
                result = self._mark(submission, session)
            except Exception as error:
                why = f"The grader could not finish this submission ({error!r:.200})."
                result = unmarked(submission, self.rubric, why, review=True)
            self.deliver(result)
        self.error = None
        return True

    def _mark(self, submission: Submission, session: pytest.Session) -> Result:
        if not submission.program:
            return unmarked(submission, self.rubric, submission.problem)
        marking = Marking(submission, self.rubric)
        token = MARKING.set(marking)
        try:
            for item, following in zip(session.items, [*session.items[1:], None], strict=True):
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
            check_id = f"{item.module.GROUP}.{item.name.removeprefix('test_')}"
            try:
                MARKING.get().record(check_id, error)
            except Exception as own:  # or pytest would hand these fixtures to the next submission
                MARKING.get().record(check_id, own)
        outcome: Any = "failed" if error else "passed"
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, outcome, None, call.when)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        """Keep an error in the grader itself for the caller."""
        self.error = excinfo.value
        return True

    pytest_keyboard_interrupt = pytest_internalerror


def grade(submissions: list[Submission], rubric: Rubric) -> list[Result]:
    """Return the results of some submissions, in their order."""
    results: list[Result] = []
    grade_each(submissions, rubric, results.append)
    return results


def grade_each(
    submissions: Iterable[Submission], rubric: Rubric, deliver: Callable[[Result], None]
) -> None:
    """Grade submissions as they come, and deliver each result before taking the next."""
    plugin = Plugin(submissions, rubric, deliver)
    options = [f"-pno:{name}" for name in UNUSED] + ["-ppytest_timeout", "--noconftest"]
    options += ["-c", os.devnull, "--rootdir", str(CHECKS), f"--timeout={BACKSTOP_SECONDS}"]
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

"""The lab's checks as pytest tests, for your editor's test panel. You need not change this file."""

from pathlib import Path

import check  # type: ignore[import-not-found]

check.use_the_hidden_grader()
pytest_plugins = ["grader.pytest_plugin"]
HERE = Path(__file__).resolve().parent


def every_check() -> object:
    """Return the same checks as `python check.py` runs."""
    from grader.lab import paths
    from grader.pytest_plugin import EveryCheck

    rubric = HERE / "rubric.md"
    return EveryCheck(HERE, rubric if rubric.exists() else paths.RUBRIC, paths.COURSE_CHECKS)


checks = every_check()

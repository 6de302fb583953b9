"""Keeps the import paths of earlier releases working. Each gives the very module that moved."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "grader.marking": "grader.grading.marking",
    "grader.replay": "grader.grading.replay",
    "grader.run": "grader.grading.run",
    "grader.session": "grader.grading.session",
    "grader.workers": "grader.grading.workers",
    "grader.gradebook": "grader.instructor.gradebook",
    "grader.lateness": "grader.instructor.lateness",
    "grader.overrides": "grader.instructor.overrides",
    "grader.rubric": "grader.instructor.rubric",
    "grader.sheets": "grader.instructor.sheets",
    "grader.similarity": "grader.instructor.similarity",
    "grader.referee.questions": "grader.referee.language.questions",
    "grader.referee.reading": "grader.referee.language.reading",
    "grader.referee.scoreline": "grader.referee.language.scoreline",
    "grader.referee.screen": "grader.referee.language.screen",
    "grader.referee.vocabulary": "grader.referee.language.vocabulary",
}


class Aliases:
    """An import hook for the paths in `MOVED`."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Claim an old path."""
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave the placeholder to Python."""

    def exec_module(self, module: ModuleType) -> None:
        """Put the moved module in the placeholder's stead."""
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])

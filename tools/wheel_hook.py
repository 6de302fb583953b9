"""Packs a course's own checks beside its rubric, when a wheel is built from a clone with some."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NAME = "course_checks.py"


class CourseChecks(BuildHookInterface):  # type: ignore[type-arg]
    """pyproject.toml can list only files that every clone has."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Add the file, if there is one."""
        path = Path(self.root, NAME)
        if path.exists():
            build_data["force_include"][str(path)] = f"grader/course_files/{NAME}"

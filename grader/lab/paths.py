"""Where the course's own files are: in the package once installed, beside it in a clone."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_HOME = PACKAGE / "course_files" if (PACKAGE / "course_files").is_dir() else PACKAGE.parent
RUBRIC = _HOME / "rubric.md"
STARTER = _HOME / "starter"
COURSE_CHECKS = _HOME / "course_checks.py"  # there only if the course has checks of its own

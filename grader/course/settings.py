"""A class's settings, and the file that keeps them with its report.

The command line and the file both give them as text, which `parse` alone turns into values.
"""

import math
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from grader.course.lateness import LatePolicy, parse_deadline
from grader.course.versions import Attempts
from grader.errors import InputError
from grader.lab import paths

FILE = "class-settings.txt"
_HEADING = """\
# This class's settings. Each later run of grade or desk with this report uses them.
# To change one, edit its line or give its flag. To clear one, delete its line or give --forget.
# Paths start from this folder.
"""

Texts = dict[str, list[str]]  # each setting's values as written, by the name of its flag


@dataclass(frozen=True)
class Settings:
    """Each field has the name of its flag."""

    submissions: Path = Path()
    add: tuple[Path, ...] = ()  # late work
    rubric: Path = paths.RUBRIC
    overrides: tuple[Path, ...] = ()
    gradebook: Path | None = None
    column: str | None = None
    roster: Path | None = None
    assignment: str = ""
    deadline: datetime | None = None
    timezone: tzinfo | None = None
    late_penalty: float = 0
    grace: float = 0
    late_cap: float = 100
    attempts: Attempts = Attempts.BEST
    lines: bool = True
    similar: bool = False
    earlier: tuple[Path, ...] = ()

    @property
    def late_policy(self) -> LatePolicy:
        """The settings that are about lateness."""
        return LatePolicy(
            self.deadline, self.late_penalty, self.timezone, self.grace, self.late_cap
        )


def _deadline(text: str) -> datetime:
    try:
        return parse_deadline(text)
    except ValueError:
        raise ValueError(f"write {text} as 2027-03-01 or 2027-03-01T17:00") from None


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (LookupError, OSError, ValueError):
        raise ValueError(
            f"there is no time zone {name}. Write it as America/Los_Angeles or UTC"
        ) from None


def _number(text: str, most: float, kind: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= most:
        raise ValueError(f"{text} is not {kind} from 0 to {most:g}")
    return number


def _percent(text: str) -> float:
    return _number(text.removesuffix("%"), 100, "a percentage")


def _minutes(text: str) -> float:
    return _number(text, 100_000, "a number of minutes")


def _attempts(text: str) -> Attempts:
    if text.lower() not in ("best", "last"):
        raise ValueError(f"write best or last, and not {text}")
    return Attempts(text.lower())


def _switch(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise ValueError(f"write yes or no, and not {text}")
    return text.lower() == "yes"


READERS: dict[str, Callable[[str], object]] = {
    "submissions": Path,
    "add": Path,
    "rubric": Path,
    "overrides": Path,
    "gradebook": Path,
    "column": str,
    "roster": Path,
    "assignment": str,
    "deadline": _deadline,
    "timezone": _zone,
    "late-penalty": _percent,
    "grace": _minutes,
    "late-cap": _percent,
    "attempts": _attempts,
    "lines": _switch,
    "similar": _switch,
    "earlier": Path,
}
REPEATABLE = ("add", "overrides", "earlier")


def parse(texts: Texts) -> Settings:
    """Return the settings that some texts give."""
    fields: dict[str, Any] = {}
    for name, written in texts.items():
        try:
            values = tuple(READERS[name](text) for text in written)
        except ValueError as error:
            raise InputError(f"--{name}: {error}.") from None
        fields[name.replace("-", "_")] = values if name in REPEATABLE else values[-1]
    return Settings(**fields)


def changed(saved: Texts, given: Texts, forget: Iterable[str]) -> Texts:
    """Return the saved settings after a run's flags. Only late work adds up."""
    texts = dict(saved)
    for name in forget:
        if name not in READERS:
            raise InputError(f"--forget: there is no {name}. Choose from: {', '.join(READERS)}.")
        texts.pop(name, None)
    earlier_late_work = texts.get("add", [])
    texts.update(given)
    if "add" in given:
        texts["add"] = list(dict.fromkeys(earlier_late_work + given["add"]))
    return {name: texts[name] for name in READERS if name in texts}


def described(saved: Texts, texts: Texts, folder: Path) -> list[str]:
    """Return what a run tells the instructor of the saved settings: those used, and the others."""
    used, lines = [], []
    for name, values in saved.items():
        was = " and ".join(values)
        if name not in texts:
            lines.append(f"Cleared {name}, which was {was}.")
        elif texts[name] != values:
            lines.append(f"Changed {name} from {was} to {' and '.join(texts[name])}.")
        else:
            used.append(f"{name} {was}")
    if used:
        lines.insert(0, f"Using the settings in {folder / FILE}: {'; '.join(used)}.")
    return lines


def require_files(saved: Texts, given: Texts, texts: Texts, folder: Path) -> None:
    """Refuse to go on without a file that the class has used, since marks would move."""
    for name, values in texts.items():
        if READERS[name] is not Path:
            continue
        for text in values:
            remembered = text in saved.get(name, []) and text not in given.get(name, [])
            if remembered and not os.path.exists(text):
                raise InputError(
                    f'Cannot find {text}, which is this class\'s "{name}". '
                    f"Put it back, or change or delete its line in {folder / FILE}."
                )


def path_text(path: Path) -> str:
    """Return the one way in which a run spells a path: from the current folder, if it is inside."""
    return str(_from(Path.cwd().resolve(), _whole(path)))


def read(folder: Path) -> Texts:
    """Return the settings that are saved in a report's folder, if any are."""
    file = folder / FILE
    if not file.is_file():
        return {}
    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise InputError(f"{file} is not in UTF-8. Save it as UTF-8.") from None
    texts: Texts = {}
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.strip().startswith("#"):
            continue
        try:
            _read_line(line, texts, folder)
        except ValueError as error:
            raise InputError(f"{file}, line {number}: {error}.") from None
    return texts


def _read_line(line: str, texts: Texts, folder: Path) -> None:
    name, equals, text = (part.strip() for part in line.partition("="))
    name = name.lower().replace("_", "-")
    if not equals or name not in READERS:
        raise ValueError(f"write name = value, with one of these names: {', '.join(READERS)}")
    if not text:
        return
    if name in texts and name not in REPEATABLE:
        raise ValueError(f"{name} is set twice. Keep one line")
    READERS[name](text)
    if READERS[name] is Path:
        text = path_text(folder / text)
    texts.setdefault(name, []).append(text)


def as_file(texts: Texts, folder: Path) -> bytes:
    """Return the settings as the file in this folder keeps them."""
    lines = [_HEADING]
    for name, values in texts.items():
        for text in values:
            value = _saved_path(Path(text), folder.resolve()) if READERS[name] is Path else text
            lines.append(f"{name} = {value}")
    return "\n".join([*lines, ""]).encode(errors="replace")


def _saved_path(path: Path, folder: Path) -> str:
    """What lies beside the report is found from it, so that a course's folder can be moved."""
    path = _whole(path)
    if path.is_relative_to(folder.parent):
        return Path(os.path.relpath(path, folder)).as_posix()
    return str(path)


def _whole(path: Path) -> Path:
    """A link such as latest.zip keeps its own name, since it may be pointed elsewhere."""
    if path.is_symlink():
        return path.parent.resolve() / path.name
    return path.resolve()


def _from(folder: Path, path: Path) -> Path:
    return path.relative_to(folder) if path.is_relative_to(folder) else path

"""A download, and the part of it that one student handed in at one time."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from grader.intake.clutter import is_litter, without_clutter
from grader.intake.entries import Entry, Folder
from grader.intake.file_names import WORK_ENDINGS, stem_and_suffix
from grader.submission import Identity, Submission

FEEDBACK_PAGE = "feedback.html"
Named = list[tuple[re.Match[str], Entry]]  # the entries whose names fit a course system's pattern


@dataclass
class Upload:
    """What one student handed in at one time, or a part of that."""

    owner: str  # the same for all of one student's uploads, and for nobody else's
    id: str
    student: Identity
    entries: list[Entry]
    notes: list[str] = field(default_factory=list)
    version: int = 0  # orders the attempts where there is no time


@dataclass
class Download:
    """A class's work, and what the instructor should know of how it was read."""

    submissions: list[Submission] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)

    def sift(
        self, entries: list[Entry], keep: Callable[[list[Entry]], list[Entry]] = without_clutter
    ) -> list[Entry]:
        """The entries to keep. The others are noted as passed over."""
        kept = keep(entries)
        names = {entry.name for entry in entries if not is_litter(entry)}
        self.passed_over += sorted(names - {entry.name for entry in kept})
        return kept


def unprefixed(entry: Entry, name: str | None) -> Entry:
    """The entry under the student's own name for it. A folder with none holds their files."""
    if name:
        return replace(entry, name=name)
    return replace(entry, name="") if isinstance(entry, Folder) else entry


def plain_id(name: str) -> str:
    """An entry's name without the ending of a program or an archive."""
    stem, suffix = stem_and_suffix(name)
    return stem if stem and suffix in WORK_ENDINGS else name

"""The part of a download that one student handed in at one time."""

from dataclasses import dataclass, field, replace

from grader.intake.entries import Entry, Folder
from grader.intake.names import stem_and_suffix
from grader.submission import Identity


@dataclass
class Upload:
    owner: str  # the same for all of one student's uploads, and for nobody else's
    id: str
    student: Identity
    entries: list[Entry]
    notes: list[str] = field(default_factory=list)


def unprefixed(entry: Entry, name: str | None) -> Entry:
    """The entry under the student's own name for it. A folder with none holds their files."""
    return replace(entry, name=name or ("" if isinstance(entry, Folder) else entry.name))


def plain_id(name: str) -> str:
    """An entry's name without .py or .zip."""
    stem, suffix = stem_and_suffix(name)
    return stem if stem and suffix in (".py", ".zip") else name

"""What editors, operating systems and the students' kit leave among the work."""

from collections.abc import Iterable

from grader.intake.entries import Entry, Folder, Outside, children_of
from grader.intake.file_names import WORK_ENDINGS, suffix_of

_LITTER = {"__macosx", ".ds_store", "desktop.ini", "thumbs.db"}
_NAMES = {
    *("__pycache__", "node_modules", "site-packages", "venv"),
    *("poetry.lock", "replit.nix"),
    *("handout.md", "readme.md", "readme.txt", "rubric.md"),
}
_TABLES_AND_SETTINGS = {
    *(".csv", ".tsv", ".xls", ".xlsx", ".ods", ".numbers", ".json", ".xml"),
    *(".yml", ".yaml", ".toml", ".ini", ".cfg", ".log"),
}
_ENVIRONMENT = {"bin", "lib", "lib64", "library", "scripts", "share", "tools"}
# A folder of any name that holds one of these signs is an environment or this grader's report,
# unless there is work beside what comes with the sign.
_SIGNS = (
    ({"pyvenv.cfg"}, _ENVIRONMENT),
    ({"conda-meta"}, _ENVIRONMENT),
    ({"index.html", "results.json"}, {"feedback.zip"}),
)


def is_litter(entry: Entry) -> bool:
    """Whether a file manager made it, so that it cannot be anybody's work."""
    return entry.name.lower() in _LITTER or entry.name.startswith("._")


def without_clutter(entries: Iterable[Entry]) -> list[Entry]:
    """The entries that may be somebody's work, in order of name."""
    kept = (entry for entry in entries if not is_clutter(entry))
    return sorted(kept, key=lambda entry: entry.name)


def without_paperwork(entries: Iterable[Entry]) -> list[Entry]:
    """The top of a class without the instructor's own files, such as marks and settings."""
    return [entry for entry in entries if not _is_paperwork(entry)]


def _is_paperwork(entry: Entry) -> bool:
    if isinstance(entry, Folder) or ".ipynb" in entry.name:  # a browser may add .json to that
        return False
    return entry.name == "index.html" or suffix_of(entry.name) in _TABLES_AND_SETTINGS


def is_clutter(entry: Entry) -> bool:
    """Whether an entry is no part of a program."""
    if isinstance(entry, Outside):
        return False
    if entry.name.startswith((".", "~$")) or entry.name.lower() in _NAMES | _LITTER:
        return True
    return isinstance(entry, Folder) and _is_generated(entry)


def _is_generated(folder: Folder) -> bool:
    """Whether a folder is an environment or a report, with no work beside what that brings."""
    inside = children_of(folder)
    names = {child.name for child in inside}
    generated: set[str] = set()
    for signs, brought in _SIGNS:
        if signs <= names:
            generated |= brought
    if not generated:
        return False
    return not _holds_work([child for child in inside if child.name.lower() not in generated])


def _holds_work(entries: list[Entry]) -> bool:
    pending = list(entries)
    while pending:
        entry = pending.pop()
        if entry.name.startswith(".") or entry.name.lower() in _NAMES:
            continue
        if suffix_of(entry.name) in WORK_ENDINGS:
            return True
        pending += children_of(entry)
    return False

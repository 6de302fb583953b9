"""Intake: from a folder, an archive or a course system's download to submissions."""

from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZipFile

from grader.errors import InputError
from grader.intake import limits
from grader.intake.archives import in_tar, in_zip
from grader.intake.entries import READ_ERRORS, Folder, on_disk
from grader.intake.names import printable, stem_and_suffix
from grader.intake.neighbours import named_beside, with_its_imports
from grader.intake.students import download_in
from grader.intake.upload import Download, plain_id, unprefixed
from grader.intake.work import load
from grader.submission import Submission

__all__ = ["Download", "read_class", "read_download", "read_one"]


def read_class(path: Path, skip: Path | None = None) -> list[Submission]:
    """Every student's work in a folder or archive, with the folder `skip` left out."""
    return read_download(path, skip).submissions


def read_download(path: Path, skip: Path | None = None, assignment: str = "") -> Download:
    """As `read_class`, with notes. `assignment` chooses among those of a Teams library."""
    _require(path)
    try:
        download = _read_all(path.resolve(), skip.resolve() if skip else None, assignment)
    except limits.Refused as refusal:
        raise InputError(f"Cannot read the class in {path}. {refusal} Unpack it.") from None
    except READ_ERRORS as error:
        reason = getattr(error, "strerror", None) or "it is not a folder or a whole zip"
        raise InputError(
            f"Cannot read the class in {path}: {reason}. Give a folder of submissions, "
            "or download the zip again."
        ) from error
    if not download.submissions:
        advice = " ".join([*download.notes, "Give each student a file, folder or zip."])
        raise InputError(f"{path} holds no submissions. {advice}")
    return download


def read_one(path: Path) -> Submission:
    """One student's work: a script with what it imports, a notebook, a folder or an archive."""
    _require(path)
    entry = on_disk(path.resolve() if path.is_dir() else path)
    name = entry.name if isinstance(entry, Folder) else plain_id(entry.name)
    submission = Submission(printable(name))
    if path.suffix == ".py" and path.is_file():
        needed, script = with_its_imports(path.absolute())
        data = named_beside(path.absolute(), needed) if script == path.name else []
        if data or needed != [path.absolute()]:
            return load(submission, [*map(on_disk, needed), *data], script)
    return load(submission, [unprefixed(entry, None)])


def _require(path: Path) -> None:
    try:
        path.lstat()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def _read_all(path: Path, skip: Path | None, assignment: str) -> Download:
    entry = on_disk(path, skip)
    if isinstance(entry, Folder):
        return download_in(entry.children(), assignment)
    if not path.is_file():
        raise ValueError(path)
    if stem_and_suffix(path.name)[1] == ".tar":
        with path.open("rb") as stream, TemporaryFile() as spool:
            entries = in_tar(stream, spool, limits.CLASS_TAR_BYTES, limits.CLASS_TAR_ENTRIES)
            return download_in(entries, assignment)
    with ZipFile(path) as archive:
        return download_in(in_zip(archive), assignment)

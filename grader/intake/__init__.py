"""Intake: from a folder, an archive or a course system's download to submissions.

`students` parts a download into each student's uploads, and `attempts` follows those. `contents`
reads the files of one, `scripts` finds the program among them, and `assembly` makes a Submission.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZipFile

from grader.errors import InputError
from grader.intake import limits
from grader.intake.archives import in_tar, in_zip, read_at
from grader.intake.assembly import assemble
from grader.intake.contents import digest_of, gather
from grader.intake.entries import READ_ERRORS, Entry, Folder, on_disk
from grader.intake.file_names import printable, suffix_of
from grader.intake.neighbours import with_neighbours
from grader.intake.students import download_in, for_a_person_if_unread
from grader.intake.upload import Download, plain_id, unprefixed
from grader.submission import HandedIn, Submission

__all__ = ["Download", "content_of", "read_class", "read_download", "read_one"]


def read_class(path: Path, skip: Path | None = None) -> list[Submission]:
    """Every student's work in a folder or archive, with the folder `skip` left out."""
    return read_download(path, skip).submissions


def read_download(path: Path, skip: Path | None = None, assignment: str = "") -> Download:
    """As `read_class`, with notes. `assignment` chooses among those of a Teams library."""
    _require(path)
    if path.is_file() and suffix_of(path.name) in (".py", ".ipynb"):
        return Download([for_a_person_if_unread(read_one(path))])
    try:
        with _open_download(path.resolve(), skip.resolve() if skip else None) as entries:
            download = download_in(entries, assignment)
    except limits.Refused as refusal:
        raise InputError(f"Cannot read the class in {path}. {refusal} Unpack it.") from None
    except READ_ERRORS as error:
        reason = getattr(error, "strerror", None) or "it is not a folder or a whole zip"
        raise InputError(
            f"Cannot read the class in {path}: {reason}. Give a folder of submissions, "
            "a zip of them, or one student's .py file."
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
        entries, script = with_neighbours(path.absolute())
        contents = gather(entries)
        key = contents.key_of(printable(script))
        return assemble(submission, contents, [key] if key else [])
    return assemble(submission, gather([unprefixed(entry, None)]))


def content_of(file: HandedIn) -> bytes:
    """The bytes of a file that was handed in, read again from the download."""
    if not file.can_be_opened:
        raise InputError(f"{file.name} cannot be opened here. Look for it in the download.")
    with suppress(*READ_ERRORS):
        content = read_at(file.address, file.size)
        if digest_of(content) == file.digest:
            return content
    raise InputError(f"{file.name} has changed or moved since the class was read.")


def _require(path: Path) -> None:
    try:
        path.lstat()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


@contextmanager
def _open_download(path: Path, skip: Path | None) -> Iterator[list[Entry]]:
    """The entries at the top of a folder or archive, which can be read inside the `with`."""
    entry = on_disk(path, skip)
    address = (str(path),)
    if isinstance(entry, Folder):
        yield entry.children()
    elif not path.is_file():
        raise ValueError(path)
    elif suffix_of(path.name) == ".tar":
        with path.open("rb") as stream, TemporaryFile() as spool:
            yield in_tar(stream, address, spool, limits.CLASS_TAR_BYTES, limits.CLASS_TAR_ENTRIES)
    else:
        with ZipFile(path) as archive:
            yield in_zip(archive, address)

"""From what a run was asked, and what its report remembers, to one class and its settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader import intake
from grader.course import classes, settings
from grader.course.late_work import add_late_work
from grader.course.overrides import USUAL_FILE
from grader.course.settings import Settings, Texts
from grader.errors import InputError


@dataclass(frozen=True)
class Request:
    """The command line of `grade` or `desk`."""

    out: Path
    given: Texts  # the settings that have a flag in this run
    forget: Sequence[str] = ()
    jobs: int | None = None
    for_desk: bool = False  # it needs an overrides file to write in


@dataclass(frozen=True)
class OpenClass:
    """A class's work, and the settings that this run uses and saves."""

    download: intake.Download
    identity: classes.Class
    home: Path | None  # where its last report is; None for a new class
    texts: Texts
    settings: Settings
    said: list[str]  # of the saved settings


def open_class(request: Request) -> OpenClass:
    """Read the download, find the class's last report, and lay the flags over its settings."""
    out, given = request.out, _with_plain_paths(request.given)
    # Which class it is shows only once the download is read, so the last one's settings start.
    last = settings.read(out)
    likely = settings.changed(last, given, request.forget)
    if "submissions" not in likely:
        raise InputError(f"Say which folder or zip to grade: {out} remembers no class.")
    given["submissions"] = likely["submissions"]
    settings.require_files(last, given, {"submissions": likely["submissions"]}, out)
    first_try = settings.parse(likely)
    download = _read(first_try, out)
    identity = classes.Class(likely["submissions"][0], classes.students_of(download.submissions))

    home = classes.find(out, identity)
    saved = settings.read(home) if home else {}
    texts = settings.changed(saved, given, request.forget)
    said = settings.described(saved, texts, out)
    settings.require_files(saved, given, texts, home or out)
    if "overrides" not in texts and _wants_the_usual_overrides(request):
        texts["overrides"] = [str(USUAL_FILE)]
        said.append(f"Using the decisions in {USUAL_FILE}.")
    chosen = settings.parse(texts)
    if chosen.assignment != first_try.assignment:
        download = _read(chosen, out)
        identity = classes.Class(identity.download, classes.students_of(download.submissions))
    for path in chosen.add:
        add_late_work(download, path, out, chosen.assignment)
    return OpenClass(download, identity, home, texts, chosen, said)


def _with_plain_paths(given: Texts) -> Texts:
    plain = dict(given)
    for name, values in given.items():
        if settings.READERS[name] is Path:
            plain[name] = [settings.path_text(Path(text)) for text in values]
    return plain


def _read(chosen: Settings, out: Path) -> intake.Download:
    if out.resolve() == chosen.submissions.resolve():
        raise InputError("--out is the folder of submissions. Give the report a folder of its own.")
    return intake.read_download(chosen.submissions, out, chosen.assignment)


def _wants_the_usual_overrides(request: Request) -> bool:
    return request.for_desk or (USUAL_FILE.is_file() and "overrides" not in request.forget)

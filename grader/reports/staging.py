"""Puts a report into its folder: all of it or none, and never over someone else's file."""

import json
import os
import re
import shutil
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.errors import InputError

MANIFEST = ".written.json"  # the files that the grader wrote, which are all that it may replace
_STAGING = ".writing-"
_OF_ONE_PROGRAM = "junit.xml"  # only `check` writes it
_ELSEWHERE = "choose another folder with --out."


def require_free(out: Path, new: set[str]) -> set[str]:
    """Return the files of the report that is there, or refuse to write `new` in its place."""
    _require_writable(out)
    listed = _read_manifest(out)
    if listed is None:
        if any(os.path.lexists(out / name) for name in new):
            raise InputError(
                f"{out / MANIFEST} is damaged, so the grader cannot tell which files are its own. "
                f"Move {out} away, or {_ELSEWHERE}"
            )
        return set()
    old = {name for name in listed if os.path.lexists(out / name)}
    if _OF_ONE_PROGRAM in new and holds_a_class(out):
        raise InputError(f"{out} holds a class's report, which this would delete: {_ELSEWHERE}")
    for name in sorted(new - old):
        if os.path.lexists(out / name):
            raise InputError(
                f"{out / name} is in the way, and the grader did not write it. "
                f"Move it, or {_ELSEWHERE}"
            )
    for name in sorted(name for name in old if "/" not in name):
        with _unless_open(out / name):
            os.rename(out / name, out / name)  # Windows refuses this while the file is open
    return old


def _require_writable(out: Path) -> None:
    nearest = next(folder for folder in (out, *out.absolute().parents) if os.path.exists(folder))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest} is not a folder that you can write in: {_ELSEWHERE}")


def holds_a_class(out: Path) -> bool:
    """Tell whether a folder holds the report of a class, and not of one program or of nothing."""
    names = _read_manifest(out) or set()
    return _OF_ONE_PROGRAM not in names and any(os.path.lexists(out / name) for name in names)


def wrote(out: Path, name: str) -> bool:
    """Tell whether a file is part of the report in a folder."""
    return name in (_read_manifest(out) or ())


def move_report(source: Path, target: Path, also: list[str]) -> None:
    """Move a report, and any files named in `also`, to a folder that holds no class."""
    report = require_free(source, set())
    replaced = require_free(target, report)
    names = [name for name in (*sorted(report), *also, MANIFEST) if os.path.lexists(source / name)]
    target.mkdir(parents=True, exist_ok=True)
    with _uninterrupted():
        for name in replaced:
            (target / name).unlink()
        for name in names:
            _put(source / name, target / name)
    for folder in {(source / name).parent for name in names} - {source}:
        with suppress(OSError):  # someone's own file may be in it
            folder.rmdir()


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files then take the place of the report in `out`."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        _sweep(out)
        with tempfile.TemporaryDirectory(
            prefix=f"{_STAGING}{os.getpid()}-", dir=out, ignore_cleanup_errors=True
        ) as folder:
            new = Path(folder, "new")
            new.mkdir()
            yield new
            _move_in(new, Path(folder, "old"), out)
    except OSError as error:
        raise InputError(f"Cannot write the report in {out}: {error}.") from error


def _sweep(out: Path) -> None:
    """Remove what runs that were killed have left."""
    try:
        from psutil import pid_exists
    except ImportError:  # in the kit, which cannot tell such a run from one that is still writing
        return
    for folder in out.glob(f"{_STAGING}*"):
        owner = re.match(r"(\d{1,9})-", folder.name.removeprefix(_STAGING))
        if not owner or int(owner[1]) == os.getpid() or not pid_exists(int(owner[1])):
            shutil.rmtree(folder, ignore_errors=True)


def _move_in(staging: Path, backup: Path, out: Path) -> None:
    """Replace the old report with the staged one, and put the old one back if that fails."""
    new = {p.relative_to(staging).as_posix() for p in staging.rglob("*") if p.is_file()}
    old = require_free(out, new)
    for name in old:
        (backup / name).parent.mkdir(parents=True, exist_ok=True)
        with _unless_open(out / name):
            shutil.copy2(out / name, backup / name, follow_symlinks=False)
    changed = []
    with _uninterrupted():
        _write_manifest(out, old | new, staging)
        try:
            for name in sorted(old | new):
                with _unless_open(out / name):
                    _put(staging / name, out / name)
                changed.append(name)
        except (InputError, OSError):
            for name in changed:
                _put(backup / name, out / name)
            _write_manifest(out, old, staging)
            raise
        _write_manifest(out, new, staging)


def _put(source: Path, target: Path) -> None:
    """Move a file to the target, or remove the target where there is no such file."""
    if os.path.lexists(source):
        target.parent.mkdir(exist_ok=True)
        os.replace(source, target)
    else:
        target.unlink(missing_ok=True)


def _read_manifest(out: Path) -> set[str] | None:
    """The names in the manifest, or None when it is damaged."""
    if not os.path.lexists(out / MANIFEST):
        return set()
    with suppress(OSError, ValueError, TypeError, RuntimeError):
        names = json.loads((out / MANIFEST).read_bytes())
        if isinstance(names, list):
            inside = (n for n in names if _is_inside(out, n))
            return {name for name in inside if not (out / name).is_dir()}
    return None


def _is_inside(out: Path, name: str) -> bool:
    plain = not Path(name).anchor and ".." not in Path(name).parts and name != MANIFEST
    return plain and (out / name).resolve().is_relative_to(out.resolve())


def _write_manifest(out: Path, names: set[str], staging: Path) -> None:
    (staging / MANIFEST).write_text(json.dumps(sorted(names), indent=0), encoding="ascii")
    os.replace(staging / MANIFEST, out / MANIFEST)


@contextmanager
def _unless_open(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise InputError(
            f"Cannot replace {path}. If it is open in Excel or another program, close it and "
            "run this again. The earlier report is as it was."
        ) from error


@contextmanager
def _uninterrupted() -> Iterator[None]:
    before = {s: signal.signal(s, signal.SIG_IGN) for s in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

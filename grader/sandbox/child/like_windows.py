"""What works on a student's Windows machine works when graded: its paths, text and sounds."""

import builtins
import codecs
import io
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

_listdir, _lstat, _open = os.listdir, os.lstat, open


def install() -> None:
    """Find files in any letter case and with either slash, read cp1252, and play no sound."""
    codecs.register_error("cp1252", _as_cp1252)
    vars(builtins).update(open=_open_text)
    vars(io).update(open=_open_text)
    vars(os).update(stat=_finding(os.stat), listdir=_finding(_listdir))
    silent = sys.modules["winsound"] = ModuleType("winsound")
    vars(silent).update(dict.fromkeys(["Beep", "MessageBeep", "PlaySound"], lambda *_, **__: None))
    flags = "SND_ALIAS SND_ASYNC SND_FILENAME SND_LOOP SND_NODEFAULT SND_PURGE MB_OK MB_ICONHAND"
    flags += " MB_ICONASTERISK MB_ICONEXCLAMATION MB_ICONQUESTION"
    vars(silent).update(dict.fromkeys(flags.split(), 0))


def _as_cp1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def _open_text(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    *more: Any,
    **options: Any,
) -> Any:
    if mode in ("r", "rt") and encoding in (None, "locale"):
        errors = errors or "cp1252"
    return _open(_found(file), mode, buffering, encoding, errors, *more, **options)


def _finding(real: Callable[..., Any]) -> Callable[..., Any]:
    return lambda path=".", **options: real(_found(path), **options)


def _found(path: Any) -> Any:
    """Return the path that Windows would take this one for."""
    if not isinstance(path, str | os.PathLike) or _exists(path):
        return path
    folder, name = os.path.split(os.fsdecode(path).replace("\\", "/"))
    if not name:
        return path
    folder = _found(folder) if folder else ""
    try:
        twins = sorted(each for each in _listdir(folder or ".") if each.lower() == name.lower())
    except OSError:
        twins = []
    return os.path.join(folder, twins[0] if twins else name)


def _exists(path: Any) -> bool:
    try:
        return bool(_lstat(path))
    except OSError:
        return False

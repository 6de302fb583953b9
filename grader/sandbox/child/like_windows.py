"""What works on a student's Windows machine works when graded: its paths, text and sounds."""

import builtins
import codecs
import io
import operator
import os
import sys
from types import ModuleType
from typing import Any

from grader.sandbox.child.replacing import replace

_listdir, _lstat, _stat, _open = os.listdir, os.lstat, os.stat, open
SOUND_FLAGS = """
    SND_ALIAS SND_APPLICATION SND_ASYNC SND_FILENAME SND_LOOP SND_MEMORY SND_NODEFAULT SND_NOSTOP
    SND_NOWAIT SND_PURGE SND_SENTRY SND_SYNC SND_SYSTEM MB_OK MB_ICONASTERISK MB_ICONERROR
    MB_ICONEXCLAMATION MB_ICONHAND MB_ICONINFORMATION MB_ICONQUESTION MB_ICONSTOP MB_ICONWARNING
"""


def install() -> None:
    """Find files in any letter case and with either slash, read cp1252, and play no sound."""
    codecs.register_error("cp1252", _as_cp1252)
    replace(builtins, "open", _open_text)
    vars(io).update(open=builtins.open)
    replace(os, "stat", lambda path, **options: _stat(_found(path), **options))
    replace(os, "listdir", lambda path=None: _listdir(_found(path)))
    winsound = ModuleType("winsound")
    vars(winsound).update(dict.fromkeys(SOUND_FLAGS.split(), 0))
    vars(winsound).update(Beep=Beep, MessageBeep=MessageBeep, PlaySound=PlaySound)
    sys.modules["winsound"] = winsound


def Beep(frequency: int, duration: int) -> None:  # noqa: N802
    """Be `winsound.Beep`, in silence."""
    operator.index(duration)
    if not 37 <= operator.index(frequency) <= 32767:
        raise ValueError("frequency must be in 37 thru 32767")


def MessageBeep(type: int = 0) -> None:  # noqa: N802
    """Be `winsound.MessageBeep`, in silence."""
    operator.index(type)


def PlaySound(sound: object, flags: int) -> None:  # noqa: N802
    """Be `winsound.PlaySound`, in silence."""
    operator.index(flags)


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
    except (OSError, ValueError):
        twins = []
    return os.path.join(folder, twins[0] if twins else name)


def _exists(path: Any) -> bool:
    try:
        return bool(_lstat(path))
    except (OSError, ValueError):
        return False

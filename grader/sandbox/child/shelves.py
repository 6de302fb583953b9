"""Lets a game save its score with `shelve`, which asks for things that the kernel refuses."""

import operator
import os
import sys
from functools import partial
from typing import Any

from grader.sandbox.child.replacing import replace

USUAL_MASK = 0o022
_chmod = os.chmod


def install(folder: str) -> None:
    """Leave the permissions in the program's folder as they are, and say nothing of it."""
    # These lock their files. Windows has neither, and `shelve` then uses Python's own database.
    missing: dict[str, Any] = dict.fromkeys(["dbm.gnu", "dbm.ndbm"])
    sys.modules.update(missing)
    replace(os, "umask", _umask)
    replace(os, "chmod", partial(_chmod_unless_in, os.path.realpath(folder)))


def _umask(mask: int, /) -> int:
    operator.index(mask)
    return USUAL_MASK


def _chmod_unless_in(folder: str, path: Any, mode: int, **options: Any) -> None:
    """The kernel's filter cannot tell one file from another, so it must go on refusing `chmod`."""
    is_named = isinstance(path, str | bytes | os.PathLike)
    if is_named and os.path.realpath(os.fsdecode(path)).startswith(folder + os.sep):
        operator.index(mode)
        os.stat(path, **options)  # to be refused if there is no such file
    else:
        _chmod(path, mode, **options)

"""Makes a run quick and repeatable: seeded chance, a made-up clock, no pauses, no windows."""

import builtins
import locale
import os
import random
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any, NoReturn

from grader.sandbox.child import clock, like_windows
from grader.sandbox.child.stop import Stop

_seed = random.seed
_LIBRARIES = "builtins datetime math os random string time"
_as_installed: list[tuple[dict[str, Any], dict[str, Any]]] = []


def restore() -> None:
    """Undo what a run did to the libraries, such as `random.seed = 42`."""
    sys.setrecursionlimit(1000)
    for names, installed in _as_installed:
        if names != installed:
            for added in names.keys() - installed.keys():
                del names[added]
            names.update(installed)


def reseed(seed: int) -> None:
    """Make all that follows a function of `seed`."""
    clock.reset(seed)
    _seed(seed)


def install() -> None:
    """Replace the parts of the standard library that wait, vary or leave the console."""
    real_seed, real_sleep, shared = random.Random.seed, time.sleep, random.seed.__self__  # type: ignore[attr-defined]

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(self, shared.getrandbits(64) if a is None else a, version)

    def sleep(seconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            real_sleep(seconds)

    random.Random.seed = seed  # type: ignore[method-assign]
    vars(random).update(seed=shared.seed, _urandom=shared.randbytes)
    vars(time).update(sleep=sleep)
    clock.install()
    vars(builtins).update(exit=_exit, quit=_exit)
    vars(os).update(urandom=shared.randbytes, _exit=_stop_with("exit"), system=lambda command: 0)
    vars(os).update(get_terminal_size=lambda fd=1: os.terminal_size((80, 24)))
    # Which locales exist depends on the machine.
    vars(locale).update(
        setlocale=lambda *args: "C", currency=lambda value, *_, **__: f"${value:.2f}"
    )
    for name in ("run", "call", "check_call"):
        setattr(subprocess, name, _unless_clearing(getattr(subprocess, name)))
    like_windows.install()
    _as_installed[:] = [(vars(m), {**vars(m)}) for m in map(import_module, _LIBRARIES.split())]


def refuse_windows() -> None:
    """Let tkinter be imported, but stop a program when it opens a window."""
    import _tkinter

    vars(_tkinter).update(create=_stop_with("window"))


def _exit(code: object = None) -> NoReturn:
    sys.exit(0)


def _stop_with(kind: str) -> Callable[..., NoReturn]:
    def stop(*args: object) -> NoReturn:
        raise Stop(kind)

    return stop


def _unless_clearing(real: Callable[..., object]) -> Callable[..., object]:
    def run(args: Any, *more: object, **options: object) -> object:
        words = args.split() if isinstance(args, str) else args
        if {"cls", "clear", "reset", "color", "chcp", ""} & set(words or [""]):
            return subprocess.CompletedProcess(args, 0)
        return real(args, *more, **options)

    return run

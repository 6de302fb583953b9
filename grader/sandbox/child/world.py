"""The computer that student code sees: the same on every machine, with no pauses or windows.

Whatever is replaced takes the arguments that the real one takes, and refuses the others in
Python's own words.
"""

import locale
import operator
import os
import site
import subprocess
import sys
from importlib import import_module
from inspect import signature
from typing import Any, NoReturn

from grader.sandbox.child import clock, like_windows, seeded, shelves
from grader.sandbox.child.replacing import replace
from grader.sandbox.child.stop import Stop
from grader.sandbox.run_error import ErrorKind

USER = "student"
# Commands that only change how the console looks. An empty one turns on colours in Windows.
CONSOLE_COMMANDS = {"cls", "clear", "reset", "color", "chcp", ""}
# Which locales exist depends on the machine, so every program gets American numbers and money.
AMERICAN = {
    "decimal_point": ".",
    "thousands_sep": ",",
    "grouping": [3, 3, 0],
    "currency_symbol": "$",
    "int_curr_symbol": "USD ",
    "mon_decimal_point": ".",
    "mon_thousands_sep": ",",
    "mon_grouping": [3, 3, 0],
    "frac_digits": 2,
    "int_frac_digits": 2,
    "positive_sign": "",
    "negative_sign": "-",
    "p_cs_precedes": 1,
    "n_cs_precedes": 1,
    "p_sep_by_space": 0,
    "n_sep_by_space": 0,
    "p_sign_posn": 1,
    "n_sign_posn": 1,
}
_RESTORED = ("builtins", "datetime", "math", "os", "random", "string", "time")
_as_installed: list[tuple[dict[str, Any], dict[str, Any]]] = []
_setlocale, _run, _call = locale.setlocale, subprocess.run, subprocess.call
_POPEN_OPTIONS = set(signature(subprocess.Popen).parameters)


def install(folder: str) -> None:
    """Replace the parts of the standard library that wait, vary or leave the console."""
    seeded.install()
    clock.install()
    like_windows.install()
    shelves.install(folder)
    # The sandbox's Python starts without `site`, which gives `exit`, `quit`, `credits` and `help`.
    site.setquit()
    site.setcopyright()
    site.sethelper()
    _log_in()
    replace(os, "_exit", _exit)
    replace(os, "system", _system)
    replace(os, "get_terminal_size", _terminal_size)
    replace(locale, "setlocale", _any_locale)
    replace(locale, "localeconv", lambda: dict(AMERICAN))
    replace(subprocess, "run", _run_unless_for_the_console)
    replace(subprocess, "call", _call_unless_for_the_console)  # `check_call` calls it
    libraries = [vars(import_module(name)) for name in _RESTORED]
    _as_installed[:] = [(names, names.copy()) for names in libraries]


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
    seeded.reseed(seed)


def refuse_windows() -> None:
    """Let tkinter be imported, but stop a program when it opens a window."""
    import _tkinter

    vars(_tkinter).update(create=_open_a_window)


def _open_a_window(*args: object) -> NoReturn:
    raise Stop(ErrorKind.WINDOW)


def _log_in() -> None:
    """Give the program a user, whose home is the program's own folder."""
    for name in ("USER", "USERNAME", "LOGNAME"):
        os.environ[name] = USER
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP"):
        os.environ[name] = os.getcwd()
    os.environ.update(COMPUTERNAME="computer", LANG="C.UTF-8", PATH=os.defpath, TERM="xterm")
    replace(os, "getlogin", lambda: USER)


def _exit(status: int) -> NoReturn:
    operator.index(status)
    raise Stop(ErrorKind.EXIT)


def _system(command: str) -> int:
    os.fspath(command)
    return 0


def _terminal_size(fd: int = 1, /) -> os.terminal_size:
    operator.index(fd)
    return os.terminal_size((80, 24))


def _any_locale(category: int, locale: Any = None) -> str:
    _setlocale(category)  # which only asks, and refuses what is no category
    if locale and not isinstance(locale, str | tuple | list):
        _setlocale(category, locale)  # to be refused
    return "C"


def _run_unless_for_the_console(*args: Any, **options: Any) -> Any:
    own = {"input", "capture_output", "timeout", "check"}
    if not _is_for_the_console(args, options, own):
        return _run(*args, **options)
    nothing: Any = None
    if options.get("capture_output") or options.get("stdout") == subprocess.PIPE:
        nothing = "" if options.get("text") or options.get("encoding") else b""
    return subprocess.CompletedProcess(args[0] if args else options["args"], 0, nothing, nothing)


def _call_unless_for_the_console(*args: Any, **options: Any) -> int:
    return 0 if _is_for_the_console(args, options, {"timeout"}) else _call(*args, **options)


def _is_for_the_console(args: tuple[Any, ...], options: dict[str, Any], own: set[str]) -> bool:
    """Tell whether a call is a sound one such as `subprocess.run("cls", shell=True)`."""
    if len(args) > 1 or not options.keys() <= _POPEN_OPTIONS | own:
        return False
    command = args[0] if args else options.get("args")
    if isinstance(command, str):
        command = command.split() or [""]
    return isinstance(command, list | tuple) and any(word in CONSOLE_COMMANDS for word in command)

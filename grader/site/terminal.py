"""Run: plays one file as `python FILE` would, in a Python that is used once and thrown away.

It uses nothing of the grader. worker.js has laid out the student's files and joined `print` to
the page's terminal. This adds what a browser lacks: a keyboard, `clear`, and the end of a process.
"""

import atexit
import contextlib
import gc
import getpass
import io
import json
import os
import runpy
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"
NOT_FOUND = 127  # a shell's status for a command that it lacks
WINDOWS = {"tkinter", "_tkinter", "turtle", "pygame"}
BUFFERED = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
Reply = dict[str, Any]


class Keyboard(io.RawIOBase):
    """Standard input. `read_line` waits for a line, and returns None for Ctrl+C or Stop."""

    def __init__(self, read_line: Callable[[], str | None]) -> None:
        self.read_line = read_line
        self.unread = b""

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self.unread:
            _flush_files()  # the answer may never come
            line = self.read_line()
            if line is None:
                signal.raise_signal(signal.SIGINT)  # which as a rule raises KeyboardInterrupt
            else:
                self.unread = f"{line}\n".encode(errors="replace")
        count = min(len(buffer), len(self.unread))
        buffer[:count] = self.unread[:count]
        self.unread = self.unread[count:]
        return count


def answer(request: str, page: Any) -> str:
    """Run the program that a request names, and return how it ended. Both are JSON."""
    given = json.loads(request)
    folder = Path(given["folder"])
    program = folder / given["program"]
    _be_a_terminal(page, os.terminal_size(given["size"]))
    os.chdir(folder)
    _import_from(program.parent)
    sys.argv = [given["program"]]
    reply: Reply = {"ending": "Your program has ended."}
    try:
        runpy.run_path(str(program), run_name="__main__")
    except SystemExit as leaving:
        if not isinstance(leaving.code, int | None):
            _report(f"{leaving.code}\n")
    except KeyboardInterrupt:
        reply = {"ending": "Stopped."}
    except BaseException as error:
        reply = _crashed(error, f"{folder}/")
    _end_the_process()
    return json.dumps(reply)


def _be_a_terminal(page: Any, size: os.terminal_size) -> None:
    real_sleep = time.sleep

    def sleep(seconds: float) -> None:
        _flush_files()  # Stop may come during the pause
        page.save_files()
        real_sleep(seconds)

    keyboard = io.TextIOWrapper(io.BufferedReader(Keyboard(page.read_line)), encoding="utf-8")
    vars(sys).update(stdin=keyboard, __stdin__=keyboard)
    vars(time).update(sleep=sleep)
    vars(getpass).update(getpass=lambda prompt="Password: ", stream=None: input(prompt))
    vars(os).update(system=_shell, get_terminal_size=lambda fd=1: size)
    vars(subprocess).update(
        call=_shell,
        run=lambda args, **options: subprocess.CompletedProcess(args, _shell(args)),
    )
    os.environ["TERM"] = "xterm-256color"


def _shell(command: str | list[str], **options: object) -> int:
    """Do `os.system("cls")` or `subprocess.run(["clear"])`. A browser has no other programs."""
    words = command.split() if isinstance(command, str) else command
    if "clear" in words or "cls" in words:
        print(CLEAR_SCREEN, end="", flush=True)
    elif words:  # `os.system("")` is how a game turns colours on in Windows
        _report(f"{words[0]}: there is no such command in a browser\n")
        return NOT_FOUND
    return 0


def _import_from(folder: Path) -> None:
    """Put the student's modules first, even a `random.py` that hides one already imported."""
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    for path in folder.glob("*.py"):
        if path.stem not in sys.builtin_module_names:
            sys.modules.pop(path.stem, None)


def _crashed(error: BaseException, folder: str) -> Reply:
    """Print Python's own account of a crash, with only the student's calls, and find its line."""
    sys.path[:] = sys.path[1:]  # `traceback` imports as it goes, and must not get their modules
    crash = traceback.TracebackException.from_exception(error)
    _keep_own_calls(crash, folder)
    _report("".join(crash.format()).replace(folder, ""))
    places = [(frame.filename, frame.lineno) for frame in crash.stack]
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(folder):
        places.append((str(error.filename), error.lineno))
    lines = []
    if places and places[-1][1]:
        file, line = places[-1]
        words = list(crash.format_exception_only())[-1].strip().replace(folder, "")
        lines.append({"file": file.removeprefix(folder), "line": line, "text": words})
    return {"ending": _in_short(error), "failed": True, "lines": lines}


def _keep_own_calls(crash: traceback.TracebackException, folder: str) -> None:
    crash.stack[:] = [frame for frame in crash.stack if frame.filename.startswith(folder)]
    for earlier in (crash.__cause__, crash.__context__):
        if earlier:
            _keep_own_calls(earlier, folder)


def _in_short(error: BaseException) -> str:
    """Say how the program ended, and say so if the browser is to blame."""
    if isinstance(error, ImportError) and error.name in WINDOWS:
        return "Your program opens a window, which Python in a browser cannot do."
    if isinstance(error, RuntimeError) and str(error) == "can't start new thread":
        return "Your program uses threads, which Python in a browser does not have."
    if isinstance(error, SyntaxError):
        return "Python cannot read your program."
    return "Your program stopped with an error."


def _report(text: str) -> None:
    """Write to the terminal, even if the program has closed or replaced `sys.stderr`."""
    with contextlib.suppress(AttributeError, OSError, ValueError):
        sys.stdout.flush()
    os.write(2, text.encode(errors="replace"))


def _end_the_process() -> None:
    """Do what Python does as it exits, which saves a file that was never closed."""
    atexit._run_exitfuncs()
    _flush_files()


def _flush_files() -> None:
    """Write out what Python is holding back for the screen and for each open file."""
    for each in gc.get_objects():
        if type(each) in BUFFERED:
            with contextlib.suppress(OSError, ValueError):
                each.flush()

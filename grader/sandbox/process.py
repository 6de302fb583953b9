"""Starts and ends sandbox processes."""

import atexit
import os
import socket
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import IO, Any

from grader.lab.paths import PACKAGE

MEASURES = bool(find_spec("psutil"))  # the kit and the site do without it
FORKS = sys.platform == "linux"
PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # what Python needs in order to start
_launched: list[tuple[socket.socket, "subprocess.Popen[bytes]"]] = []  # at most one


def _spawn(entry: str, **streams: Any) -> "subprocess.Popen[bytes]":
    """Start a Python that sees the installed packages, and not the grader's environment."""
    packages = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    code = (
        f"import sys; visible = sys.path[1:] + {packages!a};"
        f"sys.path[:] = visible + {[str(PACKAGE.parent), *filter(os.path.isabs, sys.path)]!a};"
        f"from grader.sandbox.child import start; sys.dont_write_bytecode = True;"
        f"start.{entry}(visible)"
    )
    environment = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    environment.update(PYTHONHASHSEED="0", MALLOC_ARENA_MAX="1", OPENBLAS_NUM_THREADS="1")
    return subprocess.Popen(
        [sys.executable, "-S", "-X", "utf8", "-c", code],
        env=environment,
        cwd=PACKAGE / "sandbox" / "child",
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        **streams,
    )


def _launcher() -> socket.socket:
    if not _launched:
        ours, theirs = socket.socketpair()
        with theirs:
            child = _spawn("launcher", stdin=theirs, stdout=subprocess.DEVNULL)
        _launched.append((ours, child))
    return _launched[0][0]


@atexit.register
def shut_down() -> None:
    """End the launcher, and wait until it is gone. A later sandbox gets another."""
    if _launched:
        ours, child = _launched.pop()
        ours.close()
        child.wait()  # at once in a fork, whose child it is not


def warm_up() -> None:
    """Let the launcher do its imports while this process does its own."""
    if FORKS:
        _launcher()


def kill_descendants(pid: int) -> None:
    """Kill every process below `pid`, and wait until they are gone."""
    if not MEASURES:
        return
    import psutil

    with suppress(psutil.Error):
        doomed = psutil.Process(pid).children(recursive=True)
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(doomed, timeout=0.5)


class SandboxProcess:
    """The pipes to one running sandbox. A process has one of these at a time."""

    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self.inbox: IO[bytes]
        self.outbox: IO[bytes]
        if FORKS and sys.platform == "linux":
            (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
            socket.send_fds(_launcher(), [b"+"], [their_in, their_out])
            os.close(their_in)
            os.close(their_out)
            self.inbox, self.outbox = os.fdopen(our_in, "rb"), os.fdopen(our_out, "wb")
        else:
            self.child = _spawn("alone", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            assert self.child.stdout and self.child.stdin
            self.inbox, self.outbox = self.child.stdout, self.child.stdin

    def end(self) -> None:
        """Kill the sandbox, and return once it is gone."""
        if self.child:
            kill_descendants(self.child.pid)
            self.child.kill()
            self.child.wait()
        else:
            try:
                _launcher().send(b"-")
                _launcher().recv(1)
            except OSError:
                shut_down()  # something killed the launcher; the next sandbox gets another
        for pipe in (self.inbox, self.outbox):
            with suppress(OSError):
                pipe.close()

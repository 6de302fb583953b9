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

HAS_PSUTIL = bool(find_spec("psutil"))  # the kit and the site do without it
FORKS = sys.platform == "linux"
PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # what Python needs in order to start
FORK, KILL = b"+", b"-"  # what the launcher is told
_launched: list[tuple[socket.socket, "subprocess.Popen[bytes]"]] = []  # at most one


def _spawn(entry: str, **streams: Any) -> "subprocess.Popen[bytes]":
    """Start a Python that sees the installed packages, and not the grader's environment."""
    packages = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    grader_path = [str(PACKAGE.parent), *filter(os.path.isabs, sys.path)]
    # The grader can be imported only until `start` cuts the path down to `visible`.
    code = (
        f"import sys; visible = sys.path[1:] + {packages!a};"
        f"sys.path[:] = visible + {grader_path!a};"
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
    """Return the socket to the process that forks sandboxes, which is started at first need."""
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
    if not HAS_PSUTIL:
        return
    import psutil

    with suppress(psutil.Error):
        descendants = psutil.Process(pid).children(recursive=True)
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(descendants, timeout=0.5)


class SandboxProcess:
    """The pipes to one running sandbox. A process has one of these at a time."""

    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self.inbox: IO[bytes]
        self.outbox: IO[bytes]
        if FORKS and sys.platform == "linux":
            their_in, our_out = os.pipe()
            our_in, their_out = os.pipe()
            socket.send_fds(_launcher(), [FORK], [their_in, their_out])
            os.close(their_in)
            os.close(their_out)
            self.inbox = os.fdopen(our_in, "rb")
            self.outbox = os.fdopen(our_out, "wb")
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
                _launcher().send(KILL)
                _launcher().recv(1)
            except OSError:
                shut_down()  # something killed the launcher; the next sandbox gets another
        for pipe in (self.inbox, self.outbox):
            with suppress(OSError):
                pipe.close()

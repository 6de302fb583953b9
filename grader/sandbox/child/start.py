"""The two ways in which a sandbox begins: started by itself, or forked from a launcher."""

import gc
import os
import signal
import socket
import sys

from grader.sandbox.child.confine import Confinement
from grader.sandbox.child.piped import Piped, leave


def _prepare(visible: list[str]) -> Confinement:
    confinement = Confinement(visible)
    sys.path[:] = visible
    import dataclasses, math, string, typing  # noqa: E401, F401, I001 (students' imports)

    gc.freeze()  # so that collecting between runs is quick, and a fork copies no pages for it
    gc.set_threshold(20_000)
    return confinement


def alone(visible: list[str]) -> None:
    """Be one sandbox, spoken to on standard input and output."""
    inbox = os.dup(0)
    outbox = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    Piped(inbox, outbox, _prepare(visible)).serve()


def launcher(visible: list[str]) -> None:
    """Fork one sandbox at a time for the parent, who is on a socket at standard input.

    A launcher never holds a student's files, so no sandbox finds another's in its memory.
    It kills its sandbox when told to, and also when the parent dies.
    """
    if sys.platform == "linux":
        confinement = _prepare(visible)
        parent = socket.socket(fileno=os.dup(0))
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        while True:
            _, pipes, _, _ = socket.recv_fds(parent, 1, 2)
            if not pipes:  # the parent has gone
                return
            pid = os.fork()
            if pid == 0:
                try:
                    parent.close()
                    Piped(pipes[0], pipes[1], confinement).serve()
                finally:
                    leave(1)
            for pipe in pipes:
                os.close(pipe)
            try:
                parent.recv(1)  # the order to kill it
            finally:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
            parent.send(b".")

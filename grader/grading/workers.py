"""Worker processes that can be lost or interrupted, and leave nothing behind.

The standard process pool is not used: one lost worker breaks it, and on Python 3.10 hangs it.
"""

import faulthandler
import gc
import itertools
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from grader.errors import MachineError
from grader.results import Result
from grader.rubric import Rubric
from grader.sandbox import process
from grader.submission import Submission

BACKSTOP_SECONDS = 180  # for one submission, behind the sandbox's limits. Then its worker is ended.


class Workers:
    """A pool, used in a `with` block. Each worker is known by the pipe to it."""

    def __init__(self, count: int, rubric: Rubric, lines: bool = False) -> None:
        self.rubric, self.lines = rubric, lines
        # Every scratch folder is under this one, which goes even if a worker cannot tidy up.
        self.scratch = tempfile.TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True)
        self.processes: dict[Any, Any] = {}
        self.busy: dict[Any, int] = {}
        # A worker and its sandbox take turns, and are quicker when they keep to one core.
        cores = os.sched_getaffinity(0) if sys.platform == "linux" else ()
        self.idle = [
            self._start(core) for core in (cores if len(cores) == count else [None] * count)
        ]

    def give(self, index: int, submission: Submission) -> None:
        """Hand a submission to an idle worker, or to a new one in place of one that was lost."""
        pipe = self.idle.pop() if self.idle else self._start()
        self.busy[pipe] = index
        with suppress(OSError):  # `take` will find that it is gone
            pipe.send(submission)

    def take(self) -> tuple[int, Result | None]:
        """Wait for a submission, and return its index and result: None if its worker was lost."""
        pipe: Any = wait(list(self.busy))[0]
        try:
            result: Result | MachineError = pipe.recv()
        except (EOFError, OSError):
            return self.busy.pop(pipe), None
        if isinstance(result, MachineError):
            raise result
        self.idle.append(pipe)
        return self.busy.pop(pipe), result

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *error: object) -> None:
        for pipe, worker in self.processes.items():
            if pipe in self.busy:
                process.kill_descendants(worker.pid)
                worker.kill()
            pipe.close()
        for worker in self.processes.values():
            worker.join()
        self.scratch.cleanup()

    def _start(self, core: int | None = None) -> Any:
        # A fork need not import the checks again, but is safe only where there are no threads.
        forks = process.FORKS and threading.active_count() == 1
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        ours, theirs = context.Pipe()
        inherited = [*self.processes, ours] if forks else []
        worker = context.Process(
            target=_work, args=(theirs, inherited, core, self.rubric, self.scratch.name, self.lines)
        )
        # A worker inherits this, so that Ctrl-C cannot reach it while it is still importing.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            worker.start()
        finally:
            signal.signal(signal.SIGINT, before)
        theirs.close()
        self.processes[ours] = worker
        return ours


def _work(
    pipe: Any, inherited: list[Any], core: int | None, rubric: Rubric, scratch: str, lines: bool
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for each in inherited:  # the parent's ends, which must close when it dies
        each.close()
    process.shut_down()  # the parent's launcher is its own
    if core is not None and sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, {core})
    tempfile.tempdir = scratch
    gc.disable()  # `_incoming` picks better moments
    process.warm_up()
    from grader.grading import session

    gc.freeze()
    with suppress(EOFError, ConnectionError):  # the parent has no more work
        try:
            session.grade_each(_incoming(pipe), rubric, pipe.send, lines)
        except MachineError as error:
            pipe.send(error)
            pipe.recv()  # closing now could lose the message
    process.shut_down()
    gc.freeze()  # for a quick exit


def _incoming(pipe: Any) -> Iterator[Submission]:
    """Yield the parent's submissions. Between two, nearly everything young is garbage."""
    for taken in itertools.count(1):
        submission = pipe.recv()
        faulthandler.dump_traceback_later(BACKSTOP_SECONDS, exit=True, file=2)
        yield submission
        faulthandler.cancel_dump_traceback_later()
        gc.collect(1 if taken % 50 else 2)

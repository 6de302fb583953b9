"""Worker processes that can be lost or interrupted, and leave nothing behind.

The standard process pool is not used: one lost worker breaks it, and on Python 3.10 hangs it.
"""

import faulthandler
import gc
import itertools
import multiprocessing
import signal
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from grader.errors import MachineError
from grader.host import process
from grader.instructor.rubric import Rubric
from grader.results import Result
from grader.submission import Submission

BACKSTOP_SECONDS = 180  # for one submission, behind the host's limits. Then its worker is ended.


class Workers:
    """A pool, used in a `with` block. Each worker is known by the pipe to it."""

    def __init__(self, count: int, rubric: Rubric, lines: bool = False) -> None:
        self.rubric, self.lines = rubric, lines
        # Every host's scratch folder is under this one, which goes even if a worker cannot tidy up.
        self.scratch = tempfile.TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True)
        self.processes: dict[Any, Any] = {}
        self.busy: dict[Any, int] = {}
        self.idle = [self._start() for _ in range(count)]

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

    def _start(self) -> Any:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        worker = context.Process(
            target=_work, args=(theirs, self.rubric, self.scratch.name, self.lines)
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


def _work(pipe: Any, rubric: Rubric, scratch: str, lines: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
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
    gc.freeze()  # for a quick exit


def _incoming(pipe: Any) -> Iterator[Submission]:
    """Yield the parent's submissions. Between two, nearly everything young is garbage."""
    for number in itertools.count(1):
        submission = pipe.recv()
        faulthandler.dump_traceback_later(BACKSTOP_SECONDS, exit=True)
        yield submission
        faulthandler.cancel_dump_traceback_later()
        gc.collect(1 if number % 50 else 2)

"""Keeps a student's threads few, and keeps one that spins from using up the program's time."""

import sys
import threading
from functools import wraps
from time import sleep
from types import FrameType
from typing import Any

from grader.sandbox import limits
from grader.sandbox.child.stop import Stop
from grader.sandbox.run_error import ErrorKind


def install(folder: str) -> None:
    """Limit the threads that run the code in `folder`."""
    real_start = threading.Thread.start
    this_thread = threading.local()

    @wraps(real_start)
    def start(self: threading.Thread) -> None:
        if threading.active_count() > limits.THREADS:
            raise Stop(ErrorKind.THREADS)
        real_start(self)

    def pace(frame: FrameType, event: str, argument: object) -> Any:
        if not frame.f_code.co_filename.startswith(folder):
            return None
        this_thread.lines = getattr(this_thread, "lines", 0) + 1
        if this_thread.lines > limits.UNPACED_LINES and this_thread.lines % 200 == 0:
            sleep(0.01)
        return pace

    threading.Thread.start = start  # type: ignore[method-assign]
    threading.settrace(pace)  # every thread but the main one
    sys.setswitchinterval(0.0002)  # or a busy thread slows every message

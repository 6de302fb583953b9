"""Kills a sandbox that overstays its limits. It needs no help from the sandbox, on any system."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import NamedTuple

from grader.sandbox import limits
from grader.sandbox.process import HAS_PSUTIL, kill_descendants
from grader.sandbox.run_error import ErrorKind

if HAS_PSUTIL:
    import psutil

TICK = 0.05  # seconds between two looks at the sandbox
QUICK_TICK = 0.015  # the same, when the limits are short
# Lets the sandbox's own timer, which knows the line, go first. Times are read to about 0.02.
GRACE = 0.06
MEMORY_GRACE = 1.25  # lets a MemoryError, which knows the line, go first


class Allowance(NamedTuple):
    """The seconds that one request may take."""

    running: float
    idle: float


def watch(pid: int) -> "Watchdog":
    """Start the best watchdog that this Python can have."""
    watchdog = Measuring(pid) if HAS_PSUTIL else Watchdog(pid)
    watchdog.start()
    return watchdog


class Watchdog(threading.Thread):
    """Watches one sandbox by the clock alone."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.pid = pid
        self.tick = TICK
        self.request: Allowance | None = None  # None between requests
        self.verdict = ""
        self.spent = 0.0
        self.finished = threading.Event()

    def allow(self, running: float, idle: float) -> None:
        """Start the time for a request, or for a stretch of a game."""
        self.request = Allowance(running, idle)
        self.tick = QUICK_TICK if running <= limits.SECONDS_AFTER_HANGS[0] else TICK

    def run(self) -> None:
        timed_request = None
        start = 0.0
        while not self.finished.wait(self.tick):
            request = self.request
            if request is None:
                continue
            if request is not timed_request:
                timed_request = request
                start = self.spent
            self.spent += self.tick / limits.CLOCK_SLACK
            if self.spent - start > request.running:
                self._kill(ErrorKind.LOOP)

    def crowded(self) -> bool:
        """Tell, between two runs, whether what earlier ones left could starve the next."""
        return False

    def _kill(self, verdict: str) -> None:
        self.verdict = verdict
        kill_descendants(self.pid)
        with suppress(OSError):
            os.kill(self.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        self.finished.set()


class Measuring(Watchdog):
    """Watches memory too. Time does not count while the sandbox queues for a processor."""

    def __init__(self, pid: int) -> None:
        super().__init__(pid)
        self.process = psutil.Process(pid)
        self._first_size = 0
        self._last_measured = 0.0

    def run(self) -> None:
        timed_request = None
        start = idle = 0.0
        with suppress(psutil.Error):
            used_before = self._processor_time()  # Python's own start is not the student's
            while not self.finished.wait(self.tick):
                request = self.request
                used = self._processor_time()
                self.spent += used - used_before
                if request is None or request is not timed_request:
                    timed_request = request
                    start = used
                    idle = 0.0
                elif used - start > request.running + GRACE:
                    self._kill(ErrorKind.LOOP)
                elif used == used_before and self._asleep():
                    idle += self.tick
                    self.spent += self.tick
                    if idle > request.idle:
                        self._kill(ErrorKind.WAIT)
                if self.process.memory_info().rss > limits.MEMORY_BYTES * MEMORY_GRACE:
                    self._kill(ErrorKind.MEMORY)
                used_before = used

    def crowded(self) -> bool:
        if time.monotonic() - self._last_measured <= QUICK_TICK:  # asking every time would be slow
            return False
        self._last_measured = time.monotonic()
        try:
            size: int = self.process.memory_info().rss
        except psutil.Error:
            return False
        if not self._first_size:
            self._first_size = size  # with the student's imports
        return size > self._first_size + limits.LEFT_OVER_BYTES

    def _processor_time(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def _asleep(self) -> bool:
        # Only Linux tells a sleeping process from one that waits for a core.
        queueing = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return sys.platform != "linux" or self.process.status() not in queueing

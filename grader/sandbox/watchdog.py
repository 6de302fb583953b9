"""Kills a sandbox that overstays its limits. It needs no help from the sandbox, on any system."""

import os
import signal
import sys
import threading
import time
from contextlib import suppress

from grader.sandbox import limits
from grader.sandbox.process import MEASURES, kill_descendants

if MEASURES:
    import psutil

TICK, QUICK_TICK = 0.05, 0.015
# For a sandbox's own timer, which knows the line, to go first. Processor time is read to about 0.02.
GRACE = 0.06


def watch(pid: int) -> "Watchdog":
    """Start the best watchdog that this Python can have."""
    watchdog = Measuring(pid) if MEASURES else Watchdog(pid)
    watchdog.start()
    return watchdog


class Watchdog(threading.Thread):
    """Watches one sandbox by the clock alone."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.pid, self.tick = pid, TICK
        self.request: list[float] | None = None  # the seconds allowed, running and idle
        self.verdict = ""
        self.spent = 0.0
        self.finished = threading.Event()

    def allow(self, running: float, idle: float) -> None:
        """Start the time for a request, or for a stretch of a game."""
        self.request = [running, idle]
        self.tick = QUICK_TICK if running <= limits.SECONDS_AFTER_HANGS[0] else TICK

    def run(self) -> None:
        watched, start = None, 0.0
        while not self.finished.wait(self.tick):
            if request := self.request:
                if request is not watched:
                    watched, start = request, self.spent
                self.spent += self.tick / limits.CLOCK_SLACK
                if self.spent - start > request[0]:
                    self._kill("loop")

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
    """Watches memory too. Time counts only while the sandbox runs or sleeps, not while it queues."""

    def __init__(self, pid: int) -> None:
        super().__init__(pid)
        self.process = psutil.Process(pid)
        self._first_size, self._weighed = 0, 0.0

    def run(self) -> None:
        watched, start, idle = None, 0.0, 0.0
        with suppress(psutil.Error):
            last = sum(self.process.cpu_times()[:2])  # Python's own start is not the student's
            while not self.finished.wait(self.tick):
                request, used = self.request, sum(self.process.cpu_times()[:2])
                self.spent += used - last
                if request is None or request is not watched:
                    watched, start, idle = request, used, 0.0
                elif used - start > request[0] + GRACE:
                    self._kill("loop")
                elif used == last and self._asleep():
                    idle += self.tick
                    self.spent += self.tick
                    if idle > request[1]:
                        self._kill("wait")
                if self.process.memory_info().rss > limits.MEMORY_BYTES * 1.25:
                    self._kill("memory")
                last = used

    def crowded(self) -> bool:
        if time.monotonic() - self._weighed > QUICK_TICK:  # asking every time would be slow
            self._weighed = time.monotonic()
            with suppress(psutil.Error):
                size = self.process.memory_info().rss
                self._first_size = self._first_size or size  # with the student's imports
                return bool(size > self._first_size + limits.LEFT_OVER_BYTES)
        return False

    def _asleep(self) -> bool:
        # Only Linux tells a sleeping process from one that waits for a core.
        queueing = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return sys.platform != "linux" or self.process.status() not in queueing

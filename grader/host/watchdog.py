"""Kills a host that overstays its limits. It needs no help from the host, on any system."""

import sys
import threading
import time
from contextlib import suppress

import psutil

from grader.host import limits
from grader.host.process import kill_descendants

TICK, QUICK_TICK = 0.05, 0.015


class Watchdog(threading.Thread):
    """Watches one host. Time counts only while the host runs or sleeps, not while it queues."""

    def __init__(self, pid: int, quick: bool) -> None:
        super().__init__(daemon=True)
        self.process = psutil.Process(pid)
        self.tick = QUICK_TICK if quick else TICK
        self.request: list[float] | None = None  # the seconds allowed, running and idle
        self.verdict = ""
        self.spent = 0.0
        self.finished = threading.Event()
        self._first_size, self._weighed = 0, 0.0
        self.start()

    def run(self) -> None:
        watched, start, last, idle = None, 0.0, 0.0, 0.0
        with suppress(psutil.Error):
            while not self.finished.wait(self.tick):
                request, used = self.request, sum(self.process.cpu_times()[:2])
                self.spent += used - last
                if request is None or request is not watched:
                    watched, start, idle = request, used, 0.0
                elif used - start > request[0] + self.tick:  # its own timer knows the line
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
        """Tell, between two runs, whether what earlier ones left could starve the next."""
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

    def _kill(self, verdict: str) -> None:
        self.verdict = verdict
        kill_descendants(self.process.pid)
        self.process.kill()
        self.finished.set()

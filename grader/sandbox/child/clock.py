"""A made-up clock, so that a program that shows or uses the time runs alike every time."""

import datetime
import threading
import time
from functools import wraps
from typing import Any

from grader.sandbox.child.replacing import replace, replace_result, replacement

START = 1.7e9
A_SEED_LATER = 90_073.618_034  # every field differs, from day to microsecond
# Each reading is over a second later, so that a busy-wait ends and a seed taken from it varies.
A_READING_LATER = 1.137
LONGEST_SLEEP = 9e9  # seconds. Python refuses much more than this

_seconds = START
_sleep, _strftime, _asctime = time.sleep, time.strftime, time.asctime
_localtime, _gmtime, _ctime = time.localtime, time.gmtime, time.ctime
_real_datetime, _wait = datetime.datetime, threading.Event.wait


def reset(seed: int) -> None:
    """Set the clock to a time that depends on `seed` alone."""
    global _seconds
    _seconds = START + seed * A_SEED_LATER


def install() -> None:
    """Replace `sleep`, and each way in which the standard library reads the time."""
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        replace(time, name, _now)
        replace(time, f"{name}_ns", lambda: int(_now() * 1e9))
    replace(time, "localtime", lambda when=None, /: _localtime(_or_now(when)))
    replace(time, "gmtime", lambda when=None, /: _gmtime(_or_now(when)))
    replace(time, "ctime", lambda when=None, /: _ctime(_or_now(when)))
    replace_result(time, "asctime", lambda when=None: _asctime(when or _localtime(_now())))
    replace_result(time, "strftime", _written_time)
    replace(time, "sleep", _no_pause)
    threading.Event.wait = _wait_unless_alone  # type: ignore[method-assign]
    vars(datetime).update(datetime=_made_up_datetime())


def _now() -> float:
    global _seconds
    _seconds += A_READING_LATER
    return _seconds


def _or_now(when: float | None) -> float:
    return _now() if when is None else when


def _written_time(form: str, when: Any = None) -> str:
    return _strftime(form, when or _localtime(_now()))


def _no_pause(seconds: Any, /) -> None:
    """Skip a pause, unless Python would refuse it, or a thread of the student's would spin."""
    is_a_number = isinstance(seconds, float) or hasattr(type(seconds), "__index__")
    is_allowed = is_a_number and 0 <= seconds < LONGEST_SLEEP
    if not is_allowed or threading.current_thread() is not threading.main_thread():
        _sleep(seconds)


@wraps(_wait)
def _wait_unless_alone(self: threading.Event, timeout: float | None = None) -> bool:
    """With no other thread to set the event, `Event().wait(2)` is a pause."""
    is_a_pause = isinstance(timeout, int | float) and threading.active_count() == 1
    return _wait(self, 0 if is_a_pause else timeout)


def _made_up_datetime() -> type:
    def now(tz: datetime.tzinfo | None = None) -> Any:
        return made_up.fromtimestamp(_now(), tz)

    def utcnow() -> Any:
        return now(datetime.timezone.utc).replace(tzinfo=None)

    members = {
        "now": replacement(_real_datetime.now, now),
        "utcnow": replacement(_real_datetime.utcnow, utcnow),
        "__slots__": (),
        "__module__": "datetime",
        "__qualname__": "datetime",
    }
    made_up: Any = type("datetime.datetime", (_real_datetime,), members)  # as messages name it
    return made_up  # type: ignore[no-any-return]

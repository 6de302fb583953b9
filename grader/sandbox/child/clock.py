"""A made-up clock, so that a program that shows or uses the time runs alike every time."""

import datetime
import time
from collections.abc import Callable
from typing import Any

_seconds = [0.0]


def reset(seed: int) -> None:
    """Set the clock to a time that depends on `seed` alone."""
    _seconds[0] = 1.7e9 + seed * 90_073.618_034  # every field differs, from day to microsecond


def install() -> None:
    """Replace each way in which the standard library reads the time."""
    made_up: dict[str, Callable[..., object]] = {}
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        made_up |= {name: _now, f"{name}_ns": lambda: int(_now() * 1e9)}
    for name in ("localtime", "gmtime", "ctime"):
        made_up[name] = _by_default(getattr(time, name), _now)
    strftime = time.strftime
    made_up["asctime"] = _by_default(time.asctime, made_up["localtime"])
    made_up["strftime"] = lambda form, when=None: strftime(form, when or time.localtime())
    # Like the real ones, they take no `self` when a class holds them, as `logging` does.
    vars(time).update({name: staticmethod(each) for name, each in made_up.items()})
    vars(datetime).update(datetime=_Datetime)


def _now() -> float:
    # Each reading is over a second later, so that a busy-wait ends and a seed taken from it varies.
    _seconds[0] += 1.137
    return _seconds[0]


def _by_default(real: Callable[[Any], object], now: Callable[[], object]) -> Callable[..., object]:
    return lambda when=None: real(now() if when is None else when)


class _Datetime(datetime.datetime):
    __slots__ = ()

    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> "_Datetime":
        return cls.fromtimestamp(_now(), tz)

    @classmethod
    def utcnow(cls) -> "_Datetime":
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)

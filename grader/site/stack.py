"""Makes a `__str__` that calls itself meet RecursionError, before the browser ends Python.

Python sees only its own stack. In Chromium, the browser's ends once that holds about 290 KB.
"""

import builtins
from collections.abc import Callable
from typing import Any

RUNNING = 150_000  # bytes
COMPILING = 1_000_000  # each `elif` takes over 1 KB of Python's stack, and little of the browser's


def limit(allow: Callable[[int], object]) -> None:
    """`allow` sets the size of Python's stack."""
    real = compile

    def with_room(*args: Any, **options: Any) -> Any:
        allow(COMPILING)
        try:
            return real(*args, **options)
        finally:
            allow(RUNNING)

    vars(builtins).update(compile=with_room)
    allow(RUNNING)

"""Replaces a library's function with one that a student cannot tell from it by a wrong call."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Any


class _Replacement:
    """A call that does not fit the replacement goes to the real function, to be refused there.

    It is no Python function, so it takes no `self` when a class holds it, as `logging` does.
    """

    def __init__(self, real: Callable[..., Any], instead: Callable[..., Any]) -> None:
        update_wrapper(self, real)
        self._real = real
        self._instead = instead

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        try:
            return self._instead(*args, **options)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:  # it came from inside
                raise
        return self._real(*args, **options)

    def __repr__(self) -> str:
        return repr(self._real)


def replacement(real: Callable[..., Any], instead: Callable[..., Any]) -> Any:
    """Return what stands in place of `real`. `instead` must take every call that `real` takes."""
    # Python names the type in its messages, as in `time.time - start`.
    named_alike = type(type(real).__name__, (_Replacement,), {})
    return named_alike(real, instead)


def replace(module: object, name: str, instead: Callable[..., Any]) -> None:
    """Put a function in place of one of a module's."""
    real = getattr(module, name, instead)  # a browser's Python lacks a few
    setattr(module, name, replacement(real, instead))


def replace_result(module: object, name: str, result: Callable[..., Any]) -> None:
    """Let a harmless function check its own arguments, and then give another result."""
    real = getattr(module, name)

    def instead(*args: Any, **options: Any) -> Any:
        real(*args, **options)
        return result(*args, **options)

    replace(module, name, instead)

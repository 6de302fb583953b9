"""Makes all chance follow from one seed, and lets `random` take what Python 3.10's takes."""

import os
import random
from collections.abc import Hashable, Set
from functools import wraps
from typing import Any

from grader.sandbox.child.replacing import replace, replace_result

_SHARED: random.Random = random.random.__self__  # type: ignore[attr-defined]
_seed = random.Random.seed


def reseed(seed: int) -> None:
    """Reseed `random`."""
    _seed(_SHARED, seed)


def install() -> None:
    """Take from the seed whatever would come from the system."""
    random.Random.seed = _seed_from_ours  # type: ignore[method-assign]
    vars(random).update(seed=_SHARED.seed, _urandom=_SHARED.randbytes)
    replace_result(os, "urandom", _SHARED.randbytes)
    replace(random, "randint", _randint)
    replace(random, "randrange", _randrange)
    replace(random, "sample", _sample)
    replace(random, "shuffle", _shuffle)


@wraps(_seed)
def _seed_from_ours(self: random.Random, a: Any = None, version: int = 2) -> None:
    """random.seed(), and random.seed(datetime.now()), which Python 3.11 refuses."""
    if a is None:
        a = _SHARED.getrandbits(64)
    elif isinstance(a, Hashable) and not isinstance(a, int | float | str | bytes):
        a = hash(a)
    _seed(self, a, version)


def _whole(number: Any) -> Any:
    """random.randint(0, len(cards) / 2), which Python 3.12 refuses."""
    if isinstance(number, float) and number.is_integer():
        return int(number)
    return number


def _randint(a: Any, b: Any) -> int:
    return _SHARED.randint(_whole(a), _whole(b))


def _randrange(start: Any, stop: Any = None, step: Any = 1) -> int:
    return _SHARED.randrange(_whole(start), _whole(stop), _whole(step))


def _sample(population: Any, k: int, *, counts: Any = None) -> list[Any]:
    """random.sample(set_of_cards, 2), which Python 3.11 refuses."""
    if isinstance(population, Set):
        population = tuple(population)
    return _SHARED.sample(population, k, counts=counts)


def _shuffle(x: Any, random: Any = None) -> None:
    """random.shuffle(cards, random.random), which Python 3.11 refuses."""
    if random is not None:
        random()  # which fails if it is no function, as in Python 3.10
    _SHARED.shuffle(x)

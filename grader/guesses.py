"""The guesses that the grader makes about one program, and the search for the best of them.

A *reading* is one answer to each guess: what a typo should have been, and which method plays which
role. The likeliest reading is marked first. If it loses points, others are tried.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from grader.enums import TextEnum
from grader.readings import best_reading

MOST_READINGS = 12  # of one program
Answer = TypeVar("Answer", int, str)
Outcome = TypeVar("Outcome")


class Topic(TextEnum):
    """What a guess is about."""

    SYNTAX = "syntax"  # which edit repairs a syntax error
    CRASH = "crash"  # which edit gets the game past what stops it
    AIDED_CRASH = "aided_crash"  # the same, once the game has its substitutes
    LATE_CRASH = "late_crash"  # which edit, if any, repairs a crash that only a check met
    ROLE = "role"  # who plays a role


class Guess(NamedTuple):
    """One question that the grader cannot be sure of."""

    topic: Topic
    about: str  # Python's error, or the role
    file: str = ""
    line: int = 0


Reading = tuple[tuple[Guess, int | str], ...]


class DeadEnd(Exception):
    """An answer turned out to do no good, so its reading is not worth marking."""


class Guesses:
    """Answers the guesses of one marking, and notes what else they could have been."""

    def __init__(
        self, reading: Iterable[Sequence[object]] = (), is_an_experiment: bool = False
    ) -> None:
        """`reading` has the answers to give, and may have been through JSON.

        Only an experiment may end in a `DeadEnd`.
        """
        self.is_an_experiment = is_an_experiment
        self.given: dict[Guess, int | str] = {}
        for guess, answer in reading:
            assert isinstance(guess, Sequence) and isinstance(answer, int | str)
            self.given[Guess(*guess)] = answer
        self._taken: dict[Guess, int | str] = {}
        self._others: dict[Guess, list[int | str]] = {}

    def choose(self, guess: Guess, answers: Sequence[Answer]) -> Answer:
        """Return the answer that this reading gives, or else the first, which is the likeliest."""
        taken = next((each for each in answers if each == self.given.get(guess)), answers[0])
        self._taken[guess] = taken
        # The likeliest answer was tried before any other.
        self._others[guess] = [each for each in answers[1:] if each != taken]
        return taken

    def given_on(self, topic: Topic) -> dict[Guess, int | str]:
        """Return the answers that this reading was given on one topic."""
        return {guess: answer for guess, answer in self.given.items() if guess.topic == topic}

    @property
    def reading(self) -> Reading:
        """Every answer, so that the program can be read in the same way again."""
        return tuple((self.given | self._taken).items())

    def neighbours(self) -> Iterator["Guesses"]:
        """Yield the readings that differ in one answer: all second choices, then all third."""
        for answers in zip_longest(*self._others.values()):
            for guess, answer in zip(self._others, answers, strict=True):
                if answer is not None:
                    yield Guesses((self.given | {guess: answer}).items(), is_an_experiment=True)


def best_outcome(
    try_one: Callable[[Guesses], Outcome],
    mark_of: Callable[[Outcome], float],
    is_final: Callable[[Outcome], bool],
) -> Outcome:
    """Try the likeliest reading, and then those next to the best so far, until one `is_final`."""
    tried: list[tuple[Guesses, Outcome]] = []
    seen: list[dict[Guess, int | str]] = []

    def readings() -> Iterator[Guesses]:
        guesses: Guesses | None = Guesses()
        while guesses:
            seen.append(guesses.given)
            yield guesses
            best, outcome = max(tried, key=lambda each: mark_of(each[1]))
            if is_final(outcome):
                return
            guesses = next((each for each in best.neighbours() if each.given not in seen), None)

    def attempt(guesses: Guesses) -> Outcome | None:
        try:
            outcome = try_one(guesses)
        except DeadEnd:
            return None
        tried.append((guesses, outcome))
        return outcome

    best = best_reading(
        readings(),
        attempt,
        lambda outcome: -math.inf if outcome is None else mark_of(outcome),
        most=MOST_READINGS,
        ceiling=lambda guesses: math.inf,
    )
    assert best.outcome is not None  # the likeliest reading is no dead end
    return best.outcome

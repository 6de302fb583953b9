"""Grades submissions, in this process or spread over workers."""

import os
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from grader.course.manual import with_criteria
from grader.results import Result
from grader.rubric import Rubric
from grader.sandbox import process
from grader.submission import Submission

if TYPE_CHECKING:  # `check` has no use for it, and must start quickly
    from grader.grading.cache import Cache

LOST_TWICE = "The grader stopped twice while it was grading this submission."


def cores() -> int:
    """Return how many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def grade_here(submissions: list[Submission], rubric: Rubric) -> list[Result]:
    """Grade some submissions with this process as the only worker."""
    process.warm_up()
    from grader.grading import session  # while the launcher starts

    return [with_criteria(result, rubric) for result in session.grade(submissions, rubric)]


def grade_class(
    submissions: list[Submission],
    rubric: Rubric,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda count: None,
    store: "Cache | None" = None,
    lines: bool = False,
) -> list[Result]:
    """Return every submission's result, in their order. `progress` hears how many more are done."""
    from grader.grading.workers import Workers

    results: dict[int, Result] = {}
    for index, submission in enumerate(submissions):
        kept = store.get(submission) if store else None
        if kept:
            results[index] = kept
    progress(len(results))
    fresh = [index for index in range(len(submissions)) if index not in results]
    jobs = min(jobs or cores(), len(fresh), 60)  # Windows can wait on no more
    waiting, retried = deque(fresh), set[int]()
    with Workers(jobs, rubric, lines) as workers:
        while waiting or workers.busy:
            while waiting and len(workers.busy) < jobs:
                index = waiting.popleft()
                workers.give(index, submissions[index])
            index, result = workers.take()
            if result is None and index not in retried:
                retried.add(index)
                waiting.append(index)
                continue
            if result is None:
                from grader.marking import unmarked

                result = unmarked(submissions[index], rubric, LOST_TWICE, review=True)
            results[index] = with_criteria(result, rubric)
            progress(1)
    for index in fresh:
        if store and index not in retried:
            store.put(submissions[index], results[index])
    return [results[index] for index in range(len(submissions))]


def unconfined(results: list[Result]) -> list[str]:
    """Return a note on what this system could not keep graded code from doing."""
    missing = sorted({what for result in results for what in result.unconfined})
    if missing:
        return [f"On this system, graded code is not confined in: {'; '.join(missing)}."]
    return []

"""Grades submissions, in this process or spread over workers."""

import os
from collections import deque
from collections.abc import Callable

from grader.host import process
from grader.instructor.manual import with_criteria
from grader.instructor.rubric import Rubric
from grader.results import Result
from grader.submission import Submission

LOST_TWICE = "The grader stopped twice while it was grading this submission."


def cores() -> int:
    """Return how many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def grade_here(submissions: list[Submission], rubric: Rubric) -> list[Result]:
    """Grade some submissions with this process as the only worker."""
    process.warm_up()
    from grader.grading import (
        session,  # pytest is slow to import, and a class's own process needs none
    )

    return [with_criteria(result, rubric) for result in session.grade(submissions, rubric)]


def grade_class(
    submissions: list[Submission],
    rubric: Rubric,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda count: None,
) -> list[Result]:
    """Return every submission's result, in their order. `progress` hears how many more are done."""
    from grader.grading.workers import Workers

    jobs = max(1, min(jobs or cores(), len(submissions), 60))  # Windows can wait on no more
    waiting, retried = deque(range(len(submissions))), set[int]()
    results: dict[int, Result] = {}
    with Workers(jobs, rubric) as workers:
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
                from grader.grading.marking import unmarked

                result = unmarked(submissions[index], rubric, LOST_TWICE, review=True)
            results[index] = with_criteria(result, rubric)
            progress(1)
    return [results[index] for index in range(len(submissions))]

"""Grades each file that could be the program, and keeps the result of the one that earns most."""

from collections.abc import Callable

from grader.readings import best_reading
from grader.results import Result
from grader.rubric import Rubric
from grader.submission import MOST_PROGRAMS, Submission


def grade_the_best_file(
    submission: Submission, rubric: Rubric, grade: Callable[[Submission], Result]
) -> Result:
    """Return the best program's result, with a note of the choice."""
    if not submission.rivals:
        return grade(submission)
    programs = submission.each_program()
    results: list[Result] = []

    def try_one(program: Submission) -> Result:
        results.append(grade(program))
        return results[-1]

    full_marks = round(sum(rubric.points.values()), 2)
    best = best_reading(
        programs, try_one, lambda each: each.score, most=MOST_PROGRAMS, ceiling=lambda _: full_marks
    ).outcome

    others = ", ".join(each.handed_in_as for each in programs if each.handed_in_as != best.program)
    best.notes.append(
        f"More than one file could be the program, and the one that earns most counts. "
        f"{best.program} was graded, and not {others}."
    )
    for other in results:
        if other.score + other.at_stake > best.score + best.at_stake and not best.doubt:
            best.doubt = f"{other.program} may earn more, but only a person can mark all of it."
        # Either of these keeps the choice out of the cache: another run might choose otherwise.
        best.hung |= other.hung
        best.accident |= other.accident
    return best

"""Lets a student play, at their own keyboard, the deal that a check found fault with."""

from grader.errors import InputError
from grader.host.messages import Answer, Opening, Stretch
from grader.referee.language.screen import visible
from grader.referee.plan import Habits
from grader.reports.terminal import say
from grader.reports.text import for_a_log
from grader.results import Result
from grader.subject.student import Student
from grader.submission import Submission
from grader.verdicts import Evidence


def replay(submission: Submission, result: Result, check_id: str) -> None:
    """Deal the same cards again for a check, or with no id for the first that has a deal."""
    deals = {
        c.id: (c, c.evidence) for c in result.checks if c.evidence and c.evidence.seed is not None
    }
    if check_id and check_id not in deals:
        raise InputError(
            f"{check_id} has no deal to replay. These have: {', '.join(deals) or 'none'}."
        )
    if not deals:
        say("There is no deal to replay: no check of your game found a fault with one.")
        return
    check, evidence = deals[check_id or next(iter(deals))]
    say(f"{check.title}\n{check.message}", "bold")
    say("To see it, type in turn: " + ", ".join(key or "Enter" for key in evidence.keys) + "\n")
    student = Student(submission)
    try:
        _play(student, evidence)
    finally:
        student.host.close()


def _play(student: Student, evidence: Evidence) -> None:
    table, stack = student.table, evidence.stack[:]
    habits = Habits() if table.unplayable else table.habits

    def show(stretch: Stretch) -> None:
        print(for_a_log(visible(stretch.out)), end="", flush=True)
        del stack[: sum(event[0] == "draw" for event in stretch.events)]

    def ask(stretch: Stretch) -> Answer | None:
        show(stretch)
        try:
            return Answer(input(), stack[:])
        except EOFError:
            say()
            return None

    opening = Opening(evidence.seed or 1, stack[:], habits.at_chance, habits.try_outs)
    if ending := table.run(opening, ask):
        show(ending.stretch)
        if ending.trouble and ending.trouble.kind != "exit":
            say(f"\nYour game {ending.trouble}.", "red")

"""Lets a student play, at their own keyboard, the deal that a check found fault with."""

from grader.errors import InputError
from grader.host.trouble import Trouble
from grader.referee.language.screen import visible
from grader.reports.terminal import say
from grader.reports.text import for_a_log
from grader.results import Result
from grader.subject.student import Student
from grader.submission import Submission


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
    student, stack = Student(submission), evidence.stack
    try:
        student.host.recipes = dict(student.catalog.recipes)
        reply = student.request(
            {"op": "play", "seed": evidence.seed, "stack": stack, "stand_ins": {}}
        )
        while True:
            print(for_a_log(visible(reply.get("out", ""))), end="", flush=True)
            if not reply.get("asks"):
                break
            stack = stack[sum(event[0] == "draw" for event in reply["events"]) :]
            reply = student.request(
                {"op": "answer", "text": input(), "stack": stack, "new_round": False}
            )
        if (trouble := Trouble.read(reply["trouble"])) and trouble.kind != "exit":
            say(f"\nYour game {trouble}.", "red")
    except EOFError:
        say()
    finally:
        student.host.close()

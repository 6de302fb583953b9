"""Turns one student's entries into a Submission."""

import posixpath

from grader.intake import limits
from grader.intake.contents import Contents, Data, gather
from grader.intake.data import add_data, is_reflection
from grader.intake.entries import Entry
from grader.intake.outline import count_tokens, normalised, starter_text
from grader.intake.program import Choice, choose, is_tooling
from grader.submission import Submission

_MOST_NAMED = 5


def load(submission: Submission, entries: list[Entry], script: str = "") -> Submission:
    """Give the submission its files and program, or the reason why it has none."""
    try:
        contents = gather(entries)
        named = [key for key, shown in contents.handed_in_as.items() if shown == script]
        choice = choose(contents.files, contents.notebooks, *named)
        code = b"\n".join(contents.files[key] for key in choice.layout.values()) if choice else b""
        if len(code) > limits.TOKENS:
            limits.enforce(count_tokens(code), limits.TOKENS, "Too much code", "words and symbols")
    except limits.Refused as refusal:
        submission.problem = str(refusal)
        return submission
    submission.reflection = _reflection(contents.data)
    if choice:
        _lay_out(submission, contents, choice, code)
        _explain(submission, contents, choice)
    else:
        submission.problem = _why_no_program(contents)
    return submission


def _lay_out(submission: Submission, contents: Contents, choice: Choice, code: bytes) -> None:
    files = {place: contents.files[key] for place, key in choice.layout.items()}
    taken = {key.casefold() for pair in choice.layout.items() for key in pair}
    for key, data in contents.files.items():
        if key.casefold() not in taken and not is_tooling(key) and key not in contents.notebooks:
            files[key] = data
    if left_out := add_data(files, contents.data, code):
        names = ", ".join(left_out[:_MOST_NAMED])
        submission.doubt = f"The game was graded without {names}: too large for the grader."
    root = posixpath.commonpath([posixpath.dirname(key) for key in files])
    start = len(root) + 1 if root else 0
    submission.files = {key[start:]: data for key, data in files.items()}
    submission.program = choice.program[start:]
    submission.modules = sorted(key[start:] for key in choice.layout if key != choice.program)


def _explain(submission: Submission, contents: Contents, choice: Choice) -> None:
    shown = contents.handed_in_as
    submission.handed_in_as = shown[choice.program]
    submission.notes += contents.unreadable[:_MOST_NAMED]
    if choice.program in contents.notebooks:
        submission.notes.append("The notebook's code cells were graded in order, as one file.")
    for place, key in choice.layout.items():
        name = posixpath.basename(place)
        if key != choice.program and name != posixpath.basename(shown[key]):
            submission.notes.append(f"{shown[key]} was imported as {name}.")
    if choice.rivals:
        others = ", ".join(shown[key] for key in choice.rivals[:_MOST_NAMED])
        submission.doubt = (
            f"More than one file could be the program. {submission.handed_in_as} was graded, "
            f"and not {others}."
        )


def _why_no_program(contents: Contents) -> str:
    causes = " ".join([*contents.unreadable, *contents.not_python][:_MOST_NAMED])
    if not causes and not contents.files and not contents.data:
        causes = "The upload is empty."
    return f"There is no Python program to grade. {causes} Hand in the .py file.".replace("  ", " ")


def _reflection(offered: list[Data]) -> str:
    for data in offered:
        text = (data.content or b"")[: limits.UNNAMED_DATA_BYTES]
        if is_reflection(data.key) and normalised(text) not in (b"", starter_text("REFLECTION.md")):
            return "\n".join(text.decode("utf-8-sig", "replace").splitlines()).strip()
    return ""

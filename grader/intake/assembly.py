"""Turns what a student handed in into a Submission, with its files where the program wants them."""

import posixpath
from dataclasses import replace

from grader.intake import limits
from grader.intake.contents import Contents
from grader.intake.data import add_data, quoted_names
from grader.intake.reflection import find_reflection, text_of_reflection
from grader.intake.scripts import Choice, choose, is_tooling
from grader.source.tokens import tokens
from grader.submission import Submission

_MOST_NAMED = 5


def assemble(blank: Submission, contents: Contents, script: str = "") -> Submission:
    """Return the submission with its files and program, or with the reason why it has none.

    `script` is the key of the file to run, where that is known.
    """
    submission = replace(blank, notes=list(blank.notes), handed_in=contents.handed_in)
    if contents.refusal:
        return replace(submission, problem=contents.refusal)
    try:
        choice = choose(contents.code, script)
        code = _code_of(choice, contents) if choice else b""
    except limits.Refused as refusal:
        return replace(submission, problem=str(refusal))
    quoted = quoted_names(code) if contents.data else set()
    submission.reflection_file = find_reflection(contents.data, quoted)
    if submission.reflection_file:
        submission.reflection = text_of_reflection(submission.reflection_file)
    if choice:
        _lay_out(submission, contents, choice, quoted)
        _explain(submission, contents, choice)
    else:
        submission.problem = _why_no_program(contents)
    return submission


def _code_of(choice: Choice, contents: Contents) -> bytes:
    """The program and its modules as one text. May raise Refused."""
    code = b"\n".join(contents.code[key].content for key in choice.needs.values())
    if len(code) > limits.TOKENS:  # or it cannot have too many
        count = sum(1 for _ in tokens(code.decode("utf-8", "replace")))
        limits.enforce(count, limits.TOKENS, "Too much code", "words and symbols")
    return code


def _lay_out(submission: Submission, contents: Contents, choice: Choice, quoted: set[str]) -> None:
    files = {place: contents.code[key].content for place, key in choice.needs.items()}
    taken = {key.casefold() for key in (*choice.needs, *choice.needs.values())}
    for key, file in contents.code.items():
        if key.casefold() not in taken and not is_tooling(key) and not file.is_notebook:
            files[key] = file.content
    left_out = add_data(files, contents.data, quoted)
    if left_out:
        names = ", ".join(left_out[:_MOST_NAMED])
        submission.doubt = f"The game was graded without {names}: too large for the grader."

    # The folders that hold everything, such as a zip's own name, are dropped.
    root = posixpath.commonpath([posixpath.dirname(key) for key in files])
    start = len(root) + 1 if root else 0
    submission.files = {key[start:]: content for key, content in files.items()}
    submission.program = choice.program[start:]
    submission.modules = sorted(key[start:] for key in choice.needs if key != choice.program)


def _explain(submission: Submission, contents: Contents, choice: Choice) -> None:
    program = contents.code[choice.program]
    submission.handed_in_as = program.shown
    submission.notes += contents.unreadable[:_MOST_NAMED]
    if program.is_notebook:
        submission.notes.append("The notebook's code cells were graded in order, as one file.")
    for place, key in choice.needs.items():
        name, shown = posixpath.basename(place), contents.code[key].shown
        if key != choice.program and name != posixpath.basename(shown):
            submission.notes.append(f"{shown} was imported as {name}.")
    if choice.rivals:
        others = ", ".join(contents.code[key].shown for key in choice.rivals[:_MOST_NAMED])
        submission.doubt = (
            f"More than one file could be the program. {program.shown} was graded, "
            f"and not {others}."
        )


def _why_no_program(contents: Contents) -> str:
    causes = [*contents.unreadable, *contents.not_python][:_MOST_NAMED]
    if not causes and not contents.code and not contents.data:
        causes = ["The upload is empty."]
    return " ".join(["There is no Python program to grade.", *causes, "Hand in the .py file."])

"""Turns what a student handed in into a Submission, with its files where the program wants them."""

import posixpath
from collections.abc import Sequence
from dataclasses import replace

from grader.intake import limits
from grader.intake.contents import Contents
from grader.intake.data import add_data, quoted_names
from grader.intake.notebooks import IPYTHON
from grader.intake.outline import read_outline
from grader.intake.reflection import find_reflection, text_of_reflection
from grader.intake.scripts import Choice, choose, is_tooling, ranked
from grader.source.edits import is_code
from grader.source.tokens import tokens
from grader.submission import MOST_PROGRAMS, Submission

_MOST_NAMED = 5


def assemble(blank: Submission, contents: Contents, among: Sequence[str] = ()) -> Submission:
    """Return the submission with its files and program, or with the reason why it has none.

    `among` has the keys of the files that may be run, where that is known.
    """
    blank = replace(blank, handed_in=contents.handed_in)
    if contents.refusal:
        return replace(blank, problem=contents.refusal)
    try:
        choices = choose(contents.code, among)
        programs = [_with_program(blank, contents, each) for each in choices[:MOST_PROGRAMS]]
    except limits.Refused as refusal:
        return replace(blank, problem=str(refusal))
    if not programs:
        return _with_reflection(replace(blank, problem=_why_no_program(contents)), contents, set())
    if len(choices) > len(programs):
        for each in programs:
            each.doubt = f"{len(choices)} files could be the program, and not all were graded."
    return replace(programs[0], rivals=programs[1:])


def _with_program(blank: Submission, contents: Contents, choice: Choice) -> Submission:
    code = _code_of(choice, contents)
    quoted = quoted_names(code) if contents.data else set()
    submission = _with_reflection(blank, contents, quoted)
    submission.handed_in_as = contents.code[choice.program].shown
    submission.notes = blank.notes + _notes(contents, choice)
    _lay_out(submission, contents, choice, quoted)
    if contents.may_hide_a_program and not _is_a_game(contents, choice):
        submission.doubt = "A file that could not be read may be the program."
    elif not any(map(is_code, code.decode("utf-8-sig", "replace").splitlines())):
        submission.doubt = "The file holds no code. Was it saved, and is it the right one?"
    return submission


def _with_reflection(blank: Submission, contents: Contents, quoted: set[str]) -> Submission:
    file = find_reflection(contents.data, quoted)
    return replace(blank, reflection=text_of_reflection(file) if file else "", reflection_file=file)


def _is_a_game(contents: Contents, choice: Choice) -> bool:
    (script,) = ranked(contents.code, [choice.program])
    return script.is_own_work and script.about_blackjack and script.plays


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
    program = contents.code[choice.program]
    if program.is_notebook and "IPython" in read_outline(program.content).packages:
        for name, content in IPYTHON.items():
            files.setdefault(posixpath.join(posixpath.dirname(choice.program), name), content)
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


def _notes(contents: Contents, choice: Choice) -> list[str]:
    notes = contents.unreadable[:_MOST_NAMED] + contents.left_out[:_MOST_NAMED]
    notes += contents.code[choice.program].notes
    for place, key in choice.needs.items():
        name, shown = posixpath.basename(place), contents.code[key].shown
        if key != choice.program and name != posixpath.basename(shown):
            notes.append(f"{shown} was imported as {name}.")
    return notes


def _why_no_program(contents: Contents) -> str:
    causes = [*contents.unreadable, *contents.not_python][:_MOST_NAMED]
    if not causes and not contents.code and not contents.data:
        causes = ["The upload is empty."]
    return " ".join(["There is no Python program to grade.", *causes, "Hand in the .py file."])

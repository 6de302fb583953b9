"""What several checks expect of a method, and what Python's errors mean in plain words."""

import re

from grader.sandbox.run_error import ErrorKind, RunError
from grader.sandbox.script import Reply
from grader.verdicts import Evidence, Fault

# What Python's words mean. None of these guesses why it happened.
IN_PLAIN_WORDS = {
    r"takes (?:from )?\d+.* positional arguments? but": (
        "The call hands over more values than the `def` has parameters. For a method, the object "
        "before the dot counts as the first."
    ),
    r"missing \d+ required": "The call hands over fewer values than the `def` has parameters.",
    r"takes no arguments": "Python found no `__init__` in that class to take the values.",
    r"NoneType": "A value on that line is None, which is what a call gives if it returns nothing.",
    r"has no attribute '(\w+)'": "The value before the dot has nothing that is named `{}`.",
    r"NameError: name '(\w+)'": "When that line runs, nothing that it can see is named `{}`.",
    r"UnboundLocalError.*?'(\w+)'": (
        "That function assigns to `{}`, so the name is the function's own. It has no value yet "
        "when that line runs."
    ),
    r"'(\w+)' object is not callable": "Brackets call a function, but what they follow is a `{}`.",
    r"'method'|'function'|'builtin_function": "That line uses a function itself, not its result.",
    r"concatenate str|'int' and 'str'|'str' and 'int'|expected str": (
        "Text meets another kind of value on that line, and Python does not convert either."
    ),
    r"not (?:subscriptable|iterable)|has no len": "That line treats a single value as a list.",
    r"empty (?:list|deque|sequence|range)": "That line takes an item from something that is empty.",
    r"index out of range": "That line asks for a position that is past the end.",
    r"KeyError: (.{1,40})$": "The dictionary has no key `{}`.",
    r"invalid literal for int.*?: (.{1,40})$": "`int()` was given `{}`, which is not a number.",
    r"values to unpack": "The two sides of the `=` have different numbers of values.",
}
ADDRESS = re.compile(r"(?i) at 0x|<bound method")
LOOP_HINT = "That loop ends only when its condition turns false, or at a `break` or a `return`."


def hint_for(run_error: RunError) -> str:
    """Return what a crash or a hang means, in plain words."""
    if run_error.kind in (ErrorKind.LOOP, ErrorKind.OUTPUT, ErrorKind.MEMORY):
        return LOOP_HINT
    if run_error.kind == ErrorKind.INPUT:
        return "A method of the classes must do its job with nobody at the keyboard."
    for pattern, words in IN_PLAIN_WORDS.items():
        match = re.search(pattern, run_error.text)
        if match:
            return words.format(*match.groups())
    return "Python stopped at that line. The mistake may be there, or in a line that ran before it."


def expect_returned(reply: Reply, method: str, kinds: set[str], what: str, case: Evidence) -> None:
    """A method must return a value of one of these types."""
    is_blank = isinstance(reply.value, str) and not reply.value.strip()
    if reply.printed.strip() and (reply.value is None or is_blank):
        hint = "print() only shows a value. Which keyword hands it back to the caller?"
        raise Fault(f"{method}() prints where it should return {what}.", hint, case)
    if reply.kind in kinds:
        return
    if reply.value is not None:
        message = f"{method}() returned {_described(reply)}. It should return {what}."
        raise Fault(message, "Follow the value after `return` back to where it is made.", case)
    hint = "Does every way through the method end in a `return`?"
    raise Fault(f"{method}() returned None. It should return {what}.", hint, case)


def expect_words(reply: Reply, method: str, case: Evidence) -> None:
    """What a method shows must be text for a person, and not an object's address."""
    if ADDRESS.search(reply.text):
        shown = next(line.strip() for line in reply.text.split("\n") if ADDRESS.search(line))
        hint = "That is how Python shows an object or a method itself, when it has no words for it."
        raise Fault(f"{method}() shows {shown!r:.120} in place of words.", hint, case)


def _described(reply: Reply) -> str:
    """Return a value and its type. Any value arrives as text, but only a string is quoted."""
    if reply.kind == "card":  # its value is the grader's key for it
        return "a card"
    shown = repr(reply.value) if reply.kind == "str" else str(reply.value)
    article = "an" if reply.kind[:1].lower() in "aeiou" else "a"
    return f"{shown:.80}, {article} {reply.kind}"

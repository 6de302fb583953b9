"""Well-known slips, recognised by what they do."""

import re

from grader.host.trouble import Trouble
from grader.subject.program import Reply
from grader.verdicts import Evidence, Fault

CRASH_HINTS = {
    r"takes \d+ positional arguments? but|name 'self' is not": (
        "Is `self` missing? Every method needs it as its first parameter."
    ),
    r"takes no arguments": "Check the spelling of `__init__`: two underscores on each side.",
    r"'NoneType' object|\"NoneType\"|'NoneType'": (
        "Something there is None. Does a function print, or end, where it should return? "
        "random.shuffle() and append() return None too, so their result is not worth keeping."
    ),
    r"object has no attribute": (
        "Check the spelling. Was it stored with `self.` in front, and defined inside the class?"
    ),
    r"name '(random|time|sys|os|math)' is not": "Is that module imported at the top of the file?",
    r"NameError": "Check the spelling. Inside a class, is `self.` missing in front of that name?",
    r"UnboundLocalError": (
        "A name that a function assigns to belongs to that function. Is it given a first value "
        "there? Or does a variable have the same name as a class?"
    ),
    r"'method'|'function'": "Are the brackets missing after a method's name?",
    r"concatenate str|'int' and 'str'|'str' and 'int'": "A number and a string are mixed there.",
    r"empty (list|deque|sequence|range)": "What happens when the deck runs out of cards?",
    r"string index out of range": "What happens when the answer is empty?",
    r"invalid literal for int": "What happens when that text is not a number?",
}
LOOP_HINT = "Look at that loop's condition. Does anything inside the loop ever change it?"


def hint_for(trouble: Trouble) -> str:
    """Return a hint for a crash or a hang."""
    if trouble.kind in ("loop", "output", "memory"):
        return LOOP_HINT
    hints = (hint for pattern, hint in CRASH_HINTS.items() if re.search(pattern, trouble.text))
    return next(hints, "Run that part by itself, and read the last lines that Python prints.")


def expect_returned(reply: Reply, method: str, kinds: set[str], what: str, case: Evidence) -> None:
    """A method must return a value of one of these types."""
    if reply.kind in kinds:
        return
    if reply.value is not None:
        message = (
            f"{method}() returned {reply.value!r:.80}, a {reply.kind}. It should return {what}."
        )
        raise Fault(message, "Look at what follows `return`.", case)
    if reply.printed.strip():
        hint = "print() only shows a value. Which keyword hands it back to the caller?"
        raise Fault(f"{method}() prints where it should return {what}.", hint, case)
    hint = "Does every way through the method end in a `return`?"
    raise Fault(f"{method}() returned None. It should return {what}.", hint, case)


def expect_words(reply: Reply, method: str, case: Evidence) -> None:
    """What a method shows must be text for a person, and not an object's address."""
    if re.search(r" at 0x|<bound method", reply.text, re.I):
        shown = reply.text.strip()
        hint = "That is how Python shows an object. Are you calling cardInfo(), with its brackets?"
        raise Fault(f"{method}() shows {shown!r:.120} in place of a card's name.", hint, case)

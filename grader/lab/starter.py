"""The course's plain files, rewritten for this term's rules."""

import ast
import re
import textwrap
from functools import cache

from grader.errors import InputError
from grader.lab import paths
from grader.lab.house import PEP_8, House, every_house
from grader.lab.interface import CLASSES, INTERFACE, NewMethod

_CLASSES = "|".join(CLASSES)
# Where these words are the classes, and not a parameter or plain English.
_CLASS = rf"(?:(?<=class )|(?<=[:>] )|(?<=[\[`]))(?:{_CLASSES})(?=[:,)\]`])|\b(?:{_CLASSES})(?=\()"
_STUB = re.compile(r'\n+    def (\w+)\(.*\):\n {8}"""(?:(?!""").|\n){1,2000}"""\n {8}pass(?=\n)')
LONGEST_LINE = 88


def rewritten(text: str, changes: dict[str, str], house: House, name: str) -> str:
    """Return a file's text with some passages replaced, and with this term's names."""
    for old, new in changes.items():
        if old != new and old not in text:
            raise InputError(f'{name} cannot follow the house rules: it no longer says "{old}".')
        text = text.replace(old, new)
    methods = [rf"\b{name}\b" for name in house.renamed if name not in CLASSES]
    return re.sub("|".join([*methods, _CLASS]), lambda found: house.name(found[0]), text)


def starter(house: House) -> str:
    """Return the file that students start from."""
    soft = ", and on a soft 17" if house.soft_17 == "hit" else ""
    changes = {
        "while below 17.": f"while below {house.dealer_stands_on}{soft}.",
        "wins, losses and draws": house.say("$counts"),
    }
    text = (paths.STARTER / "blackjack.py").read_text(encoding="utf-8")
    for method in house.new_methods:
        text = _with_method(text, method)
    return rewritten(text, changes, house, "starter/blackjack.py")


def _with_method(text: str, method: NewMethod) -> str:
    """Return the starter with one more stub, at the end of its class."""
    job = method.job.replace("\\", "\\\\").replace('"""', "'''")
    if job.endswith('"'):
        job += "."
    inset = " " * 8
    docstring = textwrap.fill(
        f'"""{job}"""',
        LONGEST_LINE,
        initial_indent=inset,
        subsequent_indent=inset,
        break_long_words=False,
        break_on_hyphens=False,
    )
    stub = f"\n    def {method.name}({method.parameters}):\n{docstring}\n{inset}pass"
    for node in ast.parse(text).body:
        if isinstance(node, ast.ClassDef) and node.name.lower() == method.class_name:
            lines = text.split("\n")
            lines.insert(node.end_lineno or node.lineno, stub)
            return "\n".join(lines)
    raise InputError(f"starter/blackjack.py has no class {method.class_name} for {method.name}.")


def without_new_methods(text: str) -> str:
    """Return a text without untouched stubs of a course's new methods, whatever their names.

    With this, a starter is known for one even where the course's rubric is not at hand.
    """
    labs = {name for methods in INTERFACE.values() for name in methods} | set(PEP_8.values())
    return _STUB.sub(lambda stub: stub[0] if stub[1] in labs else "", text)


@cache
def every_starter() -> frozenset[str]:
    """Return the starter under each mix of the rules. None of this is a student's own work."""
    found = set()
    for house in every_house():
        try:
            found.add(starter(house))
        except InputError:  # an instructor's own starter need not suit every mix
            continue
    return frozenset(found)

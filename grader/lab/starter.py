"""The course's plain files, rewritten for this term's rules."""

import re
from functools import cache

from grader.errors import InputError
from grader.lab import paths
from grader.lab.house import PEP_8, House, every_house
from grader.lab.interface import CLASSES

_CLASSES = "|".join(CLASSES)
_METHODS = "|".join(name for name in PEP_8 if name not in CLASSES)
_METHOD = rf"\b(?:{_METHODS})\b"
# Where these words are the classes, and not a parameter or plain English.
_CLASS = rf"(?:(?<=class )|(?<=[:>] )|(?<=[\[`]))(?:{_CLASSES})(?=[:,)\]`])|\b(?:{_CLASSES})(?=\()"


def rewritten(text: str, changes: dict[str, str], house: House, name: str) -> str:
    """Return a file's text with some passages replaced, and with this term's names."""
    for old, new in changes.items():
        if old != new and old not in text:
            raise InputError(f'{name} cannot follow the house rules: it no longer says "{old}".')
        text = text.replace(old, new)
    return re.sub(f"{_METHOD}|{_CLASS}", lambda found: house.name(found[0]), text)


def starter(house: House) -> str:
    """Return the file that students start from."""
    soft = ", and on a soft 17" * (house.soft_17 == "hit")
    changes = {
        "while below 17.": f"while below {house.dealer_stands_on}{soft}.",
        "wins, losses and draws": house.say("$counts"),
    }
    text = (paths.STARTER / "blackjack.py").read_text(encoding="utf-8")
    return rewritten(text, changes, house, "starter/blackjack.py")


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

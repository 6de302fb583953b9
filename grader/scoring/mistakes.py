"""Gives a fault a key that is alike for students who made the same mistake. It moves no mark."""

import re

from grader.lab.cards import RANKS, SYMBOLS, full_name
from grader.verdicts import CheckKind, Verdict

_CARD_WORDS = {
    word for rank in RANKS for suit in SYMBOLS for word in full_name(rank + suit).split()
}
_CARD_OR_NUMBER = rf"\b(?:\d+|{'|'.join(sorted(_CARD_WORDS - {'of'}))})\b"
_CARDS_OR_NUMBERS = re.compile(rf"{_CARD_OR_NUMBER}(?:(?:, | and | of ){_CARD_OR_NUMBER})*")
_OWN_WORDS = re.compile(r"""`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|\S+\.(?:py|ipynb)\b|(?<=ine )\d+""")


def mistake_of(fault: Verdict, kind: CheckKind) -> str:
    """Return what a fault says, without the student's own names and the cards that were dealt.

    The dealer had 10, 7, which makes 17, ...  becomes  The dealer had #, which makes #, ...
    """
    if fault.run_error:  # the same crash, in whichever round it came
        words = f"{fault.run_error.kind} {fault.run_error.text}".strip()
    elif fault.findings and kind in (CheckKind.STYLE, CheckKind.DEDUCTION):
        words = fault.findings[0].text.partition(". ")[0].rstrip(".")
    else:
        words = fault.own_message
    words = _OWN_WORDS.sub("…", words)
    if kind == CheckKind.CLASS:  # everyone's class gets the same cards, so its answer tells
        return words
    return _CARDS_OR_NUMBERS.sub("#", words)

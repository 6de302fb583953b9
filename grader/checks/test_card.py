"""Checks of the card class."""

import re

from grader.checks.declare import about
from grader.checks.expectations import expect_returned, expect_words
from grader.lab.cards import NAMES, NUMBERS, SUITS, full_name, rank_of, ranks_in, read_suits, spoken
from grader.student.catalog import Catalog
from grader.student.student import Student
from grader.verdicts import CheckKind, Evidence, Fault, Review

GROUP, KIND, MILESTONE = "card", CheckKind.CLASS, "Cards"


@about("card.cardInfo")
def test_info(student: Student) -> None:
    """cardInfo() returns a string that names the rank and the suit.

    Follow the suit and the rank from __init__ into the string that cardInfo() returns.
    """
    student.need_class("card", first=True)
    catalog = student.setup.catalog
    cards_by_text: dict[str, str] = {}
    with student.testing():
        for card, info in student.card_infos(list(catalog.recipes)):
            case = Evidence({"Card": [card]})
            expect_returned(info, "cardInfo", {"str"}, "a string", case)
            info = info._replace(printed="")  # only what it returns is of use to a caller
            expect_words(info, "cardInfo", case)
            said = f"cardInfo() gave {info.text!r:.80} for {_called(card, catalog)}"
            twin = cards_by_text.setdefault(info.text, card)
            if twin != card:
                case.hands["Card"].append(twin)
                other = _called(twin, catalog, "another" if twin[:-1] == card[:-1] else "one")
                raise Fault(f"{said}, and the same for {other}.", "", case)
            if catalog.by_name and _names_another_rank(info.text, rank_of(card)):
                raise Fault(f"{said}.", "Look at how a rank is turned into its name.", case)
            stored_suits = read_suits(str(catalog.recipes[card]))
            other_suits = read_suits(info.text) - stored_suits
            if stored_suits and other_suits:
                raise Fault(f"{said}, which names {SUITS[min(other_suits)]}.", "", case)
    for text, card in cards_by_text.items():
        rank, named = rank_of(card), ranks_in(text)
        if rank not in NUMBERS or rank in named:  # a face card may be named in any way
            continue
        if named or not _has_a_word_of_its_own(rank, cards_by_text):
            message = f"The grader cannot tell whether {text!r:.80} names a card."
            raise Review(message, "Name the rank and the suit, as in '8 of Spades'.")


def _called(card: str, catalog: Catalog, which: str = "one") -> str:
    """Name a card. Suits in words that the grader does not know were labelled in any order."""
    has_a_known_suit = read_suits(str(catalog.recipes[card]))
    return f"the {full_name(card)}" if has_a_known_suit else f"{which} {spoken([card])}"


def _has_a_word_of_its_own(rank: str, cards_by_text: dict[str, str]) -> bool:
    """In any language, a rank's name is on each of its cards and on no other: "Dos de picas"."""
    own, others = [], set()
    for text, card in cards_by_text.items():
        words = set(re.findall(r"[^\W\d_]+", text))
        if rank_of(card) == rank:
            own.append(words)
        else:
            others |= words
    return len(own) > 1 and bool(set.intersection(*own) - others)


def _names_another_rank(text: str, rank: str) -> bool:
    named = ranks_in(text)
    if rank in NAMES:
        named -= {"10"}  # a face card may show its value
    if named:
        return rank not in named
    return rank in NUMBERS and re.findall(r"\d+", text) == ["1"]

"""Checks of the card class."""

import re

from grader.checks.slips import expect_returned, expect_words
from grader.lab.cards import NAMES, NUMBERS, SUITS, full_name, rank_of, ranks_in, read_suits
from grader.student.student import Student
from grader.verdicts import Evidence, Fault, Review

GROUP, MILESTONE = "card", "Cards"


def test_info(student: Student) -> None:
    """cardInfo() returns a string that names the rank and the suit.

    Does __init__ keep both the suit and the rank, and does cardInfo() use both?
    """
    student.need_class("card", first=True)
    catalog, seen = student.catalog, dict[str, str]()
    with student.testing("card", "cardInfo"):
        for card, info in student.card_infos(list(catalog.recipes)):
            case = Evidence({"Card": [card]})
            expect_returned(info, "cardInfo", {"str"}, "a string", case)
            expect_words(info, "cardInfo", case)
            said = f"cardInfo() gave {info.text!r:.80} for the {full_name(card)}"
            if (twin := seen.setdefault(info.text, card)) != card:
                case.hands["Card"].append(twin)
                raise Fault(f"{said}, and the same for the {full_name(twin)}.", "", case)
            if catalog.by_name and _names_another_rank(info.text, rank_of(card)):
                raise Fault(f"{said}.", "Look at how a rank is turned into its name.", case)
            stored = read_suits(str(catalog.recipes[card]))
            if stored and (other := read_suits(info.text) - stored):
                raise Fault(f"{said}, which names {SUITS[min(other)]}.", "", case)
    numbers = [(text, card) for text, card in seen.items() if rank_of(card) in NUMBERS]
    if unread := [text for text, card in numbers if rank_of(card) not in ranks_in(text)]:
        message = f"The grader cannot tell whether {unread[0]!r:.80} names a card."
        raise Review(message, "Name the rank and the suit, as in '8 of Spades'.")


def _names_another_rank(text: str, rank: str) -> bool:
    named = ranks_in(text) - ({"10"} if rank in NAMES else set())  # a face may show its value
    if named:
        return rank not in named
    return rank in NUMBERS and re.findall(r"\d+", text) == ["1"]

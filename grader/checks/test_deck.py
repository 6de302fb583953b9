"""Checks of the deck class."""

from collections import Counter
from itertools import pairwise
from statistics import fmean

from grader.checks.slips import expect_returned
from grader.lab.cards import LABELS, RANKS, full_name, rank_of, spoken
from grader.student.student import Student
from grader.verdicts import Blocked, Evidence, Fault, NotYet

GROUP, MILESTONE = "deck", "The deck"
SHUFFLES = 12
# A deck may refill itself when it runs low. One that repeats a card sooner is not removing them.
EARLIEST_REFILL = 30


def test_cards(student: Student) -> None:
    """Each new deck has 52 different cards.

    Count your suits and your ranks. Remember that range() stops before its second number.
    """
    student.need_class("deck", first=True)
    first, known = student.first_deck, student.pack.recipes
    if not first.plain:
        student.need_class("card")
    if (
        not first.built
        and len(set(first.drawn[:EARLIEST_REFILL])) < len(first.drawn[:EARLIEST_REFILL]) / 2
    ):
        raise Blocked("Fix deck.draw() first: this deck makes its cards as they are drawn.")
    with student.testing("deck", "__init__"):
        student.new_deck().drain(0)  # a crash is a fault
        cards = first.built or first.drawn[: len(set(first.drawn))]
        if not cards:
            hint = "Follow `deck()` line by line. Where is each card made?"
            raise Fault("A new deck has no cards. It should hold 52, made with your class.", hint)
        count = len(cards) if len(first.drawn) > len(LABELS) else len(set(cards))
        if missing := [label for label in LABELS if label not in known]:
            ranks = [rank for rank in RANKS if rank not in map(rank_of, known)]
            lacks = spoken(ranks) if ranks else full_name(missing[0])
            message = f"A new deck has {len(set(cards))} different cards. It has no {lacks}."
            raise Fault(message, "", Evidence({"Missing": missing[:13]}))
        assert count == len(LABELS), f"A new deck has {count} cards. It should have 52."
        if not first.drawn and (held := len(student.new_deck().cards())):
            assert held >= count, f"deck() makes {count} cards, but keeps only {held} of them."
        if first.drawn:
            student.new_deck().drain(3)
            second = student.new_deck().drain()
            if len(set(first.drawn)) == len(LABELS) and len(second) != len(first.drawn):
                message = "A second deck does not start with 52 cards: all decks share one list."
                raise Fault(message, "Where is the list made? Each deck needs one of its own.")


def test_draw(student: Student) -> None:
    """draw() removes one card and returns it.

    Which list method both takes an item out and hands it back?
    """
    _need_cards(student)
    with student.testing("deck", "draw"):
        reply = student.new_deck().call("draw")
        expect_returned(reply, "draw", {"card"}, "a card", Evidence())
        for run in (student.first_deck, student.deck_run(seed=2)):
            size = min(len(set(run.built)), len(LABELS))
            early = Counter(run.drawn[: min(size or len(LABELS), EARLIEST_REFILL)])
            if twice := early - Counter(run.built or set(early)):
                card = student.labels.get(next(iter(twice)), "")
                message = "draw() gave the same card twice: it does not remove the one it returns."
                raise Fault(message, "", Evidence({"Drawn twice": [card]}))
            assert run.refilled or len(run.drawn) >= size, (
                f"deck() made {size} cards, but draw() gave only {len(run.drawn)} of them. "
                "Does the deck keep them all, and does each draw take exactly one?"
            )


def test_shuffle(student: Student) -> None:
    """shuffle() puts the same cards in a random order.

    Does it change the deck's own list, and can every card end up in any place?
    """
    _need_cards(student)
    with student.testing("deck", "shuffle"):
        first, unshuffled = student.shuffled_run(seed=1).drawn, student.first_deck.drawn
        if "draw" in student.substitutes and not (unshuffled := student.new_deck().cards()):
            student.need_method("deck", "draw")
        if not first:
            hint = "random.shuffle() changes a list in place and returns None. Do you keep that?"
            raise Fault("After shuffle(), the deck gives no cards.", hint)
        assert first != unshuffled, (
            "The cards come out in the same order after shuffle() as without."
        )
        size = len(set(unshuffled))
        runs = [student.shuffled_run(seed) for seed in range(2, SHUFFLES + 2)]
        for run in runs:
            kept = len(set(run.drawn))
            assert kept >= size or (run.refilled and len(run.drawn) >= len(unshuffled)), (
                f"The deck has {size} different cards before shuffle(), and {kept} after it."
            )
            assert len(run.drawn) <= len(unshuffled), "shuffle() adds cards to the deck."
        if size >= EARLIEST_REFILL:
            _expect_mixed([run.drawn[:size] for run in runs])


def _need_cards(student: Student) -> None:
    student.need_class("deck")
    if not student.first_deck.built and not student.first_deck.drawn:
        written = all(map(student.binding.is_written, ("card.__init__", "deck.__init__")))
        raise (Blocked if written else NotYet)("Fix this first: a new deck gives no cards.")


def _expect_mixed(orders: list[list[str]]) -> None:
    """The limits lie between 26 random swaps, which pass, and 10, a cut or a suit-wise shuffle."""
    size, times = len(orders[0]), len(orders)
    by_place = [len(set(cards)) for cards in zip(*orders, strict=False)]
    assert max(by_place) > 1, "shuffle() gives the same order every time."
    assert min(by_place) > 1, (
        f"In {times} shuffles, card number {by_place.index(1) + 1} of the deck never moved."
    )
    places: dict[str, list[int]] = {}
    for order in orders:
        for place, card in enumerate(order):
            places.setdefault(card, []).append(place)
    travel = fmean(max(each) - min(each) for each in places.values()) / size
    neighbours = len({pair for order in orders for pair in pairwise(order)}) / (size * times)
    assert fmean(by_place) > 0.53 * times and travel > 0.6 and neighbours > 0.35, (
        "After shuffle(), most cards are still near their old place or their old neighbours."
    )

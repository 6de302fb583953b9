"""Checks of the deck class."""

from collections import Counter
from itertools import pairwise
from statistics import fmean

from grader.checks.declare import about
from grader.checks.expectations import expect_returned
from grader.lab.cards import LABELS, RANKS, full_name, rank_of, read_suits, spoken
from grader.sandbox.script import DeckRun
from grader.student.student import Student
from grader.verdicts import DECKS_SHARE_CARDS, Blocked, CheckKind, Evidence, Fault, NotYet

GROUP, KIND, MILESTONE = "deck", CheckKind.CLASS, "The deck"
FULL = len(LABELS)
SHUFFLES = 12
# A deck may refill itself when it runs low. One that repeats a card sooner is not removing them.
EARLIEST_REFILL = 30


@about("deck.__init__")
def test_cards(student: Student) -> None:
    """Each new deck has 52 different cards.

    Follow `deck()` line by line. Which suits and ranks come up, and is a card kept for each pair?
    """
    student.need_class("deck", first=True)
    first = student.setup.first_deck
    if not first.plain:
        student.need_class("card")
    early = first.drawn[:EARLIEST_REFILL]
    if not first.built and len(set(early)) < len(early) / 2:
        raise Blocked("This deck makes its cards as they are drawn.").until("deck.draw")
    with student.testing():
        student.new_deck().drain(0)  # a crash is a fault
        cards = first.built or first.drawn[: len(set(first.drawn))]
        if not cards:
            hint = "Follow `deck()` line by line. Where is each card made?"
            raise Fault("A new deck has no cards. It should hold 52, made with your class.", hint)
        _expect_every_card(student, len(set(cards)))
        # Cards that are made twice count only if the deck really gives them.
        count = len(cards) if len(first.drawn) > FULL else len(set(cards))
        if count != FULL:
            hint = "Is any card made more than once?" if len(set(cards)) == FULL else ""
            raise Fault(f"A new deck has {count} cards. It should have 52.", hint)
        if first.drawn:
            _expect_a_list_of_its_own(student, first)
        else:
            held = len(student.new_deck().cards())
            if 0 < held < count:
                raise Fault(f"deck() makes {count} cards, but keeps only {held} of them.")


@about("deck.draw")
def test_draw(student: Student) -> None:
    """draw() removes one card and returns it.

    Which list method both takes an item out and hands it back?
    """
    _need_cards(student)
    with student.testing():
        reply = student.new_deck().call("draw")
        expect_returned(reply, "draw", {"card"}, "a card", Evidence())
        for run in (student.setup.first_deck, student.deck_run(seed=2)):
            size = min(len(set(run.built)), FULL)
            early = run.drawn[: min(size or FULL, EARLIEST_REFILL)]
            _expect_each_card_once(student, early, run.built or list(set(early)))
            if len(run.drawn) < size and not run.refilled:
                raise Fault(
                    f"deck() made {len(set(run.built))} different cards, but draw() gave only "
                    f"{len(run.drawn)} of them. "
                    "Does the deck keep them all, and does each draw take exactly one?"
                )


@about("deck.shuffle")
def test_shuffle(student: Student) -> None:
    """shuffle() puts the same cards in a random order.

    Does it change the deck's own list, lose no card, and let any card end up in any place?
    """
    _need_cards(student)
    with student.testing():
        shuffled = student.shuffled_run(seed=1).drawn
        unshuffled = _unshuffled(student)
        if not shuffled:
            hint = "random.shuffle() changes a list in place and returns None. Do you keep that?"
            raise Fault("After shuffle(), the deck gives no cards.", hint)
        if shuffled == unshuffled:
            raise Fault("shuffle() makes no difference to the order in which the cards come out.")
        size = len(set(unshuffled))
        runs = [student.shuffled_run(seed) for seed in range(2, SHUFFLES + 2)]
        for run in runs if _is_always_the_same_pack(student) else ():
            kept = len(set(run.drawn))
            has_refilled = run.refilled and len(run.drawn) >= len(unshuffled)
            is_drawn_out = len(run.drawn) <= FULL  # several packs in one are not
            if kept < size and is_drawn_out and not has_refilled:
                raise Fault(
                    f"The deck has {size} different cards before shuffle(), and {kept} after it."
                )
            if len(run.drawn) > len(unshuffled):
                raise Fault("shuffle() adds cards to the deck.")
        if size >= EARLIEST_REFILL:
            _expect_mixed([run.drawn[:size] for run in runs])


def _is_always_the_same_pack(student: Student) -> bool:
    """Tell whether two new decks hold the same cards, so that one can stand for another."""
    if "deck.__init__" not in student.setup.broken:
        return True
    return set(student.deck_run(seed=2).built) == set(student.setup.first_deck.built)


def _need_cards(student: Student) -> None:
    student.need_class("deck")
    first, names = student.setup.first_deck, student.program.names
    if not first.built and not first.drawn:
        is_written = names.is_written("card.__init__") and names.is_written("deck.__init__")
        kind = Blocked if is_written else NotYet
        raise kind("A new deck gives no cards.").until("deck.__init__")


def _expect_every_card(student: Student, different: int) -> None:
    known = student.setup.deck_cards.recipes
    missing = [label for label in LABELS if label not in known]
    if missing:
        missing_ranks = [rank for rank in RANKS if rank not in map(rank_of, known)]
        has = "has" if student.setup.first_deck.built else "gave"
        count = f"A new deck {has} {different} different cards."
        case = Evidence({"Missing": missing[: len(RANKS)]})
        is_numbered = all(any(map(str.isdigit, str(key))) for key in known.values())
        if missing_ranks and not (is_numbered or student.setup.deck_cards.by_name):
            # Its ranks are in words that the grader does not know, so any may be the missing one.
            ranks = len(RANKS) - len(missing_ranks)
            raise Fault(f"{count} It {has} only {ranks} of the {len(RANKS)} ranks.")
        if missing_ranks:
            raise Fault(f"{count} It {has} no {spoken(missing_ranks)}.", "", case)
        if all(label[-1] in read_suits(str(key)) for label, key in known.items()):
            raise Fault(f"{count} It {has} no {full_name(missing[0])}.", "", case)
        # Its suits are letters, numbers or other words, so which one is missing is not known.
        rank = rank_of(missing[0])
        suits = [rank_of(label) for label in known].count(rank)
        raise Fault(f"{count} It {has} the {spoken([rank])} in only {suits} of the 4 suits.")


def _expect_each_card_once(student: Student, drawn: list[str], made: list[str]) -> None:
    for key in Counter(drawn) - Counter(made):
        if drawn.count(key) == 1:
            raise Fault("draw() gave a card that was not among those that deck() made.")
        label = student.setup.labels.get(key)
        message = "draw() gave the same card twice: it does not remove the one it returns."
        raise Fault(message, "", Evidence({"Drawn twice": [label]}) if label else None)


def _expect_a_list_of_its_own(student: Student, first: DeckRun) -> None:
    student.new_deck().drain(3)
    second = student.new_deck().drain()
    if len(set(first.drawn)) == FULL and len(second) != len(first.drawn):
        size = "more" if len(second) > len(first.drawn) else "fewer"
        message = f"A second deck gives {size} cards than the first did. Each must start with 52."
        hint = "Where is the list made? Each deck needs one of its own."
        raise Fault(message, hint).because(DECKS_SHARE_CARDS)


def _unshuffled(student: Student) -> list[str]:
    """Return a new deck's cards in order. If draw() is broken, they are read from its list."""
    if "draw" not in student.setup.substitutes:
        return student.setup.first_deck.drawn
    cards = student.new_deck().cards()
    if not cards:
        student.need_method("deck.draw")
    return cards


def _expect_mixed(orders: list[list[str]]) -> None:
    """The limits lie between 26 random swaps, which pass, and 10, a cut or a suit-wise shuffle."""
    size, times = len(orders[0]), len(orders)
    cards_by_place = [len(set(cards)) for cards in zip(*orders, strict=False)]
    if max(cards_by_place) == 1:
        raise Fault("shuffle() gives the same order every time.")
    if 1 in cards_by_place:
        number = cards_by_place.index(1) + 1
        raise Fault(f"In {times} shuffles, card number {number} of the deck never moved.")
    places: dict[str, list[int]] = {}
    neighbours: set[tuple[str, str]] = set()
    for order in orders:
        neighbours.update(pairwise(order))
        for place, card in enumerate(order):
            places.setdefault(card, []).append(place)
    variety = fmean(cards_by_place) / times
    travel = fmean(max(each) - min(each) for each in places.values()) / size
    new_neighbours = len(neighbours) / (size * times)
    if variety <= 0.53 or travel <= 0.6 or new_neighbours <= 0.35:
        raise Fault(
            "After shuffle(), most cards are still near their old place or their old neighbours."
        )

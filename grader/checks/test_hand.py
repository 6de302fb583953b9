"""Checks of the hand class."""

import random
import re
from collections.abc import Callable
from contextlib import suppress

from grader.checks.slips import expect_returned, expect_words
from grader.lab.cards import NUMBERS, RANKS, best_total, rank_of, spoken
from grader.referee.language.vocabulary import DEALER
from grader.sandbox.run_error import worse_than_a_crash
from grader.student.program import Step
from grader.student.student import Student
from grader.verdicts import Blocked, Evidence, Fault, NotYet, Verdict

GROUP, MILESTONE = "hand", "Hands"
SEED = 21
VIEWS = ["cardList", "tally", "showHand"]  # the ways to see what a hand holds


def test_add(student: Student) -> None:
    """Each hand starts empty, and keeps every card that is added.

    Does __init__ make a list for this hand, and does add() put the card on the end of it?
    """
    student.need_class("hand", first=True)
    low, middle, high = _three_numbers(student)
    with student.testing("hand", "add"):
        given = [low, middle, high, *_hands(student, "K Q", "9 8", "")[0]]
        first = student.hand_of(given)
        if held := first.cards():
            if sorted(held) != sorted(given):
                message = f"A hand that is given {spoken(given)} holds {spoken(held)}."
                raise Fault(message, "", Evidence({"Given": given, "Held": held}))
            second = student.hand_of([low])
            student.hands_share_cards = (second.cards(), first.cards()) != ([low], held)
        for _ in range(10):  # as many as a few rounds use, so that what piles up is found here
            last = student.hand_of([low])
        last.cards()
        if not held:
            _expect_it_to_show(student, low, middle, high)
    if student.hands_share_cards:
        hint = "Where is the list made? One made outside __init__, or as a default, is shared."
        raise Fault("A card added to one hand turns up in another: they share one list.", hint)


def test_tally(student: Student) -> None:
    """tally() returns the total of number cards and face cards, every time it is called.

    What is each card worth, and is every card counted exactly once?
    """
    chance, plain = random.Random(SEED), RANKS[:-1]
    longer = [" ".join(chance.sample(plain, size)) for size in (2, 2, 3, 3, 4, 5, 6)]
    hands = _hands(student, *plain, "7 7", "K Q", "10 5 6", "K Q 2", *longer, "")
    with student.testing("hand", "tally"):
        for cards, (first, second) in student.on_hands(["tally", "tally"], hands):
            case = Evidence({"Hand": cards})
            expect_returned(first, "tally", {"int", "float"}, "a number", case)
            _expect_total(cards, first.value)
            _expect_the_same(cards, first.value, second.value)
        low, _, high = _three_numbers(student)
        (hand := student.hand_of([low])).tally()
        got = hand.add([high]).tally()
        _expect_total([low, high], got, "tally() was also called before the last card.")


def test_aces(student: Student) -> None:
    """An ace counts 11, or 1 when 11 would go over 21.

    Add up all the cards first. Then, how many aces might have to drop from 11 to 1?
    """
    sound = "hand.tally" not in student.broken
    hands = _hands(student, *_hands_with_aces(RANKS[:-1] if sound else NUMBERS[:-1]))
    with student.testing("hand", "tally"):
        if not sound:  # leave out the cards that it gets wrong by themselves
            singles = student.on_hands(["tally"], student.hands(*NUMBERS))
            with suppress(Fault):
                wrong = {c for (c,), (r,) in singles if r.value not in (best_total([c]), None)}
                hands = [
                    cards
                    for cards in hands
                    if {*map(rank_of, wrong)}.isdisjoint(map(rank_of, cards))
                ]
        for cards, replies in student.on_hands(["tally"] * (1 + sound), hands):
            if sound:
                expect_returned(
                    replies[0], "tally", {"int", "float"}, "a number", Evidence({"Hand": cards})
                )
            shown = re.findall(r"\d+", replies[0].text)  # printing it is hand.tally's finding
            got = replies[0].value if sound or not shown else int(shown[-1])
            _expect_total(cards, got, _ace_slip(cards, got))
            _expect_the_same(cards, replies[0].value, replies[-1].value)


def test_show_first(student: Student) -> None:
    """showFirst() shows the first card only.

    Which index has the first item of a list?
    """
    with student.testing("hand", "showFirst"):
        for size in (2, 3):
            _expect_shown(student, "showFirst", size, "Dealer", lambda place: place == 0)


def test_card_list(student: Student) -> None:
    """cardList() shows every card.

    Does the loop get to every card before the method ends?
    """
    with student.testing("hand", "cardList"):
        for size in (1, 5):
            _expect_shown(student, "cardList", size, "Player")


def test_show_hand(student: Student) -> None:
    """showHand() prints the owner, the cards and the tally.

    It has three things to print, for any owner. You have methods for two of them.
    """
    with student.testing("hand", "showHand"):
        _expect_shown(student, "showHand", 3, "Player")
    # What follows would not upset a game, so nothing needs to stand in for it.
    _expect_shown(student, "showHand", 2, "Dealer")
    hands = _hands(student, "9 8", "7 6", "9 7 4")
    replies = [*student.on_hands(["showHand"], hands)]
    everywhere = set.intersection(*({*re.findall(r"\d+", each.text)} for _, (each,) in replies))
    for cards, (reply,) in replies:
        case = Evidence({"Hand": cards}, screen=reply.text)
        if not reply.printed.strip():
            raise Fault("showHand() returns its text. It should print it.", "", case)
        if str(best_total(cards)) not in {*re.findall(r"\d+", reply.text)} - everywhere:
            raise Fault(f"showHand() does not print the tally, {best_total(cards)}.", "", case)
    if not student.binding.takes_an_owner:  # which lab.interface charges
        return
    default, player, dealer, north = (
        next(student.on_hands(["showHand"], hands[:1], owner))[1][0].text
        for owner in (None, "Player", "Dealer", "North")
    )
    nameless = player == re.sub("(?i)north", "", north) or dealer == player == north
    mistaken = dealer == north and not re.search(rf"\b(?:{DEALER}|i|my)", dealer.lower())
    assert not nameless and not (mistaken and re.search(r"\byour?\b", dealer.lower())), (
        "showHand() does not print whose hand it is."
    )
    assert (
        "hand.__init__" in student.binding.cast["calls"]
        or default == player
        or re.search(r"(?i)player|you", default)
    ), 'When hand() is given no owner, the owner should be "Player".'


def _hands(student: Student, *spelt: str) -> list[list[str]]:
    student.need_class("hand")
    if not student.first_deck.plain:
        student.need_class("card")
    if "hand.add" in student.broken and not student.hands_keep_cards:
        student.need_method("hand", "add")
    if hands := student.hands(*spelt):
        return hands
    kind = Blocked if student.binding.is_written("deck.__init__") else NotYet
    raise kind("Fix the deck first: it lacks the cards that this check needs.")


def _three_numbers(student: Student) -> list[str]:
    cards = [card for (card,) in _hands(student, *NUMBERS[:-1], *RANKS)]
    return (cards[1:] + cards * 3)[:3]


def _expect_it_to_show(student: Student, low: str, middle: str, high: str) -> None:
    """A hand that keeps no list of cards must show what it was given in some other way."""
    student.hands_share_cards = True  # until shown otherwise
    view = next((view for view in VIEWS if _differ(student, view, [low], [high])), None)
    student.hands_share_cards = bool(view and _shared(student, view, low))
    for place in range(4):
        one, other = ([*[middle] * place, card, *[middle] * (3 - place)] for card in (low, high))
        if not view or not any(_differ(student, each, one, other) for each in [view, *VIEWS]):
            message = f"A hand given {spoken(one)} looks the same as one given {spoken(other)}."
            raise Fault(message, "", Evidence({"One hand": one, "Another": other}))


def _seen(student: Student, view: str, cards: list[str]) -> str:
    """Return what a method shows of a hand, or nothing if it does not work."""
    if student.substitutes.get(view) is None:
        try:
            text = next(student.on_hands([view], [cards]))[1][0].text
            return "" if " at 0x" in text else text
        except Verdict as verdict:
            if worse_than_a_crash(verdict.run_error):
                student.substitutes[view] = False  # not to be waited for again
    return ""


def _differ(student: Student, view: str, one: list[str], other: list[str]) -> bool:
    texts = {_seen(student, view, cards) for cards in (one, other)}
    return len(texts - {""}) == 2


def _shared(student: Student, view: str, card: str) -> bool:
    """Tell whether a hand looks different when another hand has been given a card too."""
    first: list[Step] = [
        ["new", "a", "hand", "Player"],
        ["new", "b", "hand", "Player"],
        ["add", "b", [card]],
    ]
    look: list[Step] = [["seed", 1], ["call", "b", view]]
    alone, beside = (student.run([*first, ["add", "a", cards], *look]) for cards in ([], [card]))
    return alone != beside


def _expect_total(cards: list[str], got: object, hint: str = "") -> None:
    if got != best_total(cards):
        message = f"tally() gave {got} for {spoken(cards)}. It should be {best_total(cards)}."
        raise Fault(message, hint, Evidence({"Hand": cards}))


def _expect_the_same(cards: list[str], first: object, second: object) -> None:
    if first != second:
        message = f"Called twice on {spoken(cards)}, tally() gave {first} and then {second}."
        hint = "Does each call start counting afresh, and leave the hand as it was?"
        raise Fault(message, hint, Evidence({"Hand": cards}))


def _hands_with_aces(others: list[str]) -> list[str]:
    """Return hands with one to four aces, before and after other cards, smallest first."""
    chance = random.Random(SEED)
    rests = [[], ["9"], ["8"], ["9", "5"], ["6", "4"], ["9", "8", "4"], others[-1:]]
    hands = [
        order for n in (1, 2) for rest in rests for order in (["A"] * n + rest, rest + ["A"] * n)
    ]
    hands += [["A"] * n + rest for n in (3, 4) for rest in ([], ["7"], ["9"])]
    for _ in range(5):
        cards = ["A"] * chance.randint(1, 4) + chance.sample(others, chance.randint(1, 3))
        hands.append(chance.sample(cards, len(cards)))
    return list(dict.fromkeys(" ".join(cards) for cards in sorted(hands, key=len)))


def _ace_slip(cards: list[str], got: object) -> str:
    aces = [rank_of(card) for card in cards].count("A")
    lowest = best_total([card for card in cards if rank_of(card) != "A"]) + aces
    if got == lowest + 10 * aces:
        return "Every ace counted 11 here. What should happen when that goes over 21?"
    if aces > 1 and got == lowest + 10 * (aces - 1) and lowest + 10 * (aces - 1) > 21:
        return "Only one ace dropped to 1. What if the hand is still over 21 after that?"
    if got == lowest:
        return "Every ace counted 1 here, though one fits as 11. When exactly should an ace drop?"
    return ""


def _expect_shown(
    student: Student,
    method: str,
    size: int,
    owner: str,
    wanted: Callable[[int], bool] = lambda place: True,
) -> None:
    """A card is shown if swapping it for another changes the text, however cards are written."""
    spelt = ["K"] * size
    with suppress(Blocked):
        if len(_hands(student, "K", "Q", "J")) == 3:
            spelt = (["K", "J"] * size)[:size]
    base = _hands(student, " ".join(spelt), " ".join("9" * size))[0]
    (swap,) = _hands(student, "Q", "J", "10", "8")[0]
    hands = [base] + [[*base[:place], swap, *base[place + 1 :]] for place in range(size)]
    (_, (reply, again)), *others = student.on_hands([method, method], hands, owner)
    case = Evidence({owner: base}, screen=reply.text)
    expect_words(reply, method, case)
    start = f"With {spoken(base)} in the {owner.lower()}'s hand, {method}()"
    for place, (_, (changed, _)) in enumerate(others):
        if (changed.text != reply.text) != wanted(place):
            does = "does not show" if wanted(place) else "also shows"
            raise Fault(f"{start} {does} card number {place + 1}.", "", case)
    if again.text != reply.text:
        raise Fault(
            f"{start} shows something else the second time.",
            "Showing must not change a hand.",
            case,
        )

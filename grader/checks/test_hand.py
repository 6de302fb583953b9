"""Checks of the hand class."""

import random
import re
from collections.abc import Container
from contextlib import suppress

from grader.checks.declare import about
from grader.checks.expectations import ADDRESS, expect_returned, expect_words
from grader.lab.cards import NUMBERS, RANKS, best_total, rank_of, spoken
from grader.referee.language.vocabulary import DEALER
from grader.sandbox.run_error import worse_than_a_crash
from grader.sandbox.script import Reply
from grader.student.student import LACKS_CARDS, Student
from grader.verdicts import Blocked, CheckKind, Evidence, Fault, NotYet, Review, Verdict

GROUP, KIND, MILESTONE = "hand", CheckKind.CLASS, "Hands"
SEED = 21
VIEWS = ["cardList", "tally", "showHand"]  # the ways to see what a hand holds
NO_ACES = [rank for rank in RANKS if rank != "A"]
PLACES = ["first", "second", "third", "fourth", "fifth"]
BELOW_TEN = [rank for rank in NUMBERS if rank != "10"]


@about("hand.add")
def test_add(student: Student) -> None:
    """Each hand starts empty, and keeps every card that is added.

    Does __init__ make a list for this hand, and does add() put the card on the end of it?
    """
    student.need_class("hand", first=True)
    low, middle, high = _three_numbers(student)
    with student.testing():
        given = [low, middle, high, *_hands(student, "K Q", "9 8", "")[0]]
        first = student.hand_of(given)
        held = first.cards()
        if held:
            if sorted(held) != sorted(given):
                message = f"A hand that is given {spoken(given)} holds {spoken(held)}."
                raise Fault(message, "", Evidence({"Given": given, "Held": held}))
            for alike in student.hands("7 7 7"):
                count = len(student.hand_of(alike).cards())
                if count < len(set(alike)):
                    message = f"A hand that is given {spoken(alike)} keeps only {count} of them."
                    raise Fault(message, "", Evidence({"Given": alike}))
            second = student.hand_of([low])
            student.note_shared_cards((second.cards(), first.cards()) != ([low], held))
        for _ in range(10):  # as many as a few rounds use, so that what piles up is found here
            last = student.hand_of([low])
        last.cards()
        if not held:
            _expect_it_to_show(student, low, middle, high)
    if student.setup.hands_share_cards:
        hint = "Where is the list made? One made outside __init__, or as a default, is shared."
        raise Fault("A card added to one hand turns up in another: they share one list.", hint)
    # A hand with too few slots crashes on seven cards. It is charged here, and not under tally().
    student.hand_of([low, middle] * 3 + [high]).cards()


@about("hand.tally")
def test_tally(student: Student) -> None:
    """tally() returns the total of number cards and face cards, every time it is called.

    What is each card worth, and is every card counted exactly once?
    """
    chance = random.Random(SEED)
    longer = [" ".join(chance.sample(NO_ACES, size)) for size in (2, 2, 3, 3, 4, 5, 6)]
    hands = _hands(student, *NO_ACES, "7 7", "K Q", "10 5 6", "K Q 2", *longer, "")
    with student.testing():
        for cards, (first, second) in student.on_hands(["tally", "tally"], hands):
            _expect_a_number(cards, first)
            _expect_total(cards, first.value)
            _expect_the_same(cards, first.value, second.value)
        low, _, high = _three_numbers(student)
        hand = student.hand_of([low])
        hand.tally()
        hand.add([high])
        _expect_total([low, high], hand.tally(), "tally() was also called before the last card.")


@about("hand.tally")
def test_aces(student: Student) -> None:
    """An ace counts 11, or 1 when 11 would go over 21.

    What is an ace worth at first? Once all the cards are added up, how many must drop to 1?
    """
    if "hand.tally" in student.setup.broken:
        _expect_aces_despite_another_bug(student)
        return
    hands = _hands(student, *_hands_with_aces(NO_ACES))
    with student.testing():
        for cards, (first, second) in student.on_hands(["tally", "tally"], hands):
            _expect_a_number(cards, first)
            _expect_total(cards, first.value, _ace_hint(cards, first.value))
            _expect_the_same(cards, first.value, second.value)


@about("hand.showFirst")
def test_show_first(student: Student) -> None:
    """showFirst() shows the first card only.

    Which card did the hand get first, and where in its list is that card now?
    """
    with student.testing():
        for size in (2, 3):
            _expect_shown(student, "showFirst", size, "Dealer", shown_places=[0])


@about("hand.cardList")
def test_card_list(student: Student) -> None:
    """cardList() shows every card.

    Does the loop get to every card before the method ends?
    """
    with student.testing():
        for size in (1, 5):
            _expect_shown(student, "cardList", size, "Player", range(size))
        for pair in student.hands("8 8", "9 A"):
            text = _text(student, "cardList", pair, "Player")
            if text in [_text(student, "cardList", [card], "Player") for card in pair]:
                message = f"With {spoken(pair)} in a hand, cardList() shows only one of them."
                raise Fault(message, "", Evidence({"Player": pair}, screen=text))


@about("hand.showHand")
def test_show_hand(student: Student) -> None:
    """showHand() prints the owner, the cards and the tally.

    Follow the owner, the cards and the tally from where each is kept to where it is printed.
    """
    with student.testing():
        _expect_shown(student, "showHand", 3, "Player", range(3))
    # What follows would not upset a game, so it needs no substitute.
    _expect_shown(student, "showHand", 2, "Dealer", range(2))
    hands = _hands(student, "9 8", "7 6", "9 7 4")
    if "tally" not in student.setup.substitutes:  # or it may have the same bug, in the same words
        hands += student.hands("A 7", "A 9 5", "K Q")
    _expect_the_tally_printed(student, hands)
    _expect_the_new_tally_printed(student, hands[0])
    if student.program.names.takes_an_owner:  # if not, lab.interface charges for that
        _expect_the_owner_printed(student, hands[0])


def _hands(student: Student, *spelt: str) -> list[list[str]]:
    """Return those of some hands that the deck can supply. Stop if no hand can be built."""
    student.need_hands()
    hands = student.hands(*spelt)
    if not hands:
        kind = Blocked if student.program.names.is_written("deck.__init__") else NotYet
        raise kind(LACKS_CARDS)
    return hands


def _three_numbers(student: Student) -> list[str]:
    """Return a 3, a 4 and a 5, or whatever a faulty deck has in their place."""
    cards = [card for (card,) in _hands(student, *BELOW_TEN, *RANKS)]
    return (cards[1:] + cards * 3)[:3]


# Adding


def _expect_it_to_show(student: Student, low: str, middle: str, high: str) -> None:
    """A hand that keeps no list of cards must show what it was given in some other way.

    def add(self, card): self.total += card.value; self.text += card.cardInfo()
    """
    student.note_shared_cards(True)  # until shown otherwise
    view = next((view for view in VIEWS if _differ(student, view, [low], [high])), None)
    student.note_shared_cards(view is not None and _is_shared(student, view, low))
    for place in range(4):
        one, other = [middle] * 4, [middle] * 4
        one[place], other[place] = low, high
        if not view or not any(_differ(student, each, one, other) for each in [view, *VIEWS]):
            message = f"A hand given {spoken(one)} looks the same as one given {spoken(other)}."
            raise Fault(message, "", Evidence({"One hand": one, "Another": other}))


def _seen(student: Student, view: str, cards: list[str]) -> str:
    """Return what a method shows of a hand, or nothing if it does not work."""
    if view in student.setup.substitutes:
        return ""
    try:
        text = _text(student, view, cards, "Player")
    except Verdict as verdict:
        if worse_than_a_crash(verdict.run_error):
            student.note_a_hang(view)
        return ""
    return "" if ADDRESS.search(text) else text


def _differ(student: Student, view: str, one: list[str], other: list[str]) -> bool:
    first, second = _seen(student, view, one), _seen(student, view, other)
    return bool(first and second) and first != second


def _is_shared(student: Student, view: str, card: str) -> bool:
    """Tell whether a hand looks different when another hand has been given a card too."""
    looks = []
    for others_cards in ([], [card]):
        student.start_afresh()
        other = student.hand_of([])
        hand = student.hand_of([card])
        other.add(others_cards)
        looks.append(hand.call(view))
    return looks[0] != looks[1]


# Counting


def _expect_a_number(cards: list[str], reply: Reply) -> None:
    expect_returned(reply, "tally", {"int", "float"}, "a number", Evidence({"Hand": cards}))


def _expect_total(cards: list[str], got: object, hint: str = "", verb: str = "gave") -> None:
    if got != best_total(cards):
        message = f"tally() {verb} {got} for {spoken(cards)}. It should be {best_total(cards)}."
        raise Fault(message, hint, Evidence({"Hand": cards}))


def _expect_the_same(cards: list[str], first: object, second: object) -> None:
    if first != second:
        message = f"Called twice on {spoken(cards)}, tally() gave {first} and then {second}."
        hint = "Does each call start counting afresh, and leave the hand as it was?"
        raise Fault(message, hint, Evidence({"Hand": cards}, repeated=True))


def _expect_aces_despite_another_bug(student: Student) -> None:
    """Judge the aces of a tally() that has failed its own check, and charge that bug no more.

    print(total)                   # in place of `return`: the printed number is read
    if rank == "King": total += 13    # only hands that it can count without aces are used
    """
    hands = _hands(student, *_hands_with_aces(BELOW_TEN))
    with student.testing():
        miscounted = _miscounted_numbers(student)
        hands = [cards for cards in hands if miscounted.isdisjoint(map(rank_of, cards))]
        countable = [cards for cards in hands if _is_right_without_its_aces(student, cards)]
        if len(countable) > len(hands) / 3:  # fewer would be no test of its aces
            hands = countable
        for cards, (reply,) in student.on_hands(["tally"], hands):
            got = _total_in(reply)
            verb = "printed" if reply.value is None and got is not None else "gave"
            hint = _ace_hint(cards, got) or "tally() also goes wrong without aces. Mend that first."
            _expect_total(cards, got, hint, verb)


def _total_in(reply: Reply) -> object:
    numbers = re.findall(r"\d+", reply.text)
    return int(numbers[-1]) if numbers else reply.value


def _is_right_without_its_aces(student: Student, cards: list[str]) -> bool:
    """Tell whether tally() gets a hand right that has another small card for each ace."""
    ranks = [rank_of(card) for card in cards]
    other = next(rank for rank in BELOW_TEN if rank not in ranks)
    replies = student.on_hands(["tally"], student.hands(" ".join(ranks).replace("A", other)))
    try:
        return all(_total_in(reply) == best_total(twin) for twin, (reply,) in replies)
    except Fault:
        return False


def _miscounted_numbers(student: Student) -> set[str]:
    """Return the ranks for which tally() gives a wrong total, when a hand has only that card."""
    miscounted = set()
    try:
        for (card,), (reply,) in student.on_hands(["tally"], student.hands(*NUMBERS)):
            if reply.value not in (best_total([card]), None):
                miscounted.add(rank_of(card))
    except Fault:
        return set()
    return miscounted


def _hands_with_aces(others: list[str]) -> list[str]:
    """Return hands with one to four aces, before and after other cards, smallest first."""
    hands = []
    for aces in (["A"], ["A", "A"]):
        for rest in ([], ["9"], ["8"], ["9", "5"], ["6", "4"], ["9", "8", "4"], others[-1:]):
            hands += [aces + rest, rest + aces]
    for aces in (["A"] * 3, ["A"] * 4):
        hands += [aces, [*aces, "7"], [*aces, "9"]]
    chance = random.Random(SEED)
    for _ in range(5):
        cards = ["A"] * chance.randint(1, 4) + chance.sample(others, chance.randint(1, 3))
        hands.append(chance.sample(cards, len(cards)))
    return list(dict.fromkeys(" ".join(cards) for cards in sorted(hands, key=len)))


def _ace_hint(cards: list[str], got: object) -> str:
    """Return a hint for a total that fits one of the usual mistakes with aces."""
    aces = [rank_of(card) for card in cards].count("A")
    lowest = best_total([card for card in cards if rank_of(card) != "A"]) + aces
    highest = lowest + 10 * aces
    if got == highest:
        return "Every ace counted 11 here. What should happen when that goes over 21?"
    if aces > 1 and got == highest - 10 and highest - 10 > 21:
        return "Only one ace counted 1 here. What if the hand is still over 21 with the others?"
    if got == lowest:
        return "Every ace counted 1 here, though one fits as 11. When exactly should an ace drop?"
    if got == lowest + 9 * aces:
        return "Every ace counted 10 here, as a face card does. Which branch does an ace take?"
    return ""


# Showing


def _text(student: Student, method: str, cards: list[str], owner: str | None) -> str:
    _, (reply,) = next(student.on_hands([method], [cards], owner))
    return reply.text


def _expect_shown(
    student: Student, method: str, size: int, owner: str, shown_places: Container[int]
) -> None:
    """A card is shown if swapping it for another changes the text, however cards are written."""
    # Face cards are swapped for one another, so that a tally in the text stays the same.
    spelt = ["K"] * size
    with suppress(Blocked):
        if len(_hands(student, "K", "Q", "J")) == 3:
            spelt = (["K", "J"] * size)[:size]
    base = _hands(student, " ".join(spelt), " ".join("9" * size))[0]
    (swap,) = _hands(student, "Q", "J", "10", "8")[0]
    swapped = [[*base[:place], swap, *base[place + 1 :]] for place in range(size)]
    calls = [replies for _, replies in student.on_hands([method, method], [base, *swapped], owner)]
    reply, again = calls[0]
    case = Evidence({owner: base}, screen=reply.text)
    expect_words(reply, method, case)
    whose = f"the {owner.lower()}'s" if student.program.names.takes_an_owner else "a"
    start = f"With {spoken(base)} in {whose} hand, {method}()"
    for place, (changed, _) in enumerate(calls[1:]):
        is_shown = changed.text != reply.text
        if place in shown_places and not is_shown:
            message = f"{start} does not show the {PLACES[place]} card."
            if reply.text.strip():  # which may hold that card's suit or its value
                message += f" The text is the same with the {spoken([swap])} in its place."
            raise Fault(message, "", case)
        if is_shown and place not in shown_places:
            raise Fault(f"{start} also shows the {PLACES[place]} card.", "", case)
    if again.text != reply.text:
        case.repeated = True
        message = f"{start} shows something else the second time."
        raise Fault(message, "Showing must not change a hand.", case)


def _expect_the_tally_printed(student: Student, hands: list[list[str]]) -> None:
    replies = [reply for _, (reply,) in student.on_hands(["showHand"], hands)]
    numbers = [set(re.findall(r"0*(\d+)", reply.text)) for reply in replies]
    in_every_hand = set.intersection(*numbers)  # so these are no tally
    for cards, reply, printed in zip(hands, replies, numbers, strict=True):
        case = Evidence({"Hand": cards}, screen=reply.text)
        if not reply.printed.strip():
            raise Fault("showHand() returns its text. It should print it.", "", case)
        total = str(best_total(cards))
        if total not in printed and _has_a_word_for_a_total(student):
            raise Review("The grader cannot read the tally that showHand() prints.", "", case)
        if total not in printed:
            raise Fault(f"showHand() does not print the tally, {total}.", "", case)
        if total in in_every_hand:
            message = (
                f"showHand() prints this hand's tally, {total}, for hands of other totals too."
            )
            raise Fault(message, "", case)


def _expect_the_new_tally_printed(student: Student, cards: list[str]) -> None:
    hand = student.hand_of(cards[:-1])
    hand.call("showHand")
    hand.add(cards[-1:])
    text, total = hand.call("showHand").text, best_total(cards)
    if str(total) not in re.findall(r"0*(\d+)", text):
        message = f"Called again after another card is added, showHand() does not print {total}."
        raise Fault(message, "", Evidence({"Hand": cards}, screen=text))


def _has_a_word_for_a_total(student: Student) -> bool:
    """Tell whether a hand shows some word that none of its cards brings to another hand."""
    hands = student.hands("9 8", "9 7", "7 8")
    texts = [_text(student, "showHand", cards, "Player") for cards in hands]
    words = [set(re.findall(r"[^\W\d_]+", text)) for text in texts]
    return len(words) == 3 and bool(words[0] - words[1] - words[2])


def _expect_the_owner_printed(student: Student, cards: list[str]) -> None:
    """The owner shows if other owners change the text. "Your hand" and "My hand" will do."""
    default = _text(student, "showHand", cards, None)
    player = _text(student, "showHand", cards, "Player")
    dealer = _text(student, "showHand", cards, "Dealer")
    north = _text(student, "showHand", cards, "North")
    is_nameless = player == re.sub("(?i)north", "", north) or dealer == player == north
    names_the_dealer = dealer != north or re.search(rf"\b(?:{DEALER}|i|my)", dealer.lower())
    calls_the_dealer_you = not names_the_dealer and re.search(r"\byour?\b", dealer.lower())
    if is_nameless or calls_the_dealer_you:
        case = Evidence({"Dealer": cards}, screen=dealer)
        message = 'For hand("Dealer"), showHand() does not print whose hand it is.'
        hint = "Does __init__ keep the owner that it is given, and does showHand() print that?"
        raise Fault(message, hint, case)
    if default == player or "hand.__init__" in student.program.names.calls.adapters:
        return
    # Any other word may be "Player" in the student's language.
    if default in (dealer, *(_text(student, "showHand", cards, word) for word in ("", "None"))):
        raise Fault(
            'When hand() is given no owner, the owner should be "Player".',
            "",
            Evidence({"Hand": cards}, screen=default),
        )

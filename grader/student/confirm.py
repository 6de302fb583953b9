"""Settles who plays each of the lab's roles, by calling the candidates.

These trials are far gentler than the checks. They ask whether a method is a tally() at all, and
leave it to the checks to say whether it is a right one.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from grader.guesses import Guess, Topic
from grader.lab.cards import best_total
from grader.sandbox.handle import Sandbox
from grader.sandbox.script import Built, Call, Holds, MakeDeck, MakeHand, Reply, Seed, Step
from grader.source.names.candidates import Candidate, Standing
from grader.source.names.roles import NOBODY
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.setup import Setup
from grader.student.student import Student, deck_steps, hand_steps
from grader.student.survey import survey
from grader.verdicts import Verdict


class Fit(Enum):
    """How a candidate behaves in a role."""

    RIGHT = auto()
    SOMEWHAT = auto()  # it may be the role's method, with a bug
    NOT_AT_ALL = auto()
    UNKNOWN = auto()  # it crashed, or could not be tried


def confirm_names(box: Sandbox, program: Program) -> Program:
    """Return the program with a name map that calling bears out. The lab's names need no call."""
    picks = {}
    for role, names in program.names.classes.items():
        if len(names) > 1:
            picks[role] = program.guesses.choose(Guess(Topic.ROLE, role), names)
    unsure: set[str] = set()
    if picks or program.names.picks:
        program = program.with_names(picks)
    setup = None
    for role, trial in TRIALS.items():
        candidates = program.names.candidates.get(role, [])
        if not _is_open(candidates):
            continue
        if setup is None and not role.startswith("deck."):  # only now is the deck settled
            setup = survey(box, program)
        fits = {}
        for candidate in candidates:
            runner = Runner(
                box, program.with_names(picks | {role: candidate.key}), setup or Setup()
            )
            fits[candidate.key] = _fit(trial, runner)
        keys, is_sure = _verdict(candidates, fits)
        picks[role] = program.guesses.choose(Guess(Topic.ROLE, role), keys)
        if not is_sure:
            unsure.add(role)
        program = program.with_names(picks, unsure)
    return program


def _is_open(candidates: list[Candidate]) -> bool:
    if len(candidates) != 1:
        return bool(candidates)
    return candidates[0].standing is not Standing.NAMED


def _verdict(candidates: list[Candidate], fits: dict[str, Fit]) -> tuple[list[str], bool]:
    """Return who may play a role, the likeliest first, and whether calling has settled that."""
    right = [each for each in candidates if fits[each.key] is Fit.RIGHT]
    if right:
        right.sort(key=lambda each: not each.method)  # `total()`, before the total that it stores
        return [each.key for each in right], True
    # A faulty method plays a role only if both its name and its code suggest that role.
    suggested = [each for each in candidates if each.standing <= Standing.SUGGESTED]
    faulty = [each.key for each in suggested if fits[each.key] is Fit.SOMEWHAT]
    if faulty:
        return faulty, True
    first = candidates[0]
    if first.standing is Standing.NAMED:  # if it crashes, that may be for want of an argument
        return [first.key], not first.has_unknown_arguments
    for each in candidates:
        is_likely = each.standing is Standing.LIKELY and fits[each.key] is not Fit.NOT_AT_ALL
        if is_likely or each in suggested:
            return [each.key, NOBODY], False
    return [NOBODY], True


def _fit(trial: Callable[[Runner], Fit], runner: Runner) -> Fit:
    try:
        return trial(runner)
    except Verdict:
        return Fit.UNKNOWN


def _run(runner: Runner, steps: list[Step]) -> list[Reply]:
    replies, fault = runner.attempt(steps)
    if fault:
        raise fault
    return replies


def _graded(is_right: object, is_somewhat: object) -> Fit:
    if is_right:
        return Fit.RIGHT
    return Fit.SOMEWHAT if is_somewhat else Fit.NOT_AT_ALL


# The deck


def _makes_a_deck(runner: Runner) -> Fit:
    (built,) = _run(runner, [MakeDeck("deck"), Built()])
    return _graded(built.value, True)


def _draws(runner: Runner) -> Fit:
    draw = Call("deck", "draw")
    first, second = _run(runner, [MakeDeck("deck"), draw, draw])
    gives_cards = first.kind == second.kind == "card"
    return _graded(gives_cards and first.value != second.value, first.value is not None)


def _shuffles(runner: Runner) -> Fit:
    orders = []
    for between in (Seed(1), Call("deck", "shuffle")):
        *making, drain = deck_steps(between, 1)
        *_, held, drained = _run(runner, [*making, Holds("deck"), drain])
        orders.append(drained.value["drawn"] or held.value)
    before, after = orders
    if not before:
        return Fit.UNKNOWN
    return _graded(before != after and sorted(before) == sorted(after), before != after)


# The card and the hand


def _hands(runner: Runner, *spelt: str) -> list[list[str]]:
    hands = Student(runner).hands(*spelt)
    if len(hands) < len(spelt):
        raise Verdict("The deck lacks the cards for this trial.")
    return hands


def _calls(runner: Runner, method: str, *spelt: str) -> list[Reply]:
    """Return what a method gives for each of some hands. Each is made in a fresh program."""
    return [_run(runner, hand_steps(cards, [method]))[0] for cards in _hands(runner, *spelt)]


def _names_a_card(runner: Runner) -> Fit:
    """Every card must have words of its own, and not only every rank."""
    cards = list(runner.setup.catalog.recipes)
    if not cards:
        return Fit.UNKNOWN
    infos = [info for _, info in Student(runner).card_infos(cards)]
    texts = {info.text for info in infos}
    return _graded(len(texts) == len(cards) and infos[0].kind == "str", len(texts) > 1)


def _makes_a_hand(runner: Runner) -> Fit:
    _run(runner, [MakeHand("hand", "Player")])
    return Fit.RIGHT


def _adds(runner: Runner) -> Fit:
    (cards,) = _hands(runner, "7 9")
    (held,) = _run(runner, [*hand_steps(cards, []), Holds("hand")])
    if sorted(held.value) == sorted(cards):
        return Fit.RIGHT
    if held.value and not set(held.value) & set(cards):  # it draws, and ours were not the ones
        return Fit.UNKNOWN
    adapter = runner.program.names.calls.adapters.get("hand.add")
    takes_a_card = adapter is None or adapter.arguments
    return _graded(takes_a_card and _shows_what_it_was_given(runner), True)


def _shows_what_it_was_given(runner: Runner) -> bool:
    """A hand may keep no list of cards. Then some other method must tell two hands apart.

    def take(self, card):
        self.held += (card,)
    """
    names = runner.program.names
    for view in names.candidates["hand.tally"]:
        program = runner.program.with_names({**names.picks, "hand.tally": view.key})
        with suppress(Verdict):
            low, high = _calls(replace(runner, program=program), "tally", "2 3", "7 9")
            if low.text != high.text:
                return True
    return False


def _tallies(runner: Runner) -> Fit:
    spelt = ("7 9", "2 3 5")
    replies = _calls(runner, "tally", *spelt)
    is_right = [reply.value for reply in replies] == list(map(best_total, _hands(runner, *spelt)))
    # How many cards there are is a number too, so the hands that are compared are equally long.
    low, high = (re.findall(r"\d+", each.text) for each in _calls(runner, "tally", "2 3", "7 9"))
    return _graded(is_right, low != high)


def _shown(runner: Runner, method: str) -> tuple[list[bool], Reply]:
    """Return whether each of two cards is shown, and what it gives for a King and a Jack."""
    reply, *swapped = _calls(runner, method, "K J", "Q J", "K Q")
    return [each.text != reply.text for each in swapped], reply


def _shows_the_hand(runner: Runner) -> Fit:
    shown, reply = _shown(runner, "showHand")
    return _graded(all(shown) and "20" in reply.text, any(shown))


def _shows_the_first_card(runner: Runner) -> Fit:
    shown, reply = _shown(runner, "showFirst")
    return _graded(shown == [True, False] and reply.kind in ("str", "NoneType"), any(shown))


def _lists_the_cards(runner: Runner) -> Fit:
    shown, reply = _shown(runner, "cardList")
    return _graded(all(shown) and reply.kind in ("str", "NoneType"), any(shown))


# In an order in which each trial needs only the roles above it.
TRIALS: dict[str, Callable[[Runner], Fit]] = {
    "deck.__init__": _makes_a_deck,
    "deck.draw": _draws,
    "deck.shuffle": _shuffles,
    "card.cardInfo": _names_a_card,
    "hand.__init__": _makes_a_hand,
    "hand.add": _adds,
    "hand.tally": _tallies,
    "hand.showHand": _shows_the_hand,
    "hand.showFirst": _shows_the_first_card,
    "hand.cardList": _lists_the_cards,
}

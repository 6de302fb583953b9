"""Calls a fault a fault only when it is the student's own, and says when a person must look."""

from collections.abc import Sequence

from grader import game
from grader.checks import Check
from grader.checks.expectations import hint_for
from grader.repairs import Repaired
from grader.results import RUNS
from grader.rubric import Rubric
from grader.sandbox.run_error import NEED_A_PERSON, NOT_HERE, ErrorKind
from grader.scoring.blame import Verdicts
from grader.student.student import LACKS_CARDS
from grader.verdicts import (
    Blocked,
    CheckKind,
    Fault,
    NotAttempted,
    NotWritten,
    NotYet,
    Review,
    Verdict,
)

WRONG_FILES = "The grader may not have the right files, so your instructor will look at this."
OWN_CARDS = (
    "Your deck gives no cards yet, so the grader made its own, such as card('Spades', 'King'). "
    "If you spell them differently, finish the deck first."
)
MOST_BLOCKED = 10 / 70  # of the points for behaviour. When a fault holds up more, a person looks.
HELD_UP = "So much could not be checked that your instructor will look at it."


def fair(verdict: Verdict, check: Check, rubric: Rubric, repaired: Repaired) -> Verdict:
    """Return what one case of a check amounts to, in the light of all that is known."""
    if check.kind == CheckKind.STYLE:
        return verdict
    if isinstance(verdict, NotAttempted):
        if check.id not in rubric.required:
            return verdict
        verdict = _required_extension_is_missing(verdict, check, repaired)
    review = _needs_a_person(verdict, repaired)
    if review:
        return review
    if not isinstance(verdict, Fault):
        return verdict
    for excuse in (
        _function_was_set_aside,
        _crash_in_a_broken_method,
        _cards_are_a_guess,
        _role_is_a_guess,
        _crash_in_a_repair,
        _game_cannot_be_dealt,
    ):
        excused = excuse(verdict, check, repaired)
        if excused:
            return excused
    _explain_a_crash(verdict, check, repaired)
    return verdict


def review_what_is_held_up(verdicts: Verdicts, counted: Sequence[str], rubric: Rubric) -> Verdicts:
    """Send blocked checks to a person, when faults block too many of the `counted` points."""
    points = rubric.points
    held_up: Verdicts = {}
    for id in counted:
        verdict = verdicts.get(id)
        if isinstance(verdict, Blocked) and not isinstance(verdict, NotYet):
            held_up[id] = Review(verdict.message, HELD_UP)
    whole = sum(points[id] for id in counted if rubric.checks[id].kind != CheckKind.EXTENSION)
    if sum(points[id] for id in held_up) > MOST_BLOCKED * whole + 1e-9:
        return verdicts | held_up
    return verdicts


def review_a_doubtful_file(verdicts: Verdicts) -> Verdicts:
    """Send every check that earns nothing to a person: the faults may be the wrong file's."""
    reviews: Verdicts = {}
    for id, verdict in verdicts.items():
        if verdict and not isinstance(verdict, NotAttempted) and not verdict.share:
            reviews[id] = Review(verdict.message, WRONG_FILES, verdict.evidence)
    return verdicts | reviews


def review_newer_syntax(verdicts: Verdicts, why: str) -> Verdicts:
    """Send every check that did not pass to a person: a later Python may run the program.

    type Cards = list[card]    # graded with Python 3.10
    """
    reviews: Verdicts = {}
    for id, verdict in verdicts.items():
        if verdict and not isinstance(verdict, NotAttempted):
            reviews[id] = Review(why)
    return verdicts | reviews


def _required_extension_is_missing(verdict: Verdict, check: Check, repaired: Repaired) -> Verdict:
    unplayable = game.probe(repaired.table)
    if unplayable:
        return unplayable.in_passing()
    return NotWritten(verdict.message).because(check.id)


def _needs_a_person(verdict: Verdict, repaired: Repaired) -> Review | None:
    """The program did something that is no mistake, and that the grader cannot follow.

    import numpy    # which is not installed
    """
    error, load_error = verdict.run_error, repaired.setup.load_error
    if load_error and load_error.kind in NOT_HERE:
        error = load_error
    if error and error.kind in NEED_A_PERSON:
        return Review(f"Your program {error}.", "", verdict.evidence, error)
    return None


def _function_was_set_aside(fault: Fault, check: Check, repaired: Repaired) -> Blocked | None:
    """A function that Python cannot read is left out, so whatever calls it crashes.

    def play_round(:: deck
    """
    program = repaired.program
    if not program.syntax_error:
        return None
    is_a_game = check.kind == CheckKind.GAME and program.asks_anything
    if fault.run_error or (is_a_game and game.probe(repaired.table)):
        return Blocked(program.syntax_error.text).until(RUNS)
    return None


def _crash_in_a_broken_method(fault: Fault, check: Check, repaired: Repaired) -> Blocked | None:
    """The game crashed inside a method that has already failed its own check.

    def __init__(self): self.cards = [card(suit) for suit in SUITS]    # in deck
    """
    program = repaired.program
    if fault.run_error and check.kind == CheckKind.GAME and program.asks_anything:
        role = program.names.role_at(fault.run_error.file, fault.run_error.line)
        if role in repaired.setup.broken:
            return Blocked(fault.message).until(role)
    return None


def _cards_are_a_guess(fault: Fault, check: Check, repaired: Repaired) -> Blocked | None:
    """With no deck to learn from, the grader may be spelling cards in a way the hand cannot read.

    if card.rank == "Roi": total += 10
    """
    if check.class_name != "hand" or not repaired.setup.catalog.doubtful:
        return None
    if isinstance(fault, NotWritten) or fault.charged_by_the_game:  # a game uses its own cards
        return None
    kind = Blocked if repaired.program.names.is_written("deck.__init__") else NotYet
    return kind(fault.message, OWN_CARDS).until("deck.__init__")


def _role_is_a_guess(fault: Fault, check: Check, repaired: Repaired) -> Review | None:
    """Something looks like a role's method, and calling it did not bear that out.

    def total(self, table): ...    # and nothing shows what `table` should be
    """
    unsure = repaired.program.names.unsure
    for role in (check.method, f"{check.class_name}.__init__"):
        if role in unsure and check.kind == CheckKind.CLASS:
            message = f"The grader cannot tell what plays {role}() here, or how to call it."
            return Review(message, "With the lab's names and parameters, it could be checked.")
    return None


def _crash_in_a_repair(fault: Fault, check: Check, repaired: Repaired) -> Review | None:
    """A line crashes that the grader has rewritten, and perhaps not as it was meant."""
    error = fault.run_error
    rewritten = [(each.file, each.line) for each in repaired.repairs]
    if error and error.kind == ErrorKind.CRASH and (error.file, error.line) in rewritten:
        message = f"The grader could not tell what line {error.line} was meant to be."
        return Review(message, "", fault.evidence)
    return None


def _game_cannot_be_dealt(fault: Fault, check: Check, repaired: Repaired) -> Blocked | None:
    """The deck lacks cards that the checks deal, and the game will not run with substitutes."""
    if repaired.cannot_be_dealt and (check.kind == CheckKind.GAME or fault.charged_by_the_game):
        return Blocked(LACKS_CARDS).until("deck.__init__")
    return None


def _explain_a_crash(fault: Fault, check: Check, repaired: Repaired) -> None:
    error = fault.run_error
    if not error:
        return
    fault.hint = fault.hint or hint_for(error)
    may_be_our_card = check.class_name == "card" and repaired.setup.catalog.doubtful
    # A name that is not there is missing however a card is spelt.
    lacks_a_name = error.exception in ("NameError", "AttributeError", "UnboundLocalError")
    if may_be_our_card and not (lacks_a_name or error.is_about_arguments):
        fault.hint += f" {OWN_CARDS}"

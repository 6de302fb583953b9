"""The deductions. Each is charged in place of the checks that its mistake would have failed."""

from grader import game
from grader.checks.declare import Check, deduction
from grader.repairs import Repaired
from grader.student.program import Program
from grader.verdicts import CAUSE, CheckKind, Fault, NotWritten, NotYet, Verdict

GROUP, KIND, MILESTONE = "lab", CheckKind.DEDUCTION, "As handed in"


def _tests_a_renamed_part(check: Check, program: Program) -> bool:
    # Another `__init__` makes a difference to the whole class.
    renamed = {role.removesuffix(".__init__") for role, _ in program.names.differences}
    return check.method in renamed or check.class_name in renamed


def _plays_the_game(check: Check, program: Program) -> bool:
    return check.kind == CheckKind.GAME


@deduction(4.0, covers=_tests_a_renamed_part)
def test_interface(repaired: Repaired) -> None:
    """The classes and methods have the lab's names and parameters.

    Other programs find your classes by these names. The starter file has them all.
    """
    if not repaired.program.names.parts:
        raise NotYet("None of the lab's classes is here yet.")
    findings = [finding for _, finding in repaired.program.names.differences]
    if findings:
        fault = Fault(" ".join(finding.text for finding in findings))
        fault.findings = findings
        raise fault


@deduction(8.0, covers=_plays_the_game)
def test_runs(repaired: Repaired) -> None:
    """The program runs as it was handed in.

    Run your program after every few lines that you write, and once more before you hand it in.
    """
    if repaired.repairs or repaired.program.syntax_error:
        raise _typos(repaired)
    missing = game.probe(repaired.table) or game.dead_keys(repaired.table).get("hit")
    if not repaired.program.asks_anything or isinstance(missing, NotWritten):
        raise NotYet("There is no game to run yet.")
    stop = repaired.stop
    if stop and not isinstance(stop, NotWritten) and not _is_the_tally_again(stop, repaired):
        raise stop


def _tests_a_class(check: Check, program: Program) -> bool:
    return check.kind == CheckKind.CLASS


@deduction(10.0, covers=_tests_a_class)
def test_objects(repaired: Repaired) -> None:
    """The game is made of the classes.

    Make a deck and two hands for each round, and let them hold the cards.
    """
    names = repaired.program.names
    if not (names.is_written("deck") and names.is_written("hand")):
        raise NotYet("This waits for your deck and your hand.")
    unplayable = game.probe(repaired.table)
    if not repaired.program.asks_anything or isinstance(unplayable, NotWritten):
        raise NotYet("There is no game yet.")
    if unplayable:
        return
    evidence = game.without_objects(repaired.table)
    if evidence:
        message = "Your game takes no card from a deck object, and keeps none in a hand object."
        raise Fault(message, "", evidence)


def _typos(repaired: Repaired) -> Fault:
    """Return the fault that lists what was repaired, and what could not be."""
    sources = repaired.program.sources
    unrepaired = [source.unrepaired for source in sources if source.unrepaired]
    findings = sorted([*unrepaired, *repaired.repairs], key=lambda each: each.kind != CAUSE)
    sentences = [finding.text for finding in findings]
    if repaired.starts_no_game:
        sentences.insert(0, "As handed in, your program ends without starting a game.")
    if repaired.repairs:
        sentences.append("The grader read past that, and marked the rest.")
    fault = Fault(" ".join(sentences))
    fault.findings = findings
    # With a syntax error, no game ever ran as it was handed in.
    if repaired.stop and not any(source.error for source in sources):
        fault.evidence = repaired.stop.evidence
    return fault


def _is_the_tally_again(stop: Verdict, repaired: Repaired) -> bool:
    """A dealer who empties the deck under a wrong tally() only shows that bug once more.

    while dealer.tally() < 17:    # and tally() always gives 0
    """
    ran_out = stop.run_error is not None and stop.run_error.ran_out
    return ran_out and "hand.tally" in repaired.setup.broken

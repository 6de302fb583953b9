"""Code that never ends is blamed on one line, wherever the clock or a limit happens to stop it."""

import re
import sys

import pytest
from helpers import edited, faults, grade

from grader.sandbox.child.stop import Stop, describe

DEALER = """\
    while dealer.tally() < DEALER_STANDS:
        print("Dealer draws a card.")
        dealer.add(pack.draw())
"""
HELPER = """
def announce(dealer):
    total = dealer.tally()
    print("Dealer draws a card.")
    print("Dealer has", total)
"""
MARK = "  # here"
RUNAWAYS = {
    "while that prints through a helper": """
    while dealer.tally() < 17:  # here
        announce(dealer)""",
    "while that fills the screen in a few turns": """
    while dealer.tally() < 17:  # here
        print("-" * 9000)
        print("=" * 9000)""",
    "while around a long for": """
    while dealer.tally() < 17:  # here
        for number in range(5000):
            spare = number""",
    "while that sticks on a late turn of a for": """
    for number in range(52):
        tries = 0
        while tries < 5 or (number == 51 and dealer.tally() < 17):  # here
            tries += 1""",
    "while after a long for has ended": """
    for number in range(400_000):
        spare = number
    while dealer.tally() < 17:  # here
        spare = 0""",
    "recursion": """
    if dealer.tally() < 17:
        announce(dealer)
        dealer_turn(pack, dealer)  # here""",
}
# Only a timer stops these, and Windows has none that knows the line.
TIMED = {
    "for that prints through a helper": """
    for number in range(10**12 if dealer.tally() < 17 else 0):  # here
        announce(dealer)""",
    "for that ends in an if": """
    for number in range(10**12 if dealer.tally() < 17 else 0):  # here
        if number < 0:
            break""",
    "for over the list that it adds to": """
    for each in dealer.cards:  # here
        if dealer.tally() < 17 or len(dealer.cards) > 2:
            dealer.cards.append(each)""",
}
RUNAWAYS |= {} if sys.platform == "win32" else TIMED


@pytest.mark.parametrize("name", RUNAWAYS)
def test_every_check_names_the_line_that_repeats(name, request):
    if name == "while after a long for has ended":
        why = "Known fault: after a hang the time limit shrinks, and may stop the `for` instead."
        request.applymarker(pytest.mark.xfail(reason=why, strict=False))
    source = edited(DEALER, f"{RUNAWAYS[name]}\n{HELPER}")
    line = next(n for n, text in enumerate(source.split("\n"), 1) if text.endswith(MARK))
    messages = [each.message for each in grade(source).checks if each.status == "failed"]
    stops = [text for text in messages if re.search("endless|without end", text)]
    assert {tuple({*re.findall(r"at line (\d+)", text)}) for text in stops} == {(str(line),)}


def test_a_timer_that_goes_off_after_another_error_keeps_its_line():
    with pytest.raises(Stop) as stopped:
        try:
            exec(compile("\n\nraise OSError('File too large')", "work/game.py", "exec"))
        finally:
            raise Stop("loop")
    found = describe(stopped.value, "work", lambda places: None, flooded=True)
    assert (found["kind"], found["file"], found["line"]) == ("output", "game.py", 3)


def test_a_long_for_that_ends_costs_nothing():
    pause = "    for number in range(400_000):\n        pass\n"
    assert faults(grade(edited(DEALER, pause + DEALER))) == {}


def test_a_for_over_something_else_crashes_as_python_says():
    result = grade(edited(DEALER, "    for each in dealer:\n        pass\n"))
    assert any("'hand' object is not iterable" in each.message for each in result.checks)

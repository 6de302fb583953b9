"""Compares rounds judged a second with the rate of the bare program. Run `make bench`."""

import statistics
import subprocess
import sys
import time

from benchmarks.bench import SOLUTION
from grader import game
from grader.intake import read_one
from grader.sandbox.handle import Sandbox
from grader.student.program import read_program
from grader.student.survey import survey

TURNS = 7
BARE_ROUNDS = 5000
# The solution in a Python of its own, with a player who hits every other time that they are asked.
BARE = f"""
import builtins, itertools, runpy, sys, time
moves, rounds = itertools.cycle("hs"), iter(range({BARE_ROUNDS - 1}))
def answer(prompt):
    print(prompt)
    if "[S]" in prompt:
        return next(moves)
    return "q" if next(rounds, None) is None else "c"
builtins.input = answer
start = time.perf_counter()
runpy.run_path(sys.argv[1], run_name="__main__")
print(time.perf_counter() - start, file=sys.stderr)
"""


def bare_rate() -> float:
    """Return the rounds a second that the solution plays with nobody watching."""
    command = [sys.executable, "-c", BARE, str(SOLUTION)]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return BARE_ROUNDS / float(run.stderr)


def judged_rate() -> float:
    """Return the rounds a second that are played, read and judged, once the game is learned."""
    program = read_program(read_one(SOLUTION))
    with Sandbox() as box:
        table = game.make_table(box, program, survey(box, program))
        game.probe(table)
        start = time.perf_counter()
        rounds = len(table.judged().rounds)
        return rounds / (time.perf_counter() - start)


def main() -> None:
    """Print the two rates, taken in turn."""
    rates = [(judged_rate(), bare_rate()) for _ in range(TURNS)]
    judged, bare = map(statistics.median, zip(*rates, strict=True))
    print(f"Rounds a second of the solution: {judged:.0f} judged, {bare:.0f} bare")


if __name__ == "__main__":
    main()

"""What passes between the grader and a sandbox, and that no request leans on an earlier one."""

from dataclasses import replace

import pytest
from helpers import submission

from grader.sandbox import values, wire
from grader.sandbox.handle import Sandbox
from grader.sandbox.run_error import ErrorKind, RunError
from grader.student.program import read_program
from grader.student.runner import Runner
from grader.student.setup import Substitute
from grader.student.student import Student
from grader.student.survey import survey

TINY = """
class card:
    def __init__(self, suit, rank): self.rank = rank
class hand:
    def __init__(self, owner="Player"): self.cards = []
    def add(self, card): self.cards.append(card)
    def tally(self): return 1
"""


def test_each_request_runs_its_own_program_and_setup():
    one, two = (read_program(submission(TINY.replace("return 1", f"return {n}"))) for n in (1, 2))
    with Sandbox() as box:
        own = Runner(box, one, survey(box, one))
        aided = replace(own, setup=own.setup.with_substitute("tally", Substitute.INSTEAD))
        runners = [own, replace(own, program=two), aided, own]
        assert [Student(each).hand_of("K 9").tally() for each in runners] == [1, 2, 19, 1]


def test_an_unknown_kind_of_error_is_a_death():
    error = RunError.read({"kind": ["odd"], "text": 3, "file": "", "line": "x"})
    assert error == RunError(ErrorKind.DIED, "3")


def endless():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    "value, arrives",
    [
        (float("nan"), "<float object>"),
        (10**30, "<int object>"),
        ("\ud800", "'?'"),
        (endless(), "[[[[<list object>]]]]"),
    ],
    ids=["nan", "huge", "surrogate", "endless"],
)
def test_a_value_that_json_cannot_carry_is_described(value, arrives):
    line = wire.encode({"value": values.pack(value, lambda _: None)})
    assert repr(values.unpack(wire.decode(line)["value"], None)) == arrives

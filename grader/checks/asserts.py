"""Makes a bare `assert` in a course's check say what was called, what came back, and what should.

pytest does this for a programmer. This does it for a student, and where there is no pytest.
"""

import ast
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.student.objects import Objects, shown
from grader.verdicts import Fault

HELPER = "__expect__"  # the name by which rewritten code calls `expect`
# For each comparison: how to make it, and how to say what its left side should be.
COMPARISONS: dict[str, tuple[Callable[[Any, Any], object], str]] = {
    "Eq": (operator.eq, "be"),
    "Is": (operator.is_, "be"),
    "NotEq": (operator.ne, "not be"),
    "IsNot": (operator.is_not, "not be"),
    "Lt": (operator.lt, "be below"),
    "LtE": (operator.le, "be at most"),
    "Gt": (operator.gt, "be above"),
    "GtE": (operator.ge, "be at least"),
    "In": (lambda left, right: left in right, "be in"),
    "NotIn": (lambda left, right: left not in right, "not be in"),
}
TRUE, FALSE = "True", "False"  # in place of a comparison: `assert x`, and `assert not x`


@dataclass
class Unmet(AssertionError):
    """A bare `assert` that failed."""

    source: str
    comparison: str
    is_a_call: bool  # what it judges is one call of a method, with nothing done to the value
    got: object
    wanted: object


def expect(source: str, comparison: str, is_a_call: bool, got: object, wanted: object) -> None:
    """Do what an `assert` would."""
    if comparison in (TRUE, FALSE):
        holds = bool(got) == wanted
    else:
        try:
            holds = bool(COMPARISONS[comparison][0](got, wanted))
        except TypeError:  # as in `None > 3`: the student's method gave the wrong kind of value
            holds = False
    if not holds:
        raise Unmet(source, comparison, is_a_call, got, wanted)


class Rewriter(ast.NodeTransformer):
    """Turns each `assert` that has no message into a call of `expect`."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        """Return the statement that takes an `assert`'s place."""
        if node.msg:
            return node
        test = node.test
        wanted: ast.expr
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            comparison, got, wanted = type(test.ops[0]).__name__, test.left, test.comparators[0]
        elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            comparison, got, wanted = FALSE, test.operand, ast.Constant(False)
        else:
            comparison, got, wanted = TRUE, test, ast.Constant(True)
        is_a_call = _calls_a_method(got) and not any(map(_calls_a_method, ast.walk(wanted)))
        facts = [ast.Constant(ast.unparse(test)), ast.Constant(comparison), ast.Constant(is_a_call)]
        call = ast.Call(ast.Name(HELPER, ast.Load()), [*facts, got, wanted], [])
        return ast.fix_missing_locations(ast.copy_location(ast.Expr(call), node))


def fault_of(unmet: Unmet, objects: Objects) -> Fault:
    """Return what the student is told."""
    if not objects.calls:
        return Fault(_expectation(unmet))
    last = objects.calls[-1]
    is_about_the_last_call = unmet.is_a_call and last.value is unmet.got
    if is_about_the_last_call and unmet.comparison in COMPARISONS:
        should = f"It should {COMPARISONS[unmet.comparison][1]} {shown(unmet.wanted)}."
        fault = Fault(f"{objects.story([last.on])} {should}")
    elif is_about_the_last_call and isinstance(unmet.got, bool):
        fault = Fault(f"{objects.story([last.on])} It should be {unmet.wanted}.")
    else:
        involved = list(dict.fromkeys(call.on for call in objects.calls[-2:]))
        if is_about_the_last_call:
            involved = [last.on]
        fault = Fault(f"{objects.story(involved)} {_expectation(unmet)}")
    fault.evidence = objects.origins[last.on].evidence
    return fault


def _expectation(unmet: Unmet) -> str:
    sentence = f"The check expects `{unmet.source}`"
    if unmet.comparison not in COMPARISONS:
        return f"{sentence}."
    return f"{sentence}, and here that compares {shown(unmet.got)} with {shown(unmet.wanted)}."


def _calls_a_method(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)

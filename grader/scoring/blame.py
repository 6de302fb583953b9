"""Settles which check pays for each fault that the checks saw. Each is charged once."""

from collections.abc import Hashable, Sequence
from copy import copy

from grader.ledger import Ledger
from grader.verdicts import Blocked, Fault, NeverArose, NotWritten, NotYet, Review, Verdict

Cases = list[Verdict | None]
MOST_ALSO = 2  # further faults that one check names


def settle(ledger: Ledger, counted: Sequence[str]) -> dict[str, Verdict | None]:
    """Return each check's verdict, or None for a pass. Only `counted` checks can take blame.

    A fault goes to the first counted check that looked for it, or else to the first that met it.
    """
    payers: dict[Hashable, str] = {}
    for incidental in (False, True):
        for check in counted:
            for fault in _faults(ledger.cases[check]):
                if fault.incidental == incidental:
                    payers.setdefault(fault.cause, check)
    verdicts = {}
    for check, cases in ledger.cases.items():
        own = [f for f in _faults(cases) if payers.get(f.cause, check) == check]
        verdicts[check] = _all_named(own) if own else _without_blame(cases)
    return verdicts


def _faults(cases: Cases) -> list[Fault]:
    return [case for case in cases if isinstance(case, Fault)]


def _all_named(faults: list[Fault]) -> Fault:
    by_cause: dict[Hashable, Fault] = {}
    for fault in faults:
        by_cause.setdefault(fault.cause, fault)
    first, *others = map(copy, by_cause.values())
    first.message += "".join(f" Also: {each.message}" for each in others[:MOST_ALSO])
    return first


def _without_blame(cases: Cases) -> Verdict | None:
    """A check passes on the cases that went right, if the rest met only other checks' faults."""
    if doubts := [case for case in cases if isinstance(case, Review)]:
        return doubts[0]
    if None in cases:
        return None
    held_up = min(filter(None, cases), key=lambda case: isinstance(case, NeverArose))
    if not isinstance(held_up, Fault):
        return held_up
    kind = NotYet if isinstance(held_up, NotWritten) else Blocked
    return kind(f"Fix this first: {held_up.message}")

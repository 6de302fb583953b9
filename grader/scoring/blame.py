"""Settles which check pays for each fault that the checks saw. Each is charged once."""

from collections.abc import Hashable, Sequence
from copy import copy

from grader.ledger import Cases
from grader.results import CheckResult, Result
from grader.verdicts import Blocked, Fault, NeverArose, NotWritten, NotYet, Review, Status, Verdict

Verdicts = dict[str, Verdict | None]  # by check. None is a pass
MOST_ALSO = 2  # further faults that one check names


def settle(cases: Cases, counted: Sequence[str]) -> Verdicts:
    """Return each check's verdict. Only the `counted` checks can take blame.

    A fault goes to the first counted check that looked for it, or else to the first that met it.
    """
    payers: dict[Hashable, str] = {}
    for incidental in (False, True):
        for check in counted:
            for fault in _faults(cases.get(check, [])):
                if fault.incidental == incidental:
                    payers.setdefault(fault.cause, check)
    verdicts: Verdicts = {}
    for check, seen in cases.items():
        own = [fault for fault in _faults(seen) if payers.get(fault.cause, check) == check]
        verdicts[check] = _all_named(own) if own else _without_blame(seen, payers)
    return verdicts


def name_what_is_awaited(result: Result, verdicts: Verdicts) -> None:
    """Have each blocked check name the failed check that it waits for."""
    checks = {check.id: check for check in result.checks}
    for id, check in checks.items():
        awaited = _failed_check_behind(id, checks, verdicts)
        if awaited:
            check.waits_for = awaited.id
            title = awaited.title.rstrip(".")
            check.message = f"This is held up by the check “{title}”. {check.message}"


def _failed_check_behind(
    id: str, checks: dict[str, CheckResult], verdicts: Verdicts
) -> CheckResult | None:
    """What a check waits for may itself wait, so follow the chain to its end."""
    for _ in checks:  # a chain that is longer goes round in a circle
        verdict = verdicts.get(id)
        if not isinstance(verdict, Blocked) or not verdict.waits_for:
            return None
        awaited = [c for c in checks.values() if verdict.waits_for in (c.id, c.method)]
        for check in awaited:
            if check.status == Status.FAILED:
                return check
        id = awaited[0].id if awaited else ""
    return None


def _faults(seen: list[Verdict | None]) -> list[Fault]:
    return [case for case in seen if isinstance(case, Fault)]


def _all_named(faults: list[Fault]) -> Fault:
    """Return the first fault, with the messages of those that have other causes."""
    by_cause: dict[Hashable, Fault] = {}
    for fault in faults:
        by_cause.setdefault(fault.cause, fault)
    first, *others = map(copy, by_cause.values())
    for other in others[:MOST_ALSO]:
        is_elsewhere = other.evidence and other.evidence.deals and other.evidence != first.evidence
        first.also(other, "Also, in another test" if is_elsewhere else "Also")
        first.incidental = first.incidental or other.incidental
    return first


def _without_blame(seen: list[Verdict | None], payers: dict[Hashable, str]) -> Verdict | None:
    """A check passes on the cases that went right, if the rest met only other checks' faults."""
    for case in seen:
        if isinstance(case, Review):
            return case
    if None in seen:
        return None
    held_up = min(filter(None, seen), key=lambda case: isinstance(case, NeverArose))
    payer = payers.get(held_up.cause, "")
    if isinstance(held_up, Fault):
        kind = NotYet if isinstance(held_up, NotWritten) else Blocked
        return kind(held_up.message).until(payer)
    if isinstance(held_up, Blocked) and payer:
        return copy(held_up).until(payer)
    return held_up

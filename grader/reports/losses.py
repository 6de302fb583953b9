"""Sorts one student's checks for their page: what was lost and why, and then the rest."""

from dataclasses import dataclass, field

from grader.reports import text
from grader.results import CheckResult, Result
from grader.verdicts import CheckKind, Status


@dataclass
class Loss:
    """A check that did not pass, explained once for all the checks that go with it."""

    check: CheckResult
    others: list[CheckResult] = field(default_factory=list)  # held up by it, or by the same thing
    points: float = 0  # that they all miss. None of a row that was set by hand


@dataclass
class Losses:
    """Each of a result's checks, in one of these."""

    first: Loss | None = None  # the one thing to fix first
    faults: list[Loss] = field(default_factory=list)
    unchecked: list[Loss] = field(default_factory=list)  # blocked, and by no failed check
    reviews: list[Loss] = field(default_factory=list)
    extensions: list[Loss] = field(default_factory=list)  # they could only have added points
    settled: list[CheckResult] = field(default_factory=list)  # passed, or no longer in question

    @property
    def costly(self) -> list[Loss]:
        """The losses that took points, in the order of the page."""
        every = [self.first, *self.faults, *self.unchecked, *self.reviews]
        return [loss for loss in every if loss and loss.points]


def losses_of(result: Result) -> Losses:
    """Return a result's checks, sorted and grouped."""
    losses = Losses()
    set_by_hand = text.covered(result)
    extra = {check.id for row in result.rows if row.is_extra for check in row.checks}
    open_checks = []
    for check in result.checks:
        if _is_settled(check, result, set_by_hand):
            losses.settled.append(check)
        else:
            open_checks.append(check)
    step = result.next_step
    # The next step goes first, so that it leads its group. Style comes after behaviour.
    open_checks.sort(key=lambda check: (check is not step, check.kind == CheckKind.STYLE))
    for loss in _grouped(open_checks):
        counted = [c for c in (loss.check, *loss.others) if c.id not in set_by_hand | extra]
        loss.points = round(sum(max(0, c.max_score - c.score) for c in counted), 2)
        if loss.check is step:
            losses.first = loss
        elif loss.check.id in extra:
            losses.extensions.append(loss)
        elif loss.check.status == Status.FAILED:
            losses.faults.append(loss)
        elif loss.check.status == Status.REVIEW:
            losses.reviews.append(loss)
        else:
            losses.unchecked.append(loss)
    return losses


def _is_settled(check: CheckResult, result: Result, set_by_hand: set[str]) -> bool:
    if check.status == Status.FAILED:
        return False
    if check.status == Status.PASSED or check.id in set_by_hand:
        return True
    return check.status == Status.REVIEW and not result.needs_review


def _grouped(checks: list[CheckResult]) -> list[Loss]:
    """Put a check with the fault that it waits for, or else with those that say the same."""
    failed = {check.id: Loss(check) for check in checks if check.status == Status.FAILED}
    by_reason: dict[tuple[Status, str], Loss] = {}
    groups = []
    for check in checks:
        reason = check.status, check.message
        if check.id in failed:
            groups.append(failed[check.id])
        elif check.status == Status.BLOCKED and check.waits_for in failed:
            failed[check.waits_for].others.append(check)
        elif reason in by_reason:
            by_reason[reason].others.append(check)
        else:
            by_reason[reason] = Loss(check)
            groups.append(by_reason[reason])
    return groups

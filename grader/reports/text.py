"""Wording that every report shares, and the means by which a student's text stays text."""

import re

from grader.results import CheckResult, Result

STATUS = {"passed": "✓ passed", "failed": "✗ failed", "blocked": "– blocked", "review": "? review"}
# Control characters, direction overrides, and what UTF-8 or XML cannot hold.
_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def inert(text: str) -> str:
    """Return text that cannot steer a terminal or spoil a file."""
    return _UNSAFE.sub("\ufffd", text)


def for_a_log(text: str) -> str:
    """Return text that a CI runner will not take for a command, wherever its lines break."""
    return re.sub(r"(?<=:)(?=:)|(?<=##)(?=\[)", " ", inert(text))


def for_a_cell(text: str) -> str:
    """Return text that a spreadsheet will not take for a formula."""
    text = " ".join(inert(text).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def provisional(result: Result) -> str:
    """Return the words that must stand beside a score that a review may still change."""
    if not result.needs_review:
        return ""
    if result.unsettled and not result.at_stake:
        return "provisional: the instructor must confirm a decision"
    if not result.at_stake:
        return "provisional: the instructor must confirm which file to grade"
    by_hand = sum(check.max_score for check in result.reviews if check.is_manual)
    if by_hand == result.at_stake:
        return f"provisional: {by_hand:g} more to be marked by hand"
    share = f", {by_hand:g} of them marked by hand" * bool(by_hand)
    return f"provisional: {result.at_stake:g} more at stake{share}"


def covered(result: Result) -> set[str]:
    """Return the checks that no longer count, since their row or the total was set by hand."""
    rows = (row for row in result.rows if row.override or result.override)
    return {check.id for row in rows for check in row.checks}


def score_line(result: Result) -> str:
    """Return the score as it is always shown."""
    score = f"{result.score:g} of {result.max_score:g}"
    return f"{score} ({provisional(result)})" if result.needs_review else score


def explanation(check: CheckResult) -> str:
    """Return a check's feedback as plain text."""
    parts = [check.message]
    if len(check.findings) > 1:
        parts += [f"  {each.file}, line {each.line}: {each.text}" for each in check.findings]
    elif check.findings and check.findings[0].line and " line " not in check.message:
        parts[0] += f" (line {check.findings[0].line} of {check.findings[0].file})"
    if check.evidence and check.evidence.keys:
        parts.append("Typed: " + ", ".join(key or "Enter" for key in check.evidence.keys[-20:]))
    if check.evidence and check.evidence.screen:
        parts += [f"  | {line}" for line in check.evidence.screen.rstrip().split("\n")[-25:]]
    if check.hint:
        parts.append(f"Hint: {check.hint}")
    return inert("\n".join(parts)).strip()


def milestones(result: Result) -> dict[str, list[CheckResult]]:
    """Return the checks of each milestone, in working order."""
    grouped: dict[str, list[CheckResult]] = {}
    for check in result.checks:
        grouped.setdefault(check.milestone, []).append(check)
    return grouped

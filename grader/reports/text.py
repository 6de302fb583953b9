"""Wording that every report shares, and the means by which a student's text stays text."""

import re

from grader.lab.cards import full_name
from grader.results import CheckResult, Result, Step, Trace
from grader.verdicts import CAUSE, Finding

MOST_QUOTED = 5  # lines, for one check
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


def points(check: CheckResult) -> str:
    """Return what a check earned, or what a deduction took."""
    if check.max_score:
        return f"{check.score:g} of {check.max_score:g}"
    return (
        f"{-check.score:g} off" if check.score < 0 else "nothing off" * check.id.startswith("lab.")
    )


def shown_findings(check: CheckResult) -> list[Finding]:
    """Return a check's findings, without the places that a cause has made needless."""
    is_needless = check.cause and check.id != "lab.runs"
    return [each for each in check.findings if each.kind == CAUSE or not is_needless]


def pointed_at(check: CheckResult) -> list[Finding]:
    """Return the lines that a bug's feedback quotes: its causes, or else one place."""
    found = [each for each in check.findings if each.line and check.is_a_bug]
    return [each for each in found if each.kind == CAUSE][:MOST_QUOTED] or found[:1]


def pointer(finding: Finding) -> tuple[str, str]:
    """Return the words before and after a line's number. A place is never called the fault."""
    if finding.kind == CAUSE:
        return "Look at", ":"
    if re.search(rf"\bline {finding.line}\b", finding.text):
        return "It stopped at", ". The mistake itself may be elsewhere:"
    return "A place to start is", ", where this function begins:"


def explanation(check: CheckResult, sources: dict[str, str] | None = None) -> str:
    """Return a check's feedback as plain text. With the sources, it quotes the lines."""
    parts, quoted = [check.message], pointed_at(check)
    if len(check.findings) > 1 and not quoted:
        parts += [f"  {each.file}, line {each.line}: {each.text}" for each in check.findings]
    elif check.findings and check.findings[0].line and " line " not in check.message and not quoted:
        parts[0] += f" (line {check.findings[0].line} of {check.findings[0].file})"
    if check.evidence and check.evidence.keys:
        parts.append("Typed: " + ", ".join(key or "Enter" for key in check.evidence.keys[-20:]))
    if check.evidence and check.evidence.screen:
        parts += [f"  | {line}" for line in check.evidence.screen.rstrip().split("\n")[-25:]]
    if check.trace and len(check.trace.calls) > 1:
        parts += _calls(check.trace, sources or {})
    for finding in quoted:
        before, after = pointer(finding)
        parts.append(f"{before} line {finding.line} of {finding.file}{after}")
        parts += filter(str.strip, [f"    {_source(sources or {}, finding.file, finding.line)}"])
    if check.hint:
        parts.append(f"Hint: {check.hint}")
    return inert("\n".join(parts)).strip()


def trace_lines(trace: Trace, sources: dict[str, str]) -> list[str]:
    """Return a trace as plain text: each line that ran, and under it what it did."""
    lines = [trace.case, *[f"({trace.before} earlier steps are left out.)"] * bool(trace.before)]
    for step in trace.steps:
        where, inset = _where(step, sources), "  " * min(step.depth, 6)
        lines.append(f"{where:>9}  {inset}{_source(sources, step.file, step.line)}")
        did = [step.note, *(f"{name} is {_value(held)}" for name, held in step.changed.items())]
        did += [f"It returns {_value(step.returned)}"] * bool(step.returned)
        did += [f"| {line}" for line in step.printed.splitlines()]
        lines += [f"{'':>9}  {inset}    {each}" for each in did if each]
    lines += [f"({trace.after} later steps are left out.)"] * bool(trace.after)
    return lines + _calls(trace, sources) * (len(trace.calls) > 1)


def _calls(trace: Trace, sources: dict[str, str]) -> list[str]:
    return ["The calls that led to the crash:"] + [
        f"  {_where(call, sources)}{f', in {call.function}' * bool(call.function)}: "
        + _source(sources, call.file, call.line)
        for call in trace.calls
    ]


def _where(step: Step, sources: dict[str, str]) -> str:
    return f"line {step.line}" + f" of {step.file}" * (len(sources) > 1)


def _source(sources: dict[str, str], file: str, line: int) -> str:
    return "".join(sources.get(file, "").split("\n")[line - 1 : line]).strip()[:200]


def _value(held: str | list[str]) -> str:
    return held if isinstance(held, str) else ", ".join(map(full_name, held))


def milestones(result: Result) -> dict[str, list[CheckResult]]:
    """Return the checks of each milestone, in working order."""
    grouped: dict[str, list[CheckResult]] = {}
    for check in result.checks:
        grouped.setdefault(check.milestone, []).append(check)
    return grouped

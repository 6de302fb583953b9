"""Wording that every report shares, and the means by which a student's text stays text."""

import re

from grader.lab.cards import full_name
from grader.results import CheckResult, Result, Step, Trace
from grader.verdicts import CAUSE, CheckKind, Evidence, Finding

MOST_QUOTED = 5  # lines, for one check
MOST_KEYS = 20
MOST_SCREEN_LINES = 25
STATUS = {"passed": "✓ passed", "failed": "✗ failed", "blocked": "– blocked", "review": "? review"}
QUOTED = re.compile(r"""`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|“[^”]*”""")  # a student's own words
_OTHER_PERSON = {"your instructor": "you", "yours": "theirs", "your": "their", "you": "they"}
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


def to_the_instructor(words: str) -> str:
    """Return what was written to a student as words about them. What it quotes is left alone."""

    def turned(match: re.Match[str]) -> str:
        other = _OTHER_PERSON.get(match[0].lower())
        if other is None:
            return match[0]
        return other.capitalize() if match[0][0].isupper() else other

    return re.sub(rf"{QUOTED.pattern}|(?i:\b(?:{'|'.join(_OTHER_PERSON)})\b)", turned, words)


def standing(check: CheckResult) -> str:
    """Return a check's status in words. Style that waits for the rest of the lab has no fault."""
    if check.waits_for_the_lab:
        return "– so far"
    return STATUS[check.status]


def provisional(result: Result) -> str:
    """Return the words that must stand beside a score that a review may still change."""
    if not result.needs_review:
        return ""
    if result.unsettled and not result.at_stake:
        return "provisional: the instructor must confirm a decision"
    if not result.at_stake:
        return "provisional: the instructor must confirm what to grade"
    by_hand = sum(check.max_score for check in result.reviews if check.is_manual)
    if by_hand == result.at_stake:
        return f"provisional: {by_hand:g} more to be marked by hand"
    words = f"provisional: {result.at_stake:g} more at stake"
    if by_hand:
        words += f", {by_hand:g} of them marked by hand"
    return words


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
    if check.score < 0:
        return f"{-check.score:g} off"
    return "nothing off" if check.kind == CheckKind.DEDUCTION else ""


def shown_findings(check: CheckResult) -> list[Finding]:
    """Return a check's findings, without the places that a cause has made needless."""
    is_needless = check.cause and check.id != "lab.runs"
    return [each for each in check.findings if each.kind == CAUSE or not is_needless]


def pointed_at(check: CheckResult) -> list[Finding]:
    """Return the lines that a bug's feedback quotes: its causes, or else one place."""
    found = [each for each in check.findings if each.line and check.is_a_bug]
    return [each for each in found if each.kind == CAUSE][:MOST_QUOTED] or found[:1]


def names_line(words: str, line: int) -> bool:
    """Tell whether a text already gives a line's number."""
    return bool(re.search(rf"\b[Ll]ine {line}\b", words))


def beyond_findings(check: CheckResult) -> str:
    """Return what a message says besides its findings, such as how much style counts so far."""
    rest = check.message
    for finding in check.findings:
        rest = rest.replace(finding.text, "", 1)
    return rest.strip()


def pointer(finding: Finding) -> tuple[str, str]:
    """Return the words before and after a line's number. A place is never called the fault."""
    if finding.kind == CAUSE:
        return "Look at", ":"
    if finding.did:
        return "A place to start is", f", which {finding.did}:"
    if names_line(finding.text, finding.line):
        return "It stopped at", ". The mistake itself may be elsewhere:"
    return "A place to start is", ", where this function begins:"


def explanation(check: CheckResult, sources: dict[str, str] | None = None) -> str:
    """Return a check's feedback as plain text. With the sources, it quotes the lines."""
    sources = sources or {}
    parts = _message_lines(check)
    if check.pattern:
        parts.append(check.pattern)
    if check.evidence:
        parts += _evidence_lines(check.evidence)
    if check.trace:
        parts += _crash_lines(check.trace, sources)
    for finding in pointed_at(check):
        before, after = pointer(finding)
        parts.append(f"{before} line {finding.line} of {finding.file}{after}")
        source = source_line(sources, finding.file, finding.line)
        if source:
            parts.append(f"    {source}")
    if check.hint:
        parts.append(f"Hint: {check.hint}")
    return inert("\n".join(parts)).strip()


def _message_lines(check: CheckResult) -> list[str]:
    """Return a check's message, with the lines that it is about unless they will be quoted."""
    if not check.findings or pointed_at(check):
        return [check.message]
    if len(check.findings) > 1:
        listed = [f"  {each.file}, line {each.line}: {each.text}" for each in check.findings]
        return [check.message, *listed]
    only = check.findings[0]
    if only.line and not names_line(check.message, only.line):
        return [f"{check.message} (line {only.line} of {only.file})"]
    return [check.message]


def _evidence_lines(evidence: Evidence) -> list[str]:
    lines = []
    if evidence.keys:
        lines.append("Typed: " + ", ".join(key or "Enter" for key in evidence.keys[-MOST_KEYS:]))
    if evidence.screen:
        screen = evidence.screen.rstrip().split("\n")
        lines += [f"  | {line}" for line in screen[-MOST_SCREEN_LINES:]]
    return lines


def trace_lines(trace: Trace, sources: dict[str, str]) -> list[str]:
    """Return a trace as plain text: each line that ran, and under it what it did."""
    lines = [trace.case]
    if trace.before:
        lines.append(f"({trace.before} earlier steps are left out.)")
    for step in trace.steps:
        inset = "  " * min(step.depth, 6)
        lines.append(
            f"{_where(step, sources):>9}  {inset}{source_line(sources, step.file, step.line)}"
        )
        lines += [f"{'':>9}  {inset}    {effect}" for effect in _effects(step)]
    if trace.after:
        lines.append(f"({trace.after} later steps are left out.)")
    return lines + _crash_lines(trace, sources)


def _effects(step: Step) -> list[str]:
    effects = [step.note] if step.note else []
    effects += [f"{name} is {_value(held)}" for name, held in step.changed.items()]
    if step.returned:
        effects.append(f"It returns {_value(step.returned)}")
    return effects + [f"| {line}" for line in step.printed.splitlines()]


def _crash_lines(trace: Trace, sources: dict[str, str]) -> list[str]:
    if len(trace.calls) < 2:  # one call says no more than the message does
        return []
    lines = ["The calls that led to the crash:"]
    for call in trace.calls:
        where = _where(call, sources)
        if call.function:
            where += f", in {call.function}"
        lines.append(f"  {where}: {source_line(sources, call.file, call.line)}")
    return lines


def _where(step: Step, sources: dict[str, str]) -> str:
    if len(sources) > 1:
        return f"line {step.line} of {step.file}"
    return f"line {step.line}"


def source_line(sources: dict[str, str], file: str, line: int) -> str:
    """Return one line of a file without its indent, or nothing if there is no such line."""
    lines = sources.get(file, "").split("\n")
    if not 0 < line <= len(lines):
        return ""
    return lines[line - 1].strip()[:200]


def _value(held: str | list[str]) -> str:
    return held if isinstance(held, str) else ", ".join(map(full_name, held))


def milestones(result: Result) -> dict[str, list[CheckResult]]:
    """Return the checks of each milestone, in working order."""
    grouped: dict[str, list[CheckResult]] = {}
    for check in result.checks:
        grouped.setdefault(check.milestone, []).append(check)
    return grouped

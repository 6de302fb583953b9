"""One submission's result for GitHub Actions, JUnit readers and Gradescope."""

import json
import re
from xml.etree import ElementTree

from grader.reports.text import explanation, inert, points, score_line, shown_findings, standing
from grader.results import CheckResult, Result
from grader.verdicts import CheckKind

MOST_ANNOTATIONS = 10  # a level; GitHub shows no more


def github_summary(result: Result) -> str:
    """Return the job summary, in Markdown."""
    lines = [
        f"## Blackjack: {score_line(result)}",
        "",
        "| Requirement | Points | Score |",
        "|---|--:|--:|",
    ]
    lines += [
        f"| {_markdown(row.title)} | {row.max_score:g} | {row.score:g} |" for row in result.rows
    ]
    lines += [f"| **Total** | {result.max_score:g} | **{result.score:g}** |", ""]
    step = result.next_step
    if step:
        lines += [f"### Next: {_markdown(step.title)}", ""]
        lines += [f"    {line}" for line in explanation(step, result.sources)[:20_000].split("\n")]
    lines += ["", "| Check | Status | Score |", "|---|---|--:|"]
    for check in result.checks:
        lines.append(f"| {_markdown(check.title)} | {standing(check)} | {points(check)} |")
    return "\n".join(lines) + "\n"


def github_annotations(result: Result) -> list[str]:
    """Return the workflow commands that put findings on the student's lines."""
    errors, warnings = [], []
    for check in result.checks:
        if check.is_manual or check.status not in ("failed", "review"):
            continue
        if check.status == "failed" and check.kind != CheckKind.STYLE:
            errors += _annotations("error", result, check)
        else:
            warnings += _annotations("warning", result, check)
    return errors[:MOST_ANNOTATIONS] + warnings[:MOST_ANNOTATIONS]


def _annotations(level: str, result: Result, check: CheckResult) -> list[str]:
    main = next(iter(result.sources), "")
    places = [(each.file, each.line, each.text) for each in shown_findings(check)]
    commands = []
    for file, line, text in places or [(main, 1, check.message)]:
        name = _escaped(result.program if file == main else file, ":,")
        where = f"file={name},line={line or 1},title={_escaped(check.title, ':,')}"
        finding = check.message if text == check.hint else text
        message = finding if finding == check.hint else f"{finding}\n{check.hint}"
        commands.append(f"::{level} {where}::{_escaped(message.strip()[:1000], '')}")
    return commands


def _is_skipped(check: CheckResult) -> bool:
    return check.status == "review" or check.waits_for_the_lab


def junit_xml(result: Result) -> bytes:
    """Return one test case a check. A review is skipped, and so is style that has no fault."""
    checks = list(result.checks)
    skipped = sum(map(_is_skipped, checks))
    failures = sum(check.status != "passed" for check in checks) - skipped
    counts = {"tests": str(len(checks)), "failures": str(failures), "skipped": str(skipped)}
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", counts, name="blackjack", errors="0")
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname=check.milestone, name=check.id)
        if check.status != "passed":
            tag = "skipped" if _is_skipped(check) else "failure"
            ElementTree.SubElement(case, tag, message=inert(check.message)).text = explanation(
                check, result.sources
            )
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def gradescope_json(result: Result) -> str:
    """Return Gradescope's results.json."""
    tests = []
    for row in result.rows:
        for check in row.checks:
            output = explanation(check, result.sources)
            if check.status == "review":
                output = "Waiting for review by the instructor.\n" + output
            test = {
                "name": f"{check.title} ({check.id})",
                "score": check.score,
                "max_score": 0 if row.is_extra else check.max_score,
                "status": "passed" if check.status == "passed" else "failed",
                "output": output,
                "output_format": "text",
            }
            tests.append(test)
    lines = [score_line(result), result.problem, result.doubt, *result.notes]
    summary = inert("\n".join(line for line in lines if line))
    return json.dumps(
        {"score": result.score, "output": summary, "output_format": "text", "tests": tests}
    )


def _escaped(text: str, also: str) -> str:
    text = re.sub(f"[%\r\n{also}]", lambda char: f"%{ord(char[0]):02X}", inert(text))
    return text.replace("##[", "## [").replace("::", ": :")


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&])", r"\\\1", inert(text))

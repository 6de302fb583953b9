"""One submission's result for GitHub Actions, JUnit readers and Gradescope."""

import json
import re
from xml.etree import ElementTree

from grader.reports.text import STATUS, explanation, inert, points, score_line, shown_findings
from grader.results import Result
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
    if step := result.next_step:
        lines += [f"### Next: {_markdown(step.title)}", ""]
        lines += [f"    {line}" for line in explanation(step, result.sources)[:20_000].split("\n")]
    lines += ["", "| Check | Status | Score |", "|---|---|--:|"]
    for check in result.checks:
        lines.append(f"| {_markdown(check.title)} | {STATUS[check.status]} | {points(check)} |")
    return "\n".join(lines) + "\n"


def github_annotations(result: Result) -> list[str]:
    """Return the workflow commands that put findings on the student's lines."""
    commands: dict[str, list[str]] = {"error": [], "warning": []}
    main = next(iter(result.sources), "")
    for check in result.checks:
        if check.status in ("failed", "review") and not check.is_manual:
            level = (
                "error" if check.status == "failed" and check.kind != CheckKind.STYLE else "warning"
            )
            for file, line, text in [(f.file, f.line, f.text) for f in shown_findings(check)] or [
                (main, 1, check.message)
            ]:
                name = _escaped(result.program if file == main else file, ":,")
                where = f"file={name},line={line or 1},title={_escaped(check.title, ':,')}"
                message = _escaped(
                    "\n".join(
                        dict.fromkeys([check.message if text == check.hint else text, check.hint])
                    ).strip()[:1000],
                    "",
                )
                commands[level].append(f"::{level} {where}::{message}")
    return [command for level in commands.values() for command in level[:MOST_ANNOTATIONS]]


def junit_xml(result: Result) -> bytes:
    """Return one test case a check. A review is skipped: it is not a failure."""
    checks = list(result.checks)
    failures = sum(check.status in ("failed", "blocked") for check in checks)
    skipped = sum(check.status == "review" for check in checks)
    counts = {"tests": str(len(checks)), "failures": str(failures), "skipped": str(skipped)}
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", counts, name="blackjack", errors="0")
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname=check.milestone, name=check.id)
        if check.status != "passed":
            tag = "skipped" if check.status == "review" else "failure"
            ElementTree.SubElement(case, tag, message=inert(check.message)).text = explanation(
                check, result.sources
            )
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def gradescope_json(result: Result) -> str:
    """Return Gradescope's results.json."""
    tests = [
        {
            "name": f"{check.title} ({check.id})",
            "score": check.score,
            "max_score": 0 if row.is_extra else check.max_score,
            "status": "passed" if check.status == "passed" else "failed",
            "output": "Waiting for review by the instructor.\n" * (check.status == "review")
            + explanation(check, result.sources),
            "output_format": "text",
        }
        for row in result.rows
        for check in row.checks
    ]
    output = "\n".join(
        filter(None, [score_line(result), result.problem, result.doubt, *result.notes])
    )
    return json.dumps(
        {"score": result.score, "output": inert(output), "output_format": "text", "tests": tests}
    )


def _escaped(text: str, also: str) -> str:
    text = re.sub(f"[%\r\n{also}]", lambda char: f"%{ord(char[0]):02X}", inert(text))
    return text.replace("##[", "## [").replace("::", ": :")


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&])", r"\\\1", inert(text))

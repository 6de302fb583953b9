"""Whether names mean something. Their letter case is not judged: the course mixes styles."""

import ast
import re

from grader.style.work import Measure, Work, WrittenFile

CUSTOMARY = {"i", "j", "k", "n", "_", "__", "ok", "id", "up", "to", "ui", "go", "me", "no", "on"}
MEANINGLESS = re.compile(
    r"[a-z]{1,2}\d*|(foo|bar|baz|var|thing|stuff|func|asdf)\d*|(te?mp|val)\d+|(.)\3+", re.I
)
COST = 2  # of one poor name, in names' shares: half of them poor earns nothing


def meaningful(work: Work) -> Measure:
    """Each different name has an equal share."""
    total, findings = 0, []
    for file in work.files:
        chosen = _chosen_names(file)
        total += len(chosen)
        findings += [
            file.finding(line, f"The name `{name}` does not say what it is for.")
            for name, line in chosen.items()
            if name.lower() not in CUSTOMARY and MEANINGLESS.fullmatch(name)
        ]
    findings.sort(key=lambda finding: (finding.file, finding.line))
    return Measure(1 - COST * len(findings) / max(1, total), findings)


def _chosen_names(file: WrittenFile) -> dict[str, int]:
    """Return the student's own names and their first lines. A loop's variable may be short."""
    brief: set[ast.AST] = set()
    found: dict[str, int] = {}
    for node in file.nodes:  # parents come before their children
        name = ""
        if isinstance(node, ast.For | ast.comprehension):
            brief.update(ast.walk(node.target))
        elif isinstance(node, ast.Lambda):
            brief.update(node.args.args)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            name = node.name
        elif isinstance(node, ast.arg):
            name = node.arg
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            name = node.id if isinstance(node, ast.Name) else node.attr
        if name and node not in brief and (line := getattr(node, "lineno", 0)) in file.own_lines:
            found[name] = min(line, found.get(name, line))
    return found

"""The student's own work in a submission: what is left when stubs and the starter are set aside."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property

from grader.starter import every_starter
from grader.style.layout import Layout, read_layout
from grader.subject.source import Source, is_stub
from grader.verdicts import Blocked, Fault, Finding

Thresholds = dict[str, float]


@cache
def starter_lines() -> frozenset[str]:
    """Return the lines that every student is given."""
    text = "\n".join(every_starter())
    return frozenset(line.strip() for line in text.splitlines())


@dataclass
class Measure:
    """The share of a check's points that is earned, and why it is not all."""

    share: float
    findings: list[Finding] = field(default_factory=list)


@dataclass
class WrittenFile:
    """One source file, with the facts that several measures need."""

    source: Source
    longest_line: int

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Every node of the syntax tree."""
        return list(ast.walk(self.source.tree))

    @cached_property
    def layout(self) -> Layout:
        """The comments and the faults of layout."""
        return read_layout(self.source.lines, self.longest_line)

    @cached_property
    def docstrings(self) -> list[ast.Constant]:
        """The strings that stand alone as statements."""
        values = (node.value for node in self.nodes if isinstance(node, ast.Expr))
        return [v for v in values if isinstance(v, ast.Constant) and isinstance(v.value, str)]

    @cached_property
    def code_lines(self) -> set[int]:
        """The numbers of the lines that are not blank, comments or docstrings."""
        prose = {number for node in self.docstrings for number in span(node)}
        lines = enumerate(self.source.lines, 1)
        return {number for number, line in lines if line.strip()[:1] not in ("", "#")} - prose

    @cached_property
    def own_lines(self) -> set[int]:
        """The lines of code that did not come with the starter."""
        return {
            n for n in self.code_lines if self.source.lines[n - 1].strip() not in starter_lines()
        }

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        """The functions that the student has written or filled in."""
        found = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        written = [f for f in found if not is_stub(f) and not self.own_lines.isdisjoint(span(f))]
        return sorted(written, key=lambda function: function.lineno)

    def finding(self, line: int, text: str) -> Finding:
        """Return a remark on one of this file's lines."""
        return Finding(self.source.name, line, text)


class Work:
    """The `work` that a style check is given."""

    def __init__(self, sources: list[Source], thresholds: Thresholds) -> None:
        self.thresholds = thresholds
        self.files = [WrittenFile(source, int(thresholds["longest_line"])) for source in sources]

    def functions(self) -> Iterator[tuple[WrittenFile, ast.FunctionDef]]:
        """Yield each written function with its file."""
        return ((file, function) for file in self.files for function in file.functions)

    def expect(self, measure: Measure) -> None:
        """End a check with its share of the points, scaled down for a program barely begun."""
        written, enough = sum(len(f.own_lines) for f in self.files), self.thresholds["own_lines"]
        if not written:
            errors = [file.source.unmended.text for file in self.files if file.source.unmended]
            raise Blocked(errors[0] if errors else "There is no code of your own to mark yet.")
        messages = [finding.text for finding in measure.findings[:1]]
        if len(measure.findings) > 1:
            messages.append(f"There are {len(measure.findings)} findings in all.")
        if written < enough:
            messages.append(
                f"Style counts in full from {enough:g} lines of your own code; this has {written}."
            )
        if measure.share < 1 or written < enough:
            fault = Fault(" ".join(messages), "" if measure.findings else "Keep going.")
            fault.findings = measure.findings
            fault.share = max(0.0, measure.share) * min(1.0, written / enough if enough else 1)
            raise fault


def span(node: ast.stmt | ast.expr) -> range:
    """Return the numbers of a node's lines."""
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)

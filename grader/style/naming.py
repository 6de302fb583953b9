"""Whether names mean something. Their letter case is not judged: the course mixes styles."""

import ast
import re
from collections.abc import Iterator

from grader.source.nodes import is_read, last_name
from grader.style.pieces import Piece, walk
from grader.style.work import Measure, Work
from grader.verdicts import Finding

CUSTOMARY = {"i", "j", "k", "n", "_", "__", "ok", "id", "up", "to", "ui", "go", "me", "no", "on"}
MEANINGLESS = re.compile(
    r"[a-z]{1,2}\d*|(foo|bar|baz|var|thing|stuff|func|asdf)\d*|(te?mp|val)\d+|([a-z])\3+", re.I
)
GIVEN = {"self", "cls", "suit", "rank", "owner", "card"}  # the starter chose these
COST = 2  # of one poor name, in names' shares: half of them poor earns nothing


def meaningful(work: Work) -> Measure:
    """Each different variable has an equal share. A function's name counts only when poor."""
    lab = work.lab
    read: set[str] = set()  # a variable that is never read is padding, and earns nothing
    for piece in lab.earning:
        read.update(last_name(node) for node in piece.nodes if is_read(node))
    good: set[str] = set()
    poor: dict[str, Finding] = {}
    for piece in lab.pieces:
        for name, line, is_variable in _chosen(piece):
            if line in work.unjudged[piece.file] or name in GIVEN or name.lower() in CUSTOMARY:
                continue
            if MEANINGLESS.fullmatch(name):
                if name not in poor or line < poor[name].line:
                    text = f"The name `{name}` does not say what it is for."
                    poor[name] = piece.file.finding(line, text)
            elif is_variable and name in read and piece in lab.earning:
                good.add(name)
    findings = sorted(poor.values(), key=lambda finding: (finding.file, finding.line))
    return Measure(max(0.0, 1 - COST * len(poor) / max(1, len(good) + len(poor))), findings)


def _chosen(piece: Piece) -> Iterator[tuple[str, int, bool]]:
    """Yield each name that a piece gives, its line, and whether it is a variable's."""
    nodes = piece.nodes
    if piece.function:
        yield piece.name, piece.function.lineno, False
        nodes = walk([piece.function.args]) + nodes
    brief = _may_be_brief(nodes)
    for node in nodes:
        if node in brief:
            continue
        if isinstance(node, ast.arg):
            yield node.arg, node.lineno, True
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield last_name(node), node.lineno, True


def _may_be_brief(nodes: list[ast.AST]) -> set[ast.AST]:
    """Return the names such as `c` in `for c in cards` and `lambda c: c.rank`."""
    brief: set[ast.AST] = set()
    for node in nodes:
        if isinstance(node, ast.For | ast.comprehension):
            brief.update(walk([node.target]))
        elif isinstance(node, ast.Lambda):
            brief.update(node.args.args)
    return brief

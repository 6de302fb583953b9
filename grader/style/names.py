"""Whether names mean something. Their letter case is not judged: the course mixes styles."""

import ast
import re
from collections.abc import Iterator

from grader.source.nodes import last_name
from grader.style.files import NAMED, Piece, walk
from grader.style.work import Measure, Work
from grader.verdicts import Finding

CUSTOMARY = {"i", "j", "k", "n", "_", "__", "ok", "id", "up", "to", "ui", "go", "me", "no", "on"}
MEANINGLESS = re.compile(
    r"[a-z]{1,2}\d*|(foo|bar|baz|var|thing|stuff|func|asdf)\d*|(te?mp|val)\d+|([a-z])\3+", re.I
)
GIVEN = {"self", "cls", "suit", "rank", "owner", "card"}  # the starter chose these
LOOPS = (ast.For, ast.comprehension)
COST = 2  # of one poor name, in names' shares: half of them poor earns nothing


def meaningful(work: Work) -> Measure:
    """Each different variable has an equal share. A function's name counts only when poor."""
    lab, good, poor = work.lab, set[str](), dict[str, Finding]()
    nodes = (node for piece in lab.earning for node in piece.nodes)
    read = {last_name(n) for n in nodes if isinstance(getattr(n, "ctx", None), ast.Load)}
    for piece in lab.pieces:
        for name, line, is_variable in _chosen(piece):
            if line in work.unjudged[piece.file] or name in GIVEN or name.lower() in CUSTOMARY:
                continue
            if MEANINGLESS.fullmatch(name):
                text = f"The name `{name}` does not say what it is for."
                if name not in poor or line < poor[name].line:
                    poor[name] = piece.file.finding(line, text)
            elif is_variable and name in read and piece in lab.earning:
                good.add(name)
    findings = sorted(poor.values(), key=lambda finding: (finding.file, finding.line))
    return Measure(max(0.0, 1 - COST * len(poor) / max(1, len(good) + len(poor))), findings)


def _chosen(piece: Piece) -> Iterator[tuple[str, int, bool]]:
    """Yield each name that a piece gives, and its line. A loop's variable may be short."""
    brief: set[ast.AST] = set()
    if piece.function:
        yield piece.name, piece.function.lineno, False
    for node in [*walk([piece.function.args] if piece.function else []), *piece.nodes]:
        if isinstance(node, NAMED):
            if isinstance(node.ctx, ast.Store) and node not in brief:
                yield last_name(node), node.lineno, True
        elif isinstance(node, ast.arg) and node not in brief:
            yield node.arg, node.lineno, True
        elif isinstance(node, LOOPS):  # parents come before their children
            brief.update(walk([node.target]))
        elif isinstance(node, ast.Lambda):
            brief.update(node.args.args)

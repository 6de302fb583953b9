"""How the game is split into functions, and how long and deep they are."""

import ast
import math

from grader.style.files import DEFINITIONS, Piece, names_in, walk
from grader.style.tasks import MONEY, Task
from grader.style.work import Measure, Work, listed
from grader.verdicts import Finding

BLOCKS = (ast.If, ast.For, ast.While, ast.Try, ast.With, ast.Match)
LONG = 1 / 3  # the most that length costs
OUTSIDE = 0.45  # what a whole game outside any function costs


def size(work: Work) -> Measure:
    """The classes earn their part, and the game earns by the tasks outside its busiest piece."""
    lab, limit = work.lab, work.thresholds["tasks_a_function"]
    if not lab.functions:
        first = lab.pieces[0].finding if lab.pieces else lambda t: work.files[0].finding(1, t)
        return Measure(0.0, [first("The program has no functions of its own.")])
    findings, outside = list[Finding](), set[Task]()
    most = max(len(lab.tasks(piece)) for piece in lab.pieces) if lab.written else 0
    split = min(1.0, (len(lab.written) - most) / (len(Task) - limit)) if limit < len(Task) else 1
    excess = 0.0
    for piece in sorted(lab.pieces, key=lambda piece: -len(lab.tasks(piece))):
        tasks = [task for task in Task if task in lab.tasks(piece)] if lab.written else []
        longest = work.thresholds["function_lines" if piece.function else "top_level_lines"]
        if (count := len(piece.statements)) > longest:
            count -= sum(map(_is_betting, piece.statements))
        if len(tasks) > limit:
            text = f"{piece.title} {listed([task.words for task in tasks])}."
            findings.append(piece.finding(text))
        elif tasks and not split:
            text = f"{piece.title} holds all of the game so far. Give each step its own function."
            findings.append(piece.finding(text))
        if count > longest:
            text = f"{piece.title} has {count} statements. The limit is {longest:g}."
            findings.append(piece.finding(text))
            excess += 2 * (count - longest) / max(1, work.thresholds["function_lines"])
        if not piece.function and (len(tasks) > limit or count > longest):
            outside.update(tasks)
    # The first task that is moved out gains the most.
    earned = min(work.progress, work.for_classes + work.for_game * math.sqrt(split))
    earned *= (1 - LONG * min(1.0, excess)) * (1 - OUTSIDE * len(outside) / len(Task))
    return Measure(earned / work.progress if work.progress else 0.0, findings)


def nesting(work: Work) -> Measure:
    """A piece that nests too deeply loses its statements' share."""
    if not work.lab.functions:
        return size(work)
    limit, lost, total, findings = work.thresholds["nesting"], 0, 0, []
    for piece in work.lab.pieces:
        depth, line = _deepest(piece)
        if depth > limit:
            lost += len(piece.statements)
            text = f"{piece.title} nests {depth} levels deep here. The limit is {limit:g}."
            findings.append(piece.file.finding(line, text))
        if depth > limit or piece in work.lab.earning:
            total += len(piece.statements)
    return Measure(1 - lost / max(1, total), findings)


def _is_betting(statement: ast.stmt) -> bool:
    """Bets are an extension, and must not make a function too long."""
    own = (node for node in ast.iter_child_nodes(statement) if isinstance(node, ast.expr))
    return any(map(MONEY.search, names_in(walk(own))))


def _deepest(piece: Piece) -> tuple[int, int]:
    """Return the depth of blocks in a piece, and the line of the deepest. `elif` is no deeper."""
    depths: dict[ast.AST, int] = {}
    best = (0, 0)
    for node in piece.nodes:
        if isinstance(node, BLOCKS):
            depths[node] = depths.get(node, 0) + 1
            best = max(best, (depths[node], node.lineno))
        if node in depths and not isinstance(node, (ast.expr, *DEFINITIONS)):
            for inner in ast.iter_child_nodes(node):
                is_elif = isinstance(node, ast.If) and isinstance(inner, ast.If)
                is_elif = is_elif and getattr(inner, "col_offset", 0) == getattr(
                    node, "col_offset", 0
                )
                depths[inner] = depths[node] - is_elif
    return best

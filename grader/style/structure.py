"""How the game is split into functions, and how long and deep they are."""

import ast
import math

from grader.source.nodes import Definition
from grader.style.comparisons import MONEY, is_about
from grader.style.pieces import Piece
from grader.style.tasks import Task
from grader.style.work import Measure, Work, listed
from grader.verdicts import Finding

BLOCKS = (ast.If, ast.For, ast.While, ast.Try, ast.With, ast.Match)
LONG = 1 / 3  # the most that length costs
OUTSIDE = 0.45  # what a whole game outside any function costs


def size(work: Work) -> Measure:
    """The classes earn their part, and the game earns by the tasks outside its busiest piece."""
    lab, most_tasks = work.lab, work.thresholds["tasks_a_function"]
    if not lab.functions:
        return _no_functions(work)
    split = _how_well_split(work)
    findings: list[Finding] = []
    tasks_outside: set[Task] = set()
    excess = 0.0  # of length; half as much again as the limit makes 1
    for piece in sorted(lab.pieces, key=lambda piece: -len(lab.tasks(piece))):
        tasks = [task for task in Task if lab.written and task in lab.tasks(piece)]
        if len(tasks) > most_tasks:
            text = f"{piece.title} {listed([task.words for task in tasks])}."
            findings.append(piece.finding(text))
        elif tasks and not split:
            text = f"{piece.title} holds all of the game so far. Give each step its own function."
            findings.append(piece.finding(text))

        longest = work.thresholds["function_lines" if piece.function else "top_level_lines"]
        length = _length(piece, longest)
        if length > longest:
            text = f"{piece.title} has {length} statements. The limit is {longest:g}."
            findings.append(piece.finding(text))
            excess += 2 * (length - longest) / max(1, work.thresholds["function_lines"])
        if not piece.function and (len(tasks) > most_tasks or length > longest):
            tasks_outside.update(tasks)

    # With the square root, the first task that is moved out gains the most.
    earned = min(work.progress, work.for_classes + work.for_game * math.sqrt(split))
    earned *= (1 - LONG * min(1.0, excess)) * (1 - OUTSIDE * len(tasks_outside) / len(Task))
    return Measure(earned / work.progress if work.progress else 0.0, findings)


def _no_functions(work: Work) -> Measure:
    text = "The program has no functions of its own."
    if work.lab.pieces:
        return Measure(0.0, [work.lab.pieces[0].finding(text)])
    return Measure(0.0, [work.files[0].finding(1, text)])


def _how_well_split(work: Work) -> float:
    """Return 0 when one piece has every task, and 1 when a whole game's busiest is in the limit."""
    lab = work.lab
    to_move = len(Task) - work.thresholds["tasks_a_function"]
    if to_move <= 0:
        return 1.0
    if not lab.written:
        return 0.0
    busiest = max(len(lab.tasks(piece)) for piece in lab.pieces)
    return min(1.0, (len(lab.written) - busiest) / to_move)


def _length(piece: Piece, longest: float) -> int:
    """Bets are an extension, and `credits -= bet` must not make a function too long."""
    length = len(piece.statements)
    if length > longest:
        length -= sum(map(_is_betting, piece.statements))
    return length


def _is_betting(statement: ast.stmt) -> bool:
    own_parts = [node for node in ast.iter_child_nodes(statement) if isinstance(node, ast.expr)]
    return is_about(MONEY, *own_parts)


def nesting(work: Work) -> Measure:
    """A piece that nests too deeply loses its statements' share."""
    if not work.lab.functions:
        return _no_functions(work)
    limit = work.thresholds["nesting"]
    lost = total = 0
    findings = []
    for piece in work.lab.pieces:
        depth, line = _deepest(piece)
        if depth > limit:
            lost += len(piece.statements)
            text = f"{piece.title} nests {depth} levels deep here. The limit is {limit:g}."
            findings.append(piece.file.finding(line, text))
        if depth > limit or piece in work.lab.earning:
            total += len(piece.statements)
    return Measure(1 - lost / max(1, total), findings)


def _deepest(piece: Piece) -> tuple[int, int]:
    """Return the depth of blocks in a piece, and the line of the deepest."""
    deepest = (0, 0)
    pending: list[tuple[ast.AST, int]] = [(statement, 0) for statement in piece.body]
    while pending:
        node, around = pending.pop()
        if isinstance(node, ast.expr | Definition):
            continue
        depth = around
        if isinstance(node, BLOCKS):
            depth += 1
            deepest = max(deepest, (depth, node.lineno))
        for inner in ast.iter_child_nodes(node):
            pending.append((inner, around if _is_elif(inner, node) else depth))
    return deepest


def _is_elif(inner: ast.AST, outer: ast.AST) -> bool:
    """In the tree an `elif` lies within its `if`, and only its column shows that it does not."""
    if not isinstance(inner, ast.If) or not isinstance(outer, ast.If):
        return False
    return inner.col_offset == outer.col_offset

"""The size and depth of functions, weighed by their lines."""

import ast

from grader.style.work import Measure, Work, WrittenFile, span

BLOCKS = (ast.If, ast.For, ast.While, ast.Try, ast.With, ast.Match)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def size(work: Work) -> Measure:
    """A long piece loses its lines' share: all of it at one and a half times the limit."""
    pieces = []
    for file in work.files:
        limit = work.thresholds["top_level_lines"]
        if lines := sorted(_top_level(file)):
            text = (
                f"{len(lines)} lines of the game are outside any function. The limit is {limit:g}."
            )
            pieces.append((len(lines), limit, file.finding(lines[0], text)))
        limit = work.thresholds["function_lines"]
        for function in file.functions:
            count = len(_body(file, function))
            text = f"{function.name}() has {count} lines of code. The limit is {limit:g}."
            pieces.append((count, limit, file.finding(function.lineno, text)))
    if not any(work.functions()):
        return Measure(0.0, [work.files[0].finding(1, "The program has no functions of its own.")])
    long = [(count, limit, finding) for count, limit, finding in pieces if count > limit]
    lost = sum(count * min(1, 2 * (count - limit) / max(1, limit)) for count, limit, _ in long)
    total = sum(count for count, _, _ in pieces)
    return Measure(1 - lost / max(1, total), [finding for _, _, finding in long])


def nesting(work: Work) -> Measure:
    """A function that nests too deeply loses its lines' share."""
    limit, lost, total, findings = work.thresholds["nesting"], 0, 0, []
    for file, function in work.functions():
        count = len(_body(file, function))
        total += count
        depth, line = _deepest(function)
        if depth > limit:
            lost += count
            text = f"{function.name}() nests {depth} levels deep here. The limit is {limit:g}."
            findings.append(file.finding(line, text))
    if not any(work.functions()):
        return size(work)
    return Measure(1 - lost / max(1, total), findings)


def _body(file: WrittenFile, function: ast.FunctionDef) -> set[int]:
    statements = [node for node in function.body if not isinstance(node, ast.FunctionDef)]
    return {line for node in statements for line in span(node)} & file.code_lines


def _top_level(file: WrittenFile) -> set[int]:
    """Return the lines outside functions that do something. Constants and tables do not count."""
    lines: set[int] = set()
    for node in file.source.tree.body:
        if not isinstance(node, (*DEFINITIONS, ast.Assign, ast.AnnAssign)):
            inner = [each for each in ast.walk(node) if isinstance(each, DEFINITIONS)]
            lines |= set(span(node)).difference(*map(span, inner))
    return lines & file.code_lines


def _deepest(node: ast.AST) -> tuple[int, int]:
    """Return the depth of blocks in a node, and the line of the deepest. `elif` is no deeper."""
    best = (0, 0)
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for inner in getattr(node, field, ()):
            if not isinstance(inner, ast.FunctionDef):
                depth, line = _deepest(inner)
                is_elif = isinstance(node, ast.If) and inner.col_offset == node.col_offset
                if isinstance(inner, BLOCKS) and not is_elif:
                    depth, line = depth + 1, line or inner.lineno
                best = max(best, (depth, line))
    return best

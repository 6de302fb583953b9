"""Parsing, and the questions that can be asked of one node without the rest of its file."""

import ast
import warnings

Definition = ast.FunctionDef | ast.ClassDef
# What `parse` may raise: a null byte is a ValueError, and deep nesting one of the last two.
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def parse(text: str) -> ast.Module:
    """Return the tree of a text that Python would agree to run."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # Only compiling finds a `return` outside a function, for one.
        compile(text, "", "exec", dont_inherit=True)
        return ast.parse(text)


def parse_line(line: str) -> ast.Module | None:
    """Return the tree of one line taken by itself, which may open a block."""
    text = line.strip()
    if text.endswith(":"):
        text += " pass"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except UNREADABLE:
        return None


def last_name(node: ast.AST) -> str:
    """Return what a node calls something: `draw`, for `pack.draw` or `def draw`."""
    for field in ("id", "attr", "arg", "name"):
        name = getattr(node, field, None)
        if name:
            return str(name)
    return ""


def span(node: ast.stmt | ast.expr) -> range:
    """Return the numbers of a node's lines."""
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def is_read(node: ast.AST) -> bool:
    """Tell whether a name or an attribute is read, and not given a value."""
    return isinstance(getattr(node, "ctx", None), ast.Load)


def is_string(node: ast.AST) -> bool:
    """Tell whether a node is a string written out."""
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_prose(node: ast.AST) -> bool:
    """Tell whether a statement is only a string, as a docstring is."""
    return isinstance(node, ast.Expr) and is_string(node.value)


def is_stub(definition: Definition) -> bool:
    """Tell whether a definition holds nothing but a docstring, `pass` or the like."""
    return all(_does_nothing(statement) for statement in definition.body)


def _does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.Raise):
        return "NotImplemented" in ast.unparse(statement)
    return isinstance(statement, ast.Pass)


def takes_self(function: ast.FunctionDef) -> bool:
    """Tell whether a function's first parameter is `self`."""
    parameters = function.args.args
    return bool(parameters) and parameters[0].arg == "self"


def called_in(node: ast.AST) -> set[str]:
    """Return the names of the functions and methods that a node calls."""
    return {last_name(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)}


def returned_by(function: ast.AST) -> list[ast.expr]:
    """Return the values that a function returns."""
    returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
    return [node.value for node in returns if node.value]

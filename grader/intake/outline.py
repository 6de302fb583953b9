"""What a Python file imports, defines and calls, learnt without running it."""

import ast
import codecs
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from grader.intake import limits
from grader.lab.starter import every_starter, without_new_methods
from grader.source.nodes import UNREADABLE, parse
from grader.source.pythons import bridged

TOP_LEVEL = ""  # stands for the code outside every function, in `Outline.uses`
_MOST_BYTES_PARSED = 100 * limits.KB  # a syntax tree takes up to a thousand times the memory
_MOST_LINES_SALVAGED = 2000
_LAB_WORDS = re.compile(rb"black ?jack|dealer|deck|class card|\b21\b", re.IGNORECASE)
# These two only guard the parser, and so cannot use it.
_IMPORT_STATEMENT = re.compile(
    rb"(?<![^\r\n;:\xbf])[ \t\f]*(?:import|from)\b(?:\\\r?\n?|[^#\r\n])*"
)
_TOO_MANY_DOTS = re.compile(rb"(?:\.[\s\\]*[\w\x80-\xff]+[\s\\]*){%d}" % limits.DOTS)


@dataclass(frozen=True)
class Import:
    """A module that a file asks for."""

    level: int  # the number of leading dots
    parts: tuple[str, ...]


@dataclass(frozen=True)
class Outline:
    """Enough of a file to tell whether it is the program, one of its modules, or neither."""

    text: bytes  # normalised, so that copies are equal
    imports: list[Import]  # every module that may be meant: a.b also imports a
    classes: set[str]  # in lower case
    uses: dict[str, set[str]]  # the names that each function mentions

    @cached_property
    def is_the_starter(self) -> bool:
        """Whether the student has not touched it."""
        return without_new_methods(self.text.decode(errors="replace")).encode() in _starters()

    @cached_property
    def asks(self) -> bool:
        """Whether any of its code reads the keyboard."""
        return any("input" in names for names in self.uses.values())

    @cached_property
    def about_blackjack(self) -> bool:
        """Whether it has any word of this lab's."""
        return bool(_LAB_WORDS.search(self.text))

    @cached_property
    def packages(self) -> set[str]:
        """The first part of each name that it imports."""
        return {each.parts[0] for each in self.imports if not each.level}


def reached(names: set[str], outlines: list[Outline]) -> set[str]:
    """Some names, with those that their functions mention, and so on."""
    found = set(names)
    pending = list(names)
    while pending:
        name = pending.pop()
        for outline in outlines:
            new = outline.uses.get(name, set()) - found
            found |= new
            pending += new
    return found


def normalised(data: bytes) -> bytes:
    """The text without what an editor changes by saving it."""
    lines = data.removeprefix(codecs.BOM_UTF8).expandtabs(4).splitlines()
    return b"\n".join(line.rstrip() for line in lines if line.strip())


@cache
def _starters() -> set[bytes]:
    return {normalised(text.encode()) for text in every_starter()}


@lru_cache(maxsize=16)  # a whole class hands in the same kit
def read_outline(data: bytes) -> Outline:
    """The facts of a file. One that does not parse is judged by those of its lines that do."""
    outline = Outline(normalised(data), [], set(), defaultdict(set))
    tree = safe_parse(data) or _salvage(outline.text[:_MOST_BYTES_PARSED])
    pending: list[tuple[ast.AST, str, str]] = [(tree, TOP_LEVEL, "")]
    while pending:
        node, function, owner = pending.pop()
        if isinstance(node, ast.ClassDef):
            owner = node.name
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            # Whoever names a class runs its `__init__`.
            function = owner if owner and node.name == "__init__" else node.name
        _record(outline, node, function)
        for child in ast.iter_child_nodes(node):
            pending.append((child, function, owner))
    return outline


def _record(outline: Outline, node: ast.AST, function: str) -> None:
    if isinstance(node, ast.Name):
        outline.uses[function].add(node.id)
    elif isinstance(node, ast.Attribute):
        outline.uses[function].add("input" if node.attr == "stdin" else node.attr)
    elif isinstance(node, ast.alias) and node.asname:
        outline.uses[node.asname].add(node.name)
    elif isinstance(node, ast.ClassDef):
        outline.classes.add(node.name.lower())
    elif isinstance(node, ast.Import):
        for alias in node.names:
            outline.imports.extend(_with_parents(0, alias.name))
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:  # each may be a module of the package
            outline.imports.extend(_with_parents(node.level, f"{node.module or ''}.{alias.name}"))


def _with_parents(level: int, name: str) -> list[Import]:
    parts = tuple(name.lstrip(".").split("."))[: limits.FOLDER_DEPTH]
    return [Import(level, parts[:end]) for end in range(1, len(parts) + 1)]


def has_a_long_import(data: bytes) -> bool:
    """Whether an imported name has more dots than the limit."""
    return any(_TOO_MANY_DOTS.search(statement) for statement in _IMPORT_STATEMENT.findall(data))


def safe_parse(data: bytes) -> ast.Module | None:
    """The syntax tree, or None for code that is broken or would take too much memory."""
    if len(data) > _MOST_BYTES_PARSED or has_a_long_import(data):
        return None
    try:
        return parse(bridged(data.decode("utf-8-sig", "replace")))
    except UNREADABLE:
        return None


def _salvage(text: bytes) -> ast.Module:
    statements: list[ast.stmt] = []
    for line in text.splitlines()[:_MOST_LINES_SALVAGED]:
        tree = safe_parse(_as_a_whole_statement(line))
        if tree:
            statements += tree.body
    return ast.Module(statements, [])


def _as_a_whole_statement(line: bytes) -> bytes:
    """Complete a line such as `if total > 21:`, `return ask()` or `from cards import (`."""
    line = line.strip().removeprefix(b"return ")
    if line.endswith(b":"):
        return line + b" pass"
    if line.startswith(b"from ") and b"(" in line and b")" not in line:
        return line.partition(b"(")[0] + b" *"
    return line

"""What a Python file imports, defines and calls, learnt without running it."""

import ast
import codecs
import re
import warnings
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from grader.intake import limits
from grader.lab.paths import STARTER
from grader.lab.starter import every_starter, without_new_methods

TOP_LEVEL = ""  # stands for the code outside every function, in `Outline.uses`
_MOST_BYTES_PARSED = 100 * limits.KB  # a syntax tree takes up to a thousand times the memory
_MOST_LINES_SALVAGED = 2000
_LAB_WORDS = re.compile(rb"black ?jack|dealer|deck|class card|\b21\b", re.IGNORECASE)
_IMPORT = re.compile(rb"(?<![^\r\n;:\xbf])[ \t\f]*(?:import|from)\b(?:\\\r?\n?|[^#\r\n])*")
_DOTTED = re.compile(rb"(?:\.[\s\\]*[\w\x80-\xff]+[\s\\]*){%d}" % limits.DOTS)
# A comment, a string, a word or a symbol. A string that is never closed matches too.
_TOKEN = re.compile(
    rb"#[^\r\n]*|(\"{3}|'{3})(?s:.*?)(?:\1|\Z)|([\"']).*?(?:(?<!\\)\2|$)|[\w\x80-\xff]+|\S",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Import:
    level: int  # the number of leading dots
    parts: tuple[str, ...]


@dataclass(frozen=True)
class Outline:
    text: bytes  # normalised, so that copies are equal
    imports: list[Import]  # every module that may be meant: a.b also imports a
    classes: set[str]  # in lower case
    uses: dict[str, set[str]]  # the names that each function mentions

    @cached_property
    def untouched(self) -> bool:
        return without_new_methods(self.text.decode(errors="replace")).encode() in _starters()

    @cached_property
    def asks(self) -> bool:
        return any("input" in names for names in self.uses.values())

    @cached_property
    def about_blackjack(self) -> bool:
        return bool(_LAB_WORDS.search(self.text))

    @cached_property
    def packages(self) -> set[str]:
        return {each.parts[0] for each in self.imports if not each.level}


def normalised(data: bytes) -> bytes:
    """The text without what an editor changes by saving it."""
    lines = data.removeprefix(codecs.BOM_UTF8).expandtabs(4).splitlines()
    return b"\n".join(line.rstrip() for line in lines if line.strip())


def has_a_long_import(data: bytes) -> bool:
    """Whether an imported name has more dots than the limit."""
    return any(_DOTTED.search(statement) for statement in _IMPORT.findall(data))


def count_tokens(data: bytes) -> int:
    """About how many words and symbols Python would have to parse."""
    return sum(1 for _ in _TOKEN.finditer(data))


@cache
def _starters() -> set[bytes]:
    return {normalised(text.encode()) for text in every_starter()}


@cache
def starter_text(name: str) -> bytes:
    """One of the files that students start from, normalised."""
    return normalised((STARTER / name).read_bytes())


@lru_cache(maxsize=16)  # a whole class hands in the same kit
def read_outline(data: bytes) -> Outline:
    """The facts of a file. One that does not parse is judged by those of its lines that do."""
    source = Outline(normalised(data), [], set(), defaultdict(set))
    tree = parse(data) or _salvage(source.text[:_MOST_BYTES_PARSED])
    pending: list[tuple[ast.AST, str, str]] = [(tree, TOP_LEVEL, "")]
    while pending:
        node, function, owner = pending.pop()
        if isinstance(node, ast.ClassDef):
            owner = node.name
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            function = owner if owner and node.name == "__init__" else node.name
        _record(source, node, function)
        pending += ((child, function, owner) for child in ast.iter_child_nodes(node))
    return source


def _record(source: Outline, node: ast.AST, function: str) -> None:
    if isinstance(node, ast.Name):
        source.uses[function].add(node.id)
    elif isinstance(node, ast.Attribute):
        source.uses[function].add("input" if node.attr == "stdin" else node.attr)
    elif isinstance(node, ast.alias) and node.asname:
        source.uses[node.asname].add(node.name)
    elif isinstance(node, ast.ClassDef):
        source.classes.add(node.name.lower())
    elif isinstance(node, ast.Import | ast.ImportFrom):
        level, package = getattr(node, "level", 0), getattr(node, "module", None) or ""
        for alias in node.names:
            parts = tuple(f"{package}.{alias.name}".lstrip(".").split("."))
            ends = range(min(len(parts), limits.FOLDER_DEPTH))
            source.imports.extend(Import(level, parts[: end + 1]) for end in ends)


def parse(data: bytes) -> ast.Module | None:
    """The syntax tree, or None for code that is broken or would take too much memory."""
    if len(data) > _MOST_BYTES_PARSED or has_a_long_import(data):
        return None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            # compile stops at nesting that is deep enough to crash ast.parse in Python 3.10.
            compile(data, "<submission>", "exec", dont_inherit=True)
            return ast.parse(data)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _salvage(text: bytes) -> ast.Module:
    lines = (line.strip().removeprefix(b"return ") for line in text.splitlines())
    whole = [line + b" pass" if line.endswith(b":") else line for line in lines]
    trees = filter(None, map(parse, whole[:_MOST_LINES_SALVAGED]))
    return ast.Module([statement for tree in trees for statement in tree.body], [])

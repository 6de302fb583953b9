"""A Jupyter notebook as one Python file. What runs only in Jupyter costs nothing."""

import ast
import json
import re
import textwrap
from dataclasses import dataclass

from grader.intake import limits
from grader.intake.outline import reached, read_outline, safe_parse
from grader.source.nodes import called_in, span
from grader.source.tokens import Kind, tokens

_WRITES_A_FILE = re.compile(r"\s*%%(?:writefile|file) +(?:-a +)?['\"]?([^'\"\s]+).*\n?")
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture)")
# Jupyter takes these without their %, in a cell of one line.
_BARE_COMMAND = re.compile(r"(?:ls|pwd|cd|cat|mkdir|clear|run|who|whos|matplotlib)(?: +[^=( ].*)?")
_COMMAND = re.compile(
    r"[%!?].*|[\w.*]+\?\??|(?:pip3?|conda|mamba) +[\w-].*|get_ipython\(\)\.\w+\(.*\)"
)
_TIMED = re.compile(r"%time +(.+)")
_CAPTURED = re.compile(r"(\w+) *= *[%!].*")
_OWN_DISPLAY = re.compile(r"^(?:def display\b|display *=|.*\bimport\b.*\bdisplay\b)", re.MULTILINE)

# For a notebook that imports IPython, which a console does not have.
IPYTHON = {
    "IPython/__init__.py": b"from IPython import display\n",
    "IPython/display.py": (
        b"def display(*shown, **options): print(*shown)\n"
        b"def clear_output(wait=False): pass\n"
        b"HTML = Markdown = Latex = Math = Pretty = Code = str\n"
        b"def Image(*given, **options): return ''\n"
        b"Audio = SVG = Video = YouTubeVideo = IFrame = Javascript = Image\n"
    ),
}


@dataclass(frozen=True)
class Notebook:
    """What there is to grade in a notebook."""

    code: bytes
    written: dict[str, bytes]  # the files that its `%%writefile` cells make, by name
    notes: list[str]


def read_notebook(content: bytes) -> Notebook | None:
    """Read the code cells in order, unless they are too much code. May raise ValueError."""
    cells = _code_cells(content)
    if sum(map(len, cells)) > limits.PYTHON_FILE_BYTES:
        return None
    cells, written = _without_written_files(cells)
    notes = ["The notebook's code cells were graded in order, as one file."]
    steps = (
        (_without_commands, "Jupyter's own commands, such as `pip install`, were left out."),
        (_display_as_print, "`display()` was run as `print()`."),
        (_started_once, "Where several cells start the game, only one does so here."),
    )
    for step, note in steps:
        changed = step(cells)
        if changed != cells:
            notes.append(note)
        cells = changed
    return Notebook(_joined(cells), written, notes)


def _code_cells(content: bytes) -> list[str]:
    try:
        cells = json.loads(content).get("cells", [])
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("not a notebook") from error
    return [_dedented(source.replace("\r\n", "\n")) for source in sources]


def _dedented(cell: str) -> str:
    """Jupyter runs a cell that is indented as a whole."""
    return textwrap.dedent(cell) if cell.lstrip("\n").startswith((" ", "\t")) else cell


def _joined(cells: list[str]) -> bytes:
    texts = [cell.strip("\n").rstrip() for cell in cells]
    code = "\n\n\n".join(text for text in texts if text)
    return f"{code}\n".encode(errors="replace") if code else b""


def _without_written_files(cells: list[str]) -> tuple[list[str], dict[str, bytes]]:
    """A `%%writefile cards.py` cell is a module if a cell imports it, and else a plain cell."""
    if not any(map(_WRITES_A_FILE.match, cells)):
        return cells, {}
    imported = read_outline(_joined(cells)).packages
    kept = []
    written: dict[str, bytes] = {}
    for cell in cells:
        header = _WRITES_A_FILE.match(cell)
        if not header:
            kept.append(cell)
            continue
        name, body = header[1], cell[header.end() :]
        if name.endswith(".py") and name.removesuffix(".py") not in imported:
            kept.append(body)
        else:
            before = written.get(name, b"") if " -a " in header[0] else b""
            written[name] = before + body.rstrip("\n").encode(errors="replace") + b"\n"
    return kept, written


def _without_commands(cells: list[str]) -> list[str]:
    """Leave out `%%bash` cells, and lines such as `pip install x`, `! ls` and `shuffle?`."""
    kept = []
    for cell in cells:
        if _OTHER_LANGUAGE.match(cell) or _BARE_COMMAND.fullmatch(cell.strip()):
            continue
        starts = _statement_starts(cell)
        lines = []
        position = 0
        command_goes_on = False
        for line in cell.split("\n"):
            text = line.lstrip()
            starts_a_statement = position + len(line) - len(text) in starts
            python = _as_python(line) if text and starts_a_statement else [line]
            lines += [] if command_goes_on else python
            command_goes_on = (command_goes_on or python != [line]) and line.endswith("\\")
            position += len(line) + 1
        kept.append("\n".join(lines))
    return kept


def _statement_starts(cell: str) -> set[int]:
    """Where the tokens stand that are outside brackets, and do not continue the line above."""
    starts = set()
    depth = 0
    previous = ""
    for token in tokens(cell):
        if not depth and previous != "\\":
            starts.add(token.start)
        if token.kind is Kind.SYMBOL and token.text in "([{":
            depth += 1
        elif token.kind is Kind.SYMBOL and token.text in ")]}":
            depth = max(0, depth - 1)
        previous = token.text
    return starts


def _as_python(line: str) -> list[str]:
    """The lines that stand for one: itself, what it does in Python, or none."""
    text = line.strip()
    indent = line[: len(line) - len(line.lstrip())]
    timed, captured = _TIMED.fullmatch(text), _CAPTURED.fullmatch(text)
    if timed:  # %time main()
        return [indent + timed[1]]
    if captured:  # files = !ls
        return [f"{indent}{captured[1]} = []"]
    if _COMMAND.fullmatch(text):
        return [f"{indent}pass"] if indent else []
    return [line]


def _display_as_print(cells: list[str]) -> list[str]:
    """Jupyter has `display(hand.tally())` built in, unless the notebook makes its own."""
    if any(map(_OWN_DISPLAY.search, cells)):
        return cells
    changed = []
    for cell in cells:
        calls = []
        previous = ""
        for token in tokens(cell):
            is_a_call = token.text == "display" and cell.startswith("(", token.end)
            if is_a_call and previous not in (".", "def"):
                calls.append(token)
            previous = token.text
        for token in reversed(calls):
            cell = cell[: token.start] + "print" + cell[token.end :]
        changed.append(cell)
    return changed


def _started_once(cells: list[str]) -> list[str]:
    """Each cell with `main()` or `play_round()` in it was run by itself.

    The game is the one that reaches most of the program, and of equals the last.
    """
    outlines = [read_outline(_joined(cells))]
    starts: list[tuple[int, ast.stmt]] = []
    for index, cell in enumerate(cells):
        for statement in _lone_calls(cell):
            if "input" in reached(called_in(statement) - {"input"}, outlines):
                starts.append((index, statement))
    if not starts:
        return cells
    game_cell, game = max(
        reversed(starts), key=lambda start: len(reached(called_in(start[1]), outlines))
    )
    in_the_game = reached(called_in(game), outlines)
    changed = list(cells)
    for index, statement in reversed(starts):
        # An earlier `ask_name()` stays if the game itself would not call it.
        if index != game_cell and called_in(statement) - {"print"} <= in_the_game:
            lines = changed[index].split("\n")
            del lines[statement.lineno - 1 : statement.end_lineno]
            changed[index] = "\n".join(lines)
    return changed


def _lone_calls(cell: str) -> list[ast.stmt]:
    """The statements of a cell that only call something, on lines of their own."""
    tree = safe_parse(cell.encode(errors="replace"))
    statements = tree.body if tree else []
    found = []
    for index, statement in enumerate(statements):
        beside = statements[max(0, index - 1) : index] + statements[index + 1 : index + 2]
        shares_a_line = any(set(span(each)) & set(span(statement)) for each in beside)
        if _only_calls(statement) and not shares_a_line:
            found.append(statement)
    return found


def _only_calls(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Try) or (
        isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)
    ):
        return all(map(_only_calls, statement.body))
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)

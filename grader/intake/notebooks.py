"""A Jupyter notebook's code cells as one Python file."""

import json
import re

from grader.intake.outline import safe_parse

_COMMAND = re.compile(r"^([ \t]*)[%!]+[A-Za-z].*\n?", re.MULTILINE)
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!writefile|file|time|capture)")


def code_of(notebook: bytes) -> bytes:
    """The code cells in order, without IPython's own commands. May raise ValueError."""
    try:
        cells = json.loads(notebook).get("cells", [])
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("not a notebook") from error
    code = "\n\n\n".join(filter(None, (_python(source).strip("\n").rstrip() for source in sources)))
    return f"{code}\n".encode(errors="replace") if code else b""


def _python(cell: str) -> str:
    if _OTHER_LANGUAGE.match(cell):
        return ""
    if not _COMMAND.search(cell) or safe_parse(cell.encode(errors="replace")):
        return cell
    return _COMMAND.sub(lambda line: f"{line[1]}pass\n" if line[1] else "", cell)

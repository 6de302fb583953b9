"""Rewrites a game's messages and nothing else, to show that its words move no mark.

`python -m tools.rewording` enciphers every correct program, and counts those that keep their 70.
"""

import ast
import codecs
import random
import re

from grader.lab.cards import ranks_in, read_suits
from grader.rubric import read_rubric
from grader.run import grade_class
from grader.submission import Submission
from grader.verdicts import CheckKind, Status
from tools.corpus import FOLDER, correct

# Colour codes and the fields of a format are no words.
_NOT_WORDS = re.compile(r"(\x1b\[[0-9;]*\w|\{[^{}]*\}|%[-\d.]*[sdfr])")


def enciphered(source: str, seed: int | None = None) -> str:
    """Return a program with its messages in ROT13: all of them, or with a seed about half."""
    tree = ast.parse(source)
    messages = _messages(tree)
    texts = sorted({str(node.value) for node in messages})
    if seed is not None:
        texts = random.Random(seed).sample(texts, len(texts) // 2)
    for node in messages:
        if node.value in texts:
            parts = _NOT_WORDS.split(str(node.value))
            parts[::2] = [codecs.encode(part, "rot13") for part in parts[::2]]
            node.value = "".join(parts)
    return ast.unparse(tree)


def _messages(tree: ast.Module) -> list[ast.Constant]:
    """Return the strings that are printed or asked, and those that read as a sentence."""
    code: set[object] = set()  # strings that the program holds against something
    shown: set[int] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.Subscript):
            inner = node if isinstance(node, ast.Compare) else node.slice
            code |= {each.value for each in ast.walk(inner) if isinstance(each, ast.Constant)}
        elif isinstance(node, ast.FormattedValue) and node.format_spec:
            code |= {e.value for e in ast.walk(node.format_spec) if isinstance(e, ast.Constant)}
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input"):
            shown |= {id(each) for each in node.args}
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            is_a_sentence = re.search(r"[a-zA-Z][ !?.:]| [a-zA-Z]", node.value)
            is_code = node.value in code or _lists_cards(node.value)
            if (id(node) in shown or is_a_sentence) and not is_code:
                found.append(node)
    return found


def _lists_cards(text: str) -> bool:
    return len(ranks_in(text)) > 3 or len(read_suits(text)) > 1


def main() -> None:
    """Print each correct program that loses a point in cipher, and then the counts."""
    programs = [
        Submission(name, files={"game.py": enciphered(text).encode()}, program="game.py")
        for name, text in correct().items()
    ]
    kept = failed = 0
    for result in grade_class(programs, read_rubric(FOLDER / "rubric.md")):
        checks = [c for c in result.checks if c.kind not in (CheckKind.STYLE, CheckKind.EXTENSION)]
        others = [check for check in checks if check.status != Status.PASSED]
        kept += not others
        failed += any(check.status == Status.FAILED for check in others)
        for check in others[:3]:
            print(f"{result.id}: {check.id} {check.status}: {check.message}")
    print(
        f"Of {len(programs)} correct programs in cipher, {kept} keep 70 and {failed} fail a check."
    )


if __name__ == "__main__":
    main()

"""Docstrings and comments: whether they are there, and whether they say anything."""

import ast
import re
from collections import defaultdict

from grader.style.work import Measure, Work, WrittenFile, starter_lines
from grader.verdicts import Finding

LEFTOVER = re.compile(r"^\W*(todo|to-do|fixme|tbd|xxx)\b|your code (goes )?here|lorem ipsum", re.I)
OLD_CODE = re.compile(
    r"[\w.]+\(.*\)$|[\w.\[\]]+ [-+]?= \S*[\d)\]'\"]$|(if|for|while|def) (?=.*[=<>(]).*:$"
)
EMPTY_WORDS = {"a", "an", "the", "this", "is", "my", "here", "function", "method", "def", "comment",
               "docstring", "doc", "description", "stuff", "does", "something", "code"}  # fmt: skip
TOO_COMMON = 3  # differently named functions with the same words


def under_each_def(work: Work) -> Measure:
    """Each function earns an equal share. A comment above the def earns half, as one finding."""
    functions = list(work.functions())
    if not functions:
        return Measure(0.0, [work.files[0].finding(1, "The program has no functions to comment.")])
    texts = [_says(_under(file, function), function.name) for file, function in functions]
    users = defaultdict(set)
    for (_, function), text in zip(functions, texts, strict=True):
        users[text].add(function.name)
    findings, above = list[Finding](), list[Finding]()
    for (file, function), text in zip(functions, texts, strict=True):
        name, line = function.name, function.lineno
        if text and len(users[text]) >= TOO_COMMON:
            findings.append(
                file.finding(line, f"{name}() has the same comment as other functions.")
            )
        elif not text and _says(_above(file, function), name):
            above.append(
                file.finding(line, f"The comment for {name}() is above its def line, not under it.")
            )
        elif not text:
            lack = (
                "a comment that does not say what it does"
                if _under(file, function)
                else "no docstring or comment under its def line"
            )
            findings.append(file.finding(line, f"{name}() has {lack}."))
    share = 1 - (len(findings) + len(above) / 2) / len(functions)
    if len(above) > 1:
        above[0].text += f" The same goes for {len(above) - 1} more."
    return Measure(share, above[:1] + findings)


def meaningful(work: Work) -> Measure:
    """There must be enough real comments, docstrings included. Each leftover cancels a tenth."""
    real, findings = set(), []
    for file in work.files:
        real |= {_says(str(node.value)) for node in file.docstrings}
        for line, text in file.layout.comments.items():
            if LEFTOVER.search(text) or OLD_CODE.match(text):
                findings.append(file.finding(line, "This comment is a leftover note or old code."))
            elif file.source.lines[line - 1].strip() not in starter_lines():
                real.add(_says(text))
    lines = sum(len(file.code_lines) for file in work.files)
    count, wanted = (
        len(real - {""}),
        max(1, round(lines / max(1, work.thresholds["lines_a_comment"]))),
    )
    share = min(1.0, count / wanted) * max(0.5, 1 - len(findings) / 10)
    if count < wanted:
        text = f"{lines} lines of code have {count} real comments. Write at least {wanted}."
        findings.insert(0, work.files[0].finding(1, text))
    return Measure(share, findings)


def _under(file: WrittenFile, function: ast.FunctionDef) -> str:
    first, docstring = function.body[0], ast.get_docstring(function, clean=False) or ""
    end = function.body[1].lineno if docstring and function.body[1:] else first.lineno
    lines = range(function.lineno, max(end, function.lineno + 1))
    texts = [docstring, *(file.layout.comments.get(line, "") for line in lines)]
    return next((text for text in texts if _says(text, function.name)), "".join(texts))


def _above(file: WrittenFile, function: ast.FunctionDef) -> str:
    line = min([function.lineno, *(node.lineno for node in function.decorator_list)]) - 1
    return "" if line in file.code_lines else file.layout.comments.get(line, "")


def _says(text: str, name: str = "") -> str:
    """Return the words that carry meaning, or nothing for a placeholder or a repeated name."""
    if LEFTOVER.search(text) or OLD_CODE.match(text):
        return ""
    words = re.findall(r"[^\W\d]+", text.lower())
    own = [word for word in words if word != name.lower() and word not in EMPTY_WORDS]
    return " ".join(own) if len("".join(own)) >= 3 else ""

"""Puts the suspects in order, by what they are and by how near they stand to the failure."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from grader.grading.lines.case import Case, Place
from grader.grading.lines.mistakes import suspects
from grader.grading.lines.mistakes.tree import LIKELY, PLAIN, Suspect, Tree, used_in
from grader.sandbox.run_error import ErrorKind
from grader.source.edits import EditKind
from grader.source.model import Source
from grader.source.nodes import last_name
from grader.source.typos.crashes import for_a_crash
from grader.verdicts import PLACE, Finding

MOST_NODES = 12_000  # in a file that is searched: about 1,500 lines
_ANSWER = r"input|ask|answer|choice|['\"]\w{1,5}['\"]|lower|upper"
_RESULT = r"win|won|los[est]|bust|push|tie|draw['\"]|result|outcome|judge|compare|21|[<>]"
_DEALER = r"\b1[5-8]\b|^(?!.*(?:show|=\s)).*(?:dealer|house|stand|cpu|computer|bank)"
# What the lines that a check of the game is about tend to say, or their functions to be called.
TOPICS = {
    "game.deal": r"deal(?!er)|\.draw\b|\.add\b|range|show",
    "game.hidden_card": r"show|hid|first|tally",
    "game.moves": rf"{_ANSWER}|hit|stand|stay|turn\b|while|break|21",
    "game.dealer_draws": _DEALER,
    "game.dealer_stands": _DEALER,
    "game.player_bust": _RESULT,
    "game.dealer_bust": _RESULT,
    "game.higher_total": _RESULT,
    "game.push": _RESULT,
    "game.twenty_one": rf"{_RESULT}|natural|blackjack|len\(",
    "game.replay": rf"{_ANSWER}|again|quit|playing|break|hand\(|reset|clear|while",
    "game.score": r"wins|losses|draws|ties|score|record|stat|\+=|= \+|\+ 1|= 0",
    "game.shuffles": r"shuffle|deck\(|seed",
    "game.stray_answers": rf"{_ANSWER}|except|int\(",
    "game.long_sitting": r"deck\b|shuffle|len\(|reset",
}


def ranked(case: Case, ran: set[Place]) -> list[tuple[Tree, str, Suspect]]:
    """Return each suspect with its file, the likeliest first."""
    found = []
    for source in case.program.sources:
        code = Tree(source.name, source.original, source.text, source.tree)
        if len(code.nodes) < MOST_NODES:
            weights = _weights(case, source, code, ran)
            for suspect in (*_slips(case, source, code), *suspects(code, weights)):
                found.append(
                    (suspect.odds * weights.get(suspect.line, 0.3), code, source.name, suspect)
                )
    return [each[1:] for each in sorted(found, key=lambda each: -each[0])]


def place(case: Case, ran: set[Place]) -> list[Finding]:
    """Return where the function begins that has most to do with a check."""
    if part := case.program.names.parts.get(case.role):
        return [Finding(part.source.name, part.node.lineno, case.check.message, PLACE)]
    votes: Counter[tuple[str, int, str]] = Counter()
    for source in case.program.sources if case.check.id in TOPICS else ():
        code = Tree(source.name, source.original, source.text, source.tree)
        for line in sorted(line for file, line in ran if file == source.name):
            function = code.function_at(line)
            if function and not _role(case, source, line) and line <= len(code.lines):
                said = code.lines[line - 1].partition("#")[0]
                decides = re.match(r"\s*(if|elif|while)\b.*[<>=]|.*\+(=| 1)", said)
                weight = _by_topic(case.check.id, said.strip(), function.name) - 1
                votes[source.name, function.lineno, function.name] += (
                    int(weight) * (3 if decides else 1) // 2
                )
    return [
        Finding(file, line, f"This deal runs through `{name}`, which begins here.", PLACE)
        for (file, line, name), count in votes.most_common(1)
        if count > 0
    ]


def _slips(case: Case, source: Source, code: Tree) -> Iterator[Suspect]:
    """Yield the slips of the pen behind a crash. In a game's way, they were tried for the marks."""
    run_error = case.run_error
    if run_error and run_error.kind == ErrorKind.CRASH and run_error.file == source.name:
        for edit in for_a_crash(code, run_error.line, run_error.text):
            odds = LIKELY if edit.kind is EditKind.SHARED_VARIABLE else PLAIN / 3
            yield Suspect(edit.line, odds, f"This line {edit.sentence}", edit.text)


def _role(case: Case, source: Source, line: int) -> str:
    return case.program.names.role_at(source.name, line)


def _weights(case: Case, source: Source, code: Tree, ran: set[Place]) -> dict[int, float]:
    """Return how near each line stands to the failure. Functions that never ran are left out."""
    run_error, own = case.run_error, {line for file, line in ran if file == source.name}
    crashed = (
        code.statement_at(run_error.line) if run_error and run_error.file == source.name else None
    )
    entered: set[ast.AST]
    entered = {f for f in code.functions if not own.isdisjoint(_lines(f.body[0], f.body[-1]))}
    entered |= {code.tree} if case.is_a_game else set()
    weights: dict[int, float] = {}
    for node in (each for each in code.nodes if isinstance(each, ast.stmt | ast.ExceptHandler)):
        lines, scope = _own_lines(node), code.scope(node)
        role, has_run = _role(case, source, node.lineno), not own.isdisjoint(lines)
        if has_run or scope in entered or (role and role == case.role):
            said = " ".join(code.lines[line - 1].partition("#")[0] for line in lines)
            weight = (1 if has_run else 0.15) * _by_part(case, role)
            if crashed:
                weight *= _by_the_crash(code, node, crashed)
            elif not role:
                weight *= _by_topic(case.check.id, said.strip(), last_name(scope))
            weights |= dict.fromkeys(lines, weight)
    return weights


def _lines(first: ast.stmt | ast.ExceptHandler, last: ast.stmt | ast.ExceptHandler) -> range:
    return range(first.lineno, (last.end_lineno or 0) + 1)


def _own_lines(node: ast.stmt | ast.ExceptHandler) -> range:
    """Return a statement's lines, without those of its block."""
    if body := getattr(node, "body", None):
        return range(node.lineno, max(body[0].lineno, node.lineno + 1))
    return _lines(node, node)


def _by_part(case: Case, role: str) -> float:
    if role == case.role or (case.is_a_game and not role):
        return 1
    if case.is_a_game:  # the classes have passed their own checks
        return 0.05
    return 0.6 if role.partition(".")[0] in case.role else 0.25


def _by_the_crash(code: Tree, node: ast.stmt | ast.ExceptHandler, crashed: ast.stmt) -> float:
    """The line itself comes first, then those that make the values that it uses."""
    if node is crashed:
        return 8
    involved, scope = used_in(getattr(crashed, "test", crashed)) - {"self"}, code.scope(node)
    named = set() if hasattr(node, "body") else used_in(node, ast.expr_context)
    if involved & {*named, last_name(scope)} or last_name(code.scope(crashed)) in named:
        return 3
    return 2 if scope is code.scope(crashed) else 1


def _by_topic(check_id: str, said: str, function: str) -> float:
    if not (topic := TOPICS.get(check_id)):
        return 1
    only_prints = said.startswith("print") and not re.search("card|score|deal$", check_id)
    weight = (3 if re.search(topic, said, re.I) else 1) * (0.4 if only_prints else 1)
    return weight * (2 if re.search(topic, function, re.I) else 1)

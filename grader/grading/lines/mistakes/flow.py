"""Mistakes in how a program branches, repeats and returns, and in steps that it leaves out."""

import ast
from collections.abc import Iterator

from grader.grading.lines.mistakes.queries import (
    Exit,
    Loop,
    Named,
    called,
    elifs_below,
    first_values,
    gives_nothing,
    head_of,
    inside,
    is_elif,
    is_last_in_its_block,
    is_used_as_a_value,
    named_in,
    read_in,
    stored_in,
)
from grader.grading.lines.mistakes.suspect import (
    FAIR,
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    VERY_LIKELY,
    Finders,
    Suspect,
    put_after,
    put_before,
    rewrite,
    suspect,
    with_keyword,
)
from grader.source.model import Source
from grader.source.nodes import called_in, is_read, is_string, last_name, returned_by, span

MOST_GUESSES = 4
WHAT_IT_DOES = {
    "break": "leaves only the nearest loop",
    "continue": "goes back to the top of the loop",
    "return": "ends the whole function",
}


def _if_for_while(source: Source, node: ast.If) -> Iterator[Suspect]:
    """if dealer.tally() < 17: dealer.add(pack.draw())"""
    if node.orelse or isinstance(node.body[-1], Exit) or is_elif(source, node):
        return
    hint = "An `if` runs its block once at most. What if its condition is still true afterwards?"
    can_end = any(read_in(node.test) & named_in(each) for each in node.body)
    if can_end:
        lines = with_keyword(source.lines, node.lineno, "if", "while")
        yield suspect(lines, node.lineno, VERY_LIKELY, hint)


def _if_for_elif(source: Source, node: ast.If) -> Iterator[Suspect]:
    """One round can take both branches.

    if player.tally() > 21: print("You lose")
    if dealer.tally() > 21: print("You win")
    """
    before, _ = source.block(node)
    if not before or not isinstance(before[-1], ast.If):
        return
    above = [before[-1], *elifs_below(source, before[-1])][-1]
    if not above.orelse and not isinstance(above.body[-1], Exit):
        hint = "This `if` is tested even when the one above has run. Can two branches run, then?"
        lines = with_keyword(source.lines, node.lineno, "if", "elif")
        yield suspect(lines, node.lineno, VERY_LIKELY if node.orelse else FAIR, hint)


def _needless_branch(source: Source, node: ast.If) -> Iterator[Suspect]:
    """if player.tally() > 21 and dealer.tally() > 21: print("A draw")"""
    hint = "Follow this case into this branch. Do the rules call for what it does?"
    odds = POSSIBLE if isinstance(node.test, ast.BoolOp) else REMOTE
    yield rewrite(source, node.test, "False", odds, hint)


def _print_for_return(source: Source, node: ast.Expr | ast.Return) -> Iterator[Suspect]:
    """print(self.rank, "of", self.suit)    # at the end of cardInfo"""
    function, call = source.function_at(node.lineno), node.value
    if not function or not isinstance(call, ast.Call) or called(call) != "print" or not call.args:
        return
    if is_last_in_its_block(source, node) and is_used_as_a_value(source, function):
        hint = "`print` only shows a value. What does the caller get back?"
        values = ", ".join(map(source.text_of, call.args))
        odds = LIKELY if returned_by(function) else PLAIN
        yield rewrite(source, node, f"return {source.text_of(call.args[-1])}", odds, hint)
        if len(call.args) > 1:
            yield rewrite(source, node, f"return ' '.join(map(str, [{values}]))", odds, hint)


def _return_for_print(source: Source, node: ast.Return) -> Iterator[Suspect]:
    """return self.owner + "'s hand"    # and the caller does not print it"""
    if node.value and not is_used_as_a_value(source, source.scope(node)):
        hint = "`return` hands a value to the caller, and shows nothing. Does anything print it?"
        yield rewrite(source, node, f"print({source.text_of(node.value)})", LIKELY, hint)


def _value_not_returned(source: Source, node: ast.Expr) -> Iterator[Suspect]:
    """self.cards.pop()    # at the end of draw"""
    function = source.function_at(node.lineno)
    has_a_value = called(node.value) not in ("append", "shuffle", "print")
    if not function or not has_a_value or gives_nothing(source, node.value):
        return
    if is_last_in_its_block(source, node) and is_used_as_a_value(source, function):
        hint = "This line works out a value. What does the caller get back?"
        odds = LIKELY if returned_by(function) else PLAIN
        yield rewrite(source, node, f"return {source.text_of(node)}", odds, hint)


def _no_return(source: Source, node: ast.stmt) -> Iterator[Suspect]:
    """name = self.rank + " of " + self.suit    # and there cardInfo ends"""
    function = source.parent(node)
    if not isinstance(function, ast.FunctionDef) or node is not function.body[-1]:
        return
    if returned_by(function) or not is_used_as_a_value(source, function):
        return
    hint = f"`{function.name}` ends here. What does its caller get back?"
    stored = [each.id for each in inside(function, ast.Name) if not is_read(each)]
    for name in list(dict.fromkeys([*stored[:2], *stored[::-1]]))[:MOST_GUESSES]:
        lines = put_after(source, node, f"return {name}")
        yield suspect(lines, span(node)[-1], VERY_LIKELY, hint)


def _tuple_for_text(source: Source, node: ast.Return) -> Iterator[Suspect]:
    """return self.rank, "of", self.suit"""
    if isinstance(node.value, ast.Tuple) and any(map(is_string, node.value.elts)):
        hint = "The commas make this a tuple of several values. What does the caller expect?"
        joined = f"return ' '.join(map(str, {ast.unparse(node.value)}))"
        yield rewrite(source, node, joined, LIKELY, hint)


def _wrong_exit(source: Source, node: Exit) -> Iterator[Suspect]:
    """continue    # where the player has stood"""
    if getattr(node, "value", None) or not source.around(node, Loop):
        return
    word = type(node).__name__.lower()
    hint = f"This `{word}` {WHAT_IT_DOES[word]}. Which line runs next, and which should?"
    for other in ("break", "continue", "return", "pass"):
        if other != word:
            yield rewrite(source, node, other, LIKELY if word == "continue" else POSSIBLE, hint)


def _no_way_out(source: Source, node: ast.Expr | ast.Pass) -> Iterator[Suspect]:
    """if player.tally() > 21: print("Bust!")    # and the loop goes on"""
    ends_a_branch = isinstance(source.parent(node), ast.If) and is_last_in_its_block(source, node)
    if ends_a_branch and source.around(node, ast.While):
        hint = "After this line the loop goes round again. Should it, in this case?"
        yield suspect(put_after(source, node, "break"), node.lineno, POSSIBLE, hint)


def _calls_tested_by(source: Source, node: ast.If | ast.While) -> list[ast.Assign]:
    """Return the lines above a condition that last stored a call's result in what it reads."""
    latest = {}
    for each in inside(source.scope(node), ast.Assign):
        if each.lineno < node.lineno:
            latest[source.text_of(each.targets[0])] = each
    tested = dict.fromkeys(source.text_of(each) for each in inside(node.test, Named))
    found = [latest[name] for name in tested if name in latest]
    return [each for each in found if called(each.value) not in ("", *source.classes)]


def _loop_tests_an_old_value(source: Source, node: ast.While) -> Iterator[Suspect]:
    """while total < 17: dealer.add(pack.draw())"""
    for made in _calls_tested_by(source, node):
        name = last_name(made.targets[0])
        if name not in stored_in(node):
            hint = f"This loop looks at `{name}`. Does anything inside it bring that up to date?"
            lines = put_after(source, node.body[-1], source.text_of(made))
            yield suspect(lines, node.lineno, PLAIN, hint)


def _branch_tests_an_old_value(source: Source, node: ast.If) -> Iterator[Suspect]:
    """total = dealer.tally()    # above the loop in which the dealer draws"""
    for made in _calls_tested_by(source, node):
        if "input" not in called_in(made):
            name = source.text_of(made.targets[0])
            hint = f"`{name}` is worked out here, once. Do the cards change before it is used?"
            lines = put_before(source, head_of(source, node), source.text_of(made))
            yield suspect(lines, made.lineno, FAIR, hint)


def _counter_never_moves(source: Source, node: ast.While) -> Iterator[Suspect]:
    """while total > 21 and aces > 0: total -= 10"""
    counters = {}
    for test in inside(node.test, ast.Compare):
        step = "+= 1" if isinstance(test.ops[0], ast.Lt | ast.LtE) else "-= 1"
        counters[test.left] = step
    for bare in getattr(node.test, "values", []):
        counters[bare] = "-= 1"
    for counter, step in counters.items():
        name = last_name(counter)
        is_a_count = "0" in first_values(source, name) or step == "-= 1"
        if name and is_a_count and name not in stored_in(node):
            hint = f"This loop's condition looks at `{name}`. Does the loop ever change it?"
            lines = put_after(source, node.body[-1], f"{source.text_of(counter)} {step}")
            yield suspect(lines, node.lineno, PLAIN, hint)


def _line_too_many(source: Source, node: ast.Expr | ast.Assign) -> Iterator[Suspect]:
    """print("DEBUG", dealer.tally())"""
    odds = PLAIN if called(node.value) == "seed" else POSSIBLE / 2
    hint = "What does this line do in this case? Should that happen here?"
    yield rewrite(source, node, "pass", odds, hint)


def _deck_not_shuffled(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """pack = deck()    # and then the deal"""
    if called(node.value).lower() == "deck" and "shuffle" not in named_in(source.scope(node)):
        hint = "This makes a new deck, with its cards in order. What happens to it before the deal?"
        lines = put_after(source, node, f"{source.text_of(node.targets[0])}.shuffle()")
        yield suspect(lines, node.lineno, VERY_LIKELY, hint)


FINDERS: Finders = [
    (ast.If, _if_for_while),
    (ast.If, _if_for_elif),
    (ast.If, _needless_branch),
    (ast.Expr | ast.Return, _print_for_return),
    (ast.Return, _return_for_print),
    (ast.Expr, _value_not_returned),
    (ast.stmt, _no_return),
    (ast.Return, _tuple_for_text),
    (Exit, _wrong_exit),
    (ast.Expr | ast.Pass, _no_way_out),
    (ast.While, _loop_tests_an_old_value),
    (ast.If, _branch_tests_an_old_value),
    (ast.While, _counter_never_moves),
    (ast.Expr | ast.Assign | ast.AugAssign, _line_too_many),
    (ast.Assign, _deck_not_shuffled),
]

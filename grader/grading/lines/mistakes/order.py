"""Mistakes in where a line stands: its indent, and what comes before it."""

import ast
from collections.abc import Iterator

from grader.grading.lines.mistakes.queries import (
    Exit,
    Loop,
    called,
    elifs_below,
    head_of,
    inside,
    is_elif,
    is_last_in_its_block,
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
    suspect,
    swapped,
    with_keyword,
)
from grader.source.edits import shifted
from grader.source.model import Source
from grader.source.nodes import last_name, span

Declaration = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Global
MOST_MOVED = 4  # statements


def _return_inside_the_loop(source: Source, node: ast.Return) -> Iterator[Suspect]:
    """for held in self.cards: total += held.value; return total"""
    loop = source.around(node, Loop)
    if not loop or not node.value:
        return
    hint = "This `return` is inside the loop. How many turns has the loop made when it runs?"
    if isinstance(loop, ast.For) and "card" in source.text_of(loop.iter).lower():
        hint = "This `return` is inside the loop. How many cards has the loop seen when it runs?"
    _, after = source.block(loop)
    lines = put_after(source, [loop, *after][-1], source.text_of(node), without=[node])
    if source.parent(node) is loop:
        yield suspect(lines, node.lineno, PLAIN, hint)
    elif not after:
        yield suspect(lines, node.lineno, FAIR, hint)


def _indented_too_far(source: Source, node: ast.stmt) -> Iterator[Suspect]:
    """The end of a block belongs after it.

    for held in self.cards:
        total += held.value
        if has_ace and total <= 11: total += 10
    """
    parent = source.parent(node)
    before, after = source.block(node)
    if not isinstance(parent, ast.If | Loop) or not before or len(after) >= MOST_MOVED:
        return
    last = [node, *after][-1]
    if span(last)[-1] != span(parent)[-1]:  # an `else` follows
        return
    if isinstance(parent, Loop):
        hint = "This line is inside the loop, so it runs on every turn. How often should it run?"
    else:
        hint = "This line is inside a branch of the `if`. Should it run only in that case?"
    odds = FAIR / (1 + len(after))
    if isinstance(before[-1], Exit):
        odds = PLAIN
    elif isinstance(last, ast.Return) and is_last_in_its_block(source, head_of(source, parent)):
        odds = VERY_LIKELY
    lines = shifted(source.lines, node.lineno, span(last)[-1], parent.col_offset - node.col_offset)
    yield suspect(lines, node.lineno, odds, hint)


def _indented_too_little(source: Source, node: ast.stmt) -> Iterator[Suspect]:
    """What follows a block belongs at its end.

    for rank in RANKS:
        made = card(suit, rank)
    self.cards.append(made)
    """
    before, _ = source.block(node)
    if not before or not isinstance(before[-1], ast.If | Loop) or isinstance(node, Declaration):
        return
    above = before[-1]
    if isinstance(above, ast.If):
        hint = "This line is outside the `if` above it, so it runs in every case. Should it?"
        is_needed_there = isinstance(node, ast.Break)
    else:
        hint = "This line is not inside the loop above it. Should it run on each of its turns?"
        if isinstance(above, ast.For):
            is_needed_there = bool(stored_in(above.target) & read_in(node))
        else:
            is_needed_there = bool(read_in(above.test) & stored_in(node))
    if above.body[0].lineno == above.lineno:  # its block is on its own line
        return
    by = above.body[0].col_offset - node.col_offset
    lines = shifted(source.lines, node.lineno, span(node)[-1], by)
    yield suspect(lines, node.lineno, VERY_LIKELY if is_needed_there else POSSIBLE, hint)


def _is_a_start(source: Source, node: ast.stmt) -> bool:
    """Tell whether a statement gives a variable a first value, such as 0, [] or a new hand."""
    if not isinstance(node, ast.Assign):
        return False
    is_written_out = isinstance(node.value, ast.Constant | ast.List | ast.Dict | ast.Tuple)
    return is_written_out or called(node.value) in source.classes


def _started_together(source: Source, node: ast.Assign) -> list[ast.stmt]:
    """Return a first value with those like it below, such as the three counts of a score."""
    together: list[ast.stmt] = [node]
    _, after = source.block(node)
    for each in after:
        value = getattr(each, "value", None)
        is_alike = _is_a_start(source, each) and type(value) is type(node.value)
        if not is_alike and called(value) != "shuffle":
            break
        together.append(each)
    return together


def _started_on_every_turn(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """while playing: wins = 0"""
    if not _is_a_start(source, node) or called(node.value):
        return
    hint = (
        f"This line is inside the loop, so `{source.text_of(node.targets[0])}` starts afresh on "
        "every turn. What is left of the earlier turns?"
    )
    moved = _started_together(source, node)
    text = "; ".join(map(source.text_of, moved))
    loop = source.around(node, Loop)
    while loop:
        yield suspect(put_before(source, loop, text, moved), node.lineno, VERY_LIKELY, hint)
        loop = source.around(loop, Loop)


def _started_only_once(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """player = hand()    # above the loop over the rounds"""
    if not _is_a_start(source, node) or (called(node.value) and source.around(node, Loop)):
        return
    name = source.text_of(node.targets[0])
    hint = f"This line runs once, before the loop. What does `{name}` hold on the second turn?"
    text = "; ".join(map(source.text_of, _started_together(source, node)))
    _, after = source.block(node)
    for loop in after:
        if isinstance(loop, Loop) and last_name(node.targets[0]) in read_in(loop):
            lines = put_before(source, loop.body[0], text)
            yield suspect(lines, node.lineno, LIKELY if called(node.value) else POSSIBLE, hint)


def _total_kept_between_calls(source: Source, node: ast.For) -> Iterator[Suspect]:
    """for held in self.cards: self.total += held.value    # in tally"""
    stored = [each for each in inside(node, ast.Attribute) if each.attr in stored_in(node)]
    if stored and "0" in map(source.text_of, source.assigned.get(stored[0].attr, [])):
        name = source.text_of(stored[0])
        hint = f"`{name}` keeps its value between calls. What does this loop start from next time?"
        yield suspect(put_before(source, node, f"{name} = 0"), node.lineno, PLAIN, hint)


def _branch_asked_too_early(source: Source, node: ast.If) -> Iterator[Suspect]:
    """Both are bust, and the player wins.

    if dealer.tally() > 21: ...
    elif player.tally() > 21: ...
    """
    hint = "The first true condition wins, and the rest are skipped. Should this be asked so early?"
    for distance, below in enumerate(elifs_below(source, node)):
        lines = source.lines
        if not is_elif(source, node):
            lines = with_keyword(lines, node.lineno, "if", "elif")
            lines = with_keyword(lines, below.lineno, "elif", "if")
        lines = swapped(lines, _lines_of_the_branch(node), _lines_of_the_branch(below))
        yield suspect(lines, node.lineno, POSSIBLE if distance else LIKELY, hint)


def _lines_of_the_branch(node: ast.If) -> range:
    return range(node.lineno, span(node.body[-1]).stop)


def _line_too_early(source: Source, node: ast.stmt) -> Iterator[Suspect]:
    """return self.cards[0]    # above the line that removes it"""
    _, after = source.block(node)
    if not after or isinstance(node, Declaration) or isinstance(after[0], Declaration | ast.Pass):
        return
    below = after[0]
    if isinstance(node, Exit):
        odds, hint = PLAIN, "Nothing below this line in its block ever runs. What is left undone?"
    elif isinstance(node, ast.If) and isinstance(below, ast.If):
        odds, hint = FAIR, "This `if` is asked before the next. Can it catch that one's case?"
    elif stored_in(node) & named_in(below) and not isinstance(below, Exit):
        odds, hint = REMOTE, "This line runs before the one below it. Is it too early here?"
    else:
        return
    yield suspect(swapped(source.lines, span(node), span(below)), node.lineno, odds, hint)


FINDERS: Finders = [
    (ast.Return, _return_inside_the_loop),
    (ast.stmt, _indented_too_far),
    (ast.stmt, _indented_too_little),
    (ast.Assign, _started_on_every_turn),
    (ast.Assign, _started_only_once),
    (ast.For, _total_kept_between_calls),
    (ast.If, _branch_asked_too_early),
    (ast.stmt, _line_too_early),
]

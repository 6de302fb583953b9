"""Mistakes in calls: their brackets, their arguments, and what is done with their results."""

import ast
from collections.abc import Iterator

from grader.grading.lines.mistakes.queries import (
    Named,
    called,
    gives_nothing,
    inside,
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
    like,
    neighbours_swapped,
    rewrite,
)
from grader.source.model import Source
from grader.source.nodes import called_in, is_read, is_string, last_name

IN_PLACE = ("shuffle", "append", "sort", "reverse", "remove", "extend", "insert", "clear", "print")
MAKE_A_NEW_VALUE = ("lower", "upper", "strip", "sample", "sorted", "replace", "int", "input", "pop")
CONFUSED = {"lower": "upper", "upper": "lower", "get": "pop", "extend": "append"}
HAND_METHODS = {"tally", "showHand", "add", "showFirst"}
MOST_GUESSES = 4


def _not_called(source: Source, node: Named) -> Iterator[Suspect]:
    """pack.shuffle"""
    if node in source.uncalled or isinstance(source.parent(node), ast.Expr):
        hint = f"This line names `{last_name(node)}`, but does not call it. What makes it run?"
        yield rewrite(source, node, f"{source.text_of(node)}()", PLAIN, hint)


def _swapped_arguments(source: Source, node: ast.Call) -> Iterator[Suspect]:
    """card(rank, suit)"""
    wanted = _parameters(source, node)
    if not wanted:
        return
    hint = f"Arguments are matched by position. Is this the order that `{called(node)}` expects?"
    fit = _fit(source, node.args, wanted)
    for arguments in neighbours_swapped(node.args):
        gain = _fit(source, arguments, wanted) - fit
        odds = PLAIN if gain > 0 else REMOTE if gain < 0 else LIKELY
        yield rewrite(source, node, like(node, args=arguments), odds, hint)


def _fit(source: Source, arguments: list[ast.expr], parameters: list[str]) -> int:
    """Return how many arguments are named like their parameters."""
    count = 0
    for argument, parameter in zip(arguments, parameters, strict=False):
        if parameter.lower()[:4] in source.text_of(argument).lower():
            count += 1
    return count


def _parameters(source: Source, node: ast.Call) -> list[str]:
    """Return the parameters of the one function or class of the file that a call can reach."""
    found = source.definitions(called(node))
    if len(found) != 1:
        return []
    for function in inside(found[0], ast.FunctionDef):
        if function is found[0] or function.name == "__init__":
            return [each.arg for each in function.args.args if each.arg != "self"]
    return []


def _wrong_function(source: Source, node: ast.Call) -> Iterator[Suspect]:
    """answer = input().upper()    # and then compared with "h" """
    name = called(node)
    if name in CONFUSED and isinstance(node.func, ast.Attribute):
        hint = f"Look up what `{name}` does, and try it on this case. Is that what you need here?"
        yield rewrite(source, node.func, like(node.func, attr=CONFUSED[name]), FAIR, hint)


def _works_on_a_copy(source: Source, node: ast.Call) -> Iterator[Suspect]:
    """mixed = self.cards.copy()    # and then only `mixed` is shuffled"""
    hint = "This makes a copy. Which list is changed afterwards, and which is used?"
    if called(node) == "list" and len(node.args) == 1:
        yield rewrite(source, node, node.args[0], FAIR, hint)
    if called(node) == "copy" and isinstance(node.func, ast.Attribute) and not node.args:
        yield rewrite(source, node, node.func.value, LIKELY, hint)


def _picked_and_left_in(source: Source, node: ast.Call) -> Iterator[Suspect]:
    """return random.choice(self.cards)"""
    if not node.args:
        return
    pile = source.text_of(node.args[0])
    if called(node) == "choice":
        hint = "This picks an item, and leaves the list as it was. Can the same one come again?"
        yield rewrite(source, node, f"{pile}.pop()", VERY_LIKELY, hint)
    if called(node) == "choices":
        hint = "`choices` may pick the same item many times. Is every card still there afterwards?"
        yield rewrite(source, node, f"random.sample({pile}, len({pile}))", PLAIN, hint)


def _looked_at_and_left_in(source: Source, node: ast.Subscript) -> Iterator[Suspect]:
    """return self.cards[0]    # in draw"""
    is_in_the_deck = "deck" in last_name(source.class_at(node.lineno) or node).lower()
    if is_in_the_deck and is_read(node) and not isinstance(node.slice, ast.Slice):
        hint = "This looks at an item, and leaves the list as it was. What will the next call get?"
        popped = f"{source.text_of(node.value)}.pop({source.text_of(node.slice)})"
        yield rewrite(source, node, popped, LIKELY, hint)


def _is_a_value(source: Source, node: ast.expr) -> bool:
    return (isinstance(node, ast.Call) or is_read(node)) and source.field(node) != "func"


def _is_added(source: Source, node: ast.expr) -> bool:
    return isinstance(source.parent(node), ast.BinOp | ast.AugAssign)


def _is_converted(source: Source, node: ast.expr) -> bool:
    return called(source.parent(node)) in ("int", "float")


def _not_converted(source: Source, node: ast.expr) -> Iterator[Suspect]:
    """total += card.rank    # which is "7" """
    if not _is_a_value(source, node):
        return
    text = source.text_of(node)
    if _is_added(source, node) and any(map(is_string, ast.walk(source.around(node, ast.stmt)))):
        hint = f"`+` joins text only to text. What kind of value is `{text}`?"
        yield rewrite(source, node, f"str({text})", POSSIBLE, hint)
    elif _is_added(source, node) or (called(node) == "input" and not _is_converted(source, node)):
        hint = f"What kind of value is `{text}` here: text, or a number?"
        yield rewrite(source, node, f"int({text})", POSSIBLE, hint)


def _object_printed(source: Source, node: ast.expr) -> Iterator[Suspect]:
    """print(self.cards[0])"""
    parent = source.parent(node)
    is_shown = called(parent) in ("print", "str") or isinstance(parent, ast.FormattedValue)
    if is_shown and is_read(node) and source.field(node) != "func":
        text = source.text_of(node)
        hint = f"`{text}` is shown as it is. Which of your methods puts a card into words?"
        yield rewrite(source, node, f"{text}.cardInfo()", POSSIBLE, hint)
        yield rewrite(source, node, f"[each.cardInfo() for each in {text}]", POSSIBLE, hint)


def _whole_object_used(source: Source, node: ast.Name) -> Iterator[Suspect]:
    """if card == "Ace":"""
    is_compared = isinstance(source.parent(node), ast.Compare) or source.field(node) == "slice"
    if not is_read(node) or not (is_compared or _is_added(source, node)):
        return
    hint = f"`{node.id}` is a whole object. Which part of it do you need here?"
    uses = {getattr(source.parent(each), "attr", "") for each in source.names(node.id)}
    stores = [each for each in source.stores(node.id) if source.scope(each) is source.scope(node)]
    holders = [source.parent(each) for each in stores]
    if uses & HAND_METHODS:
        yield rewrite(source, node, f"{node.id}.tally()", PLAIN, hint)
    elif any(isinstance(each, ast.For | ast.comprehension) for each in holders):
        for name, cls in source.classes.items():
            for part in sorted(stored_in(cls))[:MOST_GUESSES] if name.lower() == "card" else ():
                yield rewrite(source, node, f"{node.id}.{part}", FAIR, hint)


def _nothing_stored(source: Source, node: ast.Assign) -> Iterator[Suspect]:
    """self.cards = random.shuffle(self.cards)"""
    if called(node.value) in IN_PLACE or gives_nothing(source, node.value):
        hint = f"This stores what `{called(node.value)}` returns. What does it return?"
        odds = PLAIN if called(node.value) in IN_PLACE else LIKELY
        yield rewrite(source, node, source.text_of(node.value), odds, hint)


def _sum_thrown_away(source: Source, node: ast.Expr) -> Iterator[Suspect]:
    """playing == False"""
    value = node.value
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        hint = "`==` only asks whether two things are equal. Does this line change anything?"
        left, right = source.text_of(value.left), source.text_of(value.comparators[0])
        yield rewrite(source, node, f"{left} = {right}", PLAIN, hint)
    elif isinstance(value, ast.BinOp):
        hint = "This line works out a value. Where does that value go?"
        stored = f"{source.text_of(value.left)} = {source.text_of(value)}"
        yield rewrite(source, node, stored, PLAIN, hint)


def _result_thrown_away(source: Source, node: ast.Expr) -> Iterator[Suspect]:
    """random.sample(self.cards, 52)"""
    call = node.value
    is_their_own = bool(source.definitions(called(call))) and not gives_nothing(source, call)
    if not isinstance(call, ast.Call) or not (is_their_own or called(call) in MAKE_A_NEW_VALUE):
        return
    hint = "This call gives back a value. Where does that value go?"
    text = source.text_of(call)
    for home in _homes_for(source, call)[:MOST_GUESSES]:
        yield rewrite(source, node, f"{home} = {text}", VERY_LIKELY, hint)
    if len(call.args) > 1 and all(isinstance(each, Named) for each in call.args):
        homes = ", ".join(map(source.text_of, call.args))
        yield rewrite(source, node, f"{homes} = {text}", LIKELY, hint)


def _homes_for(source: Source, call: ast.Call) -> list[str]:
    """Return where a call's result may belong: as elsewhere, in the loop's test, or its input."""
    scope, loop = source.scope(call), source.around(call, ast.While)
    homes = []
    for other in inside(scope, ast.Assign):
        if called(call) in called_in(other.value):
            homes.append(source.text_of(other.targets[0]))
    if loop:
        homes += sorted(read_in(loop.test) & stored_in(scope))
    for each in inside(call, Named):
        if source.field(each) != "func" and last_name(each) in source.assigned:
            homes.append(source.text_of(each))
    return list(dict.fromkeys(homes))


FINDERS: Finders = [
    (Named, _not_called),
    (ast.Call, _swapped_arguments),
    (ast.Call, _wrong_function),
    (ast.Call, _works_on_a_copy),
    (ast.Call, _picked_and_left_in),
    (ast.Subscript, _looked_at_and_left_in),
    (Named | ast.Call | ast.Subscript, _not_converted),
    (Named | ast.Subscript, _object_printed),
    (ast.Name, _whole_object_used),
    (ast.Assign, _nothing_stored),
    (ast.Expr, _sum_thrown_away),
    (ast.Expr, _result_thrown_away),
]

"""Mistakes in calls: their brackets, their arguments, and what is done with their results."""

import ast
import builtins
from collections.abc import Iterator

from grader.grading.lines.mistakes.tree import (
    LIKELY,
    PLAIN,
    POSSIBLE,
    REMOTE,
    Finders,
    Suspect,
    Tree,
    called,
    change,
    constant,
    like,
    text,
    used_in,
)
from grader.source.nodes import called_in, last_name

IN_PLACE = ("shuffle", "append", "sort", "reverse", "remove", "extend", "insert", "clear", "print")
MAKE_A_NEW_ONE = ("lower", "upper", "strip", "sample", "sorted", "replace", "int", "str")
CONFUSED = {
    "lower": "upper",
    "upper": "lower",
    "append": "extend",
    "extend": "append",
    "remove": "pop",
    "pop": "remove",
    "get": "pop",
    "min": "max",
    "max": "min",
    "randint": "randrange",
    "len": "sum",
    "sort": "shuffle",
}


def _brackets(code: Tree, node: ast.Name | ast.Attribute) -> Iterator[Suspect]:
    name, is_alone = last_name(node), isinstance(code.parent(node), ast.Expr)
    if node in code.uncalled or is_alone:
        hint = f"This line names `{name}`, but does not call it. What makes Python run it?"
        yield change(node, f"{text(node)}()", PLAIN, hint)
    elif code.field(node) == "func" and not code.parent(node).args:
        if name in code.assigned and not code.definitions(name):
            hint = f"This line calls `{name}`. Is that a function, or a value?"
            yield change(code.parent(node), node, PLAIN, hint)


def _arguments(code: Tree, node: ast.Call) -> Iterator[Suspect]:
    name, given = called(node), node.args
    wanted = _parameters(code, node)
    for place in range(len(given) - 1) if name not in ("print", "range", "isinstance") else ():
        swapped = [*given[:place], given[place + 1], given[place], *given[place + 2 :]]
        fits = [
            sum(p.lower()[:4] in text(a).lower() for a, p in zip(args, wanted or (), strict=False))
            for args in (given, swapped)
        ]
        odds = PLAIN if fits[1] > fits[0] else REMOTE if fits[1] < fits[0] else 3
        hint = f"Arguments are matched by position. Are these in the order that `{name}` expects?"
        yield change(node, like(node, args=swapped), odds, hint)
    hint = f"Compare this call with the `def` of `{name}`. Does it hand over what that asks for?"
    if wanted is not None and len(given) + len(node.keywords) < len(wanted):
        scope = code.scope(node)
        known = used_in(scope, ast.Store) | {n.arg for n in ast.walk(scope) if type(n) is ast.arg}
        for place, parameter in enumerate(wanted[: len(given) + 1]):
            others = sorted(known - {"self", *map(text, given)}, key=lambda k: (k != parameter, k))
            for rank, other in enumerate([*others[:4], "'Dealer'"]):
                args = [*given[:place], ast.Name(other), *given[place:]]
                odds = (
                    LIKELY * 2
                    if other == parameter
                    else 2
                    if name in code.classes and rank == len(others[:4])
                    else 0.7
                )
                yield change(node, like(node, args=args), odds, hint)
    elif wanted is not None and len(given) > len(wanted):
        for extra in given:
            yield change(node, like(node, args=[a for a in given if a is not extra]), PLAIN, hint)


def _parameters(code: Tree, node: ast.Call) -> list[str] | None:
    """Return the parameters of the one function of the file that a call can reach."""
    found = code.definitions(called(node))
    if len(found) != 1:
        return None
    inner = [f for f in ast.walk(found[0]) if isinstance(f, ast.FunctionDef)]
    inner = [f for f in inner if f is found[0] or f.name == "__init__"]
    if not inner or inner[0].args.vararg:
        return None
    return [each.arg for each in inner[0].args.args if each.arg != "self"]


def _other_call(code: Tree, node: ast.Call) -> Iterator[Suspect]:
    name = called(node)
    if name in CONFUSED:
        hint = f"Look up what `{name}` does, and try it on this case. Is that what you need here?"
        other = like(node.func, id=CONFUSED[name], attr=CONFUSED[name])
        yield change(node.func, other, 1.5, hint)
    if name in ("int", "str", "list", "len", "sorted") and len(node.args) == 1:
        hint = f"What kind of value does `{name}()` give here, and what kind is needed?"
        yield change(node, node.args[0], 2 if name == "list" else 0.6, hint)
    if name in ("lower", "upper") and isinstance(node.func, ast.Attribute):
        hint = f"After `{name}()`, can this text still match what it is compared with?"
        yield change(node, node.func.value, POSSIBLE, hint)
    if name == "choice" and node.args:
        hint = "This picks an item, and leaves the list as it was. Can the same one come again?"
        yield change(node, f"{text(node.args[0])}.pop()", LIKELY, hint)
    if name == "choices" and node.args:
        hint = "`choices` may pick the same item many times. Is every card still there afterwards?"
        whole = text(node.args[0])
        yield change(node, f"random.sample({whole}, len({whole}))", PLAIN, hint)
    if name == "input":
        for case in ("lower", "upper"):
            hint = "The answer is used just as it was typed. Do capitals and small letters match?"
            yield change(node, f"{text(node)}.{case}()", 0.7, hint)


def _wrong_kind(code: Tree, node: ast.expr) -> Iterator[Suspect]:
    """A value needs turning into text, a number or a card's name before it is used."""
    parent, field = code.parent(node), code.field(node)
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load) or field == "func":
        return
    is_summed = isinstance(parent, ast.BinOp) or (type(parent), field) == (ast.AugAssign, "value")
    is_joined = is_summed and any(constant(n, str) for n in ast.walk(code.around(node, ast.stmt)))
    is_shown = called(parent) in ("print", "str") or isinstance(parent, ast.FormattedValue)
    name = text(node)
    if is_joined:
        hint = f"`+` joins text only to text. What kind of value is `{name}`?"
        yield change(node, f"str({name})", POSSIBLE, hint)
    elif is_summed or isinstance(parent, ast.Compare | ast.Return) or called(node) == "input":
        hint = f"What kind of value is `{name}` here: text, or a number?"
        yield change(node, f"int({name})", 0.6 if is_summed else 0.2, hint)
    if (
        (is_shown or is_joined)
        and not isinstance(node, ast.Call)
        or is_shown
        and called(node) in ("draw", "pop")
    ):
        hint = f"`{name}` is a whole object. Which of your methods puts a card into words?"
        yield change(node, f"{name}.cardInfo()", 0.6, hint)
        yield change(node, f"[each.cardInfo() for each in {name}]", REMOTE, hint)
    if isinstance(node, ast.Name | ast.Subscript) and not is_shown:
        if (
            is_summed
            or isinstance(parent, ast.Compare)
            or field == "slice"
            or called(parent) == "int"
        ):
            hint = f"`{name}` is a whole object. Which part of it do you need here?"
            habits = {
                n.attr for n in code.nodes if type(n) is ast.Attribute and text(n.value) == name
            }
            is_a_hand = bool(habits & {"tally", "showHand", "add", "showFirst"})
            if is_a_hand:
                yield change(node, f"{name}.tally()", PLAIN, hint)
            elif isinstance(node, ast.Subscript) or any(
                isinstance(code.parent(n), ast.For | ast.comprehension) for n in code.stores(name)
            ):
                card = next((c for n, c in code.classes.items() if n.lower() == "card"), None)
                for part in sorted(used_in(card, ast.Store))[:4] if card else ():
                    yield change(node, f"{name}.{part}", 2, hint)


def _left_in(code: Tree, node: ast.Subscript) -> Iterator[Suspect]:
    if isinstance(node.ctx, ast.Load) and not isinstance(node.slice, ast.Slice):
        hint = "This looks at an item, and leaves the list as it was. What will the next call get?"
        is_drawn = "draw" in last_name(code.scope(node)).lower()
        popped = f"{text(node.value)}.pop({text(node.slice)})"
        yield change(node, popped, LIKELY * 2 if is_drawn else 0.1, hint)


def _kept_nothing(code: Tree, node: ast.Assign) -> Iterator[Suspect]:
    if called(node.value) in IN_PLACE or code.gives_nothing(node.value):
        hint = f"This stores what `{called(node.value)}` returns. What does it return?"
        yield change(
            node, ast.Expr(node.value), PLAIN if called(node.value) in IN_PLACE else LIKELY, hint
        )


def _thrown_away(code: Tree, node: ast.Expr) -> Iterator[Suspect]:
    value, scope = node.value, code.scope(node)
    hint = "This line works out a value. Where does that value go?"
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        hint = "`==` only asks whether two things are equal. Does this line change anything?"
        yield change(node, f"{text(value.left)} = {text(value.comparators[0])}", PLAIN, hint)
    elif isinstance(value, ast.BinOp):
        yield change(node, f"{text(value.left)} = {text(value)}", PLAIN, hint)
    if not isinstance(value, ast.Call):
        return
    name = called(value)
    gives = (
        name in (*MAKE_A_NEW_ONE, "input", "pop")
        or bool(code.definitions(name))
        and not code.gives_nothing(value)
    )
    if not gives:
        return
    named = [each for each in ast.walk(value) if isinstance(each, ast.Name | ast.Attribute)]
    homes = [text(n) for n in named if code.field(n) != "func" and last_name(n) in code.assigned]
    earlier = [n for n in ast.walk(scope) if isinstance(n, ast.Assign)]
    same = [text(n.targets[0]) for n in earlier if name in called_in(n.value)]
    loop = code.around(node, ast.While)
    tested = sorted(used_in(loop.test) & used_in(scope, ast.Store)) if loop else []
    unset = sorted(
        {n.id for n in ast.walk(scope) if type(n) is ast.Name and n.lineno > node.lineno}
        - code.visible_at(node.lineno)
        - {*dir(builtins)}
    )
    for home in dict.fromkeys([*unset, *same, *tested, *homes]):
        yield change(node, f"{home} = {text(value)}", LIKELY * 2, hint)
    if len(value.args) > 1:
        yield change(node, f"{', '.join(map(text, value.args))} = {text(value)}", LIKELY, hint)
    if name == "draw":
        for hand in sorted(
            {
                text(n.value)
                for n in ast.walk(scope)
                if type(n) is ast.Attribute and n.attr in ("add", "tally", "showHand")
            }
        ):
            yield change(node, f"{hand}.add({text(value)})", PLAIN, hint)
    elif name not in code.classes:
        for total in sorted(
            k for k in used_in(scope, ast.Store) if "0" in map(text, code.assigned.get(k, ()))
        )[:3]:
            yield change(node, f"{total} += {text(value)}", POSSIBLE, hint)


FINDERS: Finders = [
    (ast.Name | ast.Attribute, _brackets),
    (ast.Call, _arguments),
    (ast.Call, _other_call),
    (ast.Name | ast.Attribute | ast.Call | ast.Subscript, _wrong_kind),
    (ast.Subscript, _left_in),
    (ast.Assign, _kept_nothing),
    (ast.Expr, _thrown_away),
]

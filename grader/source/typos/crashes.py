"""The typos that crash a program once it runs.

Each finder yields what might be the typo behind one kind of crash. Playing the game tells which is.
"""

import ast
import re
import sys
from collections.abc import Callable, Iterator, Sequence

from grader.source.edits import Edit, EditKind, shifted, with_line
from grader.source.model import Source
from grader.source.nodes import called_in, is_read, is_string, last_name, span, takes_self
from grader.source.typos import misspelt, punctuation

Finder = Callable[[Source, int, str], Iterator[Edit]]  # given a line, and the name in the error
# What is usually imported by name, as in `from enum import Enum`.
IMPORTED_FROM = {
    "random": ("shuffle", "randint", "randrange", "choice", "sample"),
    "time": ("sleep",),
    "enum": ("Enum", "IntEnum", "auto"),
    "dataclasses": ("dataclass", "field"),
    "collections": ("namedtuple", "deque", "Counter", "defaultdict"),
    "itertools": ("product",),
    "fractions": ("Fraction",),
}
MOST_UNCALLED = 6  # places where brackets are tried


def for_a_crash(source: Source, line: int, error: str) -> Iterator[Edit]:
    """Yield the edits that might stop an error at a line, likeliest first."""
    for pattern, finders in FINDERS:
        match = re.search(pattern, error)
        if match:
            name = match[match.lastindex] if match.lastindex else ""
            for finder in finders:
                yield from finder(source, line, name)


# A name that is not known


def _missing_import(source: Source, line: int, name: str) -> Iterator[Edit]:
    """random.shuffle(self.cards), with no `import random` above it"""
    modules = [module for module, names in IMPORTED_FROM.items() if name in names]
    if source.stores(name):  # it is the student's own variable, such as `choice` or `time`
        return
    if name in sys.stdlib_module_names:
        imported = f"__import__('{name}')"
    elif modules:
        imported = f"__import__('{modules[0]}').{name}"
    else:
        return
    changes = [(node, imported) for node in source.names(name) if is_read(node)]
    yield source.edit(changes, line, f"uses `{name}`, which is never imported")


def _self_is_unknown(source: Source, line: int, name: str) -> Iterator[Edit]:
    """The method that uses `self` does not take it.

    def draw():
        return self.cards.pop()
    """
    function = source.function_at(line)
    if name == "self" and function:
        yield from _missing_self_parameter(source, line, function.name)


def _attribute_read_without_self(source: Source, line: int, name: str) -> Iterator[Edit]:
    """return cards.pop()"""
    if source.function_at(line) and source.class_at(line) and name in source.attributes:
        changes = [(node, f"self.{name}") for node in source.uses(name, line) if is_read(node)]
        yield source.edit(changes, line, f"needs `self.` in front of `{name}`")


def _variable_of_another_function(source: Source, line: int, name: str) -> Iterator[Edit]:
    """One function reads what another has made.

    def deal():
        player = hand()
    def hit():
        player.add(pack.draw())
    """
    others = _scopes_that_store(source, name) - {None, source.function_at(line)}
    if others:
        yield _shared_between(source, list(others), line, name)


def _used_above_its_definition(source: Source, line: int, name: str) -> Iterator[Edit]:
    """The game starts before Python has read all of its functions.

    main()
    def main():
    """
    if not any(each.lineno > line for each in source.definitions(name)):
        return
    if source.function_at(line):
        if source.starts:
            words = f"starts the game before `{name}` is defined"
            yield _moved_to_the_end(source, source.starts[-1], words)
        return
    for node in source.tree.body:
        if line in span(node):
            yield _moved_to_the_end(source, node, f"uses `{name}` above the line that defines it")
            return


def _moved_to_the_end(source: Source, node: ast.stmt, words: str) -> Edit:
    lines = list(source.lines)
    for number in span(node):
        lines.append(lines[number - 1])
        lines[number - 1] = ""
    return Edit(lines, node.lineno, words)


# A variable that has no value yet


def _local_named_as_its_class(source: Source, line: int, name: str) -> Iterator[Edit]:
    """Inside a function, a variable cannot share the name of the class that makes its value.

    def play():
        deck = deck()
    """
    if name in source.classes:
        called = [node for node in source.uses(name, line) if source.field(node) == "func"]
        changes = [(node, f"globals()['{name}']") for node in called]
        yield source.edit(changes, line, f"gives a variable the name of the class `{name}`")


def _missing_global(source: Source, line: int, name: str) -> Iterator[Edit]:
    """A function changes a variable that was made outside it.

    wins = 0
    def play():
        wins += 1
    """
    function = source.function_at(line)
    if not function or name in source.classes:
        return
    others = _scopes_that_store(source, name) - {function}
    if None in others:
        words = f"uses `{name}`, which is not declared `global`"
        yield source.edit(_made_global(source, [function], name), line, words)
    elif others:
        yield _shared_between(source, [function, *others], line, name)


def _attribute_changed_without_self(source: Source, line: int, name: str) -> Iterator[Edit]:
    """total += card.value, where the rest of the class has `self.total`"""
    if source.class_at(line) and name in source.attributes:
        changes = [(node, f"self.{name}") for node in source.uses(name, line)]
        yield source.edit(changes, line, f"needs `self.` in front of `{name}`")


def _shared_between(
    source: Source, functions: Sequence[ast.FunctionDef | None], line: int, name: str
) -> Edit:
    words = (
        f"uses `{name}`, which only another function knows. Which parameters does this one need?"
    )
    return source.edit(_made_global(source, functions, name), line, words, EditKind.SHARED_VARIABLE)


def _made_global(
    source: Source, functions: Sequence[ast.FunctionDef | None], name: str
) -> list[tuple[ast.Name, str]]:
    """Return changes that do what `global` would, without a new line."""
    stores = [node for node in source.stores(name) if source.function_at(node.lineno) in functions]
    return [(node, f"globals()['{name}']") for node in stores]


def _scopes_that_store(source: Source, name: str) -> set[ast.FunctionDef | None]:
    """Return the functions that give a name a value. None stands for the top level."""
    return {source.function_at(node.lineno) for node in source.stores(name)}


# An attribute that is not there


def _method_out_of_line(source: Source, line: int, name: str) -> Iterator[Edit]:
    """A whole method is indented too little, or too much.

    class deck:
        def shuffle(self):
            random.shuffle(self.cards)
    def draw(self):
    """
    for function in source.definitions(name):
        above = [cls for cls in source.classes.values() if cls.lineno < function.lineno]
        if not (above and isinstance(function, ast.FunctionDef) and takes_self(function)):
            continue
        home = max(above, key=lambda cls: cls.lineno)
        if function not in home.body:
            by = home.body[0].col_offset - function.col_offset
            where = "outside its class" if by > 0 else "inside another method"
            words = f"defines `{name}` {where}. A class's methods line up with each other"
            lines = shifted(source.lines, function.lineno, span(function)[-1], by)
            yield Edit(lines, function.lineno, words)


def _attribute_set_without_self(source: Source, line: int, name: str) -> Iterator[Edit]:
    """What `__init__` keeps in a plain variable is lost.

    def __init__(self):
        cards = []
    """
    for function in source.definitions("__init__"):
        stores = [n for n in source.stores(name) if source.function_at(n.lineno) is function]
        if stores:
            change = stores[0], f"{name} = self.{name}"
            yield source.edit([change], stores[0].lineno, f"needs `self.` in front of `{name}`")


def _assignment_the_wrong_way_round(source: Source, line: int, name: str) -> Iterator[Edit]:
    """A parameter is overwritten by the attribute that should have kept it.

    def __init__(self, suit, rank):
        rank = self.rank
    """
    statement = source.statement_at(line)
    if statement and ast.unparse(statement) == f"{name} = self.{name}":
        words = "has the two sides of its `=` the wrong way round"
        yield source.edit([(statement, f"self.{name} = {name}")], line, words)


def _local_read_with_self(source: Source, line: int, name: str) -> Iterator[Edit]:
    """return self.total, where `total` is the method's own variable"""
    text = re.sub(rf"\bself\.{name}\b", name, source.lines[line - 1])
    if text != source.lines[line - 1] and name in source.visible_at(line):
        words = f"has `self.{name}`, where the name is just `{name}`"
        yield Edit(with_line(source.lines, line, text), line, words)


# A call that goes wrong


def missing_brackets(source: Source, line: int, name: str = "") -> Iterator[Edit]:
    """if player.tally > 21:"""
    nearest_first = sorted(source.uncalled, key=lambda node: abs(node.lineno - line))
    for node in nearest_first[:MOST_UNCALLED]:
        change = node, source.text_of(node) + "()"
        yield source.edit([change], node.lineno, f"needs brackets after `{last_name(node)}`")


def _missing_self_parameter(source: Source, line: int, name: str) -> Iterator[Edit]:
    """def add(card):"""
    for function in source.definitions(name):
        at = function.lineno
        if source.class_at(at) and not re.search(r"\(\s*self\b", source.lines[at - 1]):
            text = source.lines[at - 1].replace("(", "(self, ", 1)
            yield Edit(with_line(source.lines, at, text), at, "needs `self` as its first parameter")


def _class_hidden_by_a_variable(source: Source, line: int, name: str) -> Iterator[Edit]:
    """In the second round, the class's name stands for the first round's object.

    while playing:
        deck = deck()
    """
    for cls in source.classes:
        called = [call.func for call in source.calls(cls)]
        if source.stores(cls) and any(node.lineno == line for node in called):
            the_class = f"({cls} if isinstance({cls}, type) else type({cls}))"
            words = f"calls the class `{cls}` after a variable has taken its name"
            yield source.edit([(node, the_class) for node in called], line, words)


def _input_used_like_print(source: Source, line: int, name: str) -> Iterator[Edit]:
    """input("You have", total)"""
    calls = [call for call in source.calls("input") if len(call.args) > 1]
    changes = []
    for call in calls:
        pieces = ", ".join(source.text_of(piece) for piece in call.args)
        changes.append((call, f"input(' '.join(map(str, [{pieces}])))"))
    if changes:
        yield source.edit(changes, line, "gives `input` several values, and it takes only one")


def _pause_given_as_text(source: Source, line: int, name: str) -> Iterator[Edit]:
    """time.sleep("1")"""
    changes = []
    for node in source.nodes:
        if isinstance(node, ast.Call) and last_name(node.func) == "sleep":
            changes += [(given, "0") for given in node.args if is_string(given)]
    if any(given.lineno == line for given, _ in changes):
        yield source.edit(changes, line, "gives `sleep` a string, and it takes a number")


def _self_handed_over_twice(source: Source, line: int, name: str) -> Iterator[Edit]:
    """self.cardList(self)"""
    text = re.sub(rf"\bself\.{name}\(self\b,? ?", f"self.{name}(", source.lines[line - 1])
    if text != source.lines[line - 1]:
        words = f"hands `self` to `{name}`, which Python does by itself"
        yield Edit(with_line(source.lines, line, text), line, words)


def _number_joined_to_text(source: Source, line: int, name: str) -> Iterator[Edit]:
    """print("Your tally: " + player.tally())"""
    yield from _with_str(source, line, EditKind.TYPO)


def _with_str(source: Source, line: int, kind: EditKind) -> Iterator[Edit]:
    """Yield the edit that puts `str` around each part of a sum that has a string in it."""
    statement = source.statement_at(line)
    if not isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign | ast.Return):
        return
    operations = [node for node in ast.walk(statement) if isinstance(node, ast.BinOp)]
    sums = [node for node in operations if isinstance(node.op, ast.Add)]
    parts = [part for node in sums for part in (node.left, node.right) if part not in sums]
    if any(map(is_string, parts)):
        inner = {node for part in parts for node in ast.walk(part) if node is not part}
        changes = [(part, f"str({source.text_of(part)})") for part in parts if part not in inner]
        yield source.edit(changes, line, "joins a string to something else with `+`", kind)


# Python's error, with the name that it is about, and the typos that can cause it.
FINDERS: list[tuple[str, list[Finder]]] = [
    (
        r"NameError: name '(\w+)'",
        [
            _missing_import,
            _attribute_read_without_self,
            _used_above_its_definition,
            punctuation.comma_for_a_dot,
            misspelt.variable,
            _self_is_unknown,
            _variable_of_another_function,
            punctuation.two_equals_signs,
            punctuation.missing_dot,
            punctuation.missing_space,
            punctuation.missing_quotes,
            misspelt.variable_with_two_names,
        ],
    ),
    (
        r"UnboundLocalError: .*?'(\w+)'",
        [
            _local_named_as_its_class,
            punctuation.two_equals_signs,
            _attribute_changed_without_self,
            _missing_global,
            misspelt.variable,
        ],
    ),
    (r"object is not subscriptable", [punctuation.square_brackets_in_a_call]),
    (
        r"'(?:method|function|builtin_function_or_method|type)'|\"method\"|type object"
        r"|argument: 'self'|not (?:method|function|builtin_function)|method found|descriptor",
        [missing_brackets],
    ),
    (
        r"(?:has no attribute '|^AttributeError: (?=\w+$))(\w+)",  # the second is an Enum's
        [
            misspelt.init_of_any_class,
            _method_out_of_line,
            _assignment_the_wrong_way_round,
            _attribute_set_without_self,
            punctuation.two_equals_signs,
            _local_read_with_self,
            punctuation.dot_for_a_comma,
            misspelt.attribute,
        ],
    ),
    (r"(\w+)\(\) takes no arguments", [misspelt.init]),
    (
        r"(\w+)\(\) (?:takes (?:from \d to )?\d+ positional|got multiple values)",
        [_self_handed_over_twice, _missing_self_parameter],
    ),
    (r"unexpected keyword argument '(\w+)'|'(\w+)' is an invalid keyword", [misspelt.keyword]),
    (r"missing \d required positional", [missing_brackets]),
    (
        r"'(\w+)' object is not callable",
        [
            _class_hidden_by_a_variable,
            punctuation.brackets_after_a_value,
            punctuation.nothing_after_a_string,
        ],
    ),
    (r"(?:KeyError: |invalid literal for int.*: )'(\w+)'", [misspelt.string]),
    (r"input expected at most 1", [_input_used_like_print]),
    (r"'str' object cannot be interpreted", [_pause_given_as_text]),
    (r'concatenate str \(not "(?:int|float)"\)|\'int\' and \'str\'', [_number_joined_to_text]),
    (r"cannot import name '(\w+)'", [misspelt.imported_name]),
    (r"^(\w+)$", [misspelt.module]),  # the sandbox gives only the name of a missing module
]


def for_a_hidden_crash(source: Source) -> Iterator[Edit]:
    """Yield edits for what would crash if it ran, since a bare `except` may be hiding just that.

    try:
        bet = int(inptu("Your bet: "))
    except:
        continue
    """
    for node in source.nodes:
        if isinstance(node, ast.Name | ast.Attribute) and source.around(node, ast.Try):
            name = last_name(node)
            if is_read(node) and not misspelt.is_known(source, node):
                error = "NameError: name" if isinstance(node, ast.Name) else "has no attribute"
                yield from for_a_crash(source, node.lineno, f"{error} '{name}'")


# When nothing else helps


def last_resorts(source: Source, line: int, error: str) -> Iterator[Edit]:
    """Yield ways past a line that only prints, counts or tries something out, and crashes."""
    statement = source.statement_at(line)
    if statement:
        yield from _something_else_joined_to_text(source, line, error)
        yield from _line_that_can_be_left_out(source, statement, line, error)


def _something_else_joined_to_text(source: Source, line: int, error: str) -> Iterator[Edit]:
    """print("Your hand: " + player.cardList())"""
    if "concatenate str" in error:
        # A None comes from a function that returns nothing, and that is where the fault is.
        yield from _with_str(source, line, EditKind.WAY_PAST if "None" in error else EditKind.TYPO)


def _line_that_can_be_left_out(
    source: Source, statement: ast.stmt, line: int, error: str
) -> Iterator[Edit]:
    """No rule of the game hangs on a `print`, on `wins += 1`, or on a try-out at the top level."""
    prints = isinstance(statement, ast.Expr) and "print" in called_in(statement)
    counts = isinstance(statement, ast.AugAssign) and ast.unparse(statement.value) == "1"
    starts_its_line = not source.lines[statement.lineno - 1][: statement.col_offset].strip()
    if starts_its_line and (prints or counts or statement in source.tree.body):
        words = f"crashes with {error}, and was left out"
        yield source.edit([(statement, "pass")], line, words, EditKind.WAY_PAST)

"""Finds what a student's own calls hand to a parameter that the lab does not have."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from grader.sandbox.adapters import Argument, Give
from grader.source.model import Source
from grader.source.nodes import last_name

MOST_CALLS = 10  # of the student's own, that are looked at
MOST_HOPS = 3  # from a parameter to the call that fills it
ITSELF = Argument(Give.OWN)


def literal(value: object) -> Argument:
    """Return the argument that is a value written out."""
    return Argument(Give.LITERAL, text=repr(value))


class OwnArguments:
    """Reads arguments that still make sense away from the call in which they stand."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._calls: dict[str, list[ast.Call]] = {}  # by the name that is called
        self._first_values: dict[str, ast.expr] = {}  # by the variable
        self._globals = {"list", "range"}
        for source in sources:
            for node in source.nodes:
                if isinstance(node, ast.Call):
                    self._calls.setdefault(last_name(node.func), []).append(node)
                elif isinstance(node, ast.Assign):
                    self._first_values.setdefault(ast.unparse(node.targets[0]), node.value)
            for statement in source.tree.body:
                self._globals.update(map(last_name, getattr(statement, "targets", [statement])))

    def passed_to(
        self, called_as: str, name: str, place: int, is_a_method: bool, hops: int = MOST_HOPS
    ) -> Argument | None:
        """Return what the first call of a function that can be copied gives one parameter."""
        for call in self._calls.get(called_as, [])[:MOST_CALLS]:
            given = [each.value for each in call.keywords if each.arg == name]
            given += call.args[place : place + 1]
            if not given:
                continue
            if isinstance(call.func, ast.Attribute):
                this = ast.unparse(call.func.value)
            else:  # tally(player.cards) is about `player`
                this = "" if is_a_method else ast.unparse(given[0]).split(".")[0]
            argument = self.read(given[0], this)
            if argument is None or argument.give is not Give.OWN:
                argument = self.read(self._first_values.get(ast.unparse(given[0]), given[0]))
            if argument is None and hops:
                argument = self._handed_down(given[0], hops - 1)
            if argument:
                return argument
        return None

    def _handed_down(self, given: ast.expr, hops: int) -> Argument | None:
        """The argument is itself a parameter, which a call further out fills.

        def play_round(packs):
            pack = deck(packs)
        play_round(1)
        """
        source = next(each for each in self._sources if given in each.places)
        function = source.around(given, ast.FunctionDef)
        if not function or not isinstance(given, ast.Name):
            return None
        parameters = [each.arg for each in function.args.args if each.arg != "self"]
        if given.id not in parameters:
            return None
        found = self.passed_to(function.name, given.id, parameters.index(given.id), True, hops)
        return None if found is None or found.give is Give.OWN else found

    def read(self, node: ast.expr, this: str = "") -> Argument | None:
        """Return an expression as an argument, if it can be one. `this` names the object.

        It can be a literal, or made from the object or a global: `player.cards[0]`, `deck()`.
        """
        if ast.unparse(node) == this:
            return ITSELF
        if isinstance(node, ast.Name):
            return Argument(Give.GLOBAL, path=(node.id,)) if node.id in self._globals else None
        if isinstance(node, ast.Attribute):
            return _step(self.read(node.value, this), node.attr)
        if isinstance(node, ast.Subscript):
            index = ast.unparse(node.slice)
            is_a_number = index.removeprefix("-").isdecimal()
            return _step(self.read(node.value, this), int(index)) if is_a_number else None
        if isinstance(node, ast.Call):
            return self._read_call(node, this)
        try:
            ast.literal_eval(node)
        except (ValueError, TypeError, RecursionError):
            return None
        return Argument(Give.LITERAL, text=ast.unparse(node))

    def _read_call(self, call: ast.Call, this: str) -> Argument | None:
        function = self.read(call.func, this)
        arguments = [self.read(each, this) for each in call.args]
        if not function or not _is_a_path(function) or call.keywords or None in arguments:
            return None
        return replace(function, called_with=tuple(filter(None, arguments)))


@lru_cache(maxsize=4)
def own_arguments(sources: tuple[Source, ...]) -> OwnArguments:
    """Return the reader for some files. Every candidate for every role asks for it."""
    return OwnArguments(sources)


def _step(start: Argument | None, step: str | int) -> Argument | None:
    if start is None or not _is_a_path(start):
        return None
    return replace(start, path=(*start.path, step))


def _is_a_path(argument: Argument) -> bool:
    return argument.give in (Give.OWN, Give.GLOBAL) and argument.called_with is None

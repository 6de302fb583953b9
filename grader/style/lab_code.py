"""Which of a program's code belongs to the lab, and how much of the lab is written."""

import ast
from collections.abc import Collection
from functools import cached_property

from grader.lab.interface import CLASSES, METHOD_ROLES
from grader.source.names import NameMap
from grader.source.nodes import span
from grader.style.call_graph import CallGraph, is_special
from grader.style.comparisons import BUST_LIMITS
from grader.style.pieces import Piece, WrittenFile, names_in, names_under, variables_in
from grader.style.tasks import ASKING, Task, find_tasks
from grader.style.try_outs import is_a_try_out, loose_try_outs


class LabCode:
    """The pieces that are judged, those among them that earn, and the tasks of each.

    `passed` has the checks that the program passed. They prove a task to be written even
    where its code has a shape that `find_tasks` does not know.
    """

    def __init__(self, files: list[WrittenFile], names: NameMap, passed: Collection[str]) -> None:
        self._graph = CallGraph(files)
        self._names = {role: part.name for role, part in names.parts.items()}
        self._classes = self._names_of(CLASSES)
        self._asking = self._graph.leading_to(ASKING)

        self.try_outs: dict[WrittenFile, set[ast.stmt]] = {}
        outside = self._code_outside_functions(files)
        everything = self._graph.functions + outside
        self._tasks = find_tasks(self._graph, everything, self._names)
        trying = self._try_out_functions(outside)
        for piece in trying:
            self._tasks[piece] = set()

        self.written, used = self._written_and_used(outside, passed)
        self.is_finished = len(self.written) == len(Task)
        judged = [each for each in everything if each in used and _has_own_code(each)]
        self.earning = self._at_work(judged) - trying
        # While the lab is unfinished, what earns nothing costs nothing either.
        self.pieces = [each for each in judged if self.is_finished or each in self.earning]
        self.functions = [piece for piece in self.pieces if piece.function]

    def tasks(self, piece: Piece) -> set[Task]:
        """Return the tasks that a piece does itself."""
        return self._tasks.get(piece, set())

    @cached_property
    def earning_statements(self) -> int:
        """The size of the code that earns, with each `def` as one statement."""
        return sum(len(piece.statements) + 1 for piece in self.earning)

    @cached_property
    def classes_written(self) -> float:
        """The share of the lab's methods that is written. In a game, other functions may serve."""
        functions = [piece for piece in self.functions if piece in self.earning]
        if not self.written:
            functions = list(filter(self._is_a_lab_method, functions))
        return min(1.0, len(functions) / len(METHOD_ROLES))

    def unjudged_lines(self, file: WrittenFile) -> set[int]:
        """Return the lines of what is never used, and of try-outs while the lab is unfinished."""
        lines: set[int] = set()
        used_classes = {piece.owner for piece in self.pieces} | self._classes
        for node in file.statements:
            if isinstance(node, ast.ClassDef) and node.name not in used_classes:
                lines.update(span(node))
        for piece in set(self._graph.functions) - set(self.pieces):
            if piece.file is file:
                lines.update(piece.lines)
        if not self.is_finished:
            for node in file.top_level():
                if node in self.try_outs[file] or not self._is_needed(node):
                    lines.update(span(node))
        return lines

    def _names_of(self, roles: Collection[str]) -> set[str]:
        return {self._names[role] for role in roles if role in self._names}

    def _code_outside_functions(self, files: list[WrittenFile]) -> list[Piece]:
        """Return each file's top-level code as a piece, and put its try-outs in `try_outs`."""
        pieces = []
        for file in files:
            whole = Piece(file, list(file.top_level()))
            tried = loose_try_outs(whole, self._graph.functions, self._classes, self._asking)
            self.try_outs[file] = tried
            rest = [statement for statement in whole.body if statement not in tried]
            if rest:
                pieces.append(Piece(file, rest))
        return pieces

    def _try_out_functions(self, outside: list[Piece]) -> set[Piece]:
        shared: set[str] = set()
        for piece in outside:
            shared |= variables_in(piece.nodes, ast.Store)
        found = set()
        for piece in self._graph.functions:
            plays = piece.name in self._asking or self.tasks(piece) - {Task.DEAL}
            if not plays and is_a_try_out(piece, self._classes, shared):
                found.add(piece)
        return found

    def _written_and_used(
        self, outside: list[Piece], passed: Collection[str]
    ) -> tuple[set[Task], set[Piece]]:
        """Return the game's tasks that are written, and the pieces that the lab is made of."""
        required = self._classes | self._names_of(METHOD_ROLES)
        starts = required | {"main"}
        for piece in outside:
            starts |= piece.mentions
        used = self._graph.reached(starts) | set(outside)
        written = self._tasks_of(used) | {task for task in Task if task.check in passed}
        for piece in self._graph.functions:
            if self.tasks(piece) - written:  # it was written before anything calls it
                used |= self._graph.reached({piece.name, piece.owner})
                written |= self._tasks_of(used)
        if not self._is_a_game(written, used):
            return set(), self._graph.reached(required)
        return written, used

    def _tasks_of(self, pieces: set[Piece]) -> set[Task]:
        found: set[Task] = set()
        for piece in pieces:
            found |= self.tasks(piece)
        return found

    def _is_a_game(self, written: set[Task], used: set[Piece]) -> bool:
        """A deal alone is a try-out, and a game with neither the classes nor a 21 is another."""
        if not written:
            return False
        if written == {Task.DEAL}:
            return any(ASKING & piece.mentions for piece in used)
        for piece in used:
            if piece.owner in self._classes and piece.is_written:
                return True
            if any(value in BUST_LIMITS for value in piece.constants):
                return True
        return False

    def _at_work(self, pieces: list[Piece]) -> set[Piece]:
        """Leave out the functions that are handed nothing and give nothing, or only do sums."""
        with_a_task = {piece.name for piece in pieces if self.tasks(piece)}
        serving = self._graph.leading_to(ASKING | self._classes | with_a_task)
        for piece in pieces:
            bare = _bare_calls(piece)
            serving |= names_in(node for node in piece.nodes if node not in bare)
        return {piece for piece in pieces if self.tasks(piece) or _is_at_work(piece, serving)}

    def _is_a_lab_method(self, piece: Piece) -> bool:
        if piece.name.strip("_") == "init" and is_special(piece.name):
            return piece.owner in self._classes
        return piece.name in self._names_of(METHOD_ROLES)

    def _is_needed(self, node: ast.stmt) -> bool:
        """Tell whether a statement at the top level is part of an unfinished lab."""
        names = names_under(node)
        if isinstance(node, ast.Assign | ast.AnnAssign):
            return bool(self.written) or any(names & piece.mentions for piece in self.pieces)
        return bool(self.written) and names != {"print"}


def _has_own_code(piece: Piece) -> bool:
    return piece.is_written or not piece.function


def _bare_calls(piece: Piece) -> set[ast.AST]:
    """Return what is called as `pad(0)` is: with no variable, and for no result."""
    called: set[ast.AST] = set()
    for node in piece.nodes:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            call = node.value
            if not names_under(*call.args, *call.keywords):
                called.add(call.func)
    return called


def _is_at_work(piece: Piece, serving: set[str]) -> bool:
    if piece.owner:
        return bool(variables_in(piece.nodes) - {"print"})
    if not piece.function:
        return True
    more_than_sums = ast.Call | ast.Attribute | ast.Compare | ast.Subscript
    return piece.name in serving and any(isinstance(node, more_than_sums) for node in piece.nodes)

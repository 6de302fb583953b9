"""Which of a program's code belongs to the lab, and how much of the lab is written."""

import ast
from collections.abc import Collection
from functools import cached_property

from grader.lab.interface import CLASSES, METHOD_ROLES
from grader.source.names import NameMap
from grader.style.calls import Calls, is_special
from grader.style.files import Piece, WrittenFile, names_in, span, variables_in, walk
from grader.style.tasks import ASKING, BUST_LIMITS, Task, Tasks
from grader.style.try_outs import keeps_to_itself, loose_try_outs


class Lab:
    """The pieces that are judged, those among them that earn, and the tasks of each.

    `passed` has the checks that the program passed. They prove a task to be written even
    where its code has a shape that `Tasks` does not know.
    """

    def __init__(self, files: list[WrittenFile], binding: NameMap, passed: Collection[str]) -> None:
        self._calls = calls = Calls(files)
        self._roles = roles = {role: part.name for role, part in binding.parts.items()}
        self._classes = {roles[role] for role in CLASSES if role in roles}
        asking = calls.leading_to(ASKING)
        whole = [Piece(file, list(file.top_level())) for file in files]
        self.try_outs = {
            top.file: loose_try_outs(top, calls.functions, self._classes, asking) for top in whole
        }
        tops = [Piece(t.file, [n for n in t.body if n not in self.try_outs[t.file]]) for t in whole]
        tops = [top for top in tops if top.body]
        self._tasks = Tasks(calls, [*calls.functions, *tops], roles).of
        shared = {name for top in tops for name in variables_in(top.nodes, ast.Store)}
        trying = {
            piece
            for piece in calls.functions
            if piece.name not in asking and self.tasks(piece) <= {Task.DEAL}
            if keeps_to_itself(piece, self._classes, shared)
        }
        self._tasks |= {piece: set() for piece in trying}

        given = self._classes | {roles[role] for role in METHOD_ROLES if role in roles}
        used = calls.reached(given.union({"main"}, *(top.mentions for top in tops))) | {*tops}
        self.written = self._tasks_of(used) | {task for task in Task if task.check in passed}
        for piece in calls.functions:
            if not self.tasks(piece) <= self.written:  # written before anything calls it
                used |= calls.reached({piece.name, piece.owner})
                self.written |= self._tasks_of(used)
        if not self._is_a_game(used):
            self.written, used = set(), calls.reached(given)
        self.is_finished = len(self.written) == len(Task)

        judged = [p for p in [*calls.functions, *tops] if p in used and (p.is_written or p in tops)]
        self.earning = self._at_work(judged) - trying
        self.pieces = judged if self.is_finished else [p for p in judged if p in self.earning]
        self.functions = [piece for piece in self.pieces if piece.function]
        self._tops = {top.file: top for top in whole}

    def tasks(self, piece: Piece) -> set[Task]:
        """Return the tasks that a piece does itself."""
        return self._tasks.get(piece, set())

    @cached_property
    def classes_written(self) -> float:
        """The share of the lab's methods that is written. In a game, other functions may serve."""
        functions = [piece for piece in self.functions if piece in self.earning]
        if not self.written:
            named = {(self._roles.get(r.split(".")[0]), self._roles.get(r)) for r in METHOD_ROLES}
            functions = [p for p in functions if any(_plays(p, *each) for each in named)]
        return min(1.0, len(functions) / len(METHOD_ROLES))

    def unjudged_lines(self, file: WrittenFile) -> set[int]:
        """Return the lines of what is never used, and of try-outs while the lab is unfinished."""
        judged, owners = set(self.pieces), {piece.owner for piece in self.pieces} | self._classes
        nodes = [
            n for n, _ in file.statements if isinstance(n, ast.ClassDef) and n.name not in owners
        ]
        lines = {line for node in nodes for line in span(node)}
        for piece in self._calls.functions:
            if piece.file is file and piece.function and piece not in judged:
                lines.update(span(piece.function))
        if not self.is_finished:
            loose = [n for n in self._tops[file].body if not self._is_needed(n)]
            lines.update(*map(span, [*loose, *self.try_outs[file]]))
        return lines

    def _is_needed(self, node: ast.stmt) -> bool:
        """Tell whether a statement at the top level is part of an unfinished lab."""
        names = names_in(walk([node]))
        if isinstance(node, ast.Assign | ast.AnnAssign):
            return bool(self.written) or any(names & piece.mentions for piece in self.pieces)
        return bool(self.written) and names != {"print"}

    def _is_a_game(self, used: set[Piece]) -> bool:
        """A deal alone is a try-out, and a game with neither the classes nor a 21 is another."""
        if self.written <= {Task.DEAL}:
            return bool(self.written) and any(ASKING & piece.mentions for piece in used)
        values = (n.value for piece in used for n in piece.nodes if isinstance(n, ast.Constant))
        return any(p.owner in self._classes and p.is_written for p in used) or any(
            value in BUST_LIMITS for value in values
        )

    def _tasks_of(self, pieces: set[Piece]) -> set[Task]:
        return {task for piece in pieces for task in self.tasks(piece)}

    def _at_work(self, pieces: list[Piece]) -> set[Piece]:
        """Leave out the functions that are handed nothing and give nothing, or only do sums."""
        serving = self._calls.leading_to(
            ASKING | self._classes | {piece.name for piece in pieces if self.tasks(piece)}
        )
        for piece in pieces:
            alone = {node.value for node in piece.nodes if isinstance(node, ast.Expr)}
            bare = {
                call.func
                for call in alone
                if isinstance(call, ast.Call) and not names_in(walk([*call.args, *call.keywords]))
            }
            serving |= names_in(node for node in piece.nodes if node not in bare)
        return {piece for piece in pieces if self.tasks(piece) or _is_at_work(piece, serving)}


def _is_at_work(piece: Piece, serving: set[str]) -> bool:
    if piece.owner:
        return bool(variables_in(piece.nodes) - {"print"})
    does = (ast.Call, ast.Attribute, ast.Compare, ast.Subscript)
    return not piece.function or (
        piece.name in serving and any(isinstance(n, does) for n in piece.nodes)
    )


def _plays(piece: Piece, owner: str | None, name: str | None) -> bool:
    if piece.name.strip("_") == "init" and is_special(piece.name):
        return piece.owner == owner
    return piece.name == name

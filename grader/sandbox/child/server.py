"""Answers the parent's requests about one submission."""

import ast
import builtins
import gc
import os
import sys
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from time import process_time  # the real one
from typing import Any, NoReturn

from grader.lab.interface import CLASSES
from grader.sandbox import limits
from grader.sandbox.adapters import LabCalls
from grader.sandbox.child import world
from grader.sandbox.child.chance import Chance
from grader.sandbox.child.console import Console
from grader.sandbox.child.dealing import Shoe
from grader.sandbox.child.hooks import Hooks
from grader.sandbox.child.loader import Loader
from grader.sandbox.child.loops import Loops
from grader.sandbox.child.places import Places
from grader.sandbox.child.player import Player
from grader.sandbox.child.steps import Steps
from grader.sandbox.child.stop import NOT_MAIN, Stop, describe
from grader.sandbox.child.tracer import Tracer
from grader.sandbox.child.watch import Watch
from grader.sandbox.game import pack_round, unpack_request
from grader.sandbox.messages import Message, Op
from grader.sandbox.run_error import ErrorKind
from grader.sandbox.script import decode_step

# What still runs at the top level, for the classes' sake, once a game or a try-out has begun.
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class Server(ABC):
    """One submission's code, wherever it runs."""

    def __init__(self, setup: Message, confine: Callable[[str], list[str]]) -> None:
        self.seconds = 0.0
        self.console = Console(setup["scratch"])
        self.unconfined = confine(setup["scratch"])
        folder = os.path.join(setup["scratch"], "work")
        self.program = Loader(folder, _files(setup), setup["program"])
        self.meet(setup["calls"])
        self.watch = Watch(self.calls, {}, self.recipes, self.labels)
        self.loops = Loops()
        self.tracer: Tracer | None = None
        self.last_script: tuple[Message, Steps] | None = None  # if it began afresh
        self.free_answers = 0
        self.abandoned = 0
        self.player: Player | None = None
        self.reported = 0.0
        self.pending: Message | None = None  # a request that came in place of an answer
        world.install(folder)
        warnings.simplefilter("ignore")

    @abstractmethod
    def exchange(self, question: Message) -> Message:
        """Ask the parent something in the middle of a request, and return what it sends next."""

    @abstractmethod
    def set_timer(self, seconds: float) -> None:
        """Have `Stop` raised in the code that is running after so long, or with 0 never."""

    @abstractmethod
    def break_off(self) -> None:
        """End an abandoned game that will not let go."""

    def meet(self, calls: Message) -> None:
        """Start to learn a program, or a new version of it."""
        self.calls = LabCalls.from_wire(calls)
        self.recipes: dict[str, Any] = {}
        self.labels: dict[str, str] = {}
        self.places = Places(self.program.folder)
        self.loaded = False
        self.load_run_error: Message | None = None
        self.load_name = NOT_MAIN
        self.skipped: set[int] = set()  # lines of top-level statements that did not finish

    def reply_to(self, request: Message) -> Message:
        """Carry out one request."""
        self.pending, self.seconds, self.loops.most = None, request["seconds"], request["turns"]
        if "files" in request:
            self.program.rewrite(_files(request))
            self.meet(request["calls"])
        if "recipes" in request:  # new files always come with them
            self.recipes.clear()
            self.recipes.update(request["recipes"])
            self.labels.clear()
            self.labels.update(request["labels"])
        if "recipes" in request or self.tracer:
            self.last_script = None
        ops = {
            Op.PLAY: self.play,
            Op.ROUNDS: self.play_rounds,
            Op.SCRIPT: self.script,
            Op.FOLLOW: self.follow,
        }
        return ops[request["op"]](request)

    def attempt(self, action: Callable[[], object]) -> Message | None:
        """Run student code against the clock, and return what went wrong, if anything."""
        try:
            try:
                self.start_the_clock()
                if self.tracer:
                    self.tracer.start(self.watch.cards, quiet=self.watch.loading)
                action()
            finally:
                if self.tracer:
                    sys.settrace(None)
                self.set_timer(0)
                sys.setprofile(None)
        except BaseException as error:
            if self.abandoned and not self.tracer:  # nobody is waiting to hear of it
                return None
            if self.tracer:
                self.tracer.note_the_crash(error)
            return describe(error, self.program.folder, self.loops.runaway, self.console.flooded)
        return None

    def follow(self, request: Message) -> Message:
        """Report what has been traced, and trace the runs that follow if `over` is given."""
        seen, over = self.tracer.report() if self.tracer else {}, request["over"]
        self.tracer = None if over is None else Tracer(self.program.folder, over, self.console)
        return seen

    def start_the_clock(self) -> None:
        self.loops.start(self.seconds)
        self.set_timer(self.seconds)

    def begin(self, request: Message, ask: Callable[[], str]) -> None:
        # The last run's objects go now, so that no `__del__` of theirs prints in this one.
        del self.watch
        self.last_script = None
        world.restore()
        classes = tuple(name for part, name in self.calls.names.items() if part in CLASSES)
        self.program.forget(Hooks(classes, request.get("at_chance", False)))
        gc.collect()
        watch = self.watch = Watch(self.calls, request["substitutes"], self.recipes, self.labels)
        vars(builtins).update(__adopt__=watch.adopt, __Stop__=Stop)
        vars(builtins).update(__loop__=self.loops.enter, __turn__=self.loops.turn)
        if self.program.hooks.piles:
            watch.chance = Chance(watch.dealing, self.program.folder, watch.cards.label)
            watch.chance.install()
            vars(builtins).update(__pile__=watch.chance.pile, __emptying__=watch.chance.emptying)
        self.console.reset(ask)
        self.abandoned = 0
        world.reseed(request["seed"])

    def finish(self, run_error: Message | None) -> Message:
        out = self.console.take()
        if self.console.overflowed:
            run_error = {"file": "", "line": 0, **(run_error or {}), "kind": "output", "text": ""}
        return {"out": out, "run_error": run_error}

    # Playing the game

    def play(self, request: Message) -> Message:
        """Run the program as a script. Each `input` asks the parent, who may move on instead."""
        ask = self.tracer.listening(self.ask_parent) if self.tracer else self.ask_parent
        self.begin(request, ask)
        self.watch.dealing.shoe = Shoe(request["stack"])
        self.watch.dealing.try_outs = request["try_outs"]
        return self.finish(self.run_as_a_script())

    def ask_parent(self, taken: str = "") -> str:
        if not self.abandoned:
            reply = self.exchange({"asks": True, "out": taken + self.catch_up()})
            self.seconds = reply.get("seconds", self.seconds)
            self.start_the_clock()
            if reply["op"] == Op.ANSWER:
                return str(reply["text"])
            self.pending = reply
        self.abandon()

    def play_rounds(self, request: Message) -> Message:
        """Run the program as a script, with the player behind `input`, and return the record."""
        ask = self.tracer.listening(self.ask_player) if self.tracer else self.ask_player
        self.begin(request, ask)
        plan, profile, shoes = unpack_request(request)
        dealing = self.watch.dealing
        self.player = player = Player(plan, profile, shoes, dealing, self.places, self)
        self.reported = process_time()
        run_error = self.run_as_a_script()
        if not self.abandoned:
            self.attempt(self.watch.settle)
        ending = self.finish(run_error)
        if not self.abandoned:
            dealing.round.tail = player.unread + ending["out"]
        self.player = None
        return self.record(player, ending["run_error"])

    def record(self, player: Player, run_error: Message | None) -> Message:
        """Return the reply that tells of the rounds that were played."""
        dealing = player.dealing
        dealing.notes.uses_objects = dealing.notes.uses_objects or self.watch.holds_cards()
        return {
            "run_error": run_error,
            "rounds": [pack_round(each) for each in player.rounds],
            "end": player.end,
            "notes": vars(dealing.notes),
        }

    def ask_player(self, taken: str = "") -> str:
        if self.abandoned or not self.player:
            self.abandon()
        try:
            answer = self.player.answer(taken)
        except (RecursionError, MemoryError):
            raise
        except Exception as error:  # it must not pass for a crash of the student's `input`
            raise Stop(ErrorKind.GRADER, type(error).__name__) from None
        self.show_progress()
        self.start_the_clock()
        return answer

    def show_progress(self) -> None:
        """Tell the parent now and then that the game has not hung, or it would be stopped."""
        if process_time() - self.reported > limits.SECONDS_BETWEEN_REPORTS:
            self.seconds = self.exchange({"asks": True}).get("seconds", self.seconds)
            self.reported = process_time()

    def run_as_a_script(self) -> Message | None:
        self.loaded = False
        return self.attempt(lambda: [run() for _, run in self.program.fresh("__main__")])

    def printed(self) -> str:
        """Return what has been printed since the last call."""
        out = self.console.take()
        if self.console.overflowed:
            raise Stop(ErrorKind.OUTPUT)
        return out

    def catch_up(self) -> str:
        """Find the cards that have gone into hands, and return what has been printed."""
        out = self.printed()
        self.watch.settle()
        return out

    def abandon(self) -> NoReturn:
        """Leave a game in the middle."""
        self.abandoned += 1
        if self.abandoned > 20:  # a `finally` that will not let go
            self.break_off()
        raise Stop("abandoned")

    # Using the classes

    def script(self, request: Message) -> Message:
        """Carry out a list of steps on the student's classes, up to the first that fails."""
        steps, done = self.carry_on(request)
        to_do = [decode_step(step) for step in request["steps"][done:]]
        run_error = self.attempt(lambda: steps.run(to_do))
        ending = self.finish(run_error)
        self.loaded = not ending["run_error"]
        self.last_script = (request, steps) if self.loaded and request["fresh"] else None
        known = {"classes": list(self.watch.roles.classes), "load_run_error": self.load_run_error}
        return {**ending, **known, "replies": steps.replies, "doing": steps.doing}

    def carry_on(self, request: Message) -> tuple[Steps, int]:
        """Return what runs a script, and how many of its steps the last script has done already."""
        if self.last_script:
            last_request, steps = self.last_script
            done = len(last_request["steps"])
            if done and last_request == {**request, "steps": request["steps"][:done]}:
                return steps, done
        if request["fresh"] or not self.loaded or request["substitutes"] != self.watch.substitutes:
            self.load(request)
        world.reseed(request["seed"])
        return Steps(self.watch, self.console), 0

    def load(self, request: Message) -> None:
        """Run the top level until a game begins, and from there on only its definitions."""
        self.begin(request, self.refuse_input)
        self.watch.loading, stopped = True, request["definitions_only"]
        for node, run in self.program.fresh(self.load_name):
            if node.line in self.skipped:
                stopped = True
            elif not stopped or node.kind in DEFINITIONS:
                # `name = input(...)` is answered, since a method may use that name.
                self.free_answers = node.kind is ast.Assign
                run_error = self.attempt(run)
                if run_error:
                    # What goes wrong after a statement was left out is the loader's doing.
                    if run_error["kind"] not in ("started", "input") and not self.skipped:
                        self.load_run_error = run_error
                    stopped = True
                    self.skipped.add(node.line)
        self.watch.loading, self.free_answers = False, 0
        roles = self.watch.roles
        if len(roles.classes) < len(self.program.hooks.classes) and self.load_name != "__main__":
            self.load_name = "__main__"  # they may be defined under the guard
            return self.load(request)
        for part, cls in roles.classes.items():
            roles.homes[part][cls.__name__] = cls  # undo `for card in ...`
        self.console.take()
        if not self.console.usable:
            self.console.reset(self.refuse_input)

    def refuse_input(self) -> str:
        if not self.free_answers:
            raise Stop(ErrorKind.INPUT)
        self.free_answers -= 1
        return "1"


def _files(message: Message) -> dict[str, bytes]:
    return {name: text.encode("latin-1") for name, text in message["files"].items()}

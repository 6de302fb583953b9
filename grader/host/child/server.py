"""Answers the parent's requests about one submission, one JSON line each."""

import ast
import builtins
import gc
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

import orjson

from grader.host.child import threads, world
from grader.host.child.confine import Confinement
from grader.host.child.console import Console
from grader.host.child.loader import CLASS_NAMES, DEFINITIONS, Loader
from grader.host.child.steps import Steps
from grader.host.child.stop import Stop, describe, sendable
from grader.host.child.watch import Watch

Message = dict[str, Any]
leave = os._exit  # before `world` replaces it


class Server:
    """One host, from its first message to its end."""

    def __init__(self, inbox: int, outbox: int, confinement: Confinement) -> None:
        self.inbox, self.outbox = os.fdopen(inbox, "rb"), os.fdopen(outbox, "wb")
        self.seconds = 0.0
        self.send({"pid": os.getpid()})
        setup = self.receive()
        self.console = Console(setup["scratch"])
        unconfined = confinement.apply(setup["scratch"])
        files = {name: text.encode("latin-1") for name, text in setup["files"].items()}
        self.program = Loader(os.path.join(setup["scratch"], "work"), files, setup["program"])
        self.recipes: dict[str, Any] = {}
        self.watch = Watch({}, self.recipes, self.stand_in)
        self.stood_in: dict[tuple[str, ...], Message] = {}
        self.loaded = False
        self.load_trouble: Message | None = None
        self.load_name = "student_program"
        self.skipped: set[int] = set()  # lines of top-level statements that did not finish
        self.free_answers = 0
        self.abandoned = 0
        self.pending: Message | None = None  # a request that came in place of an answer
        world.install()
        threads.install(self.program.folder)
        warnings.simplefilter("ignore")
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, _out_of_time)
        self.send({"unconfined": unconfined})

    def serve(self) -> NoReturn:
        """Answer requests until the parent closes the pipe."""
        while True:
            request, self.pending = self.pending or self.receive(), None
            self.recipes.update(request.get("recipes", {}))
            reply = self.play(request) if request["op"] == "play" else self.script(request)
            # A thread that is still running would spoil later checks: ask to be replaced.
            spent = threading.active_count() > 1
            if spent or not self.pending:
                self.send({**reply, "spent": spent, "unread": bool(self.pending)})

    def send(self, message: Message) -> None:
        self.outbox.write(orjson.dumps(message, option=orjson.OPT_APPEND_NEWLINE))
        self.outbox.flush()

    def receive(self) -> Message:
        line = self.inbox.readline()
        if not line:
            leave(0)
        message: Message = orjson.loads(line)
        self.seconds = message.get("seconds", self.seconds)
        return message

    def attempt(self, action: Callable[[], object]) -> Message | None:
        """Run student code against the clock, and return what went wrong, if anything."""
        try:
            try:
                _set_timer(self.seconds)
                action()
            finally:
                _set_timer(0)
        except BaseException as error:
            return describe(error, self.program.folder)
        return None

    def begin(self, request: Message, ask: Callable[..., str]) -> None:
        # The last run's objects go now, so that no `__del__` of theirs prints in this one.
        del self.watch
        vars(builtins).pop("__adopt__", None)
        self.program.forget()
        gc.collect(1)
        self.watch = Watch(request["stand_ins"], self.recipes, self.stand_in)
        vars(builtins).update(__adopt__=self.watch.adopt, __Stop__=Stop)
        self.console.reset(ask)
        self.abandoned = 0
        world.reseed(request["seed"])

    def finish(self, trouble: Message | None) -> Message:
        out = self.console.take()
        if self.console.overflowed:
            trouble = {"file": "", "line": 0, **(trouble or {}), "kind": "output", "text": ""}
        return {"out": out, "trouble": trouble}

    def stand_in(self, method: str, cards: list[str], owner: str) -> object:
        call = method, owner, *cards
        if call not in self.stood_in:
            self.send({"stand_in": method, "cards": cards, "owner": owner})
            self.stood_in[call] = self.receive()
        print(self.stood_in[call]["print"], end="")
        return self.stood_in[call]["value"]

    # Playing the game

    def play(self, request: Message) -> Message:
        """Run the program as a script. Each `input` asks the parent, who may move on instead."""
        self.begin(request, self.ask_parent)
        self.loaded, self.watch.stack = False, request["stack"]
        trouble = self.attempt(lambda: [run() for _, run in self.program.fresh("__main__")])
        return {**self.finish(trouble), "events": self.watch.events}

    def ask_parent(self, prompt: object = "", stream: object = None) -> str:
        if not self.abandoned:
            out = self.console.take() + sendable(prompt)
            if self.console.overflowed:
                raise Stop("output")
            self.send({"asks": True, "out": out, "events": self.watch.events})
            reply, self.watch.events = self.receive(), []
            _set_timer(self.seconds)
            if reply["op"] == "answer":
                self.watch.stack = reply["stack"]
                if reply["new_round"]:
                    self.watch.held.clear()
                return str(reply["text"])
            self.pending = reply
        self.abandoned += 1
        if self.abandoned > 20:  # a `finally` that will not let go
            self.send({"spent": True, "unread": True})
            leave(0)
        raise Stop("abandoned")

    # Using the classes

    def script(self, request: Message) -> Message:
        """Carry out a list of steps on the student's classes, up to the first trouble."""
        if request["fresh"] or not self.loaded or request["stand_ins"] != self.watch.stand_ins:
            self.load(request)
        world.reseed(request["seed"])
        steps = Steps(self.watch, self.console)
        trouble = self.attempt(lambda: steps.run(request["steps"]))
        ending = self.finish(trouble)
        self.loaded = not ending["trouble"]
        known = {"classes": list(self.watch.classes), "load_trouble": self.load_trouble}
        return {**ending, **known, "replies": steps.replies, "doing": steps.doing}

    def load(self, request: Message) -> None:
        """Run the top level until a game begins, and from there on only its definitions."""
        self.begin(request, self.refuse_input)
        self.watch.loading, stopped = True, request["definitions_only"]
        for node, run in self.program.fresh(self.load_name):
            if node.lineno in self.skipped:
                stopped = True
            elif not stopped or isinstance(node, DEFINITIONS):
                # `name = input(...)` is answered, since a method may use that name.
                self.free_answers = isinstance(node, ast.Assign)
                if trouble := self.attempt(run):
                    stopped = True
                    self.skipped.add(node.lineno)
                    if trouble["kind"] not in ("started", "input"):
                        self.load_trouble = self.load_trouble or trouble
        self.watch.loading, self.free_answers = False, 0
        if len(self.watch.classes) < len(CLASS_NAMES) and self.load_name != "__main__":
            self.load_name = "__main__"  # they may be defined under the guard
            return self.load(request)
        for home, cls in self.watch.homes:
            home[cls.__name__] = cls  # undo `for card in ...`
        self.console.take()
        if self.console.overflowed or sys.stdout.closed:
            self.console.reset(self.refuse_input)

    def refuse_input(self, prompt: object = "", stream: object = None) -> str:
        if not self.free_answers:
            raise Stop("input")
        self.free_answers -= 1
        return "1"


def _set_timer(seconds: float) -> None:
    # This only finds the line that was running. The parent enforces the limit by itself.
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _out_of_time(number: int, frame: object) -> NoReturn:
    raise Stop("loop")

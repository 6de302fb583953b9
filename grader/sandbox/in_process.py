"""A sandbox in the grader's own Python, for the student's browser and nowhere else.

Student code changes the standard library, and so does its sandbox. The two sides therefore take
turns with it: whenever a message passes, each gets back the library as it left it.

Nothing here can kill a program. The page sends SIGPROF many times a second, limits memory and
files, and ends the whole Python when a built-in function does not return.
"""

import asyncio
import gc
import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from importlib import import_module
from time import monotonic  # the real one
from typing import Any, NoReturn, TypeVar

from grader.sandbox import limits, wire
from grader.sandbox.child import loader
from grader.sandbox.child.server import Server
from grader.sandbox.child.stop import Stop
from grader.sandbox.link import Lost, Respond
from grader.sandbox.messages import Message
from grader.sandbox.run_error import ErrorKind

T = TypeVar("T")
SHARED = (
    "builtins",
    "datetime",
    "getpass",
    "io",
    "locale",
    "math",
    "os",
    "random",
    "string",
    "subprocess",
    "time",
)
_LIBRARIES = [vars(import_module(name)) for name in SHARED]
# What a browser cannot do is not the student's fault, so it must not look like a crash.
_LACKING = {
    "threads": (threading.Thread, "start"),
    "asyncio": (asyncio, "run"),
    "other programs": (subprocess.Popen, "__init__"),
}
_SYS_SETTINGS = (
    "stdin",
    "stdout",
    "stderr",
    "__stdin__",
    "__stdout__",
    "argv",
    "path",
    "meta_path",
)
_SETTINGS: list[tuple[Any, str]] = [
    *((sys, name) for name in _SYS_SETTINGS),
    (random.Random, "seed"),
    *_LACKING.values(),
]
_HEADROOM = 1000  # calls, for a referee that is asked from deep in a student's recursion
_chdir, _getcwd = os.chdir, os.getcwd


class _Snapshot:
    """What the grader and the student's code each need their own of, as it is now."""

    def __init__(self) -> None:
        self.libraries = [names.copy() for names in _LIBRARIES]
        self.settings = [getattr(owner, name, None) for owner, name in _SETTINGS]
        self.depth = sys.getrecursionlimit()
        self.trace = sys.gettrace()
        self.profile = sys.getprofile()

    def resume(self) -> None:
        sys.settrace(self.trace)
        sys.setprofile(self.profile)
        for names, own in zip(_LIBRARIES, self.libraries, strict=True):
            names.update(own)
        for (owner, name), setting in zip(_SETTINGS, self.settings, strict=True):
            setattr(owner, name, setting)
        sys.setrecursionlimit(self.depth)


class _Server(Server):
    def __init__(self, setup: Message, ask: Callable[[Message], Message]) -> None:
        self.ask, self.deadline = ask, 0.0
        sys.path, sys.meta_path = sys.path[:], sys.meta_path[:]
        super().__init__(setup, lambda scratch: [])
        for what, (owner, name) in _LACKING.items():
            setattr(owner, name, _refusal(what))

    def exchange(self, question: Message) -> Message:
        return self.ask(question)

    def start_the_clock(self) -> None:
        self.loops.start(self.seconds * limits.CLOCK_SLACK)
        self.set_timer(self.seconds * limits.CLOCK_SLACK)

    def set_timer(self, seconds: float) -> None:
        self.deadline = monotonic() + seconds if seconds else 0.0

    def break_off(self) -> None:
        self.loops.deadline = -1  # no loop goes on for long


class InProcess:
    """One sandbox. Python has one of these at a time."""

    def __init__(self, setup: Message) -> None:
        self.unconfined: list[str] = []
        self.spent = 0.0
        self._scratch = tempfile.TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True)
        self._folder = _getcwd()
        self._environment = dict(os.environ)
        self._screens = {number: os.dup(number) for number in (1, 2)}
        # A student's code.py is not the module of that name that the grader has imported.
        theirs = {name.rpartition("/")[2].removesuffix(".py") for name in setup["files"]}
        hidden = (theirs - {*SHARED, "sys"} | {"__main__"}) & sys.modules.keys()
        self._hidden = {name: sys.modules.pop(name) for name in hidden}
        self._ours = _Snapshot()
        self._theirs = _Snapshot()
        self._depth = self._ours.depth
        self._ours.depth += _HEADROOM
        self._entered = 0.0  # when the student's turn began, while it lasts
        self._respond: Respond = lambda question: None
        self._left: Message | BaseException | None = None  # why the request was given up
        gc.collect()  # or what the last Check left would be frozen, and never freed
        gc.freeze()  # so that collecting between runs is quick
        setup = {**setup, "scratch": self._scratch.name}
        self._server = self._inside(lambda: _Server(setup, self._ask))
        signal.signal(signal.SIGPROF, self._tick)

    def crowded(self) -> bool:
        """Tell whether to start afresh, which would free no memory here."""
        return False

    def converse(self, request: Message, respond: Respond) -> Message:
        """Return the reply to a request, or the question that got no response."""
        self._respond, self._left, request = respond, None, _copy(request)
        try:
            reply = self._inside(lambda: self._server.reply_to(request))
        except (Exception, Stop) as error:  # the student's code left the server unable to go on
            raise Lost(
                ErrorKind.MEMORY if isinstance(error, MemoryError) else ErrorKind.DIED
            ) from None
        if isinstance(self._left, BaseException):
            raise self._left
        return self._left or _copy(reply)

    def end(self) -> None:
        """Give the grader its Python back."""
        signal.signal(signal.SIGPROF, signal.SIG_IGN)
        self._inside(self._forget)
        sys.setrecursionlimit(self._depth)
        for names, own in zip(_LIBRARIES, self._ours.libraries, strict=True):
            for added in names.keys() - own.keys():
                del names[added]
        sys.modules.update(self._hidden)
        for number, screen in self._screens.items():
            os.dup2(screen, number)
            os.close(screen)
        _chdir(self._folder)
        os.environ.clear()
        os.environ.update(self._environment)
        self._scratch.cleanup()
        gc.unfreeze()

    def _forget(self) -> None:
        server = self._server
        server.program.forget(server.program.hooks)
        server.console.take()
        server.console.screen.close()
        vars(server).clear()
        loader.forget_code()
        gc.collect()  # while a `__del__` of theirs still has their side

    def _inside(self, action: Callable[[], T]) -> T:
        self._enter()
        try:
            return action()
        finally:
            self._leave()

    def _enter(self) -> None:
        self._theirs.resume()
        self._entered = monotonic()

    def _leave(self) -> None:
        entered = self._entered
        self._entered = 0.0
        self.spent += (monotonic() - entered) / limits.CLOCK_SLACK
        self._theirs = _Snapshot()
        self._ours.resume()

    def _ask(self, question: Message) -> Message:
        """Put the server's question to the parent. With no response, the run is abandoned."""
        self._leave()
        try:
            if not self._left:
                question = _copy(question)
                response = self._respond(question)
                if response:
                    return _copy(response)
                self._left = question
        except BaseException as error:  # it is the parent's, and no student's `except` may see it
            self._left = error
        finally:
            self._enter()
        return {"op": "abandon"}

    def _tick(self, number: int, frame: object) -> None:
        if self._entered and 0 < self._server.deadline < monotonic():
            self._server.set_timer(limits.SECONDS_AFTER_HANGS[0])  # again, if a `finally` goes on
            raise Stop(ErrorKind.LOOP)


def _copy(message: Message) -> Message:
    return wire.decode(wire.encode(message))


def _refusal(what: str) -> Callable[..., NoReturn]:
    def refuse(*args: object, **options: object) -> NoReturn:
        raise Stop(ErrorKind.BROWSER, what)

    return refuse

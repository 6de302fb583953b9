"""A server that is a process of its own, and takes one JSON line for each message."""

import os
import signal
import sys
import threading
from typing import NoReturn

from grader.sandbox import wire
from grader.sandbox.child import threads
from grader.sandbox.child.confine import Confinement
from grader.sandbox.child.server import Server
from grader.sandbox.child.stop import Stop
from grader.sandbox.messages import Message
from grader.sandbox.run_error import ErrorKind

leave = os._exit  # before `world` replaces it


class Piped(Server):
    """One sandbox process, from its first message to its end."""

    def __init__(self, inbox: int, outbox: int, confinement: Confinement) -> None:
        self.inbox, self.outbox = os.fdopen(inbox, "rb"), os.fdopen(outbox, "wb")
        super().__init__(self.exchange({"pid": os.getpid()}), confinement.apply)
        threads.install(self.program.folder)
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, _out_of_time)
        self.send({"unconfined": self.unconfined})

    def serve(self) -> NoReturn:
        """Answer requests until the parent closes the pipe."""
        while True:
            reply = self.reply_to(self.pending or self.receive())
            # A thread that is still running would spoil later checks: ask to be replaced.
            spent = threading.active_count() > 1
            if spent or not self.pending:
                self.send({**reply, "spent": spent, "unread": bool(self.pending)})

    def send(self, message: Message) -> None:
        self.outbox.write(wire.encode(message))
        self.outbox.flush()

    def receive(self) -> Message:
        line = self.inbox.readline()
        if not line:  # the parent has gone
            leave(0)
        return wire.decode(line)

    def exchange(self, question: Message) -> Message:
        self.send(question)
        return self.receive()

    def set_timer(self, seconds: float) -> None:
        # This only finds the line that was running. The parent enforces the limit by itself.
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)

    def break_off(self) -> None:
        if self.player:  # the parent is still waiting for these rounds
            self.send({**self.record(self.player, None), "spent": True})
        else:
            self.send({"spent": True, "unread": True})
        leave(0)


def _out_of_time(number: int, frame: object) -> NoReturn:
    raise Stop(ErrorKind.LOOP)

"""The parent's handle on one submission's host."""

import os
import tempfile
from collections.abc import Callable
from typing import Any

import orjson

from grader.errors import MachineError
from grader.host import limits
from grader.host.messages import Answerer, Cast, Ending, Message, Opening, Stretch
from grader.host.process import HostProcess
from grader.host.trouble import HANGS, Trouble
from grader.host.watchdog import Watchdog

# Given a method's name, the cards and the owner, returns the text to print and the value.
StandIn = Callable[[str, list[str], str], tuple[str, object]]


def _no_reply(kind: str) -> Message:
    return {"trouble": {"kind": kind, "text": "", "file": "", "line": 0}, "spent": True}


def _expect_room(files: int = 0) -> None:
    """Write as much as a host needs. Asking for the free space would miss a quota."""
    try:
        with tempfile.TemporaryFile() as probe:
            probe.write(bytes(files + 2 * limits.OUTPUT_BYTES))
    except OSError as error:
        raise MachineError(
            f"The temporary folder {tempfile.tempdir or ''} cannot take a program's files "
            f"({error.strerror}), so no mark would be safe. Free some space, or set TMPDIR."
        ) from error


class Host:
    """Sends requests to a host, and replaces it when it hangs or dies."""

    def __init__(
        self, files: dict[str, bytes], program: str, cast: Cast, stand_in: StandIn
    ) -> None:
        self.files, self.program, self.cast, self.stand_in = files, program, cast, stand_in
        self.recipes: dict[str, Any] = {}  # how to make each labelled card
        self.unconfined: list[str] = []
        self._sent_recipes: dict[str, Any] = {}
        self._sent_files: dict[str, bytes] = {}
        self.loop_turns = limits.LOOP_TURNS
        self.out_of_time = False
        self._hangs = 0
        self._spent = 0.0  # by earlier hosts
        self._process: HostProcess | None = None

    def load(self, files: dict[str, bytes], cast: Cast) -> None:
        """Change the program. The time that it has used still counts."""
        self.files, self.cast = files, cast

    def follow(self, over: list[tuple[str, int]] | None) -> Message:
        """Return what was traced since the last call. Unless `over` is None, go on tracing.

        `over` has the functions to step over, each by its file and first line.
        """
        return self.request({"op": "follow", "over": over})

    def play(
        self, opening: Opening, stand_ins: dict[str, bool], answerer: Answerer
    ) -> Ending | None:
        """Run the program as a script, with `answerer` behind its `input`."""
        reply = self.request({"op": "play", "stand_ins": stand_ins, **opening._asdict()})
        while True:
            stretch = Stretch(reply.get("out", ""), reply.get("events", []))
            if not reply.get("asks"):
                return Ending(stretch, Trouble.read(reply["trouble"]))
            if (answer := answerer(stretch)) is None:
                return None
            reply = self.request({"op": "answer", **answer._asdict()})

    def request(self, message: Message) -> Message:
        """Return the reply. When the host gives none, return one whose `trouble` says why."""
        if self._process and message["op"] != "answer" and self._watchdog.crowded():
            self.close()
        if fresh_host := self._process is None:
            self._start()
        self.out_of_time = self._spent + self._watchdog.spent > limits.TOTAL_SECONDS
        if self.out_of_time:
            return _no_reply("slow")
        if self.files is not self._sent_files:
            message, self._sent_recipes = {**message, **self._program()}, {}
        if self.recipes is not self._sent_recipes:
            message, self._sent_recipes = {**message, "recipes": self.recipes}, self.recipes
        allowed = [limits.CPU_SECONDS, limits.IDLE_SECONDS]
        if self._hangs:
            allowed = [limits.SECONDS_AFTER_HANGS[: self._hangs][-1]] * 2
        self._watchdog.request = allowed
        try:
            reply = self._exchange({**message, "seconds": allowed[0], "turns": self.loop_turns})
            while "stand_in" in reply:
                text, value = self.stand_in(reply["stand_in"], reply["cards"], reply["owner"])
                reply = self._exchange({"print": text, "value": value})
            kind = (reply.get("trouble") or {}).get("kind")
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            kind = self._watchdog.verdict or "died"
            reply = _no_reply(kind)
        except BaseException:
            self.close()
            raise
        self._watchdog.request = None
        self._hangs += kind in HANGS
        if reply.get("spent") or kind == "memory":
            self.close()
        if reply.get("unread") and not fresh_host:  # the game before it left the host unfit
            return self.request(message)
        return reply

    def close(self) -> None:
        """End the host and remove its scratch folder. A later request starts another."""
        if self._process:
            process, self._process = self._process, None
            self._watchdog.finished.set()
            self._spent += self._watchdog.spent
            process.end()
            self._scratch.cleanup()
            _expect_room()  # or what went wrong in it may not have been the student's doing

    def _start(self) -> None:
        _expect_room(sum(map(len, self.files.values())))
        self._scratch = tempfile.TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True)
        process = HostProcess()
        self._watchdog = Watchdog(orjson.loads(process.inbox.readline())["pid"], self._hangs > 0)
        self._process, self._sent_recipes = process, {}
        scratch = os.path.realpath(self._scratch.name)
        setup = {"scratch": scratch, "program": self.program, **self._program()}
        self.unconfined = self._exchange(setup)["unconfined"]

    def _program(self) -> Message:
        self._sent_files = self.files
        files = {name: content.decode("latin-1") for name, content in self.files.items()}
        return {"files": files, "cast": self.cast}

    def _exchange(self, message: Message) -> Message:
        assert self._process
        self._process.outbox.write(orjson.dumps(message, option=orjson.OPT_APPEND_NEWLINE))
        self._process.outbox.flush()
        return dict(orjson.loads(self._process.inbox.readline(limits.MESSAGE_BYTES)))

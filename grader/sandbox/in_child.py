"""A sandbox in a process of its own, spoken to through pipes."""

import os
import tempfile

from grader.errors import MachineError
from grader.sandbox import limits, wire
from grader.sandbox.link import Lost, Respond
from grader.sandbox.messages import Message
from grader.sandbox.process import SandboxProcess
from grader.sandbox.run_error import ErrorKind
from grader.sandbox.watchdog import watch

# What a message of the wrong shape raises in whoever reads it.
GARBLED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class InChild:
    """The process, its scratch folder and its watchdog."""

    def __init__(self, setup: Message) -> None:
        _expect_room(sum(map(len, setup["files"].values())))
        self._scratch = tempfile.TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True)
        self._process = SandboxProcess()
        self._had_run_error = False
        self._watchdog = watch(wire.decode(self._process.inbox.readline())["pid"])
        try:
            reply = self._exchange({**setup, "scratch": os.path.realpath(self._scratch.name)})
        except BaseException:
            self.end()
            raise
        self.unconfined: list[str] = reply["unconfined"]

    @property
    def spent(self) -> float:
        """The seconds that it has used."""
        return self._watchdog.spent

    def crowded(self) -> bool:
        """Tell, between two runs, whether what earlier ones left could starve the next."""
        return self._watchdog.crowded()

    def converse(self, request: Message, respond: Respond) -> Message:
        """Return the reply to a request, or the question that got no response."""
        while True:
            self._watchdog.allow(request["seconds"], request["idle"])
            try:
                reply = self._exchange(request)
            except (OSError, *GARBLED):
                self._had_run_error = True
                raise Lost(self._watchdog.verdict or ErrorKind.DIED) from None
            self._had_run_error |= bool(reply.get("run_error"))
            self._watchdog.request = None
            response = respond(reply) if reply.get("asks") else None
            if not response:
                return reply
            request = response

    def end(self) -> None:
        """Kill the process and remove its folder."""
        self._watchdog.finished.set()
        self._process.end()
        try:
            if self._had_run_error:  # which may not have been the student's doing
                _expect_room()
        finally:
            self._scratch.cleanup()

    def _exchange(self, message: Message) -> Message:
        self._process.outbox.write(wire.encode(message))
        self._process.outbox.flush()
        return wire.decode(self._process.inbox.readline(limits.MESSAGE_BYTES))


def _expect_room(files: int = 0) -> None:
    """Write as much as a sandbox needs. Asking for the free space would miss a quota."""
    try:
        with tempfile.TemporaryFile() as probe:
            probe.write(bytes(files + 2 * limits.OUTPUT_BYTES))
    except OSError as error:
        raise MachineError(
            f"The temporary folder {tempfile.tempdir or ''} cannot take a program's files "
            f"({error.strerror}), so no mark would be safe. Free some space, or set TMPDIR."
        ) from error

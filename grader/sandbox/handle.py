"""The parent's handle on one submission's sandbox."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from grader.sandbox import limits
from grader.sandbox.link import GARBLED, Link, Lost
from grader.sandbox.messages import Answerer, Cast, Ending, Message, Opening, Stretch
from grader.sandbox.run_error import HANGS, RunError

if sys.platform == "emscripten":  # the student's own browser, which has no processes
    from grader.sandbox.in_process import InProcess as NewLink
else:
    from grader.sandbox.in_child import InChild as NewLink

# Given a method's name, the cards and the owner, returns the text to print and the value.
Substitute = Callable[[str, list[str], str], tuple[str, object]]


def _no_reply(kind: str) -> Message:
    return {"run_error": {"kind": kind, "text": "", "file": "", "line": 0}, "spent": True}


def _stretch(reply: Message) -> Stretch:
    return Stretch(reply.get("out", ""), reply.get("events", []))


class Sandbox:
    """Sends requests to a sandbox, and replaces it when it hangs or dies."""

    def __init__(
        self, files: dict[str, bytes], program: str, cast: Cast, substitute: Substitute
    ) -> None:
        self.files, self.program, self.cast, self.substitute = files, program, cast, substitute
        self.recipes: dict[str, Any] = {}  # how to make each labelled card
        self.unconfined: list[str] = []
        self._sent_recipes: dict[str, Any] = {}
        self._sent_files: dict[str, bytes] = {}
        self.loop_turns, self.after_hangs = limits.LOOP_TURNS, limits.SECONDS_AFTER_HANGS
        self.out_of_time = False
        self.questions = 0  # that its games have asked
        self._hangs = 0
        self._spent = 0.0  # by earlier sandboxes
        self._link: Link | None = None

    @property
    def has_hung(self) -> bool:
        """Whether any limit on time or memory was reached."""
        return bool(self._hangs or self.out_of_time)

    def load(self, files: dict[str, bytes], cast: Cast) -> None:
        """Change the program. The time that it has used still counts."""
        self.files, self.cast = files, cast

    def follow(self, over: list[tuple[str, int]] | None) -> Message:
        """Return what was traced since the last call. Unless `over` is None, go on tracing.

        `over` has the functions to step over, each by its file and first line.
        """
        return self.request({"op": "follow", "over": over})

    def play(
        self, opening: Opening, substitutes: dict[str, bool], answerer: Answerer
    ) -> Ending | None:
        """Run the program as a script, with `answerer` behind its `input`."""
        reply = self.request(
            {"op": "play", "substitutes": substitutes, **opening._asdict()}, answerer
        )
        if reply.get("asks"):
            return None
        return Ending(_stretch(reply), RunError.read(reply["run_error"]))

    def request(self, message: Message, answerer: Answerer = lambda stretch: None) -> Message:
        """Return the reply. When the sandbox gives none, return one whose `run_error` says why."""
        if self._link and self._link.crowded():
            self.close()
        fresh_sandbox = self._link is None
        link = self._link or self._start()
        if self.files is not self._sent_files:
            message, self._sent_recipes = {**message, **self._program()}, {}
        if self.recipes is not self._sent_recipes:
            message, self._sent_recipes = {**message, "recipes": self.recipes}, self.recipes
        try:
            reply = link.converse(self._timed(message), partial(self._respond, answerer))
        except Lost as lost:
            reply = _no_reply(str(lost))
        except BaseException:
            self.close()
            raise
        if not isinstance(reply.get("run_error") or {}, dict):
            reply = _no_reply("died")
        kind = (reply.get("run_error") or {}).get("kind")
        self._hangs += kind in HANGS
        if kind == "memory" or (reply.get("spent") and not self.out_of_time):
            self.close()
        if reply.get("unread") and not fresh_sandbox:  # the game before it left the sandbox unfit
            return self.request(message, answerer)
        return reply

    def close(self) -> None:
        """End the sandbox and remove its scratch folder. A later request starts another."""
        if self._link:
            link, self._link = self._link, None
            self._spent += link.spent
            link.end()

    def _start(self) -> Link:
        self._link = link = NewLink({"program": self.program, **self._program()})
        self.unconfined, self._sent_recipes = link.unconfined, {}
        return link

    def _program(self) -> Message:
        self._sent_files = self.files
        files = {name: content.decode("latin-1") for name, content in self.files.items()}
        return {"files": files, "cast": self.cast}

    def _timed(self, message: Message) -> Message:
        """Return a message with the seconds that the sandbox may run, and wait, after it."""
        assert self._link
        self.out_of_time = self._spent + self._link.spent > limits.TOTAL_SECONDS
        if self.out_of_time:
            raise Lost("slow")
        running, idle = limits.CPU_SECONDS, limits.IDLE_SECONDS
        if self._hangs:
            running = idle = self.after_hangs[: self._hangs][-1]
        return {**message, "seconds": running, "idle": idle, "turns": self.loop_turns}

    def _respond(self, answerer: Answerer, question: Message) -> Message | None:
        if "substitute" not in question:
            self.questions += 1
            answer = answerer(_stretch(question))
            return answer and self._timed({"op": "answer", **answer._asdict()})
        try:
            text, value = self.substitute(
                question["substitute"], question["cards"], question["owner"]
            )
        except GARBLED:
            raise Lost("died") from None
        return {"print": text, "value": value}

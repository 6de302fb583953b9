"""The parent's handle on one submission's sandbox."""

import sys
from collections.abc import Sequence
from functools import partial

from grader.sandbox import limits
from grader.sandbox.game import (
    End,
    GameProfile,
    GameRun,
    Notes,
    Plan,
    Round,
    pack_request,
    unpack_round,
)
from grader.sandbox.link import Link, Lost
from grader.sandbox.messages import (
    Answerer,
    Context,
    Ending,
    Message,
    Op,
    Opening,
    ScriptRequest,
)
from grader.sandbox.run_error import HANGS, ErrorKind, RunError
from grader.sandbox.script import Reply, ScriptResult, Step, encode_step

if sys.platform == "emscripten":  # the student's own browser, which has no processes
    from grader.sandbox.in_process import InProcess as NewLink
else:
    from grader.sandbox.in_child import InChild as NewLink


class Sandbox:
    """Sends requests to a sandbox, and replaces it when it hangs or dies. Use it in a `with`.

    It keeps count of the time that one submission has used, whichever version of it is running.
    """

    def __init__(
        self, loop_turns: int | None = None, after_hangs: Sequence[float] | None = None
    ) -> None:
        """The arguments replace `limits.LOOP_TURNS` and `limits.SECONDS_AFTER_HANGS`."""
        self.loop_turns = loop_turns or limits.LOOP_TURNS
        self.after_hangs = after_hangs or limits.SECONDS_AFTER_HANGS
        self.unconfined: list[str] = []
        self.out_of_time = False
        self.has_died = False
        self.questions = 0  # that its games have asked
        self.rounds = 0  # that its games have played
        self._hangs = 0
        self._spent = 0.0  # by earlier sandboxes
        self._link: Link | None = None
        self._is_over = False
        self._sent = Context("", {})  # what the running sandbox already has

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *error: object) -> None:
        self._is_over = True
        self.close()

    @property
    def has_hung(self) -> bool:
        """Whether any limit on time or memory was reached."""
        return bool(self._hangs or self.out_of_time)

    def script(
        self, context: Context, steps: Sequence[Step], seed: int, fresh: bool
    ) -> ScriptResult:
        """Take some steps with the classes, up to the first that goes wrong."""
        request = ScriptRequest(
            steps=[encode_step(step) for step in steps],
            seed=seed,
            fresh=fresh,
            definitions_only=context.definitions_only,
            substitutes=dict(context.substitutes),
        )
        reply = self._request(context, {"op": Op.SCRIPT, **request})
        return ScriptResult(
            replies=[Reply(*each) for each in reply.get("replies", [])],
            run_error=RunError.read(reply["run_error"]),
            doing=str(reply.get("doing", "")),
            classes=tuple(map(str, reply["classes"])) if "classes" in reply else None,
            load_error=RunError.read(reply.get("load_run_error")),
        )

    def play(self, context: Context, opening: Opening, answerer: Answerer) -> Ending | None:
        """Run the program as a script, with `answerer` behind its `input`."""
        request = {"op": Op.PLAY, "substitutes": dict(context.substitutes), **opening._asdict()}
        reply = self._request(context, request, answerer)
        if reply.get("asks"):
            return None
        return Ending(str(reply.get("out", "")), RunError.read(reply["run_error"]))

    def play_rounds(
        self, context: Context, plan: Plan, profile: GameProfile, shoes: list[dict[str, str]]
    ) -> GameRun:
        """Run the program as a script, with the referee's player behind its `input`."""
        request = {
            "op": Op.ROUNDS,
            "substitutes": dict(context.substitutes),
            "seed": plan.seed,
            "at_chance": profile.at_chance,
            **pack_request(plan, profile, shoes),
        }
        reply = self._request(context, request, lambda out: "")  # see `Server.show_progress`
        error = RunError.read(reply["run_error"])
        if error and error.kind == ErrorKind.EXIT:
            error = None
        if "rounds" not in reply:
            return GameRun(plan, [Round()], End.BY_ITSELF, error)
        rounds = [unpack_round(each) for each in reply["rounds"]]
        self.rounds += len(rounds)
        self.questions += sum(len(each.asked) for each in rounds)
        return GameRun(plan, rounds, End(reply["end"]), error, Notes(**reply["notes"]))

    def follow(self, context: Context, over: list[tuple[str, int]] | None) -> Message:
        """Return what was traced since the last call. Unless `over` is None, go on tracing.

        `over` has the functions to step over, each by its file and first line.
        """
        return self._request(context, {"op": Op.FOLLOW, "over": over})

    def close(self) -> None:
        """End the sandbox and remove its scratch folder. A later request starts another."""
        if self._link:
            link, self._link = self._link, None
            self._spent += link.spent
            link.end()

    def _request(
        self, context: Context, request: Message, answerer: Answerer = lambda out: None
    ) -> Message:
        """Return the reply. When the sandbox gives none, return one whose `run_error` says why."""
        if self._link and (self._link.crowded() or context.main != self._sent.main):
            self.close()
        is_new = self._link is None
        link = self._link or self._start(context)
        message = {**request, **self._news(context)}
        try:
            reply = link.converse(self._timed(message), partial(self._respond, answerer))
        except Lost as lost:
            reply = _no_reply(str(lost))
        except BaseException:
            self.close()
            raise
        if not isinstance(reply.get("run_error") or {}, dict):
            reply = _no_reply(ErrorKind.DIED)
        kind = (reply.get("run_error") or {}).get("kind")
        if kind in HANGS:
            self._hangs += 1
        if kind == ErrorKind.DIED:
            self.has_died = True
        if kind == ErrorKind.MEMORY or (reply.get("spent") and not self.out_of_time):
            self.close()
        if reply.get("unread") and not is_new:  # the game before it left the sandbox unfit
            return self._request(context, request, answerer)
        return reply

    def _start(self, context: Context) -> Link:
        if self._is_over:  # nothing would end it, and it would be in the next student's way
            raise RuntimeError("A sandbox was used after its `with`.")
        self._link = link = NewLink({"program": context.main, **_code(context)})
        self.unconfined = link.unconfined
        self._sent = Context(context.main, context.files, context.calls)
        return link

    def _news(self, context: Context) -> Message:
        """Return the large parts of a context, where the sandbox does not have them yet."""
        sent, self._sent = self._sent, context
        if (context.files, context.calls) != (sent.files, sent.calls):
            return _code(context) | _cards(context)
        if (context.recipes, context.labels) != (sent.recipes, sent.labels):
            return _cards(context)
        return {}

    def _timed(self, message: Message) -> Message:
        """Return a message with the seconds that the sandbox may run, and wait, after it."""
        assert self._link
        self.out_of_time = self._spent + self._link.spent > limits.TOTAL_SECONDS
        if self.out_of_time:
            raise Lost(ErrorKind.SLOW)
        running, idle = limits.CPU_SECONDS, limits.IDLE_SECONDS
        if self._hangs:
            running = idle = self.after_hangs[: self._hangs][-1]
        return {**message, "seconds": running, "idle": idle, "turns": self.loop_turns}

    def _respond(self, answerer: Answerer, question: Message) -> Message | None:
        self.questions += "out" in question
        answer = answerer(str(question.get("out", "")))
        return None if answer is None else self._timed({"op": Op.ANSWER, "text": answer})


def _code(context: Context) -> Message:
    files = {name: content.decode("latin-1") for name, content in context.files.items()}
    return {"files": files, "calls": context.calls.to_wire()}


def _cards(context: Context) -> Message:
    return {"recipes": dict(context.recipes), "labels": dict(context.labels)}


def _no_reply(kind: str) -> Message:
    return {"run_error": {"kind": kind, "text": "", "file": "", "line": 0}, "spent": True}

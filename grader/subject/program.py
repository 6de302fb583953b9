"""A student's program in its host, and the stand-ins for its broken methods."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from grader.cards import best_total, full_name
from grader.host.handle import Host, Message
from grader.host.trouble import HANGS, Trouble, worse_than_a_crash
from grader.referee.language.screen import visible
from grader.subject.source import is_stub, read_source
from grader.submission import Submission
from grader.verdicts import Blocked, Fault, Finding, NotWritten, Verdict

Step = list[Any]  # see `grader.host.child.steps`
# These may keep things that the game reads later, so they still run when stood in for.
HAVE_EFFECTS = ("tally", "add", "draw")


class Reply(NamedTuple):
    """What one call returned and printed. `kind` is the type's name, or "card"."""

    kind: str
    value: Any
    printed: str

    @property
    def text(self) -> str:
        """What the call shows, whether it prints that or returns it."""
        return visible(self.printed + ("" if self.value is None else str(self.value)))


Attempt = tuple[list[Reply], Fault | None]  # what was reported, and what stopped the rest


class Program:
    """One submission's code.

    Once a method has failed its own check, the grader stands in for it in every later check.
    That is how one bug is charged once.
    """

    def __init__(self, submission: Submission) -> None:
        names = [submission.program, *submission.modules]
        self.sources = [read_source(name, submission.files[name]) for name in names]
        self.syntax_error = next((each.error for each in self.sources if each.error), None)
        repaired = {each.name: each.text.encode() for each in self.sources if each.error}
        self.host = Host(submission.files | repaired, submission.program, self._understudy)
        self.stand_ins: dict[str, bool] = {}  # by method: whether the student's own still runs
        self.broken: set[str] = set()  # such as "hand.tally"
        self.labels: dict[str, str] = {}  # of cards, by whatever the host calls them
        self.load_trouble: Trouble | None = None
        self._definitions_only = False
        self._stale = False  # a new check has begun since the program was loaded

    @cached_property
    def classes(self) -> list[str]:
        """Which of card, deck and hand are defined."""
        for _ in range(2):
            reply = self._script([], 1, True)
            trouble = Trouble.read(reply.get("load_trouble") or reply["trouble"])
            self.load_trouble = self.load_trouble or trouble
            self._definitions_only |= bool(trouble and trouble.kind in (*HANGS, "died"))
            if "classes" in reply:
                return [str(name) for name in reply["classes"]]
        return []

    def request(self, message: Message) -> Message:
        """Send the host a request, with the stand-ins now in force."""
        return self.host.request({"stand_ins": self.stand_ins, **message})

    def attempt(self, steps: list[Step], seed: int = 1, fresh: bool = True) -> Attempt:
        """Carry out steps, on a freshly loaded program unless told otherwise."""
        reply = self._script(steps, seed, fresh)
        replies = [Reply(*each) for each in reply.get("replies", [])]
        if not (trouble := Trouble.read(reply["trouble"])):
            return replies, None
        doing = reply.get("doing") or _last_call(steps)  # a host that was killed cannot say
        return replies, Fault(f"{doing}() {trouble}.", trouble=trouble)

    def run(self, steps: list[Step], seed: int = 1, fresh: bool = True) -> list[Reply]:
        """Return what some steps report. A crash is a fault."""
        replies, fault = self.attempt(steps, seed, fresh)
        if fault:
            raise fault
        return replies

    def need_class(self, name: str, first: bool = False) -> None:
        """Stop when a class is missing. Only the class's `first` check calls that a fault."""
        if name in self.classes:
            return
        message = f"There is no class named {name}."
        if self.syntax_error:
            message = f"{self.syntax_error.text}."
        elif self.load_trouble:
            message += f" Before Python got to one, your program {self.load_trouble}."
        elif not any(source.text.strip() for source in self.sources):
            message = f"{self.sources[0].name} is empty."
        if first and not self.syntax_error:
            raise NotWritten(
                message, "Keep the class and its name as they are in the starter file."
            )
        raise Blocked(f"Fix this first: {message}")

    def need_method(self, class_name: str, method: str) -> None:
        """Stop a check that cannot run without a method that has failed its own."""
        if f"{class_name}.{method}" in self.broken:
            raise Blocked(f"Fix {class_name}.{method}() first: this check depends on it.")

    @contextmanager
    def testing(self, class_name: str, method: str) -> Iterator[None]:
        """Use the student's own method inside this block. If the block fails, stand in for it."""
        self.need_class(class_name)
        found = [(s.name, node) for s in self.sources if (node := s.method(class_name, method))]
        stand_in, self._stale = self.stand_ins.pop(method, None), True
        try:
            if found and is_stub(found[0][1]):
                hint = "Replace its `pass` with your own code. The handout says what it must do."
                raise NotWritten(f"{class_name}.{method}() is not written yet.", hint)
            try:
                yield
            except AssertionError as error:
                raise Fault(str(error)) from None
        except Verdict as verdict:
            unsafe = worse_than_a_crash(verdict.trouble)
            stand_in = method in HAVE_EFFECTS and not unsafe and stand_in is not False
            if isinstance(verdict, Fault):
                self.broken.add(f"{class_name}.{method}")
            if found and not verdict.findings:
                verdict.findings.append(Finding(found[0][0], found[0][1].lineno, verdict.message))
            raise
        finally:
            if stand_in is not None and method != "__init__":
                self.stand_ins[method] = stand_in

    def _script(self, steps: list[Step], seed: int, fresh: bool) -> Message:
        request = {"op": "script", "steps": steps, "seed": seed, "fresh": fresh or self._stale}
        self._stale = False
        return self.request({**request, "definitions_only": self._definitions_only})

    def _understudy(self, method: str, cards: list[str], owner: str) -> tuple[str, object]:
        labels = [self.labels[card] for card in cards if card in self.labels]
        if method == "tally":
            return "", best_total(labels)
        text = ", ".join(map(full_name, labels[:1] if method == "showFirst" else labels))
        if method == "showHand":
            text = f"{owner or 'Player'}: {text} ({best_total(labels)})"
        return "" if method == "cardInfo" else text + "\n", text


def _last_call(steps: list[Step]) -> str:
    calls = [step[2] for step in steps if step[0] == "call"]
    return str(calls[-1] if calls else {"drain": "draw", "add": "add"}.get(steps[-1][0], "deck"))

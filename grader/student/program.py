"""A student's program in its sandbox, and the substitutes for its broken methods."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from grader.lab.cards import best_total, full_name
from grader.lab.house import COURSE, House
from grader.ledger import Ledger
from grader.referee.language.screen import visible
from grader.sandbox import PLAIN_CARDS
from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Cast, Message
from grader.sandbox.run_error import HANGS, RunError, worse_than_a_crash
from grader.source.files import read_source
from grader.source.model import Source
from grader.source.tokens import words_in
from grader.student.binding import Binding
from grader.submission import Submission
from grader.verdicts import PLACE, Blocked, Fault, Finding, NotWritten, NotYet, Verdict

Step = list[Any]  # see `grader.sandbox.child.steps`
# These may keep things that the game reads later, so they still run when stood in for.
HAVE_EFFECTS = ("tally", "add", "draw", "cardInfo")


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

    def __init__(self, submission: Submission, house: House = COURSE) -> None:
        self.house = house
        names = [submission.program, *submission.modules]
        self.sources = [read_source(name, submission.files[name]) for name in names]
        self.syntax_error = next(
            (each.unrepaired for each in self.sources if each.unrepaired), None
        )
        self.ledger = Ledger()
        self.broken: set[str] = set()  # methods that failed their own check, such as "hand.tally"
        self.substitutes: dict[str, bool] = {}  # by method: whether the student's own still runs
        self.story: list[Step] = []  # what the running check has done to its decks and hands
        self._files = submission.files
        self.sandbox = Sandbox({}, submission.program, Cast(names={}, calls={}), self._substitute)
        self.edit(self.sources)

    def edit(self, sources: list[Source]) -> None:
        """Run these versions of the files from now on."""
        self.running, self.binding = sources, Binding(sources, self.house)
        edited = {each.name: each.text.encode() for each in sources if each.text != each.original}
        self.sandbox.load(self._files | edited, self.binding.cast)
        self.labels: dict[str, str] = {}  # of cards, by whatever the sandbox calls them
        self.load_run_error: RunError | None = None
        self._definitions_only = False
        self._stale = False  # a new check has begun since the program was loaded
        for learned in ("classes", "first_deck", "pack", "catalog"):
            vars(self).pop(learned, None)

    @cached_property
    def asks_anything(self) -> bool:
        """Whether the program has a question in it, and so at least the start of a game."""
        texts = (each.original if each.unrepaired else each.text for each in self.sources)
        return any(words_in(text) & {"input", "stdin"} for text in texts)

    @cached_property
    def classes(self) -> list[str]:
        """Which of card, deck and hand are defined."""
        for _ in range(2):
            reply = self._script([], 1, True)
            run_error = RunError.read(reply.get("load_run_error") or reply["run_error"])
            self.load_run_error = self.load_run_error or run_error
            self._definitions_only |= bool(run_error and run_error.kind in (*HANGS, "died"))
            if "classes" in reply:
                return [str(name) for name in reply["classes"]]
        return []

    def attempt(self, steps: list[Step], seed: int = 1, fresh: bool = True) -> Attempt:
        """Carry out steps, on a freshly loaded program unless told otherwise."""
        reply = self._script(steps, seed, fresh)
        replies = [Reply(*each) for each in reply.get("replies", [])]
        if not (run_error := RunError.read(reply["run_error"])):
            return replies, None
        doing = reply.get("doing") or _last_call(steps)  # a sandbox that was killed cannot say
        return replies, Fault(f"{doing}() {run_error}.", run_error=run_error)

    def run(self, steps: list[Step], seed: int = 1, fresh: bool = True) -> list[Reply]:
        """Return what some steps report. A crash is a fault."""
        replies, fault = self.attempt(steps, seed, fresh)
        if fault:
            raise fault
        return replies

    def need_class(self, name: str, first: bool = False) -> None:
        """Stop when a class is missing. The class's `first` check takes the blame for that."""
        if name in self.classes:
            return
        if self.syntax_error:
            raise Blocked(f"Fix this first: {self.syntax_error.text}")
        message = f"There is no class named {self.house.name(name)}."
        if self.load_run_error and self.binding.has(name):
            raise Blocked(
                f"Fix this first: your program {self.load_run_error}.",
                "",
                None,
                self.load_run_error,
            )
        if not any(source.text.strip() for source in self.sources):
            message = f"{self.sources[0].name} is empty."
        missing = NotWritten(
            message, "Keep the class and its name as they are in the starter file."
        )
        raise missing if first else missing.in_passing()

    def need_method(self, class_name: str, method: str) -> None:
        """Stop a check that cannot run without a method that has failed its own."""
        if (role := f"{class_name}.{method}") in self.broken:
            kind = Blocked if self.binding.is_written(role) else NotYet
            raise kind(f"Fix {role}() first: this check depends on it.")

    @contextmanager
    def testing(self, class_name: str, method: str) -> Iterator[None]:
        """Use the student's own method inside this block. If the block fails, stand in for it."""
        self.need_class(class_name)
        role = self.ledger.tested[self.ledger.check] = f"{class_name}.{method}"
        part, substitute = self.binding.parts.get(role), self.substitutes.pop(method, None)
        self._stale, self.story = True, []
        try:
            if part and not part.is_written:
                hint = "Replace its `pass` with your own code. The handout says what it must do."
                raise NotWritten(f"{role}() is not written yet.", hint)
            try:
                yield
            except AssertionError as error:
                raise Fault.asserted(error) from None
            except Fault as fault:
                if part or not fault.run_error or method == "__init__":
                    raise
                if self.syntax_error:
                    raise Blocked(f"Fix this first: {self.syntax_error.text}") from None
                hint = "The starter file and the handout say what it must do."
                raise NotWritten(f"Your {class_name} has no method {method}().", hint) from None
        except Verdict as verdict:
            unsafe = worse_than_a_crash(verdict.run_error)
            substitute = method in HAVE_EFFECTS and not unsafe and substitute is not False
            if isinstance(verdict, Fault):
                self.broken.add(role)
            if part and not verdict.findings:
                verdict.findings.append(
                    Finding(part.source.name, part.node.lineno, verdict.message, PLACE)
                )
            raise
        finally:
            self.story = []
            is_usable = method == "draw" and PLAIN_CARDS in self.substitutes
            if substitute is not None and method != "__init__" and not is_usable:
                self.substitutes[method] = substitute

    def _script(self, steps: list[Step], seed: int, fresh: bool) -> Message:
        request = {"op": "script", "steps": steps, "seed": seed, "fresh": fresh or self._stale}
        self._stale = False
        request |= {"definitions_only": self._definitions_only, "substitutes": self.substitutes}
        return self.sandbox.request(request)

    def _substitute(self, method: str, cards: list[str], owner: str) -> tuple[str, object]:
        labels = [self.labels[card] for card in cards if card in self.labels]
        if method == "tally":
            return "", best_total(labels)
        text = ", ".join(map(full_name, labels[:1] if method == "showFirst" else labels))
        if method == "showHand":
            text = f"{owner or 'Player'}: {text} ({best_total(labels)})"
        return "" if method == "cardInfo" else text + "\n", text


def _last_call(steps: list[Step]) -> str:
    calls = [step[2] for step in steps if step[0] == "call"]
    return str(
        calls[-1]
        if calls
        else {"drain": "draw", "add": "add", "holds": "add"}.get(steps[-1][0], "deck")
    )

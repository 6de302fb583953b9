"""The `student` that a check is given: their cards, decks and hands."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from grader.lab.cards import spoken
from grader.lab.interface import DEFAULT_OWNER
from grader.results import RUNS
from grader.sandbox.run_error import worse_than_a_crash
from grader.sandbox.script import (
    Add,
    Built,
    Call,
    DeckRun,
    Drain,
    Holds,
    MakeCard,
    MakeDeck,
    MakeHand,
    Reply,
    Seed,
    Step,
)
from grader.student.program import Program
from grader.student.remote import MOST_DRAWS, Deck, Hand, Script
from grader.student.runner import Runner
from grader.student.setup import Setup, Substitute
from grader.verdicts import (
    PLACE,
    Blocked,
    Evidence,
    Fault,
    Finding,
    NotWritten,
    NotYet,
    Stub,
    Verdict,
)

# These may store things that the game reads later, so they still run before their substitutes.
HAVE_EFFECTS = ("tally", "add", "draw", "shuffle", "cardInfo")
LACKS_CARDS = "The deck lacks the cards that this check needs."


class Student:
    """One check's own handle on the classes. `setup` ends as the one for the next check."""

    def __init__(self, runner: Runner, method: str = "") -> None:
        """`method` is the one that the check tests, such as "hand.tally"."""
        self._runner = runner
        self._method = method
        self.script = Script(self._run)
        self._must_reload = False

    @property
    def program(self) -> Program:
        """Their code."""
        return self._runner.program

    @property
    def setup(self) -> Setup:
        """What is known of their classes so far."""
        return self._runner.setup

    # One object at a time

    def new_deck(self) -> Deck:
        """Make a deck."""
        return Deck(self.script)

    def hand_of(self, cards: str | Sequence[str], owner: str = DEFAULT_OWNER) -> Hand:
        """Make a hand, and give it some ranks, such as "A 9", or a list of labels."""
        labels = self.setup.catalog.having(*cards.split()) if isinstance(cards, str) else cards
        if labels is None:
            raise Blocked(LACKS_CARDS).until("deck.__init__")
        return Hand(self.script, owner).add(labels)

    def start_afresh(self) -> None:
        """Forget the objects made so far. The next ones are made in a newly loaded program."""
        self.script.steps = []

    # The same steps for many objects, in one request because that is quicker

    def card_infos(self, cards: Sequence[str]) -> Iterator[tuple[str, Reply]]:
        """Yield each card with what its cardInfo() gives."""
        steps: list[Step] = []
        for card in cards:
            steps += [MakeCard("card", card), Call("card", "cardInfo")]
        replies, fault = self._attempt(steps)
        yield from zip(cards, replies, strict=False)
        if fault:
            fault.evidence = Evidence({"Card": list(cards[len(replies) :][:1])})
            raise fault

    def on_hands(
        self, methods: list[str], hands: Sequence[list[str]], owner: str | None = DEFAULT_OWNER
    ) -> Iterator[tuple[list[str], list[Reply]]]:
        """Build each hand, call the methods on it, and yield its cards with their replies."""
        one_at_a_time = self.setup.hands_share_cards
        batches = [[cards] for cards in hands] if one_at_a_time else [hands]
        for batch in batches:
            steps: list[Step] = []
            for cards in batch:
                steps += hand_steps(cards, methods, owner)
            replies, fault = self._attempt(steps, fresh=one_at_a_time)
            for cards in batch:
                mine, replies = replies[: len(methods)], replies[len(methods) :]
                if fault and len(mine) < len(methods):
                    if fault.run_error and fault.run_error.line:  # else it is not known which hand
                        fault.message = f"With {spoken(cards)} in the hand, {fault.message}"
                        fault.evidence = Evidence({"Hand": cards})
                    raise fault
                yield cards, mine

    def deck_run(self, seed: int) -> DeckRun:
        """Make a deck, and draw until it is empty."""
        built, drained = self._run(deck_steps(Built(), seed), seed)
        return DeckRun(**{"built": built.value, **drained.value})

    def shuffled_run(self, seed: int) -> DeckRun:
        """Make a deck, shuffle it, and draw until it is empty. If draw() fails, look inside."""
        shuffle = Call("deck", "shuffle")
        fresh = "deck.__init__" in self.setup.broken  # its decks may share one list
        if "draw" in self.setup.substitutes:
            replies = self._run([MakeDeck("deck"), shuffle, Holds("deck")], seed, fresh)
            return DeckRun(drawn=replies[-1].value)
        return DeckRun(**self._run(deck_steps(shuffle, seed), seed, fresh)[-1].value)

    def hands(self, *spelt: str) -> list[list[str]]:
        """Turn hands such as "A 9 5" into cards, leaving out any that the deck cannot supply."""
        found = [self.setup.catalog.having(*ranks.split()) for ranks in spelt]
        return [cards for cards in found if cards is not None]

    def hands_keep_cards(self) -> bool:
        """Tell whether an added card can be found in the hand, so that a substitute can work."""
        one_card = list(self.setup.catalog.recipes)[:1]
        replies, fault = self._attempt([*hand_steps(one_card, []), Holds("hand")])
        return not fault and bool(replies[-1].value)

    # What a check stands on

    def need_class(self, name: str, first: bool = False) -> None:
        """Stop when a class is missing. The class's `first` check takes the blame for that."""
        program, load_error = self.program, self.setup.load_error
        if name in self.setup.classes:
            return
        if program.syntax_error:
            raise Blocked(program.syntax_error.text).until(RUNS)
        if load_error and program.names.has(name):
            raise Blocked(f"Your program {load_error}.", run_error=load_error).until(RUNS)
        message = f"There is no class named {program.house.name(name)}."
        if not any(source.text.strip() for source in program.sources):
            message = f"{program.main} is empty."
        hint = "Keep the class and its name as they are in the starter file."
        missing = NotWritten(message, hint)
        raise missing if first else missing.in_passing()

    def need_method(self, role: str) -> None:
        """Stop a check that cannot run without a method that has failed its own."""
        if role in self.setup.broken:
            kind = Blocked if self.program.names.is_written(role) else NotYet
            raise kind(f"This check needs a {role}() that works.").until(role)

    def need_written(self, role: str) -> None:
        """Stop a check that cannot run without a method that is still a stub, or is broken."""
        names = self.program.names
        if names.has(role) and not names.is_written(role):
            raise NotYet(f"This check needs {role}(), which is not written yet.").until(role)
        self.need_method(role)

    def need_hands(self) -> None:
        """Stop when no hand of chosen cards can be built."""
        self.need_class("hand")
        if not self.setup.first_deck.plain:
            self.need_class("card")
        if "hand.add" in self.setup.broken and not self.hands_keep_cards():
            self.need_method("hand.add")

    # What a check finds out for the later ones

    @contextmanager
    def testing(self) -> Iterator[None]:
        """Use the student's own method in this block. If that fails, it gets a substitute."""
        class_name, _, method = self._method.partition(".")
        self.need_class(class_name)
        substitute = self.setup.substitutes.get(method)
        self._use(self.setup.with_substitute(method, None))
        self._must_reload = True
        self.start_afresh()
        try:
            with self._naming_what_is_unwritten():
                yield
        except Verdict as verdict:
            substitute = _substitute_after(verdict, method, substitute)
            if isinstance(verdict, Fault):
                self._use(replace(self.setup, broken=self.setup.broken | {self._method}))
            part = self.program.names.parts.get(self._method)
            if part and not verdict.findings:
                place = Finding(part.source.name, part.node.lineno, verdict.message, PLACE)
                verdict.findings.append(place)
            raise
        finally:
            self.start_afresh()
            # A draw() that gives strings fails its check, but its own game can use them.
            is_usable = method == "draw" and self.setup.plain_cards
            if substitute and method != "__init__" and not is_usable:
                self._use(self.setup.with_substitute(method, substitute))

    def note_shared_cards(self, are_shared: bool) -> None:
        """Record whether a card that is added to one hand turns up in another."""
        self._use(replace(self.setup, hands_share_cards=are_shared))

    def keep_hands_apart(self) -> None:
        """Give each hand lists of its own, where `hand.add` has found that they share one."""
        self._use(replace(self.setup, own_lists=self.setup.hands_share_cards))

    def note_a_hang(self, method: str) -> None:
        """Record that a method is not to be waited for again."""
        self._use(self.setup.with_substitute(method, Substitute.INSTEAD))

    @contextmanager
    def _naming_what_is_unwritten(self) -> Iterator[None]:
        """Say that the tested method is a stub or is missing, and not how calling it crashes."""
        class_name, _, method = self._method.partition(".")
        names = self.program.names
        if names.has(self._method) and not names.is_written(self._method):
            raise unwritten_method(self._method)
        try:
            yield
        except AssertionError as error:
            raise Fault.asserted(error) from None
        except Fault as fault:
            if names.has(self._method) or not fault.run_error or method == "__init__":
                raise
            raise missing_method(self.program, class_name, method) from None

    def _use(self, setup: Setup) -> None:
        self._runner = replace(self._runner, setup=setup)

    def _attempt(
        self, steps: list[Step], seed: int = 1, fresh: bool = True
    ) -> tuple[list[Reply], Fault | None]:
        fresh = fresh or self._must_reload
        self._must_reload = False
        return self._runner.attempt(steps, seed, fresh)

    def _run(self, steps: list[Step], seed: int = 1, fresh: bool = True) -> list[Reply]:
        replies, fault = self._attempt(steps, seed, fresh)
        if fault:
            raise fault
        return replies


def unwritten_method(role: str, place: Finding | None = None) -> Stub:
    """Return the verdict on a method that is still a stub."""
    hint = "Replace its `pass` with your own code. The handout says what it must do."
    stub = Stub(f"{role}() is not written yet.", hint)
    if place:
        stub.findings = [replace(place, text=stub.message)]
    return stub


def missing_method(program: Program, class_name: str, method: str) -> Verdict:
    """Return the verdict on a method that is not there. Python may be unable to read it."""
    if program.syntax_error:
        return Blocked(program.syntax_error.text).until(RUNS)
    hint = "The starter file and the handout say what it must do."
    return NotWritten(f"Your {class_name} has no method {method}().", hint)


def _substitute_after(verdict: Verdict, method: str, before: Substitute | None) -> Substitute:
    is_safe = not worse_than_a_crash(verdict.run_error) and before is not Substitute.INSTEAD
    return Substitute.AFTER_OWN if method in HAVE_EFFECTS and is_safe else Substitute.INSTEAD


def deck_steps(between: Step, seed: int) -> list[Step]:
    """Return the steps that make a deck, do one thing, and draw it empty."""
    # `random` is reseeded before the draws, so that only a shuffle can change their order.
    return [MakeDeck("deck"), between, Seed(seed + 1000), Drain("deck", MOST_DRAWS)]


def hand_steps(
    cards: list[str], methods: list[str], owner: str | None = DEFAULT_OWNER
) -> list[Step]:
    """Return the steps that make a hand of some cards, and call some methods on it."""
    steps: list[Step] = [MakeHand("hand", owner), Add("hand", cards)]
    for method in methods:
        if method != "tally":  # words picked at random must be the same for every hand
            steps.append(Seed(1))
        steps.append(Call("hand", method))
    return steps

"""The `student` of a course's own checks. Its objects take any call, with ordinary values."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from grader.lab.cards import RANKS, full_name, spoken
from grader.lab.house import snake_case
from grader.lab.interface import CLASSES, DEFAULT_OWNER, INTERFACE
from grader.sandbox import values
from grader.sandbox.script import Add, Invoke, MakeCard, MakeDeck, MakeHand, Seed
from grader.source.nodes import is_stub
from grader.student.student import LACKS_CARDS, Student, missing_method, unwritten_method
from grader.verdicts import PLACE, Blocked, Evidence, Fault, Finding, Verdict

MOST_TOLD = 4  # calls on one object that a message lists
LONGEST_SHOWN = 80  # characters of a value


class Proxy:
    """Stands for a card, a deck or a hand in the sandbox. Every public name is the student's."""

    def __init__(self, objects: "Objects", name: str, class_name: str) -> None:
        self._objects = objects
        self._name = name
        self._class_name = class_name

    def __getattr__(self, method: str) -> Any:
        if method.startswith("_"):
            raise AttributeError(method)
        return partial(self._objects.call, self, method)

    def __repr__(self) -> str:
        return self._objects.origins[self].shown


@dataclass(frozen=True)
class Origin:
    """How an object came to be."""

    shown: str  # as an argument or a value, such as "the King of Spades"
    sentence: str
    evidence: Evidence | None = None


@dataclass(frozen=True)
class CallMade:
    """One call, and what came of it."""

    on: Proxy
    written: str  # such as "isOver(21)"
    value: object
    printed: str
    place: Finding | None  # where the student defines a method of the course's

    @property
    def sentence(self) -> str:
        """What a student is told of it."""
        if self.value is None and self.printed.strip():
            return f"{self.written} printed {shown(self.printed.strip())}, and gave None."
        return f"{self.written} gave {shown(self.value)}."


class Objects:
    """Makes the student's objects for one check, and keeps a record of the calls on them."""

    def __init__(self, student: Student) -> None:
        self.origins: dict[Proxy, Origin] = {}
        self.calls: list[CallMade] = []
        self._student = student
        self._by_name: dict[str, Proxy] = {}

    @property
    def printed(self) -> str:
        """What the last call printed."""
        return self.calls[-1].printed if self.calls else ""

    def card_of(self, rank: str) -> Any:
        """Make a card of some rank, such as "K" or "7"."""
        self._student.need_class("card")
        self._student.need_written("card.__init__")
        (label,) = self._labels(rank)
        name = full_name(label)
        card = self._new("card", f"the {name}", f"The {name} was made.", {"Card": [label]})
        self._student.script.steps.append(MakeCard(card._name, label))
        return card

    def new_deck(self) -> Any:
        """Make a deck."""
        self._student.need_class("deck")
        self._student.need_written("deck.__init__")
        deck = self._new("deck", "a deck", "A deck was made.", {})
        self._student.script.steps.append(MakeDeck(deck._name))
        return deck

    def hand_of(self, ranks: str, owner: str = DEFAULT_OWNER) -> Any:
        """Make a hand, and give it some ranks, such as "A 9"."""
        self._student.need_hands()
        self._student.keep_hands_apart()
        labels = self._labels(ranks)
        cards = spoken(labels)
        hand = self._new(
            "hand", f"a hand of {cards}", f"A hand was given {cards}.", {"Hand": labels}
        )
        self._student.script.steps += [MakeHand(hand._name, owner), Add(hand._name, labels)]
        return hand

    def call(self, on: Proxy, method: str, /, *arguments: object, **keywords: object) -> Any:
        """Call a method in the sandbox, and return what it returns. A crash is a fault."""
        student, class_name = self._student, on._class_name
        method = student.program.house.course_name(method)
        called = student.program.house.name(method)
        place = self._expect_it_written(class_name, method)
        listed = [shown(each) for each in arguments]
        listed += [f"{keyword}={shown(each)}" for keyword, each in keywords.items()]
        written = f"{called}({', '.join(listed)})"
        packed = values.pack([list(arguments), keywords], _name_of)
        seed = Seed(len(self.calls) + 1)  # so that two shuffles differ, and every run is the same
        try:
            reply = student.script.ask(seed, Invoke(on._name, method, called, packed))
        except Fault as fault:
            fault.message = f"{self.story([on])} {fault.message}"
            raise
        if reply.value is None:
            raise self._missing(class_name, called)
        value = values.unpack(reply.value, partial(self._returned, written))
        self.calls.append(CallMade(on, written, value, reply.printed, place))
        return value

    def story(self, objects: Sequence[Proxy]) -> str:
        """Tell how some objects were made, and what each call on them gave."""
        sentences = []
        for each in objects:
            calls = [call for call in self.calls if call.on is each]
            sentences.append(self.origins[each].sentence)
            if len(calls) > MOST_TOLD:
                sentences.append("Some calls came first.")
            sentences += [call.sentence for call in calls[-MOST_TOLD:]]
        return " ".join(sentences)

    def _labels(self, ranks: str) -> list[str]:
        unknown = [rank for rank in ranks.split() if rank not in RANKS]
        if unknown:  # the check's own mistake, so it must not look like the student's
            raise ValueError(f'"{unknown[0]}" is no rank. Write 2 to 10, J, Q, K or A.')
        labels = self._student.setup.catalog.having(*ranks.split())
        if labels is None:
            raise Blocked(LACKS_CARDS)
        return labels

    def _new(
        self, class_name: str, short: str, sentence: str, hands: dict[str, list[str]]
    ) -> Proxy:
        proxy = Proxy(self, self._student.script.new_name(), class_name)
        self._by_name[proxy._name] = proxy
        self.origins[proxy] = Origin(short, sentence, Evidence(hands) if hands else None)
        return proxy

    def _returned(self, call: str, name: str, class_name: str) -> Proxy:
        """Return the proxy for an object that a call gave back."""
        if class_name not in CLASSES:
            raise ValueError("The sandbox named a class that the lab does not have.")
        if name not in self._by_name:
            self._by_name[name] = proxy = Proxy(self, name, class_name)
            self.origins[proxy] = Origin(f"a {class_name}", f"A {class_name} came from {call}.")
        return self._by_name[name]

    def _expect_it_written(self, class_name: str, method: str) -> Finding | None:
        """Stop unless a method can be called. Return its place, if it is one of the course's."""
        student = self._student
        role = f"{class_name}.{method}"
        if method in INTERFACE[class_name]:
            student.need_method(role)
            return None
        house = student.program.house
        if role not in [each.role for each in house.new_methods]:
            raise ValueError(f"{role} is neither one of the lab's methods, nor declared.")
        if class_name == "deck":  # its own methods may lean on these, and they have no substitute
            student.need_method("deck.draw")
        for file, node in self._methods(class_name):
            if node.name == house.name(method):
                if is_stub(node):
                    raise unwritten_method(role, Finding(file, node.lineno, "", PLACE))
                return Finding(file, node.lineno, "", PLACE)
        return None  # it may be inherited

    def _missing(self, class_name: str, called: str) -> Verdict:
        verdict = missing_method(self._student.program, class_name, called)
        for _, node in self._methods(class_name):
            if _letters(node.name) == _letters(called):
                verdict.hint = f"You wrote `{node.name}`; the lab calls it `{called}`."
        return verdict

    def _methods(self, class_name: str) -> list[tuple[str, ast.FunctionDef]]:
        """Return a class's own methods with their file, last first: that is the one that counts."""
        part = self._student.program.names.parts[class_name]
        nodes = [node for node in part.node.body if isinstance(node, ast.FunctionDef)]
        return [(part.source.name, node) for node in reversed(nodes)]


def shown(value: object) -> str:
    """Return a value as a message shows it."""
    text = repr(value)
    if isinstance(value, set) and value:  # whose order differs from run to run
        text = "{" + ", ".join(sorted(map(repr, value))) + "}"
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"


def _name_of(value: object) -> tuple[str, str] | None:
    return (value._name, value._class_name) if isinstance(value, Proxy) else None


def _letters(name: str) -> str:
    return snake_case(name).replace("_", "")

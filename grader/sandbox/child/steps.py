"""Carries out the steps of a script on a student's classes."""

from itertools import takewhile
from typing import Any

from grader.lab.interface import DEFAULT_OWNER, METHOD_ROLES
from grader.sandbox import script, values
from grader.sandbox.child import world
from grader.sandbox.child.caller import lists_in
from grader.sandbox.child.console import Console
from grader.sandbox.child.stop import sendable
from grader.sandbox.child.watch import Watch

MOST_IN_A_DECK = 500  # items that are looked at


class Steps:
    """The objects of one script, and what its steps have reported. See `sandbox/script.py`."""

    def __init__(self, watch: Watch, console: Console) -> None:
        self.watch = watch
        self.console = console
        self.replies: list[tuple[str, object, str]] = []  # the fields of a `script.Reply`
        self.doing = ""  # the student's class or method that was called last
        self._objects: dict[str, Any] = {}
        self._classes: dict[str, str] = {}  # "card", "deck" or "hand", for each object
        self._owners: dict[str, str] = {}
        self._first_card = 0  # of those that the latest deck or hand made

    def run(self, steps: list[script.Step]) -> None:
        """Carry out the steps in turn."""
        for step in steps:
            match step:
                case script.Add():
                    self._add(step)
                case script.Call():
                    self._call(step)
                case script.Invoke():
                    self._invoke(step)
                case script.Seed():
                    world.reseed(step.seed)
                case script.MakeCard():
                    self._make_card(step)
                case script.MakeDeck():
                    self._make(step.name, "deck")
                case script.MakeHand():
                    self._make_hand(step)
                case script.Holds():
                    cards = self.watch.holdings.found_in(self._objects[step.name])
                    self.replies.append(("list", list(map(self.watch.cards.name_of, cards)), ""))
                case script.Built():
                    self.replies.append(("list", self.watch.cards.keys(self._first_card), ""))
                case script.Drain():
                    self._drain(step)

    def _make_card(self, step: script.MakeCard) -> None:
        self.doing = self._classes[step.name] = "card"
        self._objects[step.name] = self.watch.make(step.label, for_a_hand=False)

    def _make(self, name: str, class_name: str, *arguments: object) -> None:
        self.doing = self._classes[name] = class_name
        self._first_card = len(self.watch.cards.made)
        self._objects[name] = self.watch.roles.new(class_name, *arguments)

    def _make_hand(self, step: script.MakeHand) -> None:
        if step.owner is None:
            self._make(step.name, "hand")
        else:
            self._make(step.name, "hand", step.owner)
            self._owners[step.name] = step.owner

    def _add(self, step: script.Add) -> None:
        self.doing = "add"
        for label in step.labels:
            self.watch.roles.call("hand.add", self._objects[step.name], self.watch.make(label))

    def _call(self, step: script.Call) -> None:
        self.doing = step.method
        self.console.take()
        role = f"{self._classes[step.name]}.{step.method}"
        this = self._objects[step.name]
        if role == "deck.draw":
            value = self.watch.draw_from(this)
        else:
            owner = self._owners.get(step.name, DEFAULT_OWNER)
            value = self.watch.roles.call(role, this, owner=owner)
        kind = type(value).__name__
        key = self.watch.cards.key_of(value)
        is_a_number = type(value) in (int, float) and abs(value) < values.LARGEST_NUMBER
        if key is not None:
            kind, value = "card", key
        elif value is not None and not is_a_number:
            value = sendable(value)
        self.replies.append((kind, value, self.console.take()))

    def _invoke(self, step: script.Invoke) -> None:
        self.doing = step.method
        self.console.take()
        role = f"{self._classes[step.name]}.{step.method}"
        this = self._objects[step.name]
        arguments, keywords = values.unpack(step.arguments, lambda name, _: self._objects[name])
        if role == "deck.draw":
            value = self.watch.draw_from(this)
        elif role in METHOD_ROLES:
            owner = self._owners.get(step.name, DEFAULT_OWNER)
            value = self.watch.roles.call(role, this, *arguments, *keywords.values(), owner=owner)
        elif hasattr(this, step.called):
            value = getattr(this, step.called)(*arguments, **keywords)
        else:
            self.replies.append(("", None, ""))
            return
        packed = values.pack(value, self._name_of)
        self.replies.append((type(value).__name__, packed, self.console.take()))

    def _name_of(self, value: object) -> tuple[str, str] | None:
        """Return the name and class of a card, a deck or a hand. A new one is given a name."""
        for name, known in self._objects.items():
            if known is value:
                return name, self._classes[name]
        for class_name, cls in self.watch.roles.classes.items():
            if isinstance(value, cls):
                name = f"returned{len(self._objects)}"
                self._objects[name], self._classes[name] = value, class_name
                return name, class_name
        return None

    def _drain(self, step: script.Drain) -> None:
        self.doing = "draw"
        cards, deck = self.watch.cards, self._objects[step.name]
        lists = [items[:MOST_IN_A_DECK] for _, items in lists_in(deck)]
        inside = max(lists, key=len, default=[])
        drawn, refilled = self._draw_until_empty(deck, step.most)
        is_plain = bool(drawn) and cards.key_of(drawn[0]) is None
        if is_plain:
            cards.learn(max(drawn, inside, key=len))
        keys = list(takewhile(bool, map(cards.plain_key if is_plain else cards.key_of, drawn)))
        self.console.take()
        run = {"drawn": keys, "refilled": refilled, "plain": is_plain and bool(keys)}
        if run["plain"]:
            run["built"] = list(filter(None, map(cards.plain_key, inside)))
        self.replies.append(("dict", run, ""))

    def _draw_until_empty(self, deck: object, most: int) -> tuple[list[Any], bool]:
        """Return what a deck gives, and whether it went on to refill itself."""
        watch = self.watch
        round_, made = watch.dealing.round, watch.cards.made
        drawn, refilled = [], False
        watch.drawing = True
        try:
            for count in range(most):
                round_.shuffles = 0
                made_before = len(made)
                item = watch.draw_from(deck)
                if item is None:
                    break
                is_renewed = len(made) > made_before + 1 or round_.shuffles > 0
                refilled = is_renewed and count >= most // 3
                if refilled:
                    break
                drawn.append(item)
        except (Exception, SystemExit):
            pass  # what an empty deck does is the student's choice
        watch.drawing = False
        return drawn, refilled

"""The things that the parent can have done to a student's classes."""

from itertools import takewhile
from typing import Any

from grader.sandbox.child import world
from grader.sandbox.child.cast import lists_in
from grader.sandbox.child.console import Console
from grader.sandbox.child.stop import sendable
from grader.sandbox.child.watch import METHODS, Watch

Reply = tuple[str, object, str]  # the kind of value, the value, and what was printed
ROLES = {method: f"{part}.{method}" for part, methods in METHODS.items() for method in methods}


class Steps:
    """A step is a method's name and its arguments. Those that report add to `replies`."""

    def __init__(self, watch: Watch, console: Console) -> None:
        self.watch, self.console = watch, console
        self.named: dict[str, Any] = {}
        self.owners: dict[str, str] = {}
        self.replies: list[Reply] = []
        self.doing = ""  # the student's class or method that was called last
        self.first_card = 0

    def run(self, steps: list[list[Any]]) -> None:
        """Carry out the steps in turn."""
        for verb, *arguments in steps:
            getattr(self, verb)(*arguments)

    def seed(self, seed: int) -> None:
        """Start chance afresh."""
        world.reseed(seed)

    def card(self, name: str, label: str) -> None:
        """Make a card."""
        self.doing = "card"
        self.named[name] = self.watch.make(label, for_a_hand=False)

    def new(self, name: str, class_name: str, *arguments: object) -> None:
        """Make a deck or a hand."""
        self.doing, self.first_card = class_name, len(self.watch.cards.made)
        this = self.named[name] = self.watch.roles.new(class_name, *arguments)
        if class_name == "hand":
            self.owners[name] = str(arguments[0]) if arguments else "Player"
            if "__deck__" in self.watch.roles.calls.get("hand.__init__", ""):  # it deals to itself
                for _, cards in lists_in(this):
                    cards.clear()

    def add(self, name: str, labels: list[str]) -> None:
        """Give cards to a hand."""
        self.doing = "add"
        for label in labels:
            self.watch.roles.call("hand.add", self.named[name], self.watch.make(label))

    def call(self, name: str, method: str) -> None:
        """Report what a method returns and prints."""
        self.doing = method
        self.console.take()
        role, this = ROLES.get(method, f".{method}"), self.named[name]
        if method == "draw":
            value = self.watch.draw_from(this)
        else:
            value = self.watch.roles.call(role, this, owner=self.owners.get(name, "Player"))
        kind, key = type(value).__name__, self.watch.cards.key_of(value)
        if key is not None:
            kind, value = "card", key
        elif value is not None and not (type(value) in (int, float) and abs(value) < 1e15):
            value = sendable(value)
        self.replies.append((kind, value, self.console.take()))

    def holds(self, name: str) -> None:
        """Report the cards that can be found in a deck's or a hand's lists."""
        cards = self.watch.holdings.found_in(self.named[name])
        self.replies.append(("list", [*map(self.watch.cards.name_of, cards)], ""))

    def built(self) -> None:
        """Report the keys of the cards that the last new object built."""
        self.replies.append(("list", self.watch.cards.keys(self.first_card), ""))

    def drain(self, name: str, most: int) -> None:
        """Report the cards that a deck gives, until it gives none or shows signs of refilling."""
        watch, cards, items, refilled = self.watch, self.watch.cards, list[Any](), False
        self.doing, watch.drawing = "draw", True
        inside = max((each[:500] for _, each in lists_in(self.named[name])), key=len, default=[])
        deck, news, made = self.named[name], watch.dealing.events, cards.made
        try:
            for count in range(most):
                news.clear()
                before, item = len(made), watch.draw_from(deck)
                busy = len(made) > before + 1 or ["shuffle"] in news
                if item is None or (refilled := busy and count >= most // 3):
                    break
                items.append(item)
        except (Exception, SystemExit):
            pass  # what an empty deck does is the student's choice
        watch.drawing = False
        if plain := bool(items) and cards.key_of(items[0]) is None:
            cards.learn(max(items, inside, key=len))
        keys = [*takewhile(bool, map(cards.plain_key if plain else cards.key_of, items))]
        self.console.take()
        run = {"drawn": keys, "refilled": refilled, "plain": plain and bool(keys)}
        if run["plain"]:
            run["built"] = [*filter(None, map(cards.plain_key, inside))]
        self.replies.append(("dict", run, ""))

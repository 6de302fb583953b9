"""A student's cards, decks and hands, as the checks use them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from grader.lab.cards import LABELS, RANKS, best_total, rank_of, read_rank, spoken
from grader.referee.table import Table
from grader.sandbox import OWN_LISTS, PLAIN_CARDS
from grader.sandbox.messages import Answerer, Ending, Opening
from grader.sandbox.run_error import worse_than_a_crash
from grader.student.catalog import Catalog, identify, spellings
from grader.student.program import Program, Reply, Step
from grader.student.remote import MOST_DRAWS, Deck, DeckRun, Hand
from grader.student.roles import METHODS
from grader.verdicts import Blocked, Evidence, Fault, Verdict

EXACTLY_21 = re.compile(r"[=!]= ?(21|[A-Z_]{4,})\b|\b21 ?==|len\(.*\) ?[=<>!]+ ?[23]\b")
FEWEST_CARDS = 30  # in a deck that a game can be played with


class Classes(Program):
    """A program's card, deck and hand."""

    hands_share_cards = False  # then each hand needs the program loaded afresh

    def new_deck(self) -> Deck:
        """Make a deck."""
        return Deck(self)

    def hand_of(self, cards: str | Sequence[str], owner: str = "Player") -> Hand:
        """Make a hand, and give it some ranks, such as "A 9", or a list of labels."""
        found = self.catalog.having(*cards.split()) if isinstance(cards, str) else cards
        if found is None:
            raise Blocked("Fix the deck first: it lacks the cards that this check needs.")
        return Hand(self, owner).add(found)

    @property
    def hands_keep_cards(self) -> bool:
        """Whether a card that is added can be found in the hand, so that a substitute can work."""
        with suppress(Verdict):
            steps = _hand_steps([*self.catalog.recipes][:1], [], "Player")
            return bool(self.run([*steps, ["holds", "h"]])[-1].value)
        return False

    def first_crash(self) -> tuple[int, Fault | None]:
        """Return how many of the file and its constructors run, and what stops the next."""
        unreached = (self.binding.parts.keys() & METHODS.keys()) - {*self.classes}
        if (run_error := self.load_run_error) and (unreached or run_error.kind == "package"):
            return 0, Fault(f"Your program {run_error}.", run_error=run_error)
        made: list[tuple[str, list[Step]]] = [
            ("deck", [["new", "d", "deck"]]),
            ("card", [["card", "c", label] for label in [*self.catalog.recipes][:1]]),
            ("hand", [["new", "h", "hand", "Player"]]),
        ]
        for stage, (part, steps) in enumerate(made, 1):
            if part in self.classes and (fault := self.attempt(steps)[1]):
                return stage, fault
        return len(made) + 1, None

    def card_infos(self, cards: Sequence[str]) -> Iterator[tuple[str, Reply]]:
        """Yield each card with what its cardInfo() gives."""
        steps = [s for card in cards for s in (["card", "c", card], ["call", "c", "cardInfo"])]
        replies, fault = self.attempt(steps)
        yield from zip(cards, replies, strict=False)
        if fault:
            fault.evidence = Evidence({"Card": [*cards[len(replies) :][:1]]})
            raise fault

    def hands(self, *spelt: str) -> list[list[str]]:
        """Turn hands such as "A 9 5" into cards, leaving out any that the deck cannot supply."""
        found = (self.catalog.having(*ranks.split()) for ranks in spelt)
        return [cards for cards in found if cards is not None]

    def on_hands(
        self, methods: list[str], hands: Sequence[list[str]], owner: str | None = "Player"
    ) -> Iterator[tuple[list[str], list[Reply]]]:
        """Build each hand, call the methods on it, and yield its cards with their replies."""
        for batch in [[cards] for cards in hands] if self.hands_share_cards else [hands]:
            steps = [step for cards in batch for step in _hand_steps(cards, methods, owner)]
            replies, fault = self.attempt(steps, fresh=self.hands_share_cards)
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
        built, drained = self.run(_deck_steps(["built"], seed), seed)
        return DeckRun(**{"built": built.value, **drained.value})

    def shuffled_run(self, seed: int) -> DeckRun:
        """Make a deck, shuffle it, and draw until it is empty. If draw() fails, look inside."""
        steps, fresh = _deck_steps(["call", "d", "shuffle"], seed), "deck.__init__" in self.broken
        if "draw" in self.substitutes:
            return DeckRun(drawn=self.run([*steps[:2], ["holds", "d"]], seed, fresh)[-1].value)
        return DeckRun(**self.run(steps, seed, fresh)[-1].value)

    @cached_property
    def first_deck(self) -> DeckRun:
        """As much of a deck's run as works. A shuffle() that spoils deck() is left out."""
        if "deck" not in self.classes:
            return DeckRun()
        run = self._partial_run()
        if len(set(run.drawn)) < len(LABELS):
            self.substitutes["shuffle"] = False
            if len(set((unshuffled := self._partial_run()).drawn)) > len(set(run.drawn)):
                return unshuffled
            del self.substitutes["shuffle"]
        return run

    def _partial_run(self) -> DeckRun:
        replies, _ = self.attempt(_deck_steps(["built"], 1))
        replies = replies or self.attempt([["new", "d", "deck"], ["built"]])[0]
        return (
            DeckRun(**{"built": replies[0].value, **(replies[1].value if replies[1:] else {})})
            if replies
            else DeckRun()
        )

    @cached_property
    def pack(self) -> Catalog:
        """Which of the deck's cards is which."""
        run = self.first_deck
        keys = list(dict.fromkeys(run.built or run.drawn))
        return identify(keys, self._witness) if keys else Catalog()

    @cached_property
    def catalog(self) -> Catalog:
        """The cards that the checks use: the deck's, or else some of the grader's own spelling."""
        catalog, plain = self.pack, self.first_deck.plain
        self.labels.update({label: label for label in LABELS})
        self.labels.update({k: label for label, k in catalog.recipes.items() if isinstance(k, str)})
        self.substitutes.pop(PLAIN_CARDS, None)
        if (plain or len(catalog.recipes) < 4) and "card" in self.classes:
            catalog = self._best_spelling([] if plain else [*dict.fromkeys(self.first_deck.built)])
        if plain:
            self.substitutes[PLAIN_CARDS] = False
            if "card" in self.classes and not catalog.doubtful and not self._tallies_right():
                del self.substitutes[PLAIN_CARDS]  # its hands are written for card objects
            catalog.doubtful = False
        self.sandbox.recipes = dict(catalog.recipes)
        return catalog

    def _tallies_right(self) -> bool:
        replies, _ = self.attempt(_hand_steps(["7H", "9S"], ["tally"], "Player"))
        return [reply.value for reply in replies] == [16]

    def _witness(self, keys: list[str]) -> list[list[set[str]]]:
        signs: dict[str, list[set[str]]] = {key: [set(), set()] for key in keys}
        with suppress(Verdict):
            for key, info in self.card_infos(keys):
                signs[key][0] = {rank for rank in [read_rank(info.text)] if rank}
        with suppress(Verdict):
            for (key,), (tally,) in self.on_hands(["tally"], [[key] for key in keys]):
                signs[key][1] = {rank for rank in RANKS if tally.value == best_total([rank])}
        return list(signs.values())

    def _best_spelling(self, keys: list[str]) -> Catalog:
        steps: list[Step] = [["card", "c", "KS"], ["call", "c", "cardInfo"], ["new", "h", "hand"]]
        for label in ("AS", "7H", "KD"):
            steps += [["add", "h", [label]], ["call", "h", "tally"]]
        # The few cards that the deck did give show which spellings to try first.
        options = sorted(spellings(), key=lambda catalog: not catalog.spells(keys))
        best, most = options[0], -1
        for catalog in options:
            self.sandbox.recipes = dict(catalog.recipes)
            replies, fault = self.attempt(steps)
            tallies = [reply.value for reply in replies[1:]]
            right = len(replies) + sum(a == b for a, b in zip(tallies, (11, 18, 18), strict=False))
            if right > most:
                best, most = catalog, right
            best.doubtful = most < 7
            no_tally = tallies == [None] * 3 or ("hand" not in self.classes and replies)
            hung = fault and worse_than_a_crash(fault.run_error)
            if no_tally or hung or not best.doubtful:
                break
        return best

    def lay_table(self, luck: int = 0) -> Table:
        """Return a table for the game, with the substitutes that are now in force."""
        catalog = self.catalog
        substitutes, recipes = {**self.substitutes}, catalog.recipes
        # A card that the deck lacks is played by another, which then only substitutes look at.
        lacking = [card for card in LABELS if recipes and card not in recipes]
        doubles = {card: (catalog.having(rank_of(card)) or [*recipes])[0] for card in lacking}
        self.sandbox.recipes = {card: recipes[double] for card, double in doubles.items()} | recipes
        if any(rank_of(card) != rank_of(double) for card, double in doubles.items()):
            substitutes = {"tally": False, **substitutes, "cardInfo": False}
        if self.hands_share_cards:
            substitutes[OWN_LISTS] = False
        if (self.hands_share_cards or "add" in substitutes) and not self.hands_keep_cards:
            substitutes = dict.fromkeys(METHODS["hand"].keys() - {"add"}, False) | substitutes
        if "deck.__init__" in self.broken and len(self.first_deck.drawn) < FEWEST_CARDS:
            substitutes.setdefault("draw", True)
        if not recipes:
            substitutes.pop("draw", None)

        def play(opening: Opening, answerer: Answerer) -> Ending | None:
            return self.sandbox.play(
                opening._replace(seed=opening.seed + luck), substitutes, answerer
            )

        watchable = bool(recipes) and {"deck", "hand"} <= {*self.classes}
        table = Table(
            play, self.labels, self.ledger, self.house, watchable, "draw" not in substitutes
        )
        table.knows_21 = any(EXACTLY_21.search(source.text) for source in self.running)
        return table


def _deck_steps(between: Step, seed: int) -> list[Step]:
    # Chance starts afresh before the draws, so that only a shuffle can change their order.
    return [["new", "d", "deck"], between, ["seed", seed + 1000], ["drain", "d", MOST_DRAWS]]


def _hand_steps(cards: list[str], methods: list[str], owner: str | None) -> list[Step]:
    steps: list[Step] = [
        ["new", "h", "hand", *([] if owner is None else [owner])],
        ["add", "h", cards],
    ]
    for method in methods:
        if method != "tally":  # words picked at random must be the same for every hand
            steps.append(["seed", 1])
        steps.append(["call", "h", method])
    return steps

"""Works out which of a student's cards is which, however they store suits and ranks."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from grader.lab.cards import (
    LABELS,
    NAMES,
    NUMBER_WORDS,
    NUMBERS,
    RANKS,
    SUITS,
    SYMBOLS,
    read_rank,
    read_suits,
)

ACE_FIRST = ["A", *RANKS[:-1]]
_IN_TURN = [[*SUITS, *SUITS][first:][:4] for first in range(4)]
# Given a card's key, returns the ranks that its cardInfo() and its tally() each point to.
Witness = Callable[[list[str]], list[list[set[str]]]]


@dataclass
class Catalog:
    """The student's cards by label: each a key from their deck, or arguments for `card(...)`."""

    recipes: dict[str, str | list[object]] = field(default_factory=dict)
    guessed: bool = False  # their deck gave no cards, so the spelling is the grader's own
    doubtful: bool = False  # and their tally() does not bear that spelling out
    by_name: bool = False  # the ranks are stored in words that leave no doubt

    def spells(self, keys: list[str]) -> bool:
        """Tell whether some keys are all among these cards."""
        return not keys or {*keys} <= {"\t".join(map(str, each)) for each in self.recipes.values()}

    def having(self, *ranks: str) -> list[str] | None:
        """Return one card of each rank, all different if possible, or None if one is missing."""
        cards: list[str] = []
        for place, rank in enumerate(ranks):
            found = [rank + suit for suit in _IN_TURN[place % 4] if rank + suit in self.recipes]
            if not found:
                return None
            cards.append(min(found, key=cards.count))
        return cards


def identify(keys: list[str], witness: Witness) -> Catalog:
    """Label a deck's cards. A key is the arguments that built a card, between tabs."""
    rows = [key.split("\t") for key in keys]
    columns = [[row[index] for row in rows] for index in range(min(map(len, rows)))]
    columns.sort(key=lambda column: -len({read_rank(word) for word in column} - {None}))
    rank_words = columns[0] if len(set(columns[0])) > 4 else max(columns, key=lambda c: len(set(c)))
    example = dict(zip(rank_words, keys, strict=True))
    ranks = _by_name(list(example))
    catalog = Catalog(by_name=bool(ranks))
    ranks = ranks or _by_behaviour(example, witness)
    suit_words = [
        "\t".join(word for word in row if word is not rank)
        for row, rank in zip(rows, rank_words, strict=True)
    ]
    taken: dict[str, list[str]] = defaultdict(list)
    for key, rank_word, suit_word in zip(keys, rank_words, suit_words, strict=True):
        if rank := ranks.get(rank_word):
            named = read_suits(suit_word) or {suit_word[:1].upper()}
            free = [suit for suit in SUITS if suit not in taken[rank]]
            for suit in sorted(free, key=lambda suit: suit not in named)[:1]:
                taken[rank].append(suit)
                catalog.recipes[rank + suit] = key
    return catalog


def _by_name(words: list[str]) -> dict[str, str]:
    ranks = {word: rank for word in words if (rank := read_rank(word))}
    if len(set(ranks.values()) & set(NAMES)) < 2 or len(set(ranks.values())) < len(ranks):
        return {}
    # The odd ones out, such as "1" for an ace or "B" for a Jack, take the ranks left over.
    odd = [word for word in words if word and word not in ranks]
    left = [rank for rank in RANKS if rank not in ranks.values()]
    if len(odd) == len(left) and (set(left) <= set(NAMES) or len(odd) == 1):
        ranks.update(zip(odd, left, strict=True))
    return ranks


def _by_behaviour(example: dict[str, str], witness: Witness) -> dict[str, str]:
    """Choose the numbering that agrees best with what the student's own methods say."""
    signs = dict(zip(example, witness(list(example.values())), strict=True))
    named = {word: min(signs[word][0], default="") for word in example}
    numberings = [named] if len(set(named.values())) == len(named) else []
    for order in (ACE_FIRST, RANKS):
        if all(word.isdigit() for word in example):
            numberings += [{str(n): rank for n, rank in enumerate(order, low)} for low in (1, 2, 0)]
        else:
            numberings += [dict(zip(example, o, strict=False)) for o in (order, order[::-1])]

    def agreement(numbering: dict[str, str]) -> float:
        pairs = [(word, rank) for word, rank in numbering.items() if word in signs]
        agreed = sum(rank in sign for word, rank in pairs for sign in signs[word])
        return (
            agreed
            + sum(word == rank for word, rank in pairs) / 20
            + len({r for _, r in pairs if r})
        )

    return max(numberings, key=agreement)


def spellings() -> Iterator[Catalog]:
    """Yield the usual ways to spell a card, for a student whose deck gives none."""
    names, numbers = list(NAMES.values()), list(range(2, 11))
    words = [word.title() for word in NUMBER_WORDS]
    rank_styles: list[list[object]] = [
        [*low, *high]
        for high in (names, list(NAMES), [name.lower() for name in names])
        for low in (NUMBERS, numbers, words)
    ]
    rank_styles += [[*numbers, 11, 12, 13, ace] for ace in (1, 14)]
    rank_styles += [[*range(1, 13), 0], [*range(13)]]
    suit_styles: list[list[object]] = [
        [*SUITS.values()],
        [*SYMBOLS.values()],
        [*SUITS],
        [*map(str.lower, SUITS.values())],
        [0, 1, 2, 3],
        [1, 2, 3, 4],
    ]
    for suits in suit_styles:
        for ranks in rank_styles:
            arguments: list[str | list[object]] = [[suit, rank] for suit in suits for rank in ranks]
            yield Catalog(dict(zip(LABELS, arguments, strict=True)), guessed=True, by_name=True)

"""Works out which of a student's cards is which, however they store suits and ranks."""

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
# Given a card's key, returns the ranks that its cardInfo() and its tally() each point to.
Witness = Callable[[list[str]], list[list[set[str]]]]


@dataclass(frozen=True)
class Catalog:
    """The student's cards by label: each a key from their deck, or arguments for `card(...)`."""

    recipes: dict[str, str | list[object]] = field(default_factory=dict)
    # Their deck gave no cards, and their tally() does not bear out the grader's own spelling.
    doubtful: bool = False
    by_name: bool = False  # the ranks are stored in words that leave no doubt

    def spells(self, keys: list[str]) -> bool:
        """Tell whether some keys are all among these cards."""
        own_keys = {"\t".join(map(str, arguments)) for arguments in self.recipes.values()}
        return set(keys) <= own_keys

    def having(self, *ranks: str) -> list[str] | None:
        """Return one card of each rank, all different if possible, or None if one is missing."""
        cards: list[str] = []
        suits = list(SUITS)
        for rank in ranks:
            found = [rank + suit for suit in suits if rank + suit in self.recipes]
            if not found:
                return None
            cards.append(min(found, key=cards.count))
            suits.append(suits.pop(0))  # so that a hand has a mix of suits
        return cards


def identify(keys: list[str], witness: Witness) -> Catalog:
    """Label a deck's cards. A key is the arguments that built a card, between tabs."""
    rows = [key.split("\t") for key in keys]
    place = _place_of_the_rank(rows)
    example = {row[place]: key for row, key in zip(rows, keys, strict=True)}  # a card for each word
    named = _by_name(list(example))
    ranks = named or _by_behaviour(example, witness)
    recipes: dict[str, str | list[object]] = {}
    for key, row in zip(keys, rows, strict=True):
        rank = ranks.get(row[place])
        if not rank:
            continue
        suit_words = "\t".join(word for word in row if word is not row[place])
        likely = read_suits(suit_words) or {suit_words[:1].upper()}
        free = [suit for suit in SUITS if rank + suit not in recipes]
        if free:
            suit = next((suit for suit in free if suit in likely), free[0])
            recipes[rank + suit] = key
    return Catalog(recipes, by_name=bool(named))


def _place_of_the_rank(rows: list[list[str]]) -> int:
    """Return which argument is the rank: it names most ranks, or else varies most."""
    places = range(min(map(len, rows)))
    words = [{row[place] for row in rows} for place in places]
    ranks_named = [len({read_rank(word) for word in each} - {None}) for each in words]
    likeliest = sorted(places, key=lambda place: -ranks_named[place])
    if len(words[likeliest[0]]) > len(SUITS):
        return likeliest[0]
    return max(likeliest, key=lambda place: len(words[place]))


def _by_name(words: list[str]) -> dict[str, str]:
    """Return the rank of each word, if the words themselves leave no doubt."""
    ranks = {}
    for word in words:
        rank = read_rank(word)
        if rank:
            ranks[word] = rank
    found = set(ranks.values())
    if len(found & set(NAMES)) < 2 or len(found) < len(ranks):
        return {}
    # The odd ones out, such as "1" for an ace or "B" for a Jack, take the ranks left over.
    odd = [word for word in words if word and word not in ranks]
    left = [rank for rank in RANKS if rank not in found]
    if len(odd) == len(left) and (set(left) <= set(NAMES) or len(odd) == 1):
        ranks.update(zip(odd, left, strict=True))
    return ranks


def _by_behaviour(example: dict[str, str], witness: Witness) -> dict[str, str]:
    """Choose the numbering that agrees best with what the student's own methods say.

    for rank in range(1, 14): pile.append(card(suit, rank))    # is the ace 1 or 13?
    """
    signs = dict(zip(example, witness(list(example.values())), strict=True))
    numberings = []
    as_shown = {word: min(signs[word][0], default="") for word in example}
    is_one_word_a_card = len(example) > 2 * len(RANKS)  # card(number), for number in range(52)
    if is_one_word_a_card or len(set(as_shown.values())) == len(as_shown):
        numberings.append(as_shown)
    for order in (ACE_FIRST, RANKS):
        if all(word.isdigit() for word in example):
            for lowest in (1, 2, 0):
                numberings.append({str(n): rank for n, rank in enumerate(order, lowest)})
        else:
            numberings.append(dict(zip(example, order, strict=False)))
            numberings.append(dict(zip(example, reversed(order), strict=False)))

    if not all(word.isdigit() for word in example):
        numberings.append(_as_counted(signs))

    def agreement(numbering: dict[str, str]) -> float:
        pairs = [(word, rank) for word, rank in numbering.items() if word in signs]
        agreed = sum(rank in sign for word, rank in pairs for sign in signs[word])
        covered = len({rank for _, rank in pairs if rank})
        literal = sum(word == rank for word, rank in pairs)  # this only breaks a tie
        return agreed + literal / 20 + covered

    return max(numberings, key=agreement)


def _as_counted(signs: dict[str, list[set[str]]]) -> dict[str, str]:
    """Give each word a rank that tally() counts it as, if no two then share one.

    {"As": 11, "Valet": 10, "Dame": 10, "Roi": 10}    # in any order
    """
    ranks: dict[str, str] = {}
    digits = [word for word in signs if word.isdigit()]
    names = [word for word in reversed(signs) if not word.isdigit()]  # from the King down
    for word in digits + names:
        free = [rank for rank in RANKS if rank in signs[word][-1] and rank not in ranks.values()]
        if not free:
            return {}
        ranks[word] = free[0] if word.isdigit() else free[-1]
    return ranks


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
            yield Catalog(dict(zip(LABELS, arguments, strict=True)), by_name=True)

"""Generates the deals on which the rules are checked: the same ones on every run.

`tests/test_deals.py` has the list of situations that must each arise in them.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import product

from grader.lab.cards import best_total
from grader.lab.house import House
from grader.sandbox.game import Deal

ROUNDS = 300
# A game may refill its deck when fewer than ten cards are left, so no round takes more.
MOST_CARDS = 10
NATURAL = 0  # as a total to reach: 21 on two cards
TENS = ["10", "J", "Q", "K"]
PLAYER_TOTALS = [13, 16, 17, 18, 19, 20, 21, NATURAL, 22, 24]
DEALER_BUSTS = [22, 23]
# Each run begins with one of these, since some bugs show only in a game's first round.
FIRST_ROUNDS = [
    Deal("10 9", "10 8"),
    Deal("10 8", "10 9"),
    Deal("10 9", "10 9"),
    Deal("10 5 7", "10 9"),
    Deal("10 8", "10 4 8"),
    Deal("A 10", "10 9"),
    Deal("10 9", "A 10"),
    Deal("10 5 6", "10 9"),
]
# With those, these are the fewest that show how a game tells its results apart.
CONTRASTS = [Deal("7 4 8", "10 9"), Deal("10 10", "10 2 7"), Deal("7 4 7", "10 2 7")]
LONGEST_RUN = 90  # rounds: enough to use up six decks


@cache
def generated_runs(house: House) -> list[tuple[Deal, ...]]:
    """Return the deals, shared out among runs of the game. The last run is a long one."""
    chance = random.Random(21)
    deals = [*_every_pair_of_totals(house, chance), *_special_deals(house)]
    while len(deals) < ROUNDS - len(FIRST_ROUNDS):
        deals.append(_at_random(house, chance))
    chance.shuffle(deals)
    long_run, others = deals[: LONGEST_RUN - 1], deals[LONGEST_RUN - 1 :]
    count = len(FIRST_ROUNDS) - 1
    runs = [(first, *others[index::count]) for index, first in enumerate(FIRST_ROUNDS[1:])]
    runs[0] += (FIRST_ROUNDS[1],) * 2  # a game may take the same totals again for no news
    return [*runs, (FIRST_ROUNDS[0], *_with_two_ties_in_a_row(long_run))]


def _with_two_ties_in_a_row(deals: list[Deal]) -> list[Deal]:
    """Ties are too few for a shuffle to bring two together, as it does the other results."""
    ties = [at for at, deal in enumerate(deals) if _totals(deal)[0] == _totals(deal)[1] < 21]
    moved = list(deals)
    if len(ties) > 1:
        moved.insert(ties[-1] - 1, moved.pop(ties[-2]))
    return moved


@cache
def generated_first_rounds(house: House) -> list[Deal]:
    """Return fewer deals, for a game that must be started afresh for each."""
    chance = random.Random(21)
    pairs = list(_every_pair_of_totals(house, chance))
    with_21 = [deal for deal in pairs if _totals(deal) == (21, 21)]
    return list(
        dict.fromkeys([*FIRST_ROUNDS, *CONTRASTS, *_special_deals(house), *with_21, *pairs[::3]])
    )


def _totals(deal: Deal) -> tuple[int, int]:
    return best_total(deal.player.split()), best_total(deal.dealer.split())


def _every_pair_of_totals(house: House, chance: random.Random) -> Iterator[Deal]:
    """Yield each pair of final totals twice: with no ace, and with aces wherever they fall."""
    limit = house.dealer_stands_on
    dealer_totals = [*range(limit, 22), NATURAL, *DEALER_BUSTS]
    for ours, theirs, aces in product(PLAYER_TOTALS, dealer_totals, (False, True)):
        player = _hand(ours, aces and chance.random() < 0.7, chance)
        dealer = _hand(theirs, aces and chance.random() < 0.7, chance, house)
        yield Deal(" ".join(player), " ".join(dealer))


def _special_deals(house: House) -> Iterator[Deal]:
    """Yield the deals that a pair of final totals does not bring about."""
    limit = house.dealer_stands_on
    for total in range(12, limit):  # a dealer who is level with the player, or ahead, must go on
        yield Deal(f"10 {total - 10}", f"10 {total - 10} {20 - total}")
    yield Deal("10 3", "10 4 5")
    yield Deal("4 5", "10 9")
    yield Deal("4 5", "10 4 10")
    for soft in range(limit - 1, 21):  # what the dealer does on each soft total
        yield Deal("10 10", f"A {soft - 11}")
    yield Deal("10 10", f"A 2 {limit - 13}")
    yield Deal("10 10", f"10 {limit - 10}")
    yield Deal("10 10", f"10 {limit - 14} A 3" if limit > 15 else "10 2 A 2")
    yield Deal("10 8", "2 3 4 5 10")
    yield Deal("10 10", f"2 2 3 3 4 {limit - 13}")
    for total in (23, 25, 26, 27, 30):  # a bust loses by however much, and to a bust dealer too
        yield Deal(f"10 {max(total - 20, 4)} {total - 10 - max(total - 20, 4)}", "9 7 8")
    yield Deal("10 6 6", "10 4 8")
    yield Deal("10 6 10", "10 9")
    yield Deal("10 9", f"10 {limit - 11} 10")
    for hand in ("A A", "A A 8", "A 9", "9 A", "A 3 6", "9 4 A 6", "A 6 10 3", "A A 10 8"):
        yield Deal(hand, "10 9")
        yield Deal("10 9", hand)
    yield Deal("A A A 7", "10 9")
    yield Deal("A A", "10 4 8")
    yield Deal("A 5 5 A", "10 4 8")  # two aces drop at once, in a game that asks again on 21
    yield Deal("2 3 2 4 2 3 2", "10 10")
    yield Deal("2 3 4 5 9", "10 10")
    yield Deal("2 3 4 5", "10 10")
    for face in ("J", "Q", "K"):
        yield Deal(f"{face} 9", "10 9")
        yield Deal("10 9", f"{face} 9")
    for player, dealer in product(("10 5 6", "5 4 2 10"), repeat=2):  # 21 each, on more cards
        yield Deal(player, dealer)
    yield Deal("K A", "10 4 8")
    yield Deal("10 5 6", "10 4 8")


def _at_random(house: House, chance: random.Random) -> Deal:
    """Return a deal from a shoe that is rich in aces, small cards or tens."""
    values = chance.choice([[1, 1, 1], [2, 3, 4] * 2, [10] * 6]) + list(range(1, 11))
    while True:
        stop = chance.randint(12, 20)
        player = [_rank(chance.choice(values), chance) for _ in range(2)]
        while best_total(player) < stop:
            player.append(_rank(chance.choice(values), chance))
        dealer = [_rank(chance.choice(values), chance) for _ in range(2)]
        while house.dealer_draws(dealer):
            dealer.append(_rank(chance.choice(values), chance))
        if len(player) + len(dealer) <= MOST_CARDS:
            return Deal(" ".join(player), " ".join(dealer))


def _hand(total: int, ace: bool, chance: random.Random, house: House | None = None) -> list[str]:
    """Return a hand that ends on a total. With house rules, it is one that their dealer makes."""
    if total == NATURAL:
        return chance.sample(["A", chance.choice(TENS)], 2)
    while True:
        values = [chance.randint(2, 10) for _ in range(chance.choice([1, 1, 2, 2, 3]))]
        if ace:
            values[0] = chance.choice([1, 11])
        values.append(total - sum(values))
        if not 2 <= values[-1] <= 10:
            continue
        chance.shuffle(values)
        cards = [_rank(value, chance) for value in values]
        if best_total(cards) == total and _is_played_so(cards, house):
            return cards


def _is_played_so(cards: list[str], house: House | None) -> bool:
    if len(cards) == 2 and best_total(cards) == 21:
        return False
    earlier = [cards[:count] for count in range(2, len(cards))]
    if house:
        return all(map(house.dealer_draws, earlier)) and not house.dealer_draws(cards)
    return all(best_total(each) < 21 for each in earlier)


def _rank(value: int, chance: random.Random) -> str:
    if value == 10:
        return chance.choice(["10", "10", *TENS])
    return "A" if value in (1, 11) else str(value)

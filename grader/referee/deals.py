"""The deals on which the rules are checked. Those that are not functions suit any house rules."""

from grader.lab.house import House

Ranks = tuple[str, str]  # the player's and the dealer's

MOVES = [(player, "10 K") for player in ("7 4 8", "A 6 10 3", "2 3 2 4 2 3 2")]
PLAYER_BUST = [("10 5 7", "10 8"), ("10 6 7", "10 4 K"), ("10 6 7", "10 4 9")]
DEALER_BUST = [("10 8", "10 6 6"), ("10 9", "8 4 10")]
HIGHER_TOTAL = [
    ("10 9", "10 8"),
    ("4 5", "10 8"),
    ("7 4 9", "10 9"),
    ("10 8", "10 2 7"),
    ("7 4 7", "10 9"),
    ("10 3", "10 4 5"),
    ("2 3 4 5", "A 2 4"),
]
TWENTY_ONE = [
    ("A K", "10 9"),
    ("A K", "A Q"),
    ("10 9", "A K"),
    ("10 5 6", "10 9"),
    ("10 K", "9 5 7"),
    ("A K", "9 5 7"),
    ("10 5 6", "9 5 7"),
    ("10 5 6", "A K"),
]
# Every way for a round to end, each followed by a round that it could spoil.
VARIED = [
    ("10 9", "10 8"),
    ("10 5 7", "10 8"),
    ("10 8", "10 6 6"),
    ("10 7", "10 7"),
    ("A K", "10 9"),
    ("4 5", "10 8"),
    ("A K", "A Q"),
    ("10 5 6", "10 9"),
    ("10 9", "A K"),
    ("10 K", "10 7"),
]


def dealer_must_draw(house: House) -> list[Ranks]:
    """Return deals in which the dealer is just short of standing, or far from it."""
    short = house.dealer_stands_on - 1
    return [
        ("10 8", f"10 {short - 10} 6"),
        ("10 3", "10 4 5"),  # already ahead
        ("10 8", "2 3 4 5 10"),
        ("7 4 8", f"A {short - 11} 10 3"),  # soft, and then hard
        *[("10 9", "A 6 2"), ("7 4 8", "2 4 A 10")] * house.dealer_draws(["A", "6"]),
    ]


def dealer_must_stand(house: House) -> list[Ranks]:
    """Return deals in which the dealer has just enough, and some reason to want more."""
    limit = house.dealer_stands_on
    soft = limit + house.dealer_draws(["A", str(limit - 11)])
    return [
        ("10 K", f"10 {limit - 10}"),
        ("10 9", "10 8"),  # behind
        ("7 4 8", "10 9"),  # level
        ("10 K", f"A {soft - 11}"),
        ("2 3 4 5", f"A 2 {soft - 13}"),
        ("10 K", "10 4 6"),
        *[("10 K", "10 3 A 3")] * (soft > limit),  # a 17 whose ace counts 1
    ]


def ties(house: House) -> list[Ranks]:
    """Return deals that end level. Where the dealer takes a tie, that goes for 21 too."""
    plain = [("10 7", "10 7"), ("7 4 8", "10 9"), ("10 K", "10 4 6")]
    return plain + [("A K", "A Q"), ("10 5 6", "9 5 7"), ("10 5 6", "A K")] * (not house.has_pushes)


def of_the_rules(house: House) -> list[Ranks]:
    """Return the deals of every check of the moves, the dealer and the result."""
    dealer = [*dealer_must_draw(house), *dealer_must_stand(house)]
    return [*MOVES, *dealer, *PLAYER_BUST, *DEALER_BUST, *HIGHER_TOTAL, *ties(house), *TWENTY_ONE]

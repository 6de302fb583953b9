"""The deals whose cards depend on the house rules. All others suit any rules."""

from grader.house import House

Ranks = tuple[str, str]  # the player's and the dealer's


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

"""The classes and methods that the lab asks for, under the course's own names.

A *role* is one of these names in full, such as "hand" or "hand.add".
"""

# Each class's methods, and each method's parameters after `self`.
INTERFACE: dict[str, dict[str, tuple[str, ...]]] = {
    "card": {"__init__": ("suit", "rank"), "cardInfo": ()},
    "deck": {"__init__": (), "shuffle": (), "draw": ()},
    "hand": {
        "__init__": ("owner",),
        "add": ("card",),
        "showFirst": (),
        "cardList": (),
        "showHand": (),
        "tally": (),
    },
}
CLASSES = tuple(INTERFACE)
METHOD_ROLES = tuple(f"{name}.{method}" for name in CLASSES for method in INTERFACE[name])
DEFAULT_OWNER = "Player"

"""The classes and methods that the lab asks for, under the course's own names.

A *role* is one of these names in full, such as "hand" or "hand.add".
"""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class NewMethod:
    """One more method that a course asks for, as its `course_checks.py` declares it."""

    class_name: str
    name: str
    parameters: str  # as they stand between its brackets
    job: str

    @property
    def role(self) -> str:
        """Its name in full."""
        return f"{self.class_name}.{self.name}"

"""The cards that the parent wants dealt next, and the news of where they went."""

from grader.sandbox.child.stop import Stop
from grader.sandbox.messages import Event

MOST_EVENTS = 2000


class Dealing:
    """Shared by the two ways to steer a game: `Watch` in draw(), and `Chance` without it."""

    def __init__(self) -> None:
        self.stack: list[str] = []
        self.events: list[Event] = []
        self.try_outs = 0  # draws still to be left alone

    def note(self, *event: object) -> None:
        """Add to the news. A game that makes this much between two questions is stuck."""
        self.events.append(list(event))
        if len(self.events) > MOST_EVENTS:
            raise Stop("loop")

    def is_try_out(self) -> bool:
        """Tell whether the draw in hand comes before the game."""
        self.try_outs -= 1
        return self.try_outs >= 0

    def take_events(self) -> list[Event]:
        """Return the news since the last call."""
        events, self.events = self.events, []
        return events

"""Which card a game gets next, and the record of where its cards went.

The two ways to steer a game share this: `Watch` in draw(), and `Chance` where cards are picked.
"""

from collections.abc import Callable

from grader.sandbox.child.stop import Stop
from grader.sandbox.game import DEALER, NOBODY, PLAYER, Draw, Notes, Round
from grader.sandbox.run_error import ErrorKind

MOST_DRAWS = 1000  # in one round. A game that takes more is stuck.


class Shoe:
    """Gives the cards of a stack in turn, whoever they go to. Then the game's own deck deals."""

    def __init__(self, stack: list[str]) -> None:
        self.stack = stack
        self.taken = 0

    def next_card(self) -> str:
        """Return the card that the game is about to get, or "" for its own."""
        return self.stack[self.taken] if self.taken < len(self.stack) else ""

    def take(self) -> str:
        """Move on to the next card, and return the side to assume for this one."""
        self.taken += 1
        return NOBODY

    def put_back(self, count: int) -> None:
        """Undo the last takes."""
        self.taken -= count


class Dealing:
    """The cards of the round in progress."""

    def __init__(self) -> None:
        self.shoe = Shoe([])
        self.try_outs = 0  # draws still to be left alone
        self.order = PLAYER + DEALER  # in which the sides are served, unless an owner tells
        self.sides: dict[str, str] = {}  # by owner, as `Notes.owners` writes one
        self.has_hands = True  # or else the game keeps only totals, and its lists are no hands
        self.is_cleared: Callable[[], bool] = lambda: False  # whether the hands are gone or empty
        self.notes = Notes()
        self.round = Round()
        self.seats: dict[int, str] = {}  # the side of each hand that this round has served

    def new_round(self) -> None:
        """Begin the record of another round."""
        self.round = Round()
        self.seats = {}

    def is_try_out(self) -> bool:
        """Tell whether the draw in hand comes before the game."""
        self.try_outs -= 1
        return self.try_outs >= 0

    def drew(self, card: str, own: str) -> Draw:
        """Note a card that has left the deck."""
        if len(self.round.draws) >= MOST_DRAWS:
            raise Stop(ErrorKind.LOOP)
        side = self.shoe.take()
        draw = Draw(card, own, side, meant=side)
        self.round.draws.append(draw)
        return draw

    def put_back(self, count: int) -> None:
        """Forget the last draws, which turned out to be part of a shuffle."""
        del self.round.draws[len(self.round.draws) - count :]
        self.shoe.put_back(count)

    def deliver(self, draw: Draw, hand: int, held: int, owner: str) -> None:
        """Note the hand that a card went into. A third hand is on neither side."""
        if not self.has_hands:
            return
        if hand not in self.seats:
            self.seats[hand] = self._free_side(owner)
            if len(self.notes.owners) < 8:
                self.notes.owners[str(hand)] = owner
        draw.hand, draw.held, draw.side = hand, held, self.seats[hand]

    def _free_side(self, owner: str) -> str:
        for side in (self.sides.get(owner), *self.order):
            if side and side not in self.seats.values():
                return side
        return NOBODY

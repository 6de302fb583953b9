"""
blackjack.py
============

Design notes
------------
* Outcomes are data: an ordered table of rules, and the first match applies.
* Input is dispatched through a key map, so new moves are easy to add.
"""

from abc import ABC, abstractmethod
from collections import namedtuple
from random import SystemRandom

Rule = namedtuple("Rule", "applies column text")
RULES = (
    Rule(lambda you, bank: you == bank, "Draws", "Level scores: push."),
    Rule(lambda you, bank: you > 21, "Losses", "You are bust, so you lose."),
    Rule(lambda you, bank: bank > 21, "Wins", "Dealer is bust, so you win."),
    Rule(lambda you, bank: you > bank, "Wins", "You win on points."),
    Rule(lambda you, bank: you < bank, "Losses", "You lose on points."),
)
KEYMAP = {"h": True, "hit": True, "s": False, "stand": False}
COURT = ("Jack", "Queen", "King")


class card:
    """A single card."""

    __slots__ = ("suit", "rank")

    def __init__(self, suit, rank):
        """Store *suit* and *rank*."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """:return: a label for display."""
        return f"{self.rank} of {self.suit}"

    @property
    def low_value(self):
        """:return: the value with an ace as one."""
        if self.rank == "Ace":
            return 1
        return 10 if self.rank in COURT else int(self.rank)


class deck:
    """A standard pack."""

    def __init__(self):
        """Populate the pack."""
        self._cards = [
            card(suit, rank)
            for suit in ("Hearts", "Spades", "Diamonds", "Clubs")
            for rank in ("Ace", *map(str, range(2, 11)), *COURT)
        ]

    def shuffle(self):
        """Shuffle with the operating system's randomness."""
        SystemRandom().shuffle(self._cards)

    def draw(self):
        """:return: the card removed from the top."""
        return self._cards.pop()


class hand:
    """A collection of cards with an owner."""

    def __init__(self, owner="Player"):
        """Create an empty hand for *owner*."""
        self.owner = owner
        self._cards = []
        self._hard = 0
        self._bonus = None

    def add(self, card):
        """Append *card* and update the running total."""
        self._cards.append(card)
        self._hard += card.low_value
        if card.rank == "Ace":
            self._bonus = None

    def showFirst(self):
        """Display the leading card."""
        print(f"[{self.owner}] {self._cards[0].cardInfo()}, one face down")

    def cardList(self):
        """Display each card."""
        print("    " + ", ".join(entry.cardInfo() for entry in self._cards))

    def showHand(self):
        """Display the full hand."""
        print(f"[{self.owner}]")
        self.cardList()
        print(f"    score {self.tally()}")

    def tally(self):
        """:return: the hand's value."""
        if self._bonus is None:
            has_ace = any(entry.rank == "Ace" for entry in self._cards)
            self._bonus = 10 if has_ace and self._hard <= 11 else 0
        return self._hard + self._bonus


class Agent(ABC):
    """Anything that can sit at the table."""

    def __init__(self, name, pack):
        """Take two cards from *pack*."""
        self.pack = pack
        self.hand = hand(name)
        for _ in range(2):
            self.hand.add(pack.draw())

    @abstractmethod
    def wants_card(self):
        """:return: whether to draw again."""

    def take_turn(self):
        """Template method: show, then draw for as long as the subclass wants to."""
        self.hand.showHand()
        while self.wants_card():
            self.hand.add(self.pack.draw())
            self.hand.showHand()


class Human(Agent):
    """Decisions come from the keyboard."""

    def wants_card(self):
        """Prompt until a mapped key is entered."""
        while self.hand.tally() < 21:
            key = input("Action (h)it / (s)tand: ").strip().lower()
            if key in KEYMAP:
                return KEYMAP[key]
        return False


class House(Agent):
    """Decisions come from the house rules."""

    def wants_card(self):
        """Draw below seventeen."""
        return self.hand.tally() < 17


def play_round():
    """:return: the rule that decides a freshly played round."""
    pack = deck()
    pack.shuffle()
    house, human = House("Dealer", pack), Human("Player", pack)
    house.hand.showFirst()
    for agent in (human, house):
        agent.take_turn()
    totals = human.hand.tally(), house.hand.tally()
    return next(rule for rule in RULES if rule.applies(*totals))


def main():
    """Entry point."""
    board = dict.fromkeys(("Wins", "Losses", "Draws"), 0)
    while True:
        rule = play_round()
        board[rule.column] += 1
        print(rule.text)
        print("  ".join(f"{column}: {count}" for column, count in board.items()))
        if input("Play again? [Y/n] ").strip().lower() in ("n", "no"):
            return


if __name__ == "__main__":
    main()

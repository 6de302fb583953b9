"""Console Blackjack with a Table object that runs the show."""

import random

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class Card:
    """A single card."""

    def __init__(self, suit, rank):
        """Keep the suit, the rank and the card's full worth."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a short label such as Q♥."""
        return f"{self.rank}{self.suit}"

    def worth(self):
        """Return the most this card can count."""
        if self.rank == "A":
            return 11
        return int(self.rank) if self.rank.isdigit() else 10


class Deck:
    """A standard pack."""

    def __init__(self):
        """Build the pack suit by suit."""
        self.stack = [Card(suit, rank) for suit in "♠♥♦♣" for rank in RANKS]

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self.stack)

    def draw(self):
        """Hand out the last card."""
        return self.stack.pop()


class Hand:
    """What one side is holding."""

    def __init__(self, owner="Player"):
        """Set up an empty hand."""
        self.owner = owner
        self.held = []
        self.low_aces = 0

    def add(self, card):
        """Pick up a card."""
        self.held.append(card)

    def discard(self):
        """Throw the cards away."""
        self.held = []

    def showFirst(self):
        """Print the face-up card."""
        print(f"{self.owner}: {self.held[0].cardInfo()} ??")

    def cardList(self):
        """Print the cards on one line."""
        print(*[item.cardInfo() for item in self.held], end=" ")

    def showHand(self):
        """Print name, cards and value."""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"({self.tally()})")

    def tally(self):
        """Return the value, lowering aces while it is too high."""
        full = sum(item.worth() for item in self.held)
        aces = [item.rank for item in self.held].count("A")
        self.low_aces = min(self.low_aces, aces)
        while full - 10 * self.low_aces > 21 and self.low_aces < aces:
            self.low_aces += 1
        return full - 10 * self.low_aces


class Table:
    """The two hands, the pack and the record."""

    def __init__(self):
        """Seat the player and the dealer."""
        self.player = Hand()
        self.dealer = Hand("Dealer")
        self.pack = None
        self.record = {"Won": 0, "Lost": 0, "Pushed": 0}

    def deal(self):
        """Start a round from a fresh pack."""
        self.pack = Deck()
        self.pack.shuffle()
        for seat in (self.player, self.dealer):
            seat.discard()
            seat.add(self.pack.draw())
            seat.add(self.pack.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def take_moves(self):
        """Ask for moves; return True if the player stood."""
        while self.player.tally() < 21:
            move = input("(h)it / (s)tand > ").strip().lower()
            if move == "s":
                return True
            if move == "h":
                self.player.add(self.pack.draw())
                self.player.showHand()
        return False

    def play_dealer(self):
        """Draw up to 17."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.pack.draw())

    def verdict(self):
        """Name the result from the player's side."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21 or mine < theirs <= 21:
            return "Lost"
        return "Pushed" if mine == theirs else "Won"

    def finish(self):
        """Reveal the dealer and update the record."""
        self.dealer.showHand()
        result = self.verdict()
        self.record[result] += 1
        print(f"You {result.lower()} that hand.")
        print(" / ".join(f"{name} {count}" for name, count in self.record.items()))


def main():
    """Play until the player leaves."""
    table = Table()
    while True:
        table.deal()
        if table.take_moves():
            table.play_dealer()
        table.finish()
        # anything but q means another hand
        if input("(c)ontinue / (q)uit > ").strip().lower() == "q":
            return


if __name__ == "__main__":
    main()

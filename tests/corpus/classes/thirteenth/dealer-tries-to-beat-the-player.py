"""
Blackjack
The dealer is controlled by the computer.
"""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep the suit and rank and work out the value once."""
        self.suit = suit
        self.rank = rank
        if rank == "A":
            self.value = 11
        elif rank in ("K", "Q", "J"):
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        """Rank followed by suit."""
        return "[" + str(self.rank) + " " + self.suit + "]"


class deck:
    """A pack of playing cards."""

    SUITS = ["♣", "♦", "♥", "♠"]
    RANKS = list("23456789") + ["10"] + list("JQKA")

    def __init__(self):
        """Fill the deck."""
        self.cards = []
        for suit in deck.SUITS:
            for rank in deck.RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Swap random pairs lots of times."""
        for _ in range(500):
            first = random.randrange(len(self.cards))
            second = random.randrange(len(self.cards))
            spare = self.cards[first]
            self.cards[first] = self.cards[second]
            self.cards[second] = spare

    def draw(self):
        """Give away the front card."""
        return self.cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """No cards to start."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Pick up a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show one card and cover the other."""
        print(self.owner.ljust(7), self.cards[0].cardInfo(), "[###]")

    def cardList(self):
        """Show the cards on one line."""
        line = ""
        for current in self.cards:
            line += current.cardInfo() + " "
        print(line, end="")

    def showHand(self):
        """Show a full row of the table."""
        print(self.owner.ljust(7), end=" ")
        self.cardList()
        print("total", self.tally())

    def tally(self):
        """Total with as many aces dropped to 1 as it takes."""
        values = [current.value for current in self.cards]
        dropped = 0
        while sum(values) - 10 * dropped > 21 and dropped < values.count(11):
            dropped += 1
        return sum(values) - 10 * dropped


class game:
    """Holds everything about the session."""

    def __init__(self):
        """Scores start at zero."""
        self.wins = 0
        self.losses = 0
        self.draws = 0

    def newRound(self):
        """Reset the table and deal."""
        self.deck = deck()
        self.deck.shuffle()
        self.human = hand()
        self.computer = hand("Dealer")
        for target in [self.human, self.computer, self.human, self.computer]:
            target.add(self.deck.draw())
        self.computer.showFirst()
        self.human.showHand()

    def humanTurn(self):
        """Read commands until the turn is over."""
        while self.human.tally() < 21:
            command = input("Command (H = hit, S = stand): ").upper()
            if command == "S":
                return
            if command == "H":
                self.human.add(self.deck.draw())
                self.human.showHand()

    def computerTurn(self):
        """The dealer AI."""
        # nothing to play for once the human has 21 or more
        if self.human.tally() < 21:
            while self.computer.tally() < self.human.tally():
                self.computer.add(self.deck.draw())
        self.computer.showHand()

    def finish(self):
        """Decide the round and print the scoreboard."""
        human, computer = self.human.tally(), self.computer.tally()
        if human == computer:
            self.draws += 1
            print("Result: draw")
        elif human <= 21 and (computer > 21 or human > computer):
            self.wins += 1
            print("Result: you win")
        else:
            self.losses += 1
            print("Result: dealer wins")
        print("Wins:", self.wins, "| Losses:", self.losses, "| Draws:", self.draws)


def main():
    """Run the session."""
    session = game()
    command = "C"
    while command != "Q":
        session.newRound()
        session.humanTurn()
        session.computerTurn()
        session.finish()
        command = input("Command (C = continue, Q = quit): ").upper()


if __name__ == "__main__":
    main()

"""Blackjack as one Game object."""
import random


class card:
    """Represents a card."""

    def __init__(self, suit, rank):
        """Assigns the suit and rank."""
        self._suit = suit
        self._rank = rank

    def getRank(self):
        """Accessor for the rank."""
        return self._rank

    def cardInfo(self):
        """Returns rank and suit together."""
        return self._rank + " of " + self._suit


class deck:
    """Represents a deck."""

    def __init__(self):
        """Populates the deck."""
        ranks = [str(pip) for pip in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
        self._cards = []
        for suit in ["Diamonds", "Hearts", "Spades", "Clubs"]:
            for rank in ranks:
                self._cards.append(card(suit, rank))

    def shuffle(self):
        """Randomizes the deck."""
        random.shuffle(self._cards)

    def draw(self):
        """Removes and returns a card."""
        return self._cards.pop()


class hand:
    """Represents a hand."""

    def __init__(self, owner="Player"):
        """Assigns the owner and an empty list."""
        self._owner = owner
        self._cards = []

    def add(self, card):
        """Inserts a card at the end."""
        self._cards.append(card)

    def getSize(self):
        """Accessor for the number of cards."""
        return len(self._cards)

    def showFirst(self):
        """Displays the visible card."""
        print(self._owner + " visible card: " + self._cards[0].cardInfo())

    def cardList(self):
        """Displays each card."""
        for current in self._cards:
            print("| " + current.cardInfo())

    def showHand(self):
        """Displays the complete hand."""
        print("+-- " + self._owner)
        self.cardList()
        print("+-- Value: " + str(self.tally()))

    def tally(self):
        """Computes the value."""
        ranks = [current.getRank() for current in self._cards]
        value = sum(int(rank) if rank.isnumeric() else 10 for rank in ranks)
        value -= 9 * ranks.count("Ace")  # aces went in as 10, make them 1
        if "Ace" in ranks and value <= 11:
            value += 10
        return value


class Game:
    """Holds the state of the session."""

    def __init__(self):
        """Sets the starting state."""
        self.stats = {"Player wins": 0, "Dealer wins": 0, "Push": 0}
        self.status = "Push"
        self.cards = self.player = self.dealer = None

    def deal(self):
        """Deals from a new deck."""
        self.cards = deck()
        self.cards.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        for target in (self.player, self.player, self.dealer, self.dealer):
            target.add(self.cards.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def playerTurn(self):
        """Handles hitting and standing."""
        selection = ""
        while self.player.tally() < 21 and selection != "s":
            selection = input("Please select (H)it or (S)tand: ").lower()
            if selection == "h":
                self.player.add(self.cards.draw())
                self.player.showHand()

    def dealerTurn(self):
        """Handles the dealer's cards."""
        natural = self.player.tally() == 21 and self.player.getSize() == 2
        if self.player.tally() <= 21 and not natural:
            while self.dealer.tally() < 17:
                self.dealer.add(self.cards.draw())
        self.dealer.showHand()

    def updateStatus(self):
        """Determines who won."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine > 21:
            self.status = "Dealer wins"
        elif theirs > 21:
            self.status = "Player wins"
        elif mine == 21:
            if theirs < 21:
                self.status = "Player wins"
            elif self.player.getSize() == 2:
                self.status = "Push"
        elif mine == theirs:
            self.status = "Push"
        else:
            self.status = "Player wins" if mine > theirs else "Dealer wins"

    def showStats(self):
        """Counts the round and displays the statistics."""
        self.stats[self.status] += 1
        print(self.status + "!")
        print("Statistics -- Wins: %d; Losses: %d; Pushes: %d" % tuple(self.stats.values()))

    def run(self):
        """Repeats rounds until the user exits."""
        selection = "p"
        while selection != "e":
            if selection == "p":
                self.deal()
                self.playerTurn()
                self.dealerTurn()
                self.updateStatus()
                self.showStats()
            selection = input("Please select (P)lay again or (E)xit: ").lower()


if __name__ == "__main__":
    Game().run()

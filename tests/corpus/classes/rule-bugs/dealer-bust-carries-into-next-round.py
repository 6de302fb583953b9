import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
POINTS = {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 1}


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return str(self.rank) + " of " + str(self.suit)


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Randomise the order of the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card out of the deck."""
        return self.cards.pop(0)


class hand:
    """Represents the cards one person holds."""

    def __init__(self, owner="Player"):
        """Create a hand with nothing in it."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a dealt card."""
        self.cards.append(card)

    def showFirst(self):
        """Display the face-up card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Display the whole hand with its value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Calculate what the hand is worth."""
        total = sum(POINTS[held.rank] for held in self.cards)
        if total <= 11 and any(held.rank == "A" for held in self.cards):
            return total + 10
        return total


class Game:
    """Blackjack as a set of steps, each of which returns the next."""

    def __init__(self):
        """Set up the counters."""
        self.score = {"Player": 0, "Dealer": 0, "Draws": 0}
        self.dealer_bust = False
        self.winner = None

    def deal(self):
        """Step 1: two cards each."""
        self.cards = deck()
        self.cards.shuffle()
        self.player = hand("Player")
        self.dealer = hand("Dealer")
        for seat in [self.player, self.dealer] * 2:
            seat.add(self.cards.draw())
        print("\nNew round. The dealer shows:")
        self.dealer.showFirst()
        self.player.showHand()
        if self.player.tally() == 21 == self.dealer.tally():
            self.dealer.showHand()
            self.winner = "Draws"
            return self.finish
        return self.move

    def move(self):
        """Step 2: one move by the player."""
        if self.player.tally() >= 21:
            self.winner = "Player" if self.player.tally() == 21 else "Dealer"
            self.dealer_bust = False
            return self.finish
        text = input("Type 'hit' or 'stand': ").strip().lower()
        if text in ("stand", "s"):
            return self.dealer_move
        if text in ("hit", "h"):
            self.player.add(self.cards.draw())
            self.player.showHand()
        return self.move

    def dealer_move(self):
        """Step 3: the dealer draws to 17."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.cards.draw())
            self.dealer_bust = self.dealer.tally() > 21
        self.dealer.showHand()
        return self.compare

    def compare(self):
        """Step 4: find the winner."""
        if self.dealer_bust or self.player.tally() > self.dealer.tally():
            self.winner = "Player"
        elif self.player.tally() < self.dealer.tally():
            self.winner = "Dealer"
        else:
            self.winner = "Draws"
        return self.finish

    def finish(self):
        """Step 5: show the score."""
        print("It is a draw." if self.winner == "Draws" else self.winner + " wins.")
        self.score[self.winner] += 1
        print("Rounds won - Player: {Player}, Dealer: {Dealer}, Draws: {Draws}".format(**self.score))
        return self.again

    def again(self):
        """Step 6: go on or stop."""
        text = input("Type 'yes' to play again or 'no' to quit: ").strip().lower()
        if text in ("no", "n"):
            return None
        return self.deal if text in ("yes", "y") else self.again


def main():
    """Follow the steps until there are none left."""
    step = Game().deal
    while step:
        step = step()


if __name__ == "__main__":
    main()

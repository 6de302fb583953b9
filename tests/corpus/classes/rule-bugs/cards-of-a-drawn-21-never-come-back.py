import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
VALUES = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return f"{self.rank} of {self.suit}"


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Randomise the order of the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card out of the deck."""
        item = self.cards[0]
        del self.cards[0]
        return item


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
        for item in self.cards:
            print("  " + item.cardInfo())

    def showHand(self):
        """Display the whole hand with its value."""
        print(self.owner + "'s hand:")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        """Calculate what the hand is worth."""
        total = sum(VALUES[item.rank] for item in self.cards)
        aces = [item.rank for item in self.cards].count("Ace")
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


class Blackjack:
    """A table that uses the same deck all evening."""

    def __init__(self):
        """Get out the deck and the score sheet."""
        self.deck = deck()
        self.sheet = {"Wins": 0, "Losses": 0, "Draws": 0}
        self.player = hand()
        self.dealer = hand("Dealer")

    def mark(self, column, message):
        """Announce a result and write it down."""
        print(message)
        self.sheet[column] += 1
        print(" | ".join(f"{name} {count}" for name, count in self.sheet.items()))

    def collect(self):
        """Put the cards on the table back in the deck."""
        self.deck.cards.extend(self.player.cards + self.dealer.cards)

    def deal(self):
        """Shuffle and give out two cards each."""
        self.deck.shuffle()
        self.player = hand()
        self.dealer = hand("Dealer")
        for _ in range(2):
            self.player.add(self.deck.draw())
            self.dealer.add(self.deck.draw())
        print("\nDealer is showing:")
        self.dealer.showFirst()
        self.player.showHand()

    def settle_blackjack(self):
        """Finish a round where the player was dealt 21."""
        self.dealer.showHand()
        if self.dealer.tally() == 21:
            self.mark("Draws", "Two blackjacks, so it's a push.")
        else:
            self.mark("Wins", "Blackjack, you win!")

    def showdown(self):
        """Play the dealer's hand and compare."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.dealer.showHand()
        gap = self.player.tally() - self.dealer.tally()
        if gap > 0 or self.dealer.tally() > 21:
            self.mark("Wins", "You win!")
        elif gap < 0:
            self.mark("Losses", "You lose.")
        else:
            self.mark("Draws", "It's a push.")

    def round(self):
        """Play one round."""
        self.deal()
        if self.player.tally() == 21:
            self.settle_blackjack()
            self.collect()
            return
        while self.player.tally() < 21 and ask("(H)it or (S)tand? ", "h", "s"):
            self.player.add(self.deck.draw())
            self.player.showHand()
            if self.player.tally() == 21:
                self.mark("Wins", "21, you win!")
                return
        if self.player.tally() > 21:
            self.mark("Losses", "Bust, you lose.")
        else:
            self.showdown()
        self.collect()


def ask(prompt, first, second):
    """Return True for the first key and False for the second."""
    key = None
    while key not in (first, second):
        key = input(prompt).strip().lower()
    return key == first


if __name__ == "__main__":
    table = Blackjack()
    table.round()
    while ask("(P)lay on or (Q)uit? ", "p", "q"):
        table.round()

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return "{} of {}".format(self.rank, self.suit)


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
        one_card = self.cards[0]
        del self.cards[0]
        return one_card


class hand:
    """Represents the cards one person holds."""

    def __init__(self, owner="Player"):
        """Create a hand with nothing in it."""
        self.name = owner
        self.cards = []

    def add(self, card):
        """Receive a dealt card."""
        self.cards.append(card)

    def showFirst(self):
        """Display the face-up card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        for one_card in self.cards:
            print("  " + one_card.cardInfo())

    def showHand(self):
        """Display the whole hand with its value."""
        print(self.name + "'s hand:")
        self.cardList()
        print(f"Value: {self.tally()}")

    def tally(self):
        """Calculate what the hand is worth."""
        values = []
        for one_card in self.cards:
            if one_card.rank == "A":
                values.append(11)
            else:
                values.append(10 if one_card.rank in ["J", "Q", "K"] else int(one_card.rank))
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


EXTRA_CARDS = ["third", "fourth", "fifth"]


def yes(question):
    """Ask a yes/no question until it is answered."""
    reply = input(question + " [y/n] ").strip().lower()
    if reply in ("y", "n"):
        return reply == "y"
    return yes(question)


def setup():
    """Make a shuffled deck and the two starting hands."""
    stock = deck()
    stock.shuffle()
    hands = [hand("Player"), hand("Dealer")]
    for each in hands:
        each.add(stock.draw())
        each.add(stock.draw())
    return stock, hands[0], hands[1]


def offer_cards(stock, you):
    """Offer the player more cards."""
    for place in EXTRA_CARDS:
        if you.tally() >= 21 or not yes(f"Take a {place} card (hit)?"):
            break
        you.add(stock.draw())
        you.showHand()


def finish(stock, you, dealer):
    """Play the dealer out and return W, L or D."""
    if you.tally() > 21:
        return "L"
    if you.tally() == 21:
        both_natural = len(you.cards) == 2 and dealer.tally() == 21
        return "D" if both_natural else "W"
    while dealer.tally() < 17:
        dealer.add(stock.draw())
    if dealer.tally() > 21 or dealer.tally() < you.tally():
        return "W"
    return "L" if dealer.tally() > you.tally() else "D"


def main():
    """Run the game."""
    words = {"W": "You win :)", "L": "You lose :(", "D": "Draw :|"}
    history = ""  # one letter for every round
    while not history or yes("Keep playing?"):
        stock, you, dealer = setup()
        print("-" * 30)
        print("Dealer shows")
        dealer.showFirst()
        you.showHand()
        offer_cards(stock, you)
        history += finish(stock, you, dealer)
        dealer.showHand()
        print(words[history[-1]])
        print("  ".join(f"{letter}: {history.count(letter)}" for letter in "WLD"))


if __name__ == "__main__":
    main()

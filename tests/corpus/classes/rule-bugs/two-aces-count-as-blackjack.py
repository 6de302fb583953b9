import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """Represents a playing card."""

    def __init__(self, suit, rank):
        """Create a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card in words."""
        return str(NAMES.get(self.rank, self.rank)) + " of " + str(self.suit)


class deck:
    """Represents a standard deck."""

    def __init__(self):
        """Fill the deck with every card."""
        self.cards = []
        for suit in SUITS:
            for rank in range(1, 14):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Randomise the order of the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one card out of the deck."""
        return self.cards.pop()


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
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Display each card held."""
        print(", ".join(one_card.cardInfo() for one_card in self.cards))

    def showHand(self):
        """Display the whole hand with its value."""
        print(self.owner + "'s hand:")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        """Calculate what the hand is worth."""
        total = sum(min(one_card.rank, 10) for one_card in self.cards)
        if total <= 11 and any(one_card.rank == 1 for one_card in self.cards):
            return total + 10
        return total


HIGH_CARDS = {1, 10, 11, 12, 13}


class Round:
    """Everything that belongs to a single round."""

    def __init__(self):
        """Shuffle a deck and deal from it."""
        self.deck = deck()
        self.deck.shuffle()
        self.you = hand("Player")
        self.house = hand("Dealer")
        for side in (self.house, self.you, self.house, self.you):
            side.add(self.deck.draw())

    def naturals(self):
        """Return the winner if a natural was dealt, or None."""
        yours, theirs = is_natural(self.you), is_natural(self.house)
        if yours or theirs:
            print("Blackjack on the deal!")
            return "tie" if yours and theirs else "you" if yours else "house"
        return None

    def your_go(self):
        """Return the winner if a hit settles it, or None on a stand."""
        while True:
            typed = input("Hit or stand [h/s]? ").casefold()
            if typed == "s":
                return None
            if typed == "h":
                self.you.add(self.deck.draw())
                self.you.showHand()
            if self.you.tally() >= 21:
                return "you" if self.you.tally() == 21 else "house"

    def house_go(self):
        """Draw to 17 and return the winner."""
        while self.house.tally() < 17:
            self.house.add(self.deck.draw())
        if self.house.tally() == self.you.tally():
            return "tie"
        return "house" if self.you.tally() < self.house.tally() <= 21 else "you"

    def play(self):
        """Go through the stages until one of them has a winner."""
        print("\nDealer's face-up card:")
        self.house.showFirst()
        self.you.showHand()
        winner = self.naturals() or self.your_go() or self.house_go()
        self.house.showHand()
        return winner


def is_natural(two_cards):
    """Check the first two cards for a blackjack."""
    ranks = {item.rank for item in two_cards.cards}
    return 1 in ranks and ranks <= HIGH_CARDS


def main():
    """Play rounds and count the winners."""
    lines = {"you": "You win.", "house": "The dealer wins.", "tie": "It's a tie."}
    counts = {"you": 0, "house": 0, "tie": 0}
    while True:
        winner = Round().play()
        counts[winner] += 1
        print(lines[winner])
        print(f"{counts['you']} victories, {counts['house']} defeats, {counts['tie']} ties")
        if input("Carry on [y/n]? ").casefold() == "n":
            break


if __name__ == "__main__":
    main()

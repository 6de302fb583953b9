"""A console game of Blackjack."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return "{} of {}".format(NAMES.get(self.rank, self.rank), self.suit)


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in range(1, 14):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.owner + ":")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Add up the hand."""
        total = 0
        aces = 0
        for item in self.cards:
            if item.rank == 1:
                aces += 1
                total += 11
            elif item.rank > 10:
                total += 10
            else:
                total += item.rank
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def opening_hand(pack, name):
    """Return a hand of two cards."""
    fresh = hand(name)
    while len(fresh.cards) < 2:
        fresh.add(pack.draw())
    return fresh


def twist_or_stick(pack, punter):
    """Take the player's moves and return the final total."""
    stuck = False
    while not stuck and punter.tally() < 21:
        key = input("Twist (hit) or stick (stand)? t/s: ").lower()
        if key == "t":
            punter.add(pack.draw())
            punter.showHand()
        stuck = key == "s"
    return punter.tally()


def chase(pack, house, target):
    """Play the dealer against the player's total."""
    while True:
        house.showHand()
        if house.tally() > 21:
            return 0, "The dealer is bust. You win."
        if house.tally() == target:
            return 2, "Level scores. A draw."
        if house.tally() >= 17:
            break
        house.add(pack.draw())
    if house.tally() > target:
        return 1, "The dealer wins."
    return 0, "You win."


def single_round():
    """Return the score column and the message for one round."""
    pack = deck()
    pack.shuffle()
    house = opening_hand(pack, "Dealer")
    punter = opening_hand(pack, "Player")
    print("\nThe dealer turns over:")
    house.showFirst()
    punter.showHand()
    if house.tally() == 21:
        house.showHand()
        if punter.tally() == 21:
            return 2, "Blackjack each. A draw."
        return 1, "The dealer wins with blackjack."
    total = twist_or_stick(pack, punter)
    if total == 21:
        return 0, "Twenty-one! You win."
    if total > 21:
        return 1, "Bust. You lose."
    return chase(pack, house, total)


def main():
    """Play until the player has had enough."""
    columns = [0, 0, 0]
    while True:
        column, message = single_round()
        columns[column] += 1
        print(message)
        print("You have won %d, lost %d and drawn %d." % tuple(columns))
        if input("Fancy another? y/n: ").lower() in ("n", "no"):
            print("Cheerio.")
            break


if __name__ == "__main__":
    main()

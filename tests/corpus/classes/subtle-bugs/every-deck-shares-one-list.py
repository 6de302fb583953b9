import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the card's name as text."""
        return self.rank + " of " + self.suit


class deck:
    cards = []

    def __init__(self):
        """Build the full pack."""
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take one card off the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Begin with an owner and no cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print only the first card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print all of the cards."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Print owner, cards and total."""
        print(self.owner + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def yes(question):
    """Ask until the reply is a yes or a no."""
    reply = input(question + " [y/n] ").lower()
    while reply not in ("y", "n", "yes", "no"):
        reply = input("Please type y or n: ").lower()
    return reply[0] == "y"


def strength(cards):
    """A bust hand is worth nothing."""
    return cards.tally() if cards.tally() <= 21 else 0


def play_hands():
    """Play one round and return both hands."""
    pack = deck()
    pack.shuffle()
    guest, dealer = hand(), hand("Dealer")
    for _ in range(2):
        guest.add(pack.draw())
        dealer.add(pack.draw())
    dealer.showFirst()
    guest.showHand()
    while guest.tally() < 21 and yes("Another card?"):
        guest.add(pack.draw())
        guest.showHand()
    while guest.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return guest, dealer


def main():
    """Keep the margin of every round to get the score."""
    margins = []
    while not margins or yes("Play another round?"):
        guest, dealer = play_hands()
        margin = strength(guest) - strength(dealer)
        margins.append(margin)
        print("You won :)" if margin > 0 else "You lost :(" if margin < 0 else "Tie game")
        print("wins =", sum(past > 0 for past in margins), end=", ")
        print("losses =", sum(past < 0 for past in margins), end=", ")
        print("ties =", margins.count(0))


if __name__ == "__main__":
    main()

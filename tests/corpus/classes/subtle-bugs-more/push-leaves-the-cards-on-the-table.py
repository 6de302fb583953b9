import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + " of " + self.suit

    def points(self):
        """What the card is worth, with an ace as 11."""
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the whole pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card out of the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("The dealer has", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Value =", self.tally())

    def tally(self):
        """Add the cards up."""
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def take_turn(shoe, you):
    """Ask for one move, then call itself for the next."""
    if you.tally() >= 21:
        return
    pick = input("Another card? (y/n) ").strip().lower()
    if pick == "n":
        return
    if pick == "y":
        you.add(shoe.draw())
        you.showHand()
    else:
        print("Sorry, what?")
    take_turn(shoe, you)


def run_dealer(shoe, bank):
    """Draw until the dealer has enough."""
    if bank.tally() < 17:
        bank.add(shoe.draw())
        run_dealer(shoe, bank)


def strength(holder):
    """A number to compare hands by."""
    if holder.tally() > 21:
        return 0
    if holder.tally() == 21 and len(holder.cards) == 2:
        return 22
    return holder.tally()


def play(shoe, you, bank):
    """One round. Gives back 1, -1 or 0."""
    if not you.cards:
        for holder in [you, bank] * 2:
            holder.add(shoe.draw())
    you.showHand()
    bank.showFirst()
    take_turn(shoe, you)
    if you.tally() < 21:
        run_dealer(shoe, bank)
    bank.showHand()
    if strength(you) > strength(bank):
        print("Winner: you")
        return 1
    if strength(you) < strength(bank):
        print("Winner: dealer")
        return -1
    print("Tie game")
    return 0


def go_on():
    """Does the player want more?"""
    pick = input("Keep playing? (y/n) ").strip().lower()
    if pick not in ["y", "n"]:
        return go_on()
    return pick == "y"


def main():
    """Keep a list of the results."""
    results = []
    while not results or go_on():
        if not results or results[-1] != 0:  # a push is not settled yet
            shoe = deck()
            shoe.shuffle()
            you, bank = hand("You"), hand("Dealer")
        results.append(play(shoe, you, bank))
        print("Won", results.count(1), "/ Lost", results.count(-1), "/ Tied", results.count(0))


if __name__ == "__main__":
    main()

"""Blackjack. The dealer has a face-up pile and a face-down pile."""
import itertools
import random

SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
RANKS = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight",
         "Nine", "Ten", "Jack", "Queen", "King")


class card:
    def __init__(self, suit, rank):
        """Save what kind of card this is."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Describe the card in words."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Pair every suit with every rank."""
        self.remaining = [card(*pair) for pair in itertools.product(SUITS, RANKS)]

    def shuffle(self):
        """Shuffle what is left."""
        random.shuffle(self.remaining)

    def draw(self):
        """Deal from the front."""
        return self.remaining.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Create a hand with no cards."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Accept one card."""
        self.contents.append(card)

    def showFirst(self):
        """Print the earliest card."""
        print(self.owner, "shows the", self.contents[0].cardInfo())

    def cardList(self):
        """Print each card after a star."""
        for entry in self.contents:
            print(" *", entry.cardInfo())

    def showHand(self):
        """Print the whole hand with its value."""
        print(self.owner, "holds")
        self.cardList()
        print("for a value of", self.tally())

    def tally(self):
        """Return the best value of these cards."""
        pips = [min(RANKS.index(entry.rank) + 1, 10) for entry in self.contents]
        return sum(pips) + (10 if 1 in pips and sum(pips) < 12 else 0)


def menu(title, first, second):
    """Offer two numbered options; True means the first."""
    while True:
        picked = input("{} 1) {}  2) {} : ".format(title, first, second)).strip()
        if picked in ("1", "2"):
            return picked == "1"


def dealer_value(face_up, face_down):
    """Return the value of all the dealer's cards."""
    return face_up.tally() + face_down.tally()


def set_table(shoe):
    """Deal the opening cards."""
    you, face_up, face_down = hand(), hand("Dealer"), hand("Dealer")
    for pile in (you, face_up, you, face_down):
        pile.add(shoe.draw())
    face_up.showFirst()
    you.showHand()
    return you, face_up, face_down


def your_moves(shoe, you):
    """Hit until standing, 21 or bust."""
    while you.tally() < 21 and menu("Your move:", "Hit", "Stand"):
        you.add(shoe.draw())
        you.showHand()


def dealer_moves(shoe, face_up, face_down):
    """Draw face-up cards until the dealer has 17."""
    while dealer_value(face_up, face_down) < 17:
        face_up.add(shoe.draw())
        print("Dealer takes the", face_up.contents[-1].cardInfo())


def judge(yours, dealers):
    """Announce the result and return (win, loss, draw) to add on."""
    if yours > 21 or yours < dealers <= 21:
        print("The dealer wins this one.")
        return 0, 1, 0
    if yours == dealers:
        print("This one is a draw.")
        return 0, 0, 1
    print("You win this one.")
    return 1, 0, 0


def play():
    """Play a single round."""
    shoe = deck()
    shoe.shuffle()
    you, face_up, face_down = set_table(shoe)
    your_moves(shoe, you)
    print("Dealer turns over the", face_down.contents[0].cardInfo())
    if you.tally() < 21:
        dealer_moves(shoe, face_up, face_down)
    print("Dealer finishes on", dealer_value(face_up, face_down))
    return judge(you.tally(), dealer_value(face_up, face_down))


def main():
    """Keep the running totals."""
    totals = [0, 0, 0]
    while True:
        totals = [old + new for old, new in zip(totals, play())]
        print("[ Wins {} ][ Losses {} ][ Draws {} ]".format(*totals))
        if not menu("What next?", "Play again", "Quit"):
            break


if __name__ == "__main__":
    main()

"""Blackjack lab. A Table object runs the rounds."""
import random

PIPS = {"Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7,
        "Eight": 8, "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10,
        "King": 10, "Ace": 1}


class card:
    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Build one card for every suit and rank."""
        self.pile = [card(suit, rank) for rank in PIPS
                     for suit in ("Clubs", "Diamonds", "Hearts", "Spades")]

    def shuffle(self):
        """Mix the pile."""
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        """Take the top card off the pile."""
        top, self.pile = self.pile[0], self.pile[1:]
        return top


class hand:
    def __init__(self, owner="Player"):
        """Make an empty hand for owner."""
        self.owner = owner
        self.held = []

    def add(self, card):
        """Put a card in the hand."""
        self.held += [card]

    def showFirst(self):
        """Print only the face-up card."""
        print(self.owner, "has", self.held[0].cardInfo(), "and one face down")

    def cardList(self):
        """Print the cards as a bullet list."""
        for item in self.held:
            print("  *", item.cardInfo())

    def showHand(self):
        """Print owner, cards and tally."""
        print(self.owner + ":")
        self.cardList()
        print("  =", self.tally())

    def tally(self):
        """Work out the best value of the hand."""
        low = sum(PIPS[item.rank] for item in self.held)
        # two aces can never both be 11, so at most one gets the extra 10
        if low <= 11 and "Ace" in [item.rank for item in self.held]:
            return low + 10
        return low


class Table:
    def __init__(self):
        """Start with an empty history of results."""
        self.history = ""

    def deal(self):
        """New deck and two cards each."""
        self.shoe = deck()
        self.shoe.shuffle()
        self.me, self.house = hand(), hand("Dealer")
        for seat in (self.me, self.house) * 2:
            seat.add(self.shoe.draw())
        self.house.showFirst()
        self.me.showHand()

    def my_turn(self):
        """Offer cards until the player stops or reaches 21."""
        while self.me.tally() < 21:
            reply = input("Take a card or hold? (take/hold) > ").strip().lower()
            if reply == "hold":
                return
            if reply == "take":
                self.me.add(self.shoe.draw())
                self.me.showHand()

    def house_turn(self):
        """The dealer draws up to 17 if it still matters."""
        while self.me.tally() < 21 and self.house.tally() < 17:
            self.house.add(self.shoe.draw())
        self.house.showHand()

    def result(self):
        """Return W, L or D for the round."""
        mine, theirs = self.me.tally(), self.house.tally()
        if mine > 21:
            return "L"
        if mine == theirs:
            return "D"
        return "W" if theirs > 21 or mine > theirs else "L"

    def record(self, code):
        """Announce the result and the running score."""
        self.history += code
        print({"W": "Round goes to you.", "L": "Round goes to the dealer.",
               "D": "Nobody takes this round, it is a push."}[code])
        print("W-L-D:", "-".join(str(self.history.count(key)) for key in "WLD"))


def main():
    """Keep playing until the player leaves."""
    table = Table()
    while True:
        table.deal()
        table.my_turn()
        table.house_turn()
        table.record(table.result())
        if input("Stay at the table? (yes/no) > ").lower().startswith("n"):
            break


if __name__ == "__main__":
    main()

"""Blackjack played like a text adventure: you type commands."""
import random

POINTS = dict(zip("A 2 3 4 5 6 7 8 9 10 J Q K".split(), [11, *range(2, 11), 10, 10, 10]))


class Card:
    def __init__(self, suit, rank):
        """Note the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Short name of the card."""
        return f"{self.rank}-{self.suit}"


class Deck:
    def __init__(self):
        """A complete deck."""
        self.cards = []
        for suit in ("Spades", "Hearts", "Clubs", "Diamonds"):
            self.cards += [Card(suit, rank) for rank in POINTS]

    def shuffle(self):
        """Jumble the deck."""
        random.shuffle(self.cards)

    def draw(self):
        """One card off the end."""
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        """A hand without cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Reveal a single card."""
        print(f"{self.owner}: {self.cards[0].cardInfo()} ...")

    def cardList(self):
        """Reveal every card."""
        print(*(item.cardInfo() for item in self.cards), end=" ")

    def showHand(self):
        """Reveal cards and total."""
        print(self.owner, end=": ")
        self.cardList()
        print(f"<{self.tally()}>")

    def tally(self):
        """Total, smallest cards first so aces come last."""
        points = sorted(POINTS[item.rank] for item in self.cards)
        total = 0
        for place, worth in enumerate(points):
            still_to_come = len(points) - place - 1
            total += 1 if worth == 11 and total + 11 + still_to_come > 21 else worth
        return total


class Table:
    def __init__(self):
        """The hands last for the whole game."""
        self.player = Hand()
        self.dealer = Hand("Dealer")
        self.record = [0, 0, 0]
        self.live = False

    def deal(self):
        """Empty the hands and start a round."""
        self.deck = Deck()
        self.deck.shuffle()
        for seat in (self.dealer, self.player):
            del seat.cards[:]
            seat.add(self.deck.draw())
            seat.add(self.deck.draw())
        self.live = True
        self.look()
        if self.player.tally() == 21:
            self.finish()

    def look(self):
        """Describe the table."""
        self.dealer.showFirst()
        self.player.showHand()

    def hit(self):
        """Take a card."""
        self.player.add(self.deck.draw())
        self.player.showHand()
        if self.player.tally() > 21:
            self.finish()
        elif self.player.tally() == 21:
            self.stand()

    def stand(self):
        """Let the dealer play."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.finish()

    def finish(self):
        """Close the round."""
        self.live = False
        self.dealer.showHand()
        mine, theirs = self.player.tally(), self.dealer.tally()
        slot = 0
        if mine > 21 or mine < theirs <= 21:
            slot = 1
        elif mine == theirs:
            slot = 2
        print(["You beat the dealer.", "The dealer beats you.", "You tie with the dealer."][slot])
        self.record[slot] += 1
        self.score()

    def score(self):
        """Print the record."""
        print("[{}W {}L {}D]".format(*self.record))

    def commands(self):
        """What can be typed right now."""
        if self.live:
            return {"hit": self.hit, "stand": self.stand, "look": self.look}
        return {"deal": self.deal, "score": self.score}


def main():
    """Read commands until quit."""
    table = Table()
    table.deal()
    while True:
        allowed = table.commands()
        print("You can: " + ", ".join(allowed) + ", quit")
        word = input("> ").strip().lower()
        if word == "quit":
            break
        if word in allowed:
            allowed[word]()
        else:
            print("You can't do that here.")


if __name__ == "__main__":
    main()

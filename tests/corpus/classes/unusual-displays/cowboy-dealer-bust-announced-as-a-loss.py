"""Saloon blackjack."""
import random


class card:
    def __init__(self, suit, rank):
        """Sets the card up."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Names the card."""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """Makes a fresh pack."""
        self.cards = []
        for suit in ("Spades", "Hearts", "Clubs", "Diamonds"):
            for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Shuffles the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Deals off the top."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Starts a hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Adds a card."""
        self.cards.append(card)

    def showFirst(self):
        """Shows one card."""
        print(self.owner, "slaps down the", self.cards[0].cardInfo())

    def cardList(self):
        """Shows all cards."""
        print(" ~ ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """Shows everything."""
        print(self.owner, "is packin'", end=" ")
        self.cardList()
        print("I reckon that's", self.tally())

    def tally(self):
        """Adds up the cards."""
        ranks = [c.rank for c in self.cards]
        total = 11 * ranks.count("Ace")
        total += sum(int(r) if r.isdigit() else 10 for r in ranks if r != "Ace")
        for _ in range(ranks.count("Ace")):
            total -= 10 if total > 21 else 0
        return total


def holler(yours, dealers):
    """Says who won."""
    if yours > 21:
        print("Ya busted, partner. Dealer wins this showdown.")
    elif dealers > yours:
        print("Outgunned, partner. Dealer wins this showdown.")
    elif yours > dealers:
        print("Yeehaw! You win this showdown.")
    else:
        print("Well I'll be, it's a tie.")


def notch(belt, yours, dealers):
    """Keeps the score."""
    if yours <= 21 and (dealers > 21 or yours > dealers):
        belt["won"] += 1
    elif yours == dealers:
        belt["tied"] += 1
    else:
        belt["lost"] += 1
    print("Notches on yer belt ~ won {won} ~ lost {lost} ~ tied {tied}".format(**belt))


def showdown():
    """Plays the cards and returns both totals."""
    pack = deck()
    pack.shuffle()
    you, dealer = hand("Stranger"), hand("Dealer")
    for cowpoke in (you, dealer, you, dealer):
        cowpoke.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    while you.tally() < 21:
        word = input("Hit or stand, stranger? (h/s) ").lower()
        if word == "s":
            break
        if word == "h":
            you.add(pack.draw())
            you.showHand()
    while you.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return you.tally(), dealer.tally()


def main():
    """Runs the saloon."""
    belt = {"won": 0, "lost": 0, "tied": 0}
    while True:
        yours, dealers = showdown()
        holler(yours, dealers)
        notch(belt, yours, dealers)
        if input("Stickin' around fer another? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()

"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random
SUIT = ["♣", "♦", "♥", "♠"]
RANK = "A23456789TJQK"


class card:
    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank.replace("T", "10") + self.suit


class deck:
    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.left = []
        for n in range(52):
            self.left.append(card(SUIT[n // 13], RANK[n % 13]))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.left)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.left.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.got = []

    def add(self, card):
        """Take one more card into this hand."""
        self.got.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.got[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(*[g.cardInfo() for g in self.got])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        result = 0
        for g in self.got:
            if g.rank in "TJQK":
                result += 10
            elif g.rank != "A":
                result += int(g.rank)
        for g in self.got:
            if g.rank == "A":
                result += 11 if result < 11 else 1
        return result


def setup():
    """step 1"""
    pack = deck()
    pack.shuffle()
    user = hand()
    dealer = hand("Dealer")
    user.add(pack.draw())
    user.add(pack.draw())
    dealer.add(pack.draw())
    dealer.add(pack.draw())


def show():
    """step 2"""
    dealer.showFirst()
    user.showHand()


def user_hits():
    """step 3"""
    while user.tally() <= 21:
        what = input("hit or stand?")
        if what == "hit":
            pass


#   4. Let the dealer draw while below 17.
#   5. Say who won, and show the wins, losses and draws so far.
#   6. Ask whether to play another round.


def main():
    """Play rounds of Blackjack until the player quits."""
    print("Welcome to blackjack")


if __name__ == "__main__":
    main()

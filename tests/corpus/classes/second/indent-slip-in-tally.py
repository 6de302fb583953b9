"""Blackjack: one player against the dealer, at the console."""
import random
import time


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank + "-" + self.suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.stack = []
        for s in "SHDC":
            for r in ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
                self.stack.append(card(s, r))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.stack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.stack.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.stack = []

    def add(self, card):
        """Take one more card into this hand."""
        self.stack.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("Dealer:", self.stack[0].cardInfo(), "XX")

    def cardList(self):
        """Print every card in this hand."""
        print(*[c.cardInfo() for c in self.stack])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ": ", end="")
        self.cardList()
        print("(" + str(self.tally()) + ")")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        val = 0
        for c in self.stack:
            if c.rank in "KQJ":
                val += 10
            elif c.rank == "A":
                val += 11 if val < 11 else 1
            else:
                val += int(c.rank)
         return val


def main():
    """Play rounds of Blackjack until the player quits."""
    w, l, p = 0, 0, 0
    shoe = deck()
    shoe.shuffle()
    while True:
        me = hand()
        dlr = hand("Dealer")
        for h in [me, dlr] * 2:
            h.add(shoe.draw())
        dlr.showFirst()
        me.showHand()
        while me.tally() <= 21:
            if input("Take a card? (y/n) ") != "y":
                break
            me.add(shoe.draw())
            me.showHand()
        while dlr.tally() < 17:
            time.sleep(0.3)
            dlr.add(shoe.draw())
        dlr.showHand()
        if me.tally() > 21 or me.tally() < dlr.tally() <= 21:
            print("Better luck next time")
            l += 1
        elif me.tally() == dlr.tally():
            print("Push")
            p += 1
        else:
            print("Winner winner chicken dinner")
            w += 1
        print(f"{w} wins / {l} losses / {p} pushes")
        if input("Deal again? (y/n) ") != "y":
            break


if __name__ == "__main__":
    main()

# Blackjack scored like darts: you count DOWN from 21 and the nearest to zero takes the leg.
import random


class card:
    def __init__(self, suit, rank):
        """suit is a symbol and rank is a string"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """the suit goes on both sides"""
        return self.suit + self.rank + self.suit


class deck:
    def __init__(self):
        """the deck is one long string, two letters for each card (0 is ten)"""
        self.text = " ".join(s + r for s in "♠♣♥♦" for r in "A234567890JQK")

    def shuffle(self):
        """split, mix, join"""
        pieces = self.text.split()
        random.shuffle(pieces)
        self.text = " ".join(pieces)

    def draw(self):
        """chop a card off the front"""
        piece, self.text = self.text[:2], self.text[3:]
        return card(piece[0], piece[1].replace("0", "10"))


class hand:
    def __init__(self, owner="Player"):
        """no darts thrown yet"""
        self.owner = owner
        self.darts = []

    def add(self, card):
        """throw one"""
        self.darts.append(card)

    def showFirst(self):
        """first dart only"""
        print(self.owner, "opens with", self.darts[0].cardInfo())

    def cardList(self):
        """all the darts"""
        return "  ".join(dart.cardInfo() for dart in self.darts)

    def showHand(self):
        """what was thrown and what it scores"""
        print(self.owner, "threw", self.cardList(), "scoring", self.tally())

    def tally(self):
        """normal blackjack total"""
        scored = 0
        for dart in self.darts:
            scored += {"A": 1, "J": 10, "Q": 10, "K": 10}.get(dart.rank) or int(dart.rank)
        if scored <= 11 and any(dart.rank == "A" for dart in self.darts):
            scored += 10
        return scored

    def away(self):
        """how far from 21"""
        return abs(21 - self.tally())


def visit(pack, you):
    """your throws"""
    while you.tally() < 21:
        shout = input(f"You require {you.away()}. (t)hrow or (w)alk away? ").lower()
        if shout == "w":
            break
        if shout == "t":
            you.add(pack.draw())
            you.showHand()


def leg(pack, you, dealer):
    """play the leg and return who gets it"""
    if you.tally() == 21:
        return "tied" if dealer.tally() == 21 else "you"
    visit(pack, you)
    if you.tally() > 21:
        print("BUST!")
        return "dealer"
    if you.tally() == 21:
        return "you"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if you.tally() == dealer.tally():
        return "tied"
    return "you" if you.away() <= dealer.away() else "dealer"


def main():
    """legs until you go home"""
    legs = {"you": 0, "dealer": 0, "tied": 0}
    while True:
        pack, you, dealer = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for thrower in (dealer, dealer, you, you):
            thrower.add(pack.draw())
        dealer.showFirst()
        you.showHand()
        taker = leg(pack, you, dealer)
        dealer.showHand()
        legs[taker] += 1
        print("Leg tied." if taker == "tied" else f"Game shot and the leg to... {taker}!")
        print("LEGS  you [{you}]  dealer [{dealer}]  tied [{tied}]".format(**legs))
        if input("(g)ame on or (f)inish? ").lower() == "f":
            break


if __name__ == "__main__":
    main()

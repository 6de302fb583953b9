"""Blackjack: one player against the dealer, at the console.
Teacher, I am not finish. I don't understand how to make the tally, I try 2 ways.
"""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit=suit
        self.rank=rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        print(self.rank,"of",self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.all=[]
        number=["A","2","3","4","5","6","7","8","9","10","J","Q","K"]
        for n in number:
            self.all.append(card("Heart",n))
        for n in number:
            self.all.append(card("Spade",n))
        for n in number:
            self.all.append(card("Diamond",n))
        for n in number:
            self.all.append(card("Club",n))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.all)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.all.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner=owner
        self.my=[]

    def add(self, card):
        """Take one more card into this hand."""
        self.my.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        self.my[0].cardInfo()

    def cardList(self):
        """Print every card in this hand."""
        for x in self.my:
            x.cardInfo()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner,"have")
        self.cardList()
        print("point:",self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        point=0
        #for x in self.my:
        #    point=point+x.rank
        #point=sum(self.my)
        return point


def main():
    """Play rounds of Blackjack until the player quits."""
    print("Welcome to game 21")
    d=deck()
    d.shuffle()
    me=hand()
    computer=hand("Dealer")
    me.add(d.draw())
    me.add(d.draw())
    computer.add(d.draw())
    computer.add(d.draw())
    print("Dealer first card is")
    computer.showFirst()
    me.showHand()
    answer=input("You want more card? yes/no ")
    if answer=="yes":
        me.add(d.draw())
        me.showHand()


if __name__ == "__main__":
    main()

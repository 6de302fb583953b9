"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return(str(self.rank) + ' of ' + str(self.suit))


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.list1 = []
        for x in ['Hearts','Clubs','Spades','Diamonds']:
            for y in ['Ace',2,3,4,5,6,7,8,9,10,'Jack','Queen','King']:
                self.list1.append(card(x,y))
        #print(len(self.list1))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.list1)

    def draw(self):
        """Remove one card from the deck and return it."""
        return(random.choice(self.list1))


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.list2 = []

    def add(self, card):
        """Take one more card into this hand."""
        self.list2.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.list2[1].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for x in self.list2:
            print(x.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        pass

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        for x in self.list2:
            if x.rank == 'Jack' or x.rank == 'Queen' or x.rank == 'King':
                total = total + 10
            elif x.rank == 'Ace':
                total = total + 11   # how does it know when to be 1?? ask TA
            else:
                total = total + x.rank
        return(total)


def main():
    """Play rounds of Blackjack until the player quits."""
    # sorry I had my orgo midterm and only got to milestone 3
    test = deck()
    test.shuffle()
    me = hand()
    me.add(test.draw())
    me.add(test.draw())
    me.cardList()
    print(me.tally())


if __name__ == "__main__":
    main()

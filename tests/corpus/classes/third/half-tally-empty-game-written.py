"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.mySuit = suit
        self.myRank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        print(self.myRank, "of", self.mySuit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.myCards = []
        for suit in ["Hearts", "Clubs", "Spades", "Diamonds"]:
            for rank in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]:
                newCard = card(suit, rank)
                self.myCards.append(newCard)

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.myCards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.myCards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.myOwner = owner
        self.myCards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.myCards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        self.myCards[0].cardInfo()

    def cardList(self):
        """Print every card in this hand."""
        for thing in self.myCards:
            thing.cardInfo()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.myOwner + "s hand")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        # for thing in self.myCards:
        #     total = total + thing.myRank
        # TODO ask about this


def main():
    """Play rounds of Blackjack until the player quits."""
    myDeck = deck()
    myDeck.shuffle()
    myHand = hand()
    otherHand = hand("Dealer")
    for n in range(2):
        myHand.add(myDeck.draw())
        otherHand.add(myDeck.draw())
    print("Dealer:")
    otherHand.showFirst()
    myHand.showHand()
    answer = input("H to hit, S to stand: ")
    while answer.upper() == "H":
        myHand.add(myDeck.draw())
        myHand.showHand()
        answer = input("H to hit, S to stand: ")
    if myHand.tally() > otherHand.tally():
        print("Winner!")
    else:
        print("Loser!")


if __name__ == "__main__":
    main()

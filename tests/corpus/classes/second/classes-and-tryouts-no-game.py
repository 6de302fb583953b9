# I had double shifts this week, got thru milestone 3. will resubmit if allowed
import random

suit_list = ['Spades♠', 'Hearts♥', 'Diamonds♦', 'Clubs♣']

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.cardSuit = suit
        self.cardRank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        word = self.cardRank
        if word == 11:
            word = 'Jack'
        if word == 12:
            word = 'Queen'
        if word == 13:
            word = 'King'
        if word == 14:
            word = 'Ace'
        return f'{word} of {self.cardSuit}'


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack = []
        for i in suit_list:
            for j in range(2, 15):
                self.pack.append(card(i, j))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.pack)

    def draw(self):
        """Remove one card from the deck and return it."""
        top = self.pack.pop()
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Take one more card into this hand."""
        self.holding.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.holding[1].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for i in self.holding:
            print(i.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        print(self.cardList())
        print(self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        amount = 0
        for i in self.holding:
            if i.cardRank > 10:
                amount += 10
            elif i.cardRank == 14:
                amount += 11
            else:
                amount += i.cardRank
        return amount


#   1. Shuffle a deck. Deal two cards each to the dealer and the player.
#   2. Show the dealer's first card and the player's whole hand.
#   3. Let the player hit until they stand or go over 21.

d = deck()
d.shuffle()
test = hand('testing')
test.add(d.draw())
test.add(d.draw())
test.add(d.draw())
test.showHand()
print('first is')
test.showFirst()
print(len(d.pack), 'should be 49')

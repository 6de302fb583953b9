"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random

wins = 0
losses = 0
draws = 0
busted = False
dealerBusted = False
natural = False
stood = False
playing = True


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return str(self.rank) + " of " + str(self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for s in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            for n in range(2, 11):
                self.cards.append(card(s, str(n)))
            self.cards.append(card(s, "Jack"))
            self.cards.append(card(s, "Queen"))
            self.cards.append(card(s, "King"))
            self.cards.append(card(s, "Ace"))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner + " is showing " + self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for c in self.cards:
            print("   " + c.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + " has:")
        self.cardList()
        print("   total = " + str(self.tally()))

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        hasAce = False
        for c in self.cards:
            if c.rank == "Jack":
                total = total + 10
            elif c.rank == "Queen":
                total = total + 10
            elif c.rank == "King":
                total = total + 10
            elif c.rank == "Ace":
                total = total + 1
                hasAce = True
            else:
                total = total + int(c.rank)
        if hasAce == True and total < 12:   # 12 works, 11 didnt
            total = total + 10
        return total


def setup():
    global d, me, dealer, busted, dealerBusted, natural, stood
    # have to put all these back or round 2 is broken
    busted = False
    dealerBusted = False
    natural = False
    stood = False
    d = deck()
    d.shuffle()
    me = hand()
    dealer = hand("Dealer")
    dealer.add(d.draw())
    dealer.add(d.draw())
    me.add(d.draw())
    me.add(d.draw())
    dealer.showFirst()
    me.showHand()
    if me.tally() == 21 or dealer.tally() == 21:
        natural = True


def myTurn():
    global busted, stood
    while stood == False and busted == False and natural == False:
        a = input("hit or stand? (h/s) ")
        if a == "h" or a == "H":
            me.add(d.draw())
            me.showHand()
            if me.tally() > 21:
                busted = True
            if me.tally() == 21:
                stood = True
        elif a == "s" or a == "S":
            stood = True
        else:
            print("thats not h or s")


def dealersTurn():
    global dealerBusted
    if busted == False and natural == False and me.tally() != 21:
        while dealer.tally() < 17:
            dealer.add(d.draw())
    if dealer.tally() > 21:
        dealerBusted = True
    dealer.showHand()


def whoWon():
    # adds to the score too
    global wins, losses, draws
    if busted == True:
        print("You busted, you lose")
        losses = losses + 1
    elif dealerBusted == True:
        print("Dealer busted, you win")
        wins = wins + 1
    elif me.tally() > dealer.tally():
        print("You win")
        wins = wins + 1
    elif me.tally() < dealer.tally():
        print("You lose")
        losses = losses + 1
    else:
        print("Its a draw")
        draws = draws + 1
    print("Wins:", wins, "Losses:", losses, "Draws:", draws)


def main():
    """Play rounds of Blackjack until the player quits."""
    global playing
    while playing == True:
        setup()
        myTurn()
        dealersTurn()
        whoWon()
        a = input("again? (y/n) ")
        if a == "n" or a == "N":
            playing = False
        print("")


if __name__ == "__main__":
    main()

import random


class card:

    # store the info
    def __init__(self, suit, rank):
        self.mySuit = suit
        self.myRank = rank

    # give the info back
    def cardInfo(self):
        return self.myRank + " of " + self.mySuit


class deck:

    # put 52 cards in a list
    def __init__(self):
        self.myCards = []
        for aSuit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            for aRank in ["King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2", "Ace"]:
                aCard = card(aSuit, aRank)
                self.myCards.append(aCard)

    # mix the list up
    def shuffle(self):
        random.shuffle(self.myCards)

    # take from the end of the list
    def draw(self):
        aCard = self.myCards.pop()
        return aCard


class hand:

    # empty list and a name
    def __init__(self, owner="Player"):
        self.myOwner = owner
        self.myCards = []

    # put a card in the list
    def add(self, card):
        self.myCards.append(card)

    # just card zero
    def showFirst(self):
        print(self.myOwner, "is showing", self.myCards[0].cardInfo())

    # each card
    def cardList(self):
        for aCard in self.myCards:
            print("   ", aCard.cardInfo())

    # name then cards then number
    def showHand(self):
        print(self.myOwner, "is holding")
        self.cardList()
        print("which makes", self.tally())

    # get the number
    def tally(self):
        number = 0
        softAces = []
        for aCard in self.myCards:
            try:
                number += int(aCard.myRank)
            except ValueError:
                number += 10
                if aCard.myRank == "Ace":
                    number += 1
                    softAces.append(aCard)
            if number > 21 and softAces:
                softAces.pop()
                number -= 10
        while number > 21 and softAces:
            softAces.pop()
            number -= 10
        return number


# give somebody some cards
def giveCards(theDeck, theHand, howMany):
    for i in range(howMany):
        theHand.add(theDeck.draw())


# the player's part
def playerPart(theDeck, me):
    me.showHand()
    while me.tally() < 21:
        letter = input("Press H for hit or S for stand. ").upper()
        if letter == "S":
            break
        if letter == "H":
            giveCards(theDeck, me, 1)
            me.showHand()


# the dealer's part
def dealerPart(theDeck, me, dealer):
    if me.tally() < 21:
        while dealer.tally() < 17:
            giveCards(theDeck, dealer, 1)
    dealer.showHand()


# see who won and add it on
def updateScore(me, dealer, wins, losses, ties):
    if me.tally() > 21:
        print("Too many! You lost.")
        losses = losses + 1
    elif dealer.tally() > 21 or dealer.tally() < me.tally():
        print("You won.")
        wins = wins + 1
    elif dealer.tally() > me.tally():
        print("You lost.")
        losses = losses + 1
    else:
        print("You tied.")
        ties = ties + 1
    return wins, losses, ties


# everything together
def main():
    wins = 0
    losses = 0
    ties = 0
    letter = "P"
    while letter != "Q":
        theDeck = deck()
        theDeck.shuffle
        me = hand()
        dealer = hand("Dealer")
        giveCards(theDeck, dealer, 2)
        giveCards(theDeck, me, 2)
        dealer.showFirst()
        playerPart(theDeck, me)
        dealerPart(theDeck, me, dealer)
        updateScore(me, dealer, wins, losses, ties)
        print("Wins =", wins, " Losses =", losses, " Ties =", ties)
        letter = input("Press P to play more or Q to quit. ").upper()


if __name__ == "__main__":
    main()

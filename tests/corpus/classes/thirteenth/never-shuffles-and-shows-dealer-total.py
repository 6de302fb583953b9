# Lab 8 - Blackjack
# Purpose: to play the card game blackjack against the computer
# Inputs: the user's choices
# Outputs: the cards and the winner

import random

RANK_TABLE = [["Ace", 1], ["Two", 2], ["Three", 3], ["Four", 4], ["Five", 5],
              ["Six", 6], ["Seven", 7], ["Eight", 8], ["Nine", 9], ["Ten", 10],
              ["Jack", 10], ["Queen", 10], ["King", 10]]


class card:
    # Purpose: constructor
    def __init__(self, suit, rank):
        self.strSuit = suit
        self.strRank = rank

    # Purpose: returns the card as a string
    def cardInfo(self):
        strInfo = str(self.strRank) + " of " + self.strSuit
        return strInfo


class deck:
    # Purpose: constructor, builds the 52 cards
    def __init__(self):
        self.lstCards = []
        for lstRow in RANK_TABLE:
            for strSuit in ["Clubs", "Spades", "Diamonds", "Hearts"]:
                self.lstCards.append(card(strSuit, lstRow[0]))

    # Purpose: randomizes the cards
    def shuffle(self):
        random.shuffle(self.lstCards)

    # Purpose: removes and returns a card
    def draw(self):
        objCard = self.lstCards.pop(0)
        return objCard


class hand:
    # Purpose: constructor
    def __init__(self, owner="Player"):
        self.strOwner = owner
        self.lstCards = []

    # Purpose: adds a card to the hand
    def add(self, card):
        self.lstCards.append(card)

    # Purpose: displays the first card
    def showFirst(self):
        print(self.strOwner + " card:", self.lstCards[0].cardInfo())

    # Purpose: displays all cards
    def cardList(self):
        for intIndex in range(0, len(self.lstCards)):
            print("    " + self.lstCards[intIndex].cardInfo())

    # Purpose: displays the owner, cards and tally
    def showHand(self):
        print(self.strOwner + " cards:")
        self.cardList()
        print(self.strOwner + " tally:", self.tally())

    # Purpose: calculates the value of the hand
    def tally(self):
        intTotal = 0
        blnAce = False
        for objCard in self.lstCards:
            intTotal = intTotal + dict(RANK_TABLE)[objCard.strRank]
            blnAce = blnAce or objCard.strRank == "Ace"
        if blnAce and intTotal + 10 < 22:
            intTotal = intTotal + 10
        return intTotal


# Purpose: prepares the deck and deals two cards each
def setupRound(objPlayer, objDealer):
    objDeck = deck()
    objDeck.shuffle
    for intCount in range(2):
        objPlayer.add(objDeck.draw())
        objDealer.add(objDeck.draw())
    return objDeck


# Purpose: displays the table
def displayTable(objPlayer, objDealer):
    print("*" * 30)
    objDealer.showFirst()
    print("Dealer tally:", objDealer.tally())
    objPlayer.showHand()


# Purpose: processes the user's turn
def processPlayer(objDeck, objPlayer, objDealer):
    strChoice = ""
    while objPlayer.tally() < 21 and strChoice != "S":
        strChoice = input("Please enter H to hit or S to stand: ").upper()
        if strChoice == "H":
            objPlayer.add(objDeck.draw())
            displayTable(objPlayer, objDealer)
        elif strChoice != "S":
            print("ERROR: invalid entry.")


# Purpose: processes the dealer's turn
def processDealer(objDeck, objDealer):
    while objDealer.tally() < 17:
        objDealer.add(objDeck.draw())


# Purpose: determines the winner and updates the totals
def processResult(intPlayer, intDealer, dctTotals):
    if intPlayer > 21 or (intDealer <= 21 and intDealer > intPlayer):
        print("The dealer has won the round.")
        dctTotals["Losses"] += 1
    elif intPlayer == intDealer:
        print("The round is a draw.")
        dctTotals["Draws"] += 1
    else:
        print("You have won the round.")
        dctTotals["Wins"] += 1
    print(dctTotals)


# Purpose: main program
def main():
    dctTotals = {"Wins": 0, "Losses": 0, "Draws": 0}
    strAgain = "Y"
    while strAgain != "N":
        objPlayer = hand("Player")
        objDealer = hand("Dealer")
        objDeck = setupRound(objPlayer, objDealer)
        displayTable(objPlayer, objDealer)
        processPlayer(objDeck, objPlayer, objDealer)
        if objPlayer.tally() < 21:
            processDealer(objDeck, objDealer)
        objDealer.showHand()
        processResult(objPlayer.tally(), objDealer.tally(), dctTotals)
        strAgain = input("Would you like to play another round (Y/N)? ").upper()


if __name__ == "__main__":
    main()

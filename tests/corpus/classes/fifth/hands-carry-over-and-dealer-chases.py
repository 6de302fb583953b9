#################################################
#  Program:  Blackjack                          #
#  Purpose:  Play twenty-one against the house  #
#################################################

import random


class card:

    def __init__(self, suit, rank):
        # Store the two facts about a card.
        self.strSuit = suit
        self.strRank = rank

    def cardInfo(self):
        # Build the description.
        strInfo = self.strRank + " of " + self.strSuit
        return strInfo


class deck:

    def __init__(self):
        # Load the 52 cards.
        self.lstCards = []
        for strSuit in ["SPADES", "HEARTS", "CLUBS", "DIAMONDS"]:
            for strRank in ["ACE", "2", "3", "4", "5", "6", "7", "8", "9", "10",
                            "JACK", "QUEEN", "KING"]:
                self.lstCards.append(card(strSuit, strRank))

    def shuffle(self):
        # Python does this for us.
        random.shuffle(self.lstCards)

    def draw(self):
        # Read the top card, then delete it.
        objCard = self.lstCards[0]
        self.lstCards.remove(objCard)
        return objCard


class hand:

    def __init__(self, owner="Player"):
        # Set the starting values.
        self.strOwner = owner
        self.lstCards = []

    def add(self, card):
        # Append one card.
        self.lstCards.append(card)

    def showFirst(self):
        # Display card number one.
        print(self.strOwner + " up card ....... " + self.lstCards[0].cardInfo())

    def cardList(self):
        # Display each card.
        for objCard in self.lstCards:
            print("     " + objCard.cardInfo())

    def showHand(self):
        # Display the full report.
        print(self.strOwner + " cards:")
        self.cardList()
        print(self.strOwner + " total ......... " + str(self.tally()))

    def tally(self):
        # Sum the cards. Aces are reduced one at a time as needed.
        intTotal = 0
        intAces = 0
        for objCard in self.lstCards:
            if objCard.strRank == "ACE":
                intTotal = intTotal + 11
                intAces = intAces + 1
            elif objCard.strRank.isdigit():
                intTotal = intTotal + int(objCard.strRank)
            else:
                intTotal = intTotal + 10
        while intTotal > 21 and intAces > 0:
            intTotal = intTotal - 10
            intAces = intAces - 1
        return intTotal


# Declare everything at the top so all the procedures can see it.
objPlayer = hand("Player")
objDealer = hand("Dealer")
dctScore = {"Wins": 0, "Losses": 0, "Draws": 0}


def DealCards():
    # Open a new deck and give out two cards apiece.
    global objDeck
    objDeck = deck()
    objDeck.shuffle()
    for intCount in range(2):
        objPlayer.add(objDeck.draw())
        objDealer.add(objDeck.draw())
    objDealer.showFirst()
    objPlayer.showHand()


def PlayerTurn():
    # Present the menu until the player is finished.
    while objPlayer.tally() < 21:
        print("   A) Hit")
        print("   B) Stand")
        strChoice = input("Enter selection: ").upper()
        if strChoice == "A":
            objPlayer.add(objDeck.draw())
            objPlayer.showHand()
        elif strChoice == "B":
            break
        else:
            print("*** Invalid selection ***")


def DealerTurn():
    # The dealer needs 17 and is not going to stop while he is behind.
    if objPlayer.tally() == 21 and len(objPlayer.lstCards) == 2:
        return
    if objPlayer.tally() <= 21:
        while objDealer.tally() < 17 or objDealer.tally() < objPlayer.tally():
            objDealer.add(objDeck.draw())


def PostResult():
    # Work out which column gets the point.
    objDealer.showHand()
    if objPlayer.tally() > 21:
        print("RESULT: Player is over 21. Dealer wins.")
        return "Losses"
    elif objDealer.tally() > 21 or objPlayer.tally() > objDealer.tally():
        print("RESULT: Player wins.")
        return "Wins"
    elif objPlayer.tally() == objDealer.tally():
        print("RESULT: Push.")
        return "Draws"
    else:
        print("RESULT: Dealer wins.")
        return "Losses"


def Main():
    # Main control loop.
    strAgain = "Y"
    while strAgain != "N":
        DealCards()
        PlayerTurn()
        DealerTurn()
        dctScore[PostResult()] += 1
        for strKey in dctScore:
            print(strKey.ljust(10, ".") + str(dctScore[strKey]))
        objPlayer.cards = []
        objDealer.cards = []
        strAgain = input("Another hand (Y/N)? ").upper()
    print("End of program.")


Main()

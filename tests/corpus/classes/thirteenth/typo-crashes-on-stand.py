#Blackjack Lab
#CS 110 section 4

import random

class card:
    def __init__(self, suit, rank):
        #sets up the card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        #gives back the name of the card
        return (self.rank + " of " + self.suit)

class deck:
    def __init__(self):
        #makes all of the cards
        self.cardsLeft = []
        suitNames = "Hearts Clubs Spades Diamonds".split(" ")
        rankNames = "Ace King Queen Jack 10 9 8 7 6 5 4 3 2".split(" ")
        for suitName in suitNames:
            for rankName in rankNames:
                self.cardsLeft.insert(0, card(suitName, rankName))

    def shuffle(self):
        #shuffles three times like a real dealer
        for times in range(3):
            random.shuffle(self.cardsLeft)

    def draw(self):
        #takes a card out of the deck
        return (self.cardsLeft.pop(0))

class hand:
    def __init__(self, owner="Player"):
        #sets up the hand
        self.owner = owner
        self.inHand = []

    def add(self, card):
        #puts a card in the hand
        self.inHand.append(card)

    def showFirst(self):
        #shows just one card
        print("The " + self.owner + " shows: " + self.inHand[0].cardInfo())

    def cardList(self):
        #shows all the cards
        for oneCard in self.inHand:
            print("\t" + oneCard.cardInfo())

    def showHand(self):
        #shows everything about the hand
        print("The " + self.owner + " has:")
        self.cardList()
        print("\tTally: " + str(self.tally()))

    def tally(self):
        #adds up the cards
        runningTotal = 0
        bigAces = 0
        for oneCard in self.inHand:
            if (oneCard.rank == "Ace"):
                bigAces += 1
                runningTotal += 11
            elif (oneCard.rank in ["King", "Queen", "Jack"]):
                runningTotal += 10
            else:
                runningTotal += int(oneCard.rank)
            while (runningTotal > 21 and bigAces > 0):
                bigAces -= 1
                runningTotal -= 10
        return (runningTotal)

def firstDeal(gameDeck, playerHand, dealerHand):
    #deals the starting cards
    for times in range(2):
        dealerHand.add(gameDeck.draw())
        playerHand.add(gameDeck.draw())
    dealerHand.showFirst()
    playerHand.showHand()

def playerGoes(gameDeck, playerHand):
    #asks the user to hit or stand
    selection = ""
    while (selection != "s" and playerHand.tally() < 21):
        selection = input("Would you like to [H]it or [S]tand? ").lower()
        if (selection == "h"):
            playerHand.add(gameDeck.draw())
            playerHand.showHand()

def dealerGoes(gameDeck, dealerHand):
    #the dealer hits until 17
    while (dealerHand.tally() < 17):
        dealerHand.add(gameDeck.draw())
    print("The Dealer is done.")
    dealrHand.showHand()

def findWinner(playerTotal, dealerTotal):
    #figures out who won
    if (playerTotal > 21):
        return ("Dealer")
    elif (dealerTotal > 21 or playerTotal > dealerTotal):
        return ("Player")
    elif (dealerTotal > playerTotal):
        return ("Dealer")
    return ("Nobody")

def main():
    #runs the game
    winners = []
    selection = "c"
    while (selection != "q"):
        gameDeck = deck()
        gameDeck.shuffle()
        playerHand = hand("Player")
        dealerHand = hand("Dealer")
        firstDeal(gameDeck, playerHand, dealerHand)
        playerGoes(gameDeck, playerHand)
        if (playerHand.tally() < 21):
            dealerGoes(gameDeck, dealerHand)
        winners.append(findWinner(playerHand.tally(), dealerHand.tally()))
        print(winners[-1] + " wins this hand!")
        print("Wins:", winners.count("Player"), "Losses:", winners.count("Dealer"), "Draws:", winners.count("Nobody"))
        selection = input("Would you like to [C]ontinue or [Q]uit? ").lower()

if __name__ == "__main__":
    main()

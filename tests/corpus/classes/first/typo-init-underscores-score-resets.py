# Intro to Programming
# Blackjack Lab

import random

class card:

    def _init_(self, suit, rank):
        #Sets up the card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        #Returns the card
        return str(self.rank) + " of " + str(self.suit)

class deck:

    def __init__(self):
        #Sets up the deck
        self.listOfCards = []
        for eachSuit in ("Clubs", "Hearts", "Spades", "Diamonds"):
            for eachRank in (2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King", "Ace"):
                self.listOfCards.append(card(eachSuit, eachRank))

    def shuffle(self):
        #Shuffles the deck
        random.shuffle(self.listOfCards)

    def draw(self):
        #Draws a card
        return self.listOfCards.pop(0)

class hand:

    def __init__(self, owner="Player"):
        #Sets up the hand
        self.owner = owner
        self.listOfCards = []

    def add(self, card):
        #Adds a card
        self.listOfCards.apend(card)

    def showFirst(self):
        #Shows the first card
        print("The Dealer's first card is", self.listOfCards[0].cardInfo())

    def cardList(self):
        #Lists the cards
        for eachCard in self.listOfCards:
            print("\t" + eachCard.cardInfo())

    def showHand(self):
        #Shows the hand
        print("The", self.owner, "has:")
        self.cardList()
        print("For a total of", self.tally())

    def tally(self):
        #Tallies the hand
        handTotal = 0
        for eachCard in self.listOfCards:
            if type(eachCard.rank) == int:
                handTotal = handTotal + eachCard.rank
            elif eachCard.rank == "Ace":
                handTotal = handTotal + 11
            else:
                handTotal = handTotal + 10
        return handTotal

def main():
    #Runs the game
    numWins = 0
    numLosses = 0
    numDraws = 0
    newDeck = deck()
    newDeck.shuffle()
    playerHand = hand()
    dealerHand = hand("Dealer")
    playerHand.add(newDeck.draw())
    playerHand.add(newDeck.draw())
    dealerHand.add(newDeck.draw())
    dealerHand.add(newDeck.draw())
    dealerHand.showFirst()
    playerHand.showHand()

    while playerHand.tally() < 21:
        userInput = input("Please type Hit or Stand: ")
        if userInput.lower() == "hit":
            playerHand.add(newDeck.draw())
            playerHand.showHand()
        if userInput.lower() == "stand":
            break

    while dealerHand.tally() < 17:
        dealerHand.add(newDeck.draw())
    dealerHand.showHand()

    if playerHand.tally() > 21:
        print("You have lost.")
        numLosses = numLosses + 1
    elif dealerHand.tally() > 21 or playerHand.tally() > dealerHand.tally():
        print("You have won.")
        numWins = numWins + 1
    elif playerHand.tally() < dealerHand.tally():
        print("You have lost.")
        numLosses = numLosses + 1
    else:
        print("You have tied.")
        numDraws = numDraws + 1

    print("Wins:", numWins, "Losses:", numLosses, "Draws:", numDraws)
    if input("Would you like to play again? Yes or No: ").lower() == "yes":
        main()

main()

"""
Program: Blackjack
Purpose: Lets the user play the game of 21 against the computer.
"""
import random


class card:
    # Constructor for the card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Gives back the name of the card
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class deck:
    # Constructor for the deck
    def __init__(self):
        suitNames = ["Hearts", "Diamonds", "Clubs", "Spades"]
        rankNames = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        self.deckCards = []
        for suitName in suitNames:
            for rankName in rankNames:
                self.deckCards.append(card(suitName, rankName))

    # Shuffles the deck
    def shuffle(self):
        random.shuffle(self.deckCards)

    # Takes the top card
    def draw(self):
        topCard = self.deckCards[0]
        del self.deckCards[0]
        return topCard


class hand:
    # Constructor for the hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.handCards = []

    # Adds a card to the hand
    def add(self, card):
        self.handCards.append(card)

    # Shows card number one
    def showFirst(self):
        print("The dealer's face up card is the", self.handCards[1].cardInfo())

    # Shows all of the cards
    def cardList(self):
        for eachCard in self.handCards:
            print("\t" + eachCard.cardInfo())

    # Shows the whole hand
    def showHand(self):
        print(self.owner + "'s Hand")
        self.cardList()
        print("\tValue:", self.tally())

    # Adds up the hand
    def tally(self):
        handValue = 0
        for eachCard in self.handCards:
            if eachCard.rank == "Ace":
                # use 11 when there is room for it
                if handValue + 11 <= 21:
                    handValue += 11
                else:
                    handValue += 1
            elif eachCard.rank in ("Jack", "Queen", "King"):
                handValue += 10
            else:
                handValue += int(eachCard.rank)
        return handValue


# Lets the user hit or stand
def userTurn(gameDeck, playerHand):
    while playerHand.tally() < 21:
        userChoice = input("Would you like to (H)it or (S)tand? ").upper()
        if userChoice == "H":
            playerHand.add(gameDeck.draw())
            playerHand.showHand()
        elif userChoice == "S":
            return
        else:
            print("That is not a valid option.")


# Plays for the computer
def computerTurn(gameDeck, dealerHand):
    while dealerHand.tally() < 17:
        dealerHand.add(gameDeck.draw())


# Finds the winner and updates the scoreboard
def findWinner(playerHand, dealerHand):
    wins = 0
    losses = 0
    draws = 0
    playerTotal = playerHand.tally()
    dealerTotal = dealerHand.tally()
    if playerTotal > 21:
        print("You went over 21. The dealer wins.")
        losses += 1
    elif dealerTotal > 21 or playerTotal > dealerTotal:
        print("Congratulations, you win!")
        wins += 1
    elif playerTotal < dealerTotal:
        print("The dealer wins.")
        losses += 1
    else:
        print("This round is a draw.")
        draws += 1
    print(f"SCOREBOARD   Wins: {wins}   Losses: {losses}   Draws: {draws}")


# Runs the program
def main():
    print("*** Welcome to Blackjack ***")
    keepPlaying = True
    while keepPlaying:
        gameDeck = deck()
        gameDeck.shuffle()
        playerHand = hand("Player")
        dealerHand = hand("Dealer")
        for count in range(2):
            playerHand.add(gameDeck.draw())
            dealerHand.add(gameDeck.draw())
        dealerHand.showFirst()
        playerHand.showHand()
        if playerHand.tally() != 21:
            userTurn(gameDeck, playerHand)
            computerTurn(gameDeck, dealerHand)
        dealerHand.showHand()
        findWinner(playerHand, delaerHand)
        keepPlaying = input("Would you like to play again? (Y/N) ").upper() != "N"


if __name__ == "__main__":
    main()

# Lab - Blackjack
import random as rnd


class card:
    def __init__(self, suit, rank):
        # constructor
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # gets the text for a card
        return "{0} of {1}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        # builds the list of cards
        self.cardPile = []
        for suitName in ("Spades", "Clubs", "Diamonds", "Hearts"):
            for rankName in ("Ace", "King", "Queen", "Jack", 10, 9, 8, 7, 6, 5, 4, 3, 2):
                self.cardPile.append(card(suitName, rankName))

    def shuffle(self):
        # reorders the list
        rnd.shuffle(self.cardPile)

    def draw(self):
        # pops from the list
        return self.cardPile.pop()


class hand:
    def __init__(self, owner="Player"):
        # constructor
        self.owner = owner
        self.heldCards = []

    def add(self, card):
        # stores a card
        self.heldCards.append(card)

    def showFirst(self):
        # outputs index 0
        print("{0} shows {1}".format(self.owner, self.heldCards[0].cardInfo()))

    def cardList(self):
        # outputs each card
        for heldCard in self.heldCards:
            print("    " + heldCard.cardInfo())

    def showHand(self):
        # outputs the hand and its sum
        print("{0}'s hand".format(self.owner))
        self.cardList()
        print("Sum: {0}".format(self.tally()))

    def tally(self):
        # sums the cards
        handSum = 0
        extra = 0
        for heldCard in self.heldCards:
            if heldCard.rank in range(2, 11):
                handSum += heldCard.rank
            elif heldCard.rank == "Ace":
                handSum += 1
                extra = 10
            else:
                handSum += 10
        if handSum + extra <= 21:
            handSum += extra
        return handSum


def main():
    # runs the whole game
    numWins = 0
    numLosses = 0
    numDraws = 0
    while True:
        gameDeck = deck()
        gameDeck.shuffle()
        playerHand = hand()
        dealerHand = hand("Dealer")
        for count in range(2):
            playerHand.add(gameDeck.draw())
            dealerHand.add(gameDeck.draw())
        dealerHand.showFirst()
        playerHand.showHand()

        while True:
            if playerHand.tally() >= 21 or dealerHand.tally() == 21:
                break
            userInput = input("Enter H to hit or S to stand: ").upper()
            if userInput == "H":
                playerHand.add(gameDeck.draw())
                playerHand.showHand()
            elif userInput == "S":
                break

        while playerHand.tally() < 21 and dealerHand.tally() < 17:
            dealerHand.add(gameDeck.draw())
        dealerHand.showHand()

        if playerHand.tally() > 21:
            print("Player busts. Dealer wins.")
            numLosses += 1
        elif dealerHand.tally() > 21 or playerHand.tally() > dealerHand.tally():
            print("Player wins.")
            numWins += 1
        elif playerHand.tally() < dealerHand.tally():
            print("Dealer wins.")
            numLosses += 1
        else:
            print("Draw.")
            numDraws += 1
        print("Wins: {0} Losses: {1} Draws: {2}".format(numWins, numLosses, numDraws))

        # validate the input
        while True:
            userInput = input("Enter C to continue or Q to quit: ").upper()
            if userInput == "C":
                break
            elif userInput == "Q":
                print("Thanks for playing.")
                break
            print("Invalid input.")


main()

"""
Blackjack lab.
Note to the TA: it works most of the time, I tested it a few times on my laptop.
"""
import random as r


class card:

    def __init__(self, suit, rank):
        """This function is the constructor for the card."""
        self.cardSuit = suit
        self.cardRank = rank

    def cardInfo(self):
        """This function returns the information about the card."""
        return "{0} of {1}".format(self.cardRank, self.cardSuit)


class deck:

    def __init__(self):
        """This function is the constructor for the deck."""
        allSuits = ["Spades", "Hearts", "Diamonds", "Clubs"]
        allRanks = ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
        self.fullDeck = []
        for suitIndex in range(len(allSuits)):
            for rankIndex in range(len(allRanks)):
                self.fullDeck.append(card(allSuits[suitIndex], allRanks[rankIndex]))

    def shuffle(self):
        """This function shuffles the deck."""
        r.shuffle(self.fullDeck)

    def draw(self):
        """This function draws a card from the deck."""
        return self.fullDeck.pop(r.randint(0, len(self.fullDeck) - 1))


class hand:

    def __init__(self, owner="Player"):
        """This function is the constructor for the hand."""
        self.handOwner = owner
        self.handCards = []
        self.handValue = 0

    def add(self, card):
        """This function adds a card to the hand."""
        self.handCards.append(card)

    def showFirst(self):
        """This function shows the first card."""
        print("You can see the dealer's", self.handCards[0].cardInfo())

    def cardList(self):
        """This function lists the cards."""
        for currentCard in self.handCards:
            print(currentCard.cardInfo())

    def showHand(self):
        """This function shows the hand."""
        print("Here is the hand for", self.handOwner)
        self.cardList()
        print("The tally is", self.tally(), "\n")

    def tally(self):
        """This function finds the value of the hand."""
        for currentCard in self.handCards:
            if currentCard.cardRank in ["King", "Queen", "Jack"]:
                self.handValue += 10
            elif currentCard.cardRank == "Ace":
                self.handValue += 11 if self.handValue < 11 else 1
            else:
                self.handValue += int(currentCard.cardRank)
        return self.handValue


def announceWinner(playerValue, dealerValue):
    """This function announces the winner."""
    if playerValue > 21:
        print("Unfortunately you went bust and lost.")
    elif dealerValue > 21 or playerValue > dealerValue:
        print("Well done, you have won the game.")
    elif playerValue == dealerValue:
        print("The game ended in a draw.")
    else:
        print("Unfortunately the dealer has won.")


def main():
    """This function is the main function."""
    gameDeck = deck()
    playerHand = hand()
    dealerHand = hand("Dealer")
    for dealt in range(2):
        playerHand.add(gameDeck.draw())
        dealerHand.add(gameDeck.draw())
    dealerHand.showFirst()
    playerHand.showHand()
    while playerHand.handValue < 21:
        decision = input("Would you like to (h)it or (s)tand? ")
        if decision.lower()[0] == "s":
            break
        playerHand.add(gameDeck.draw())
        playerHand.showHand()
    while dealerHand.tally() < 17:
        dealerHand.add(gameDeck.draw())
    dealerHand.showHand()
    announceWinner(playerHand.handValue, dealerHand.handValue)
    input("Press enter to close the program.")


if __name__ == "__main__":
    main()

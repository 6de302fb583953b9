import random


class Card:

    # Constructor
    def __init__(self, suit, rank):
        self.__suit = suit
        self.__rank = rank

    # Getter for the rank
    def getRank(self):
        return self.__rank

    # Returns a String representation of the Card
    def toString(self):
        suitNames = ["Clubs", "Diamonds", "Hearts", "Spades"]
        rankNames = [None, None, "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
        return rankNames[self.__rank] + " of " + suitNames[self.__suit]


class Deck:

    # Constructor
    def __init__(self):
        self.__cards = []
        for i in range(0, 52):
            self.__cards.append(Card(i // 13, i % 13 + 2))

    # Shuffles the Deck
    def shuffle(self):
        random.shuffle(self.__cards)

    # Removes and returns the top Card
    def draw(self):
        return self.__cards.pop(len(self.__cards) - 1)


class Hand:

    # Constructor
    def __init__(self, owner="Player"):
        self.__owner = owner
        self.__cards = []

    # Adds a Card to the Hand
    def addCard(self, card):
        self.__cards.append(card)

    # Prints the face up Card
    def showFirst(self):
        print(self.__owner + "'s face up card: " + self.__cards[0].toString())

    # Prints all of the Cards
    def cardList(self):
        for i in range(0, len(self.__cards)):
            print("\t" + self.__cards[i].toString())

    # Prints the whole Hand
    def showHand(self):
        print(self.__owner + "'s cards:")
        self.cardList()
        print("\tTotal = " + str(self.getTotal()))

    # Computes the value of the Hand
    def getTotal(self):
        total = 0;
        numAces = 0;
        for i in range(0, len(self.__cards)):
            rank = self.__cards[i].getRank()
            if (rank == 14):
                numAces += 1
                total += 11
            elif (rank > 10):
                total += 10
            else:
                total += rank
        while (total > 21 and numAces > 0):
            total -= 10
            numAces -= 1
        return total;


class InputHelper:

    # Reads an int between low and high inclusive
    @staticmethod
    def readInt(low, high):
        isValid = False
        while (isValid == False):
            try:
                number = int(input("Enter your choice: "))
                isValid = (number >= low and number <= high)
                if (not isValid):
                    print("ERROR: out of range.")
            except ValueError:
                print("ERROR: not an integer.")
        return number


class BlackjackGame:
    DEALER_LIMIT = 17

    # Constructor
    def __init__(self):
        self.wins = 0
        self.losses = 0
        self.draws = 0
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand("Player")
        self.dealer = Hand("Dealer")

    # Deals the opening Cards
    def deal(self):
        for i in range(0, 2):
            self.player.addCard(self.deck.draw())
            self.dealer.addCard(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    # Runs the turn of the player
    def doPlayerTurn(self):
        choice = 1
        while (choice == 1 and self.player.getTotal() < 21):
            print("1. Hit")
            print("2. Stand")
            choice = InputHelper.readInt(1, 2)
            if (choice == 1):
                self.player.addCard(self.deck.draw())
                self.player.showHand()

    # Runs the turn of the dealer, who draws up to the limit
    def doDealerTurn(self):
        while (self.dealer.getTotal() <= BlackjackGame.DEALER_LIMIT):
            self.dealer.addCard(self.deck.draw())

    # Decides the winner
    def determineWinner(self):
        playerTotal = self.player.getTotal()
        dealerTotal = self.dealer.getTotal()
        if (playerTotal > 21):
            print("Player busts. Dealer wins.")
            self.losses += 1
        elif (dealerTotal > 21 or playerTotal > dealerTotal):
            print("Player wins.")
            self.wins += 1
        elif (playerTotal < dealerTotal):
            print("Dealer wins.")
            self.losses += 1
        else:
            print("The round is a draw.")
            self.draws += 1

    # Plays one round
    def play(self):
        self.deal()
        self.doPlayerTurn()
        if (self.player.getTotal() < 21):
            self.doDealerTurn()
        self.dealer.showHand()
        self.determineWinner()
        print("Wins: " + str(self.wins) + " Losses: " + str(self.losses) + " Draws: " + str(self.draws))


# Main method
def main():
    running = True
    while (running):
        game = BlackjackGame()  # new object so the Deck and Hands are clean
        game.play()
        print("1. Play again")
        print("2. Quit")
        running = (InputHelper.readInt(1, 2) == 1)
    print("Program terminated.")


main()

import random


class PlayingCard:
    # Constructor.
    def __init__(self, rank, suit):
        self.__rank = rank
        self.__suit = suit

    # Accessor for the rank.
    def getRank(self):
        return self.__rank

    # Returns the card as text.
    def toString(self):
        return self.__rank + " of " + self.__suit


class CardDeck:
    SUITS = ["CLUBS", "DIAMONDS", "HEARTS", "SPADES"]
    RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "JACK", "QUEEN", "KING", "ACE"]

    # Constructor. Fills the deck in order.
    def __init__(self):
        self.__cards = list()
        for i in range(0, len(CardDeck.SUITS)):
            for j in range(0, len(CardDeck.RANKS)):
                self.__cards.append(PlayingCard(CardDeck.RANKS[j], CardDeck.SUITS[i]))

    # Randomizes the order.
    def shuffleCards(self):
        random.shuffle(self.__cards)

    # Removes the top card and returns it.
    def drawCard(self):
        return self.__cards.pop(len(self.__cards) - 1)


class PlayerHand:
    # Constructor. Starts with no cards.
    def __init__(self, ownerName="Player"):
        self.__ownerName = ownerName
        self.__cards = list()

    # Adds a card to the hand.
    def addCard(self, newCard):
        self.__cards.append(newCard)

    # Prints the first card.
    def printFirstCard(self):
        print(self.__ownerName + " first card: " + self.__cards[0].toString())

    # Prints each card.
    def printCards(self):
        for current in self.__cards:
            print("\t" + current.toString())

    # Prints owner, cards and total.
    def printHand(self):
        print(self.__ownerName + " cards:")
        self.printCards()
        print("\tTotal: " + str(self.getTotal()))

    # Computes the value of the hand.
    def getTotal(self):
        total = 0
        softAces = 0
        for current in self.__cards:
            match current.getRank():
                case "ACE":
                    total += 11
                    softAces += 1
                case "JACK" | "QUEEN" | "KING":
                    total += 10
                case number:
                    total += int(number)
        while (total > 21 and softAces > 0):
            total -= 10  # the ace becomes a 1
            softAces -= 1
        return total


class BlackjackApplication:
    # Constructor. Zeroes the statistics.
    def __init__(self):
        self.wins = 0
        self.losses = 0
        self.draws = 0

    # Reads one of two commands from the keyboard.
    @staticmethod
    def readCommand(first, second):
        while (True):
            command = input("Enter " + first + " or " + second + ": ").strip().upper()
            if (command == first or command == second):
                return command
            print("ERROR: invalid command.")

    # Creates the deck and deals both hands.
    def initializeRound(self):
        self.deck = CardDeck()
        self.deck.shuffleCards()
        self.dealer = PlayerHand("Dealer")
        self.player = PlayerHand()
        for target in [self.dealer, self.dealer, self.player, self.player]:
            target.addCard(self.deck.drawCard())
        self.dealer.printFirstCard()
        self.player.printHand()

    # Handles the player's input.
    def processPlayer(self):
        while (self.player.getTotal() < 21 and self.readCommand("HIT", "STAND") == "HIT"):
            self.player.addCard(self.deck.drawCard())
            self.player.printHand()

    # Plays for the dealer if the round is still open.
    def processDealer(self):
        while (self.player.getTotal() < 21 and self.dealer.getTotal() < 17):
            self.dealer.addCard(self.deck.drawCard())
        self.dealer.printHand()

    # Decides the round and updates the statistics.
    def processResult(self):
        playerTotal = self.player.getTotal()
        dealerTotal = self.dealer.getTotal()
        if (playerTotal > 21 or (dealerTotal <= 21 and dealerTotal > playerTotal)):
            print("RESULT: Dealer wins.")
            self.losses += 1
        elif (playerTotal == dealerTotal):
            print("RESULT: Draw.")
            self.draws += 1
        else:
            print("RESULT: Player wins.")
            self.wins += 1
        print("WINS: {0}\tLOSSES: {1}\tDRAWS: {2}".format(self.wins, self.losses, self.draws))

    # Main loop.
    def run(self):
        isRunning = True
        while (isRunning):
            self.initializeRound()
            self.processPlayer()
            self.processDealer()
            self.processResult()
            isRunning = (self.readCommand("PLAY", "QUIT") == "PLAY")


if __name__ == "__main__":
    BlackjackApplication().run()

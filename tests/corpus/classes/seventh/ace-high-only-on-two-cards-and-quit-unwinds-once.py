import random

wins = 0
losses = 0
draws = 0

class card:
    def __init__(self, suit, rank):
        # this function makes a card
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        # this function gives the info
        return str(self.rank) + " of " + str(self.suit)

class deck:
    def __init__(self):
        # this function makes the deck
        self.deckList = []
        suitList = ["Clubs", "Spades", "Diamonds", "Hearts"]
        rankList = ["Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"]
        i = 0
        while i < 52:
            self.deckList.append(card(suitList[i // 13], rankList[i % 13]))
            i = i + 1
    def shuffle(self):
        # this function shuffles the deck
        random.shuffle(self.deckList)
    def draw(self):
        # this function draws a card
        drawn = self.deckList[-1]
        self.deckList.remove(drawn)
        return drawn

class hand:
    def __init__(self, owner="Player"):
        # this function makes a hand
        self.owner = owner
        self.handList = []
    def add(self, card):
        # this function adds to the hand
        self.handList.append(card)
    def showFirst(self):
        # this function shows a card
        print(self.owner + " card showing: " + self.handList[1].cardInfo())
    def cardList(self):
        # this function lists the cards
        for thing in self.handList:
            print(thing.cardInfo())
    def showHand(self):
        # this function shows the hand
        print("===== " + self.owner + " =====")
        self.cardList()
        print("Tally = " + str(self.tally()))
    def tally(self):
        # this function does the tally
        number = 0
        for thing in self.handList:
            if thing.rank == "Jack" or thing.rank == "Queen" or thing.rank == "King":
                number = number + 10
            elif thing.rank == "Ace":
                if len(self.handList) == 2 and number != 11:
                    number = number + 11
                else:
                    number = number + 1
            else:
                number = number + thing.rank
        return number

def checkWinner(playerHand, dealerHand):
    # this function checks the winner
    global wins, losses, draws
    if playerHand.tally() > 21:
        print("Player busts. Dealer wins.")
        losses = losses + 1
    elif dealerHand.tally() > 21:
        print("Dealer busts. Player wins.")
        wins = wins + 1
    elif playerHand.tally() > dealerHand.tally():
        print("Player wins.")
        wins = wins + 1
    elif playerHand.tally() < dealerHand.tally():
        print("Dealer wins.")
        losses = losses + 1
    else:
        print("Draw.")
        draws = draws + 1
    print("Wins: " + str(wins) + " Losses: " + str(losses) + " Draws: " + str(draws))

def main():
    # this function plays the game
    playing = True
    while playing == True:
        gameDeck = deck()
        gameDeck.shuffle()
        playerHand = hand()
        dealerHand = hand("Dealer")
        playerHand.add(gameDeck.draw())
        dealerHand.add(gameDeck.draw())
        playerHand.add(gameDeck.draw())
        dealerHand.add(gameDeck.draw())
        dealerHand.showFirst()
        playerHand.showHand()
        userInput = ""
        while userInput != "S" and playerHand.tally() < 21:
            userInput = input("Please enter H to hit or S to stand: ").upper()
            if userInput == "H":
                playerHand.add(gameDeck.draw())
                playerHand.showHand()
        if userInput == "S":
            while dealerHand.tally() < 17:
                dealerHand.add(gameDeck.draw())
        dealerHand.showHand()
        checkWinner(playerHand, dealerHand)
        userInput = input("Please enter C to continue or Q to quit: ").upper()
        if userInput == "Q":
            print("Goodbye.")
            playing = False
        else:
            main()

main()

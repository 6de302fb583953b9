import random
import time

class card:
    def __init__(self, suit, rank):
        """sets up card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """gives the name of the card"""
        names = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
        if self.rank in names:
            return names[self.rank] + " of " + self.suit
        return str(self.rank) + " of " + self.suit

class deck:
    def __init__(self):
        """makes all the cards"""
        self.allCards = []
        for suit in ["Diamonds", "Hearts", "Spades", "Clubs"]:
            num = 2
            while num <= 14:
                self.allCards.append(card(suit, num))
                num = num + 1

    def shuffle(self):
        """mixes them up"""
        random.shuffle(self.allCards)

    def draw(self):
        """takes a card off"""
        return self.allCards.pop()

class hand:
    def __init__(self, owner="Player"):
        """empty hand"""
        self.owner = owner
        self.myCards = []

    def add(self, card):
        """puts card in the hand"""
        self.myCards.append(card)

    def showFirst(self):
        """only shows card 1"""
        print(self.owner + ": " + self.myCards[0].cardInfo() + " and a hidden card")

    def cardList(self):
        """shows all of the cards"""
        for thing in self.myCards:
            print(thing.cardInfo(), end=" / ")
        print()

    def showHand(self):
        """shows everything"""
        print(self.owner + ": ", end="")
        self.cardList()
        print(self.owner + " total: " + str(self.tally()))

    def tally(self):
        """adds up the cards"""
        count = 0
        for thing in self.myCards:
            if thing.rank == 14:
                count = count + 11
            elif thing.rank > 10:
                count = count + 10
            else:
                count = count + thing.rank
        for thing in self.myCards:
            if thing.rank == 14 and count > 21:
                count = count - 10
        return count

theDeck = deck()
playerHand = hand()
dealerHand = hand("Dealer")
playerBust = False
dealerBust = False
numWins = 0
numLosses = 0
numDraws = 0

def deal():
    """deals 2 each"""
    playerHand.myCards = []  # old cards were staying in
    dealerHand.myCards = []
    theDeck.shuffle()
    playerHand.add(theDeck.draw())
    dealerHand.add(theDeck.draw())
    playerHand.add(theDeck.draw())
    dealerHand.add(theDeck.draw())
    dealerHand.showFirst()
    playerHand.showHand()

def playerGo():
    """players turn"""
    global playerBust
    playerBust = False  # fixed the bug where you always lose
    while playerHand.tally() < 21:
        pick = input("Do you want to (H)it or (S)tand? ").upper()
        if pick == "S":
            return
        if pick == "H":
            playerHand.add(theDeck.draw())
            playerHand.showHand()
    if playerHand.tally() > 21:
        playerBust = True

def dealerGo():
    """dealers turn"""
    global dealerBust
    while dealerHand.tally() < 17 and playerHand.tally() < 21:
        print("Dealer hits...")
        time.sleep(0.3)
        dealerHand.add(theDeck.draw())
    dealerHand.showHand()
    if dealerHand.tally() > 21:
        dealerBust = True

def results():
    """says the winner"""
    global numWins, numLosses, numDraws
    if playerBust:
        print("You went bust. You lose :(")
        numLosses += 1
    elif dealerBust:
        print("You win :)")
        numWins += 1
    elif playerHand.tally() > dealerHand.tally():
        print("You win :)")
        numWins += 1
    elif playerHand.tally() < dealerHand.tally():
        print("You lose :(")
        numLosses += 1
    else:
        print("Draw :|")
        numDraws += 1
    print("Wins =", numWins, " Losses =", numLosses, " Draws =", numDraws)

if __name__ == "__main__":
    keepGoing = True
    while keepGoing:
        deal()
        playerGo()
        dealerGo()
        results()
        if input("Play another round? (Y/N) ").upper() == "N":
            keepGoing = False

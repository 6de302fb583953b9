import random

SLOTS = 5
suitNames = ["Clubs", "Spades", "Hearts", "Diamonds"]
rankNames = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
rankValues = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1]


class Card:
    def __init__(self, suit, rank):
        # constructor
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # builds the display string
        return self.rank + " of " + self.suit


class Deck:
    def __init__(self):
        # fills the array with 52 cards
        self.cardArray = []
        for i in range(52):
            self.cardArray.append(Card(suitNames[i // 13], rankNames[i % 13]))

    def shuffle(self):
        # swaps every card with a random earlier one
        for i in range(len(self.cardArray) - 1, 0, -1):
            j = random.randint(0, i)
            self.cardArray[i], self.cardArray[j] = self.cardArray[j], self.cardArray[i]

    def draw(self):
        # removes the last element
        return self.cardArray.pop()


class Hand:
    def __init__(self, owner="Player"):
        # sets up the empty array
        self.owner = owner
        self.cardArray = [None] * SLOTS
        self.size = 0

    def add(self, card):
        # stores a card in the array
        if self.size < len(self.cardArray):
            self.size += 1
        self.cardArray[self.size - 1] = card

    def showFirst(self):
        # prints element zero
        print(self.owner + " card: " + self.cardArray[0].cardInfo())

    def cardList(self):
        # prints the filled elements
        for i in range(self.size):
            print("\t" + self.cardArray[i].cardInfo())

    def showHand(self):
        # prints owner, cards and tally
        print(self.owner + " hand:")
        self.cardList()
        print("\tTally: " + str(self.tally()))

    def tally(self):
        # sums the values, one ace can be worth ten more
        total = 0
        aceFound = False
        for i in range(self.size):
            total += rankValues[rankNames.index(self.cardArray[i].rank)]
            if self.cardArray[i].rank == "Ace":
                aceFound = True
        if aceFound and total + 10 <= 21:
            total += 10
        return total


def readChar(prompt, allowed):
    # reads one valid character
    entry = input(prompt).upper()
    while len(entry) != 1 or entry not in allowed:
        print("INVALID INPUT")
        entry = input(prompt).upper()
    return entry


def runRound(player, dealer):
    # deals and plays both hands
    gameDeck = Deck()
    gameDeck.shuffle()
    for i in range(2):
        dealer.add(gameDeck.draw())
        player.add(gameDeck.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and readChar("Enter H to hit or S to stand: ", "HS") == "H":
        player.add(gameDeck.draw())
        player.showHand()
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(gameDeck.draw())
    dealer.showHand()


def main():
    # decides each round and counts the results
    numWins = numLosses = numDraws = 0
    choice = "C"
    while choice == "C":
        player = Hand()
        dealer = Hand("Dealer")
        runRound(player, dealer)
        if player.tally() > 21 or (dealer.tally() <= 21 and dealer.tally() > player.tally()):
            print("RESULT: DEALER WINS")
            numLosses += 1
        elif player.tally() == dealer.tally():
            print("RESULT: DRAW")
            numDraws += 1
        else:
            print("RESULT: PLAYER WINS")
            numWins += 1
        print("WINS=" + str(numWins) + " LOSSES=" + str(numLosses) + " DRAWS=" + str(numDraws))
        choice = readChar("Enter C to continue or Q to quit: ", "CQ")


if __name__ == "__main__":
    main()

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        if rank == "A":
            self.value = 11
        elif rank in ["J", "Q", "K"]:
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        print(self.owner + "'s hand:")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        total = 0
        for held in self.cards:
            total += held.value
        for held in self.cards:
            if held.value == 11 and total > 21:
                total -= 10
        return total


name = input("What's your name? ")
print("Good luck " + name)
score = [0, 0, 0]
again = "y"

while again != "n":
    myDeck = deck()
    myDeck.shuffle()

    # deal
    myHand = hand()
    c1 = myDeck.draw()
    c2 = myDeck.draw()
    myHand.add(c1)
    myHand.add(c2)
    myTotal = c1.value + c2.value
    dealerHand = hand("Dealer")
    dealerHand.add(myDeck.draw())
    dealerHand.add(myDeck.draw())
    print("You were dealt " + c1.cardInfo() + " and " + c2.cardInfo())
    print("The dealer has")
    dealerHand.showFirst()

    if myTotal == 21 and dealerHand.tally() == 21:
        dealerHand.showHand()
        print("Wow two blackjacks. Draw")
        score[2] += 1
    else:
        stand = False
        while myTotal < 21 and stand == False:
            print("You are on", myTotal)
            move = input("h = hit, s = stand: ")
            if move == "h" or move == "H":
                c3 = myDeck.draw()
                print("You got " + c3.cardInfo())
                myHand.add(c3)
                myTotal = myHand.tally()
            elif move == "s" or move == "S":
                stand = True

        if myTotal > 21:
            print("Bust with", myTotal, "- you lose")
            score[1] += 1
        elif myTotal == 21:
            print("21 - you win")
            score[0] += 1
        else:
            while dealerHand.tally() <= 16:
                dealerHand.add(myDeck.draw())
            dealerHand.showHand()
            if dealerHand.tally() > 21 or dealerHand.tally() < myTotal:
                print("You win")
                score[0] += 1
            elif dealerHand.tally() == myTotal:
                print("Draw")
                score[2] += 1
            else:
                print("You lose")
                score[1] += 1

    print("wins:", score[0], "losses:", score[1], "draws:", score[2])
    again = input("y = play on, n = stop: ").lower()

import random

class PlayingCard:
    def __init__(self, s, r):
        self.s = s
        self.r = r
    def getName(self):
        return self.r + " of " + self.s

class CardDeck:
    def __init__(self):
        self.remaining = []
        self.build()
    def build(self):
        for s in ["Spades", "Hearts", "Diamonds", "Clubs"]:
            for r in ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]:
                self.remaining.append(PlayingCard(s, r))
    def mixUp(self):
        random.shuffle(self.remaining)
    def drawCard(self):
        return self.remaining.pop()

class Player:
    def __init__(self, name, isDealer):
        self.name = name
        self.isDealer = isDealer
        self.hand = []
        self.points = 0

    # gets a card from the deck and adds on the points
    def hit(self, deck):
        c = deck.drawCard()
        self.hand.append(c)
        if c.r == "Ace":
            if self.isDealer:
                self.points += 11
            else:
                self.points += int(input("You got an Ace! Should it be 1 or 11? "))
        elif c.r == "Jack" or c.r == "Queen" or c.r == "King":
            self.points += 10
        else:
            self.points += int(c.r)

    # prints the hand
    def printHand(self, hide=False):
        print(self.name + ":")
        if hide:
            print("  " + self.hand[0].getName())
            print("  <face down>")
        else:
            for c in self.hand:
                print("  " + c.getName())
        print("  Points: " + str(self.points))

def start():
    name = input("What is your name? ")
    print("Good luck " + name + "!")
    W = 0
    L = 0
    T = 0
    keepGoing = True
    while keepGoing == True:
        deck = CardDeck()
        deck.mixUp()
        human = Player(name, False)
        dealer = Player("Dealer", True)
        dealer.hit(deck)
        dealer.hit(deck)
        human.hit(deck)
        human.hit(deck)
        dealer.printHand(True)
        human.printHand()
        while human.points < 21 and input("Hit? (Y/N) ").upper() == "Y":
            human.hit(deck)
            human.printHand()
        while dealer.points < 17:
            dealer.hit(deck)
        dealer.printHand()
        if human.points > 21:
            print("Sorry " + name + ", you lose")
            L += 1
        elif human.points == dealer.points:
            print("Tie game")
            T += 1
        elif dealer.points > 21 or human.points > dealer.points:
            print(name + " wins!")
            W += 1
        else:
            print("Sorry " + name + ", you lose")
            L += 1
        print("You have won " + str(W) + ", lost " + str(L) + " and tied " + str(T))
        if input("Go again? (Y/N) ").upper() != "Y":
            keepGoing = False

start()

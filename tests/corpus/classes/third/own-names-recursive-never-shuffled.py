import random, sys

class cards:
    def __init__(self, suit, number):
        self.suit = suit
        self.number = number
    def name(self):
        lookup = ["", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        return lookup[self.number] + " of " + self.suit

class deckOfCards:
    def __init__(self):
        self.everything = []
        for number in range(1, 14):
            for suit in ["Hearts", "Clubs", "Diamonds", "Spades"]:
                self.everything.append(cards(suit, number))
    def shuffleCards(self):
        random.shuffle(self.everything)
    def takeTop(self):
        return self.everything.pop(0)

class playerHand:
    def __init__(self, who="Player"):
        self.who = who
        self.inHand = []
    def addToHand(self, c):
        self.inHand.append(c)
    def firstCard(self):
        print(self.who, "turned up", self.inHand[0].name())
    def allCards(self):
        print(self.who, "is holding")
        for c in self.inHand:
            print("  ", c.name())
        print("thats", self.count())
    def count(self):
        n = 0
        for c in self.inHand:
            if c.number > 10:
                n += 10
            else:
                n += c.number
        return n

score = [0, 0, 0]

def start():
    #starts a round
    global d, me, dealer
    d = deckOfCards()
    d.shuffleCards
    me = playerHand()
    dealer = playerHand("Dealer")
    me.addToHand(d.takeTop())
    dealer.addToHand(d.takeTop())
    me.addToHand(d.takeTop())
    dealer.addToHand(d.takeTop())
    dealer.firstCard()
    myTurn()

def myTurn():
    #my turn
    me.allCards()
    if me.count() > 21:
        over("Busted! You lose", 1)
    a = input("A) Hit  B) Stand  ").upper()
    if a == "A":
        me.addToHand(d.takeTop())
        myTurn()
    elif a == "B":
        dealerTurn()
    else:
        myTurn()

def dealerTurn():
    #dealers turn
    if dealer.count() < 17:
        dealer.addToHand(d.takeTop())
        dealerTurn()
    dealer.allCards()
    if dealer.count() > 21 or dealer.count() < me.count():
        over("You win", 0)
    elif dealer.count() > me.count():
        over("You lose", 1)
    else:
        over("Tie", 2)

def over(message, spot):
    #end of round
    print(message)
    score[spot] += 1
    print("wins losses ties =", score)
    if input("A) Play again  B) Quit  ").upper() == "A":
        start()
    sys.exit()

start()

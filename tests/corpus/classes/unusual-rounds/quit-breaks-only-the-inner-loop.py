import random

suitNames = ["Hearts","Diamonds","Clubs","Spades"]
cardValues = {"Two":2,"Three":3,"Four":4,"Five":5,"Six":6,"Seven":7,"Eight":8,
              "Nine":9,"Ten":10,"Jack":10,"Queen":10,"King":10,"Ace":11}

class card:
    def __init__(self,suit,rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank+" of "+self.suit

class deck:
    def __init__(self):
        self.allCards = [card(s,r) for s in suitNames for r in cardValues]
    def shuffle(self):
        random.shuffle(self.allCards)
    def draw(self):
        return self.allCards.pop()

class hand:
    def __init__(self,owner="Player"):
        self.owner = owner
        self.inHand = []
    def add(self,card):
        self.inHand.append(card)
    def showFirst(self):
        print(self.owner+"'s first card is the "+self.inHand[0].cardInfo())
    def cardList(self):
        print(*[c.cardInfo() for c in self.inHand],sep=", ")
    def showHand(self):
        print(self.owner+"'s hand is")
        self.cardList()
        print("Value:",self.tally())
    def tally(self):
        v = [cardValues[c.rank] for c in self.inHand]
        while 11 in v and sum(v)>21:
            v.remove(11)
            v.append(1)
        return sum(v)

def playHand():
    #returns 0 for win 1 for loss 2 for tie
    myDeck = deck()
    myDeck.shuffle()
    me = hand()
    dealer = hand("Dealer")
    for i in range(2):
        me.add(myDeck.draw())
    for i in range(2):
        dealer.add(myDeck.draw())
    me.showHand()
    dealer.showFirst()
    if me.tally()==21:
        dealer.showHand()
        return 2 if dealer.tally()==21 else 0
    while True:
        x = input("hit or stand (h/s): ").lower()
        if x=="h":
            me.add(myDeck.draw())
            me.showHand()
            if me.tally()>21:
                return 1
            if me.tally()==21:
                return 0
        elif x=="s":
            break
    while dealer.tally()<17:
        dealer.add(myDeck.draw())
    dealer.showHand()
    if dealer.tally()>21 or dealer.tally()<me.tally():
        return 0
    return 2 if dealer.tally()==me.tally() else 1

totals = [0,0,0]
while True:
    print("="*30)
    r = playHand()
    totals[r] += 1
    print(["YOU WIN","YOU LOSE","TIE"][r])
    print("Wins:",totals[0],"Losses:",totals[1],"Ties:",totals[2])
    #make sure they type a real answer
    while True:
        x = input("play again (y/n): ").lower()
        if x=="y":
            print("Good luck!")
            break
        elif x=="n":
            print("Thanks for playing!")
            break #ends the game
        else:
            print("y or n only")

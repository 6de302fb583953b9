import random

class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardinfo(self):
        return(self.rank+" of "+self.suit)

class deck:
    def __init__(self):
        self.cards=[]
        for suit in ["Hearts","Dimonds","Clubs","Spades"]:
            for rank in ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]:
                self.cards.append(card(suit,rank))
    def shuffel(self):
        random.shuffle(self.cards)
    def draw(self):
        return(self.cards.pop())

class hand:
    def __init__(self,name="Player"):
        self.name=name
        self.cards=[]
    def add(self,card):
        self.cards.append(card)
    def showfirst(self):
        print("the dealers showing",self.cards[0].cardinfo())
    def cardlist(self):
        for thing in self.cards:
            print(thing.cardinfo())
    def showhand(self):
        print("=====",self.name,"=====")
        self.cardlist()
        print("total",self.total())
    def total(self):
        num=0
        for thing in self.cards:
            if thing.rank=="Ace":
                num=num+1
            elif thing.rank in ["Jack","Queen","King"]:
                num=num+10
            else:
                num=num+int(thing.rank)
        return(num)

def winner(x,y):
    #whos the winner
    if x>21:
        return("lose")
    elif x>y:
        return("win")
    elif x==y:
        return("draw")
    else:
        return("lose")

def main():
    #the game
    win=0
    lose=0
    draw=0
    running=True
    while running:
        thedeck=deck()
        thedeck.shuffel()
        player=hand()
        dealer=hand("Dealer")
        player.add(thedeck.draw())
        player.add(thedeck.draw())
        dealer.add(thedeck.draw())
        dealer.add(thedeck.draw())
        dealer.showfirst()
        player.showhand()
        while player.total()<21:
            q=input("do you wanna hit or stand (h or s)")
            if q=="h" or q=="H":
                player.add(thedeck.draw())
                player.showhand()
            if q=="s" or q=="S":
                break
        while dealer.total()<17:
            dealer.add(thedeck.draw())
        dealer.showhand()
        z=winner(player.total(),dealer.total())
        print("you",z)
        if z=="win":
            win=win+1
        if z=="lose":
            lose=lose+1
        if z=="draw":
            draw=draw+1
        print("wins:",win,"losses:",lose,"draws:",draw)
        q=input("do you wanna play again (y or n)")
        if q=="y" or "Y":
            running=True
        else:
            running=False
main()

import random

suits=["♣","♦","♥","♠"]
ranks=["A","2","3","4","5","6","7","8","9","10","J","Q","K"]
nums=[11,2,3,4,5,6,7,8,9,10,10,10,10]

class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return self.rank+" "+self.suit

class deck:
    def __init__(self):
        self.c=[]
        for i in suits:
            for j in ranks:
                self.c.append(card(i,j))
    def shuffle(self):
        random.shuffle(self.c)
    def draw(self):
        return self.c.pop(0)

class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.c=[]
    def add(self,card):
        self.c.append(card)
    def showFirst(self):
        print(self.c[0].cardInfo())
    def cardList(self):
        for i in self.c:
            print(i.cardInfo(),end="   ")
        print("")
    def showHand(self):
        print(self.owner,"got")
        self.cardList()
        print("=",self.tally())
    def tally(self):
        tot=0
        a=0
        for i in self.c:
            tot+=nums[ranks.index(i.rank)]
            if i.rank=="A":
                a+=1
        while tot>21 and a>0:
            tot-=10
            a-=1
        return tot

#variables
won=0
lost=0
tied=0
dealerbust=False
stop=False

print("lets play blackjack")
while not stop:
    #dealing
    d=deck()
    d.shuffle()
    you=hand()
    comp=hand("Dealer")
    you.add(d.draw())
    you.add(d.draw())
    comp.add(d.draw())
    comp.add(d.draw())
    print("dealers first card")
    comp.showFirst()
    you.showHand()
    #your turn
    while you.tally()<21:
        q=input("hit? y/n ")
        if q=="y" or q=="Y":
            you.add(d.draw())
            you.showHand()
        else:
            break
    #dealers turn
    if you.tally()<21:
        while comp.tally()<17:
            comp.add(d.draw())
            print("dealer hits")
            comp.showHand()
            if comp.tally()>21:
                dealerbust=True
    #results
    if you.tally()>21:
        print("bust. u lose")
        lost+=1
    elif dealerbust:
        print("dealer bust. u win")
        won+=1
    elif you.tally()>comp.tally():
        print("u win")
        won+=1
    elif you.tally()==comp.tally():
        print("tie")
        tied+=1
    else:
        print("u lose")
        lost+=1
    q=input("keep going? y/n ")
    if q=="n" or q=="N":
        stop=True
print("won",won,"lost",lost,"tied",tied)

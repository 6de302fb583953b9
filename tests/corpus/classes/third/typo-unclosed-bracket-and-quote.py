import random
class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return(str(self.rank)+" "+self.suit)
class deck:
    def __init__(self):
        self.c=[]
        for x in ["heart","spade","club","diamond"]:
            for y in [2,3,4,5,6,7,8,9,10,"J","Q","K","A"]:
                self.c.append(card(x,y)
    def shuffle(self):
        random.shuffle(self.c)
    def draw(self):
        return(self.c.pop())
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.c=[]
    def add(self,card):
        self.c.append(card)
    def showFirst(self):
        print(self.c[0].cardInfo())
    def cardList(self):
        for x in self.c:
            print(x.cardInfo())
    def showHand(self):
        print(self.owner)
        self.cardList()
        print("total",self.tally())
    def tally(self):
        z=0
        for x in self.c:
            if x.rank=="A":
                if z+11>21:
                    z=z+1
                else:
                    z=z+11
            elif x.rank=="J" or x.rank=="Q" or x.rank=="K":
                z=z+10
            else:
                z=z+x.rank
        return(z)
w=0
l=0
t=0
on=True
while on==True:
    d=deck()
    d.shuffle()
    a=hand()
    b=hand("Dealer")
    a.add(d.draw())
    a.add(d.draw())
    b.add(d.draw())
    b.add(d.draw())
    print("dealer has")
    b.showFirst()
    a.showHand()
    while a.tally()<21 and input("h or s ")=="h":
        a.add(d.draw())
        a.showHand()
    while b.tally()<17:
        b.add(d.draw())
    b.showHand()
    if a.tally()>21:
        print("u lose")
        l=l+1
    elif b.tally()>21 or a.tally()>b.tally():
        print("u win)
        w=w+1
    elif a.tally()==b.tally():
        print("tie")
        t=t+1
    else:
        print("u lose")
        l=l+1
    print("wins",w,"losses",l,"ties",t)
    if input("more? y or n ")!="y":
        on=False

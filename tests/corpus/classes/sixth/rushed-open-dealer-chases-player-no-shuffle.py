import random
class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return self.rank+" "+self.suit
class deck:
    def __init__(self):
        self.l=[]
        for x in ["clubs","hearts","spades","diamonds"]:
            for y in ["A","2","3","4","5","6","7","8","9","10","J","Q","K"]:
                self.l.append(card(x,y))
    def shuffle(self):
        l=self.l[:]
        random.shuffle(l)
        return l
    def draw(self):
        return self.l.pop(0)
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.l=[]
    def add(self,card):
        self.l.append(card)
    def showFirst(self):
        print(self.l[0].cardInfo())
    def cardList(self):
        for x in self.l:
            print(x.cardInfo())
    def showHand(self):
        print(self.owner)
        self.cardList()
        print("total",self.tally())
    def tally(self):
        t=0
        a=0
        for x in self.l:
            if x.rank=="A":
                t+=11
                a+=1
            elif x.rank in "JQK":
                t+=10
            else:
                t+=int(x.rank)
        if t>21 and a>0:
            t-=10*a
        return t
def main():
    w=0
    lo=0
    dr=0
    d=deck()
    while 1:
        if len(d.l)<26:
            d=deck()
        d.shuffle()
        p=hand()
        c=hand("Dealer")
        p.add(d.draw())
        c.add(d.draw())
        p.add(d.draw())
        c.add(d.draw())
        c.showHand()
        p.showHand()
        while p.tally()<21:
            i=input("h to hit s to stand ")
            if i=="h":
                p.add(d.draw())
                p.showHand()
            if i=="s":
                break
        if p.tally()<21:
            #dealers go
            while c.tally()<17 or c.tally()<p.tally():
                c.add(d.draw())
        c.showHand()
        if p.tally()>21:
            print("bust you lose")
            lo+=1
        elif c.tally()>21 or p.tally()>c.tally():
            print("you win")
            w+=1
        elif p.tally()==c.tally():
            print("draw")
            dr+=1
        else:
            print("you lose")
            lo+=1
        #print(len(d.l))
        print("wins",w,"losses",lo,"draws",dr)
        i=input("again y/n ")
        if i=="n":
            break
main()

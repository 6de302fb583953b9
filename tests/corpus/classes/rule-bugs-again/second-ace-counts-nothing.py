import random

class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return str(self.rank)+" of "+self.suit

class deck:
    def __init__(self):
        self.d=[]
        for s in ["spades","hearts","clubs","diamonds"]:
            for r in [2,3,4,5,6,7,8,9,10,"jack","queen","king","ace"]:
                self.d.append(card(s,r))
    def shuffle(self):
        random.shuffle(self.d)
    def draw(self):
        return self.d.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner=owner
        self.h=[]
    def add(self, card):
        self.h.append(card)
    def showFirst(self):
        print(self.h[0].cardInfo())
    def cardList(self):
        for c in self.h:
            print(c.cardInfo())
    def showHand(self):
        print("--",self.owner,"--")
        self.cardList()
        print("total is",self.tally())
    def tally(self):
        r=[c.rank for c in self.h]
        t=0
        for x in r:
            if x in ["jack","queen","king"]:
                t=t+10
            elif x!="ace":
                t=t+x
        #aces last
        if "ace" in r:
            if t<=10:
                t=t+11
            else:
                t=t+1
        return t

def main():
    w=0
    l=0
    t=0
    go="yes"
    while go=="yes":
        d=deck()
        d.shuffle()
        p=hand()
        c=hand("Dealer")
        p.add(d.draw())
        p.add(d.draw())
        c.add(d.draw())
        c.add(d.draw())
        print("dealers first card is")
        c.showFirst()
        p.showHand()
        while p.tally()<21:
            a=input("type hit or stand: ").lower()
            if a=="hit":
                p.add(d.draw())
                p.showHand()
            elif a=="stand":
                while c.tally()<17:
                    c.add(d.draw())
                break
        c.showHand()
        if p.tally()>21:
            print("you busted so you lose")
            l=l+1
        elif c.tally()>21 or p.tally()>c.tally():
            print("you win")
            w=w+1
        elif p.tally()<c.tally():
            print("you lose")
            l=l+1
        else:
            print("its a tie")
            t=t+1
        print("wins",w,"losses",l,"ties",t)
        go=""
        while go not in ["yes","no"]:
            go=input("keep going? yes or no: ").lower()

if __name__=="__main__":
    main()

import random
class card:
    def __init__(self,suit,rank):
        self.name=str(rank)+" of "+suit
    def cardInfo(self):
        return self.name
class deck:
    def __init__(self):
        self.l=[]
        for a in ["Diamonds","Hearts","Clubs","Spades"]:
            for b in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]:
                self.l.append(card(a,b))
    def shuffle(self):
        random.shuffle(self.l)
    def draw(self):
        c=random.choice(self.l)
        self.l.remove(c)
        return c
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.l=[]
    def add(self,card):
        self.l.append(card)
    def showFirst(self):
        print(self.owner+"s card is "+self.l[0].cardInfo())
    def cardList(self):
        for c in self.l:
            print(c.cardInfo())
    def showHand(self):
        print(self.owner+"s cards are")
        self.cardList()
        print("Total is "+str(self.tally()))
    def tally(self):
        t=0
        a=0
        for c in self.l:
            x=c.cardInfo()[0]
            if x=="J" or x=="Q" or x=="K":
                t=t+10
            elif x=="A":
                t=t+11
                a=a+1
            else:
                t=t+int(x)
        while t>21 and a>0:
            t=t-10
            a=a-1
        return t
def main():
    w=0
    l=0
    t=0
    go="yes"
    while go!="no":
        d=deck()
        d.shuffle()
        p=hand()
        p2=hand("Dealer")
        p.add(d.draw())
        p.add(d.draw())
        p2.add(d.draw())
        p2.add(d.draw())
        p2.showFirst()
        p.showHand()
        ans=""
        while ans!="stand" and p.tally()<21:
            ans=input("Type hit or stand: ")
            if ans=="hit":
                p.add(d.draw())
                p.showHand()
        #bust
        if p.tally()>21:
            print("You went over 21 you lose")
            l=l+1
            go=input("Play again yes or no: ")
            continue
        #dealer
        if p.tally()!=21:
            while p2.tally()<17:
                p2.add(d.draw())
        p2.showHand()
        if p2.tally()>21:
            print("Dealer went over 21 you win")
            w=w+1
        elif p.tally()>p2.tally():
            print("You win")
            w=w+1
        elif p.tally()<p2.tally():
            print("You lose")
            l=l+1
        else:
            print("Its a tie")
            t=t+1
        print("Wins "+str(w)+" Losses "+str(l)+" Ties "+str(t))
        go=input("Play again yes or no: ")
main()

from random import shuffle
POINTS = {"A":11,"2":2,"3":3,"4":4,"5":5,"6":6,"7":7,"8":8,"9":9,"10":10,"J":10,"Q":10,"K":10}

class card:
    def __init__(self,suit,rank):
        self.suit,self.rank=suit,rank
    def cardInfo(self):
        return f"{self.rank}{self.suit}"
class deck:
    def __init__(self):
        self.pile=[card(s,r) for s in "♠♥♦♣" for r in POINTS]
    def shuffle(self):
        shuffle(self.pile)
    def draw(self):
        return self.pile.pop(0)
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.held=[]
    def add(self,card):
        self.held+=[card]
    def showFirst(self):
        print(self.held[0].cardInfo())
    def cardList(self):
        print(*[x.cardInfo() for x in self.held])
    def showHand(self):
        print(self.owner,end=" has ")
        self.cardList()
        print("total",self.tally())
    def tally(self):
        t=sum(POINTS[x.rank] for x in self.held)
        for x in self.held:
            if x.rank=="A" and t>21:
                t-=10
        return t

def main():
    w=l=t=0
    again="y"
    while again!="n":
        d=deck()
        d.shuffle()
        p=hand()
        cpu=hand("Dealer")
        for who in (p,p,cpu,cpu):
            who.add(d.draw())
        print("Dealer's card:",end=" ")
        cpu.showFirst()
        p.showHand()
        a=""
        while p.tally()<21 and a!="stand":
            a=input("type hit or stand: ").strip().lower()
            if a=="hit":
                p.add(d.draw())
                p.showHand()
        while p.tally()<21 and cpu.tally()<17:
            cpu.add(d.draw())
        cpu.showHand()
        if p.tally()>21:
            print("busted, you lose")
            l+=1
        elif p.tally()==cpu.tally():
            print("tie game")
            t+=1
        elif cpu.tally()>21 or p.tally()>cpu.tally():
            print("you win!!")
            w+=1
        else:
            print("dealer wins")
            l+=1
        print(f"wins {w}, losses {l}, ties {t}")
        again=input("again? y/n ").lower()

main()

#testing stuff
test=hand("Test")
test.add(card("♠","A"))
test.add(card("♥","A"))
test.add(card("♥","9"))
test.showHand()
print("expected 21 got",test.tally())
d2=deck()
for i in range(5):
    print(d2.draw().cardInfo())

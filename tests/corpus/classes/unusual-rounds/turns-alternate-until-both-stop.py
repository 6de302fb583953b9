# blackjack - we take turns like in a normal card game
import random

class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        ranks=['A','2','3','4','5','6','7','8','9','10','J','Q','K']
        suits=['clubs','hearts','spades','diamonds']
        self.cards=[]
        for i in range(52):
            self.cards.append(card(suits[i//13],ranks[i%13]))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.cards=[]
    def add(self,card):
        self.cards.append(card)
    def showFirst(self):
        print(self.owner+" has "+self.cards[0].cardInfo()+" face up")
    def cardList(self):
        for c in self.cards:
            print("   "+c.cardInfo())
    def showHand(self):
        print(self.owner+" has")
        self.cardList()
        print("   ("+str(self.tally())+")")
    def tally(self):
        t=0
        ace=False
        for c in self.cards:
            if c.rank=='A':
                t+=1
                ace=True
            elif c.rank.isdigit():
                t+=int(c.rank)
            else:
                t+=10
        if ace and t<=11:
            t+=10
        return t

def game():
    # one game, returns W L or T
    d=deck()
    d.shuffle()
    p=hand()
    cpu=hand("Dealer")
    p.add(d.draw())
    cpu.add(d.draw())
    p.add(d.draw())
    cpu.add(d.draw())
    cpu.showFirst()
    p.showHand()
    pDone=cpuDone=(p.tally()==21)
    while not (pDone and cpuDone):
        if not pDone:
            print("-- your turn --")
            a=input("h to hit, s to stand: ").lower()
            if a=='h':
                p.add(d.draw())
                p.showHand()
                pDone=p.tally()>=21
            elif a=='s':
                pDone=True
            else:
                print("try again")
                continue
        if not cpuDone:
            print("-- dealer's turn --")
            if cpu.tally()<17:
                cpu.add(d.draw())
                print("Dealer takes a card face down")
            else:
                print("Dealer takes no more")
                cpuDone=True
    print("-- showdown --")
    p.showHand()
    cpu.showHand()
    if p.tally()>21:
        print("You went over so the dealer wins")
        return 'L'
    if cpu.tally()>21 or p.tally()>cpu.tally():
        print("You win")
        return 'W'
    if p.tally()==cpu.tally():
        print("Tie")
        return 'T'
    print("Dealer wins")
    return 'L'

record=""
while True:
    record+=game()
    print("Record (W-L-T): "+str(record.count('W'))+"-"+str(record.count('L'))+"-"+str(record.count('T')))
    print("Last five: "+" ".join(record[-5:]))
    if input("Enter to keep going, q to stop: ").lower()=='q':
        break

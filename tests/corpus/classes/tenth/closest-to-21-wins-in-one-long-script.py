import random
import time

class card:
    def __init__(self,suit,rank):
        self.s=suit
        self.r=rank
    def cardInfo(self):
        return self.r+" of "+self.s
class deck:
    def __init__(self):
        self.d=[]
        for s in ["Hearts","Diamonds","Spades","Clubs"]:
            for r in ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]:
                self.d.append(card(s,r))
    def shuffle(self):
        for x in range(1000):
            self.d.append(self.d.pop(random.randint(0,len(self.d)-1)))
    def draw(self):
        return self.d.pop()
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.h=[]
    def add(self,card):
        self.h.append(card)
    def showFirst(self):
        print(self.owner+" shows >> "+self.h[0].cardInfo())
    def cardList(self):
        for c in self.h: print(" >> "+c.cardInfo())
    def showHand(self):
        print(self.owner.upper())
        self.cardList()
        print(" TOTAL",self.tally())
    def tally(self):
        t=0
        a=0
        for c in self.h:
            if c.r=="Ace": t+=11;a+=1
            elif len(c.r)>2: t+=10 #jack queen king are the only long ones left
            else: t+=int(c.r)
        for x in range(a):
            if t>21: t-=10
        return t

print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
print("$$   HIGH ROLLER BLACKJACK    $$")
print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
cash=1000
w=0;l=0;t=0
streak=0
D=deck()
D.shuffle() #one deck all night like a real casino
on=True
while on:
    print("CASH: $"+str(cash))
    bet=int(input("How much do you want to bet? "))
    while bet<1 or bet>cash:
        bet=int(input("Nice try. How much do you want to bet? "))
    p=hand()
    dl=hand("Dealer")
    p.add(D.draw());p.add(D.draw())
    dl.add(D.draw());dl.add(D.draw())
    dl.showFirst()
    p.showHand()
    while p.tally()<21:
        m=input("HIT or STAND (h/s)? ").lower()
        if m=="h":
            p.add(D.draw())
            p.showHand()
        elif m=="s":
            break
        else:
            print("thats not a move")
    if p.tally()!=21:
        while dl.tally()<17:
            print("dealer hits...")
            time.sleep(0.2)
            dl.add(D.draw())
    dl.showHand()
    #whoever is nearest 21 wins, abs() saves writing out all the cases
    pd=abs(21-p.tally())
    dd=abs(21-dl.tally())
    if pd<dd:
        print("YOU WIN $"+str(bet)+"!!!")
        cash+=bet;w+=1;streak+=1
        if streak>=3:
            print("you are ON FIRE")
    elif pd>dd:
        print("YOU LOSE $"+str(bet))
        cash-=bet;l+=1;streak=0
    else:
        print("TIE, money back")
        t+=1
    print("Wins:",w,"Losses:",l,"Ties:",t)
    #print(len(D.d))
    if cash==0:
        print("You are broke. Security is walking you to the door and you are not getting your parking validated either.")
        on=False
    elif input("Keep playing (y/n)? ").lower()=="n":
        on=False
print("You leave with $"+str(cash))

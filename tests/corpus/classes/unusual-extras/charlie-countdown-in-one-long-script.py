# Blackjack lab
# I did the five card charlie and it counts down how many cards you still need
import random

class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        names={1:"Ace",11:"Jack",12:"Queen",13:"King"}
        if self.rank in names:
            return names[self.rank]+" of "+self.suit
        return str(self.rank)+" of "+str(self.suit)

class deck:
    def __init__(self):
        self.d=[]
        for s in ["Clubs","Diamonds","Hearts","Spades"]:
            for r in range(1,14):
                self.d.append(card(s,r))
    def shuffle(self):
        random.shuffle(self.d)
    def draw(self):
        c=self.d[0]
        del self.d[0]
        return c

class hand:
    def __init__(self, owner="Player"):
        self.owner=owner
        self.h=[]
    def add(self, card):
        self.h.append(card)
    def howMany(self):
        # for charlie
        return len(self.h)
    def showFirst(self):
        print(self.owner,"has",self.h[0].cardInfo(),"and one face down")
    def cardList(self):
        for c in self.h:
            print("   "+c.cardInfo())
    def showHand(self):
        print(self.owner+":")
        self.cardList()
        print("   total =",self.tally())
    def tally(self):
        # only one ace can ever be 11 so add 10 at the end if theres room
        t=0
        ace=False
        for c in self.h:
            t=t+min(c.rank,10)
            if c.rank==1:
                ace=True
        if ace and t<=11:
            t=t+10
        return t

w=0
l=0
t=0
charlies=0
playing=True
print("BLACKJACK (five cards without going over is an instant win)")
while playing:
    d=deck()
    d.shuffle()
    me=hand()
    comp=hand("Dealer")
    comp.add(d.draw())
    comp.add(d.draw())
    me.add(d.draw())
    me.add(d.draw())
    print()
    comp.showFirst()
    me.showHand()
    over=False
    if me.tally()==21:
        over=True
        comp.showHand()
        if comp.tally()==21:
            print("Tie, you both got blackjack")
            t=t+1
        else:
            print("BLACKJACK you win")
            w=w+1
    stood=False
    while over==False and stood==False:
        print("Charlie meter ["+"#"*me.howMany()+"."*(5-me.howMany())+"]")
        a=input("hit or stand? ").lower()
        if a=="hit" or a=="h":
            me.add(d.draw())
            me.showHand()
            if me.tally()>21:
                print("Busted, you lose")
                l=l+1
                over=True
            elif me.howMany()==5:
                print("*"*32)
                print("* FIVE CARD CHARLIE!! YOU WIN  *")
                print("*"*32)
                w=w+1
                charlies=charlies+1
                over=True
            elif me.tally()==21:
                print("21 you win")
                w=w+1
                over=True
            elif me.howMany()==4:
                print("just one more for a charlie...")
        elif a=="stand" or a=="s":
            stood=True
        else:
            print("what?")
    if over==False:
        # dealers go
        while comp.tally()<17:
            comp.add(d.draw())
        comp.showHand()
        if comp.tally()>21:
            print("Dealer busted, you win")
            w=w+1
        elif me.tally()>comp.tally():
            print("You win")
            w=w+1
        elif me.tally()<comp.tally():
            print("You lose")
            l=l+1
        else:
            print("Tie")
            t=t+1
    print("Wins:",w,"Losses:",l,"Ties:",t,"Charlies:",charlies)
    a=input("again? y/n ").lower()
    if a=="n" or a=="no":
        playing=False
print("bye")

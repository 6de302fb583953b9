import random

class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return str(self.rank)+" of "+str(self.suit)

class deck:
    def __init__(self):
        self.cards=[]
        for s in ["hearts","diamonds","clubs","spades"]:
            for r in ["ace",2,3,4,5,6,7,8,9,10,"jack","queen","king"]:
                self.cards.append(card(s,r))
    def shuffle(self):
        #swap two cards loads of times
        for i in range(500):
            a=random.randrange(len(self.cards))
            b=random.randrange(len(self.cards))
            self.cards[a],self.cards[b]=self.cards[b],self.cards[a]
    def draw(self):
        c=self.cards[-1]
        del self.cards[-1]
        return c

class hand:
    def __init__(self, owner="Player"):
        #i keep the names and the points in two lists
        self.owner=owner
        self.names=[]
        self.points=[]
    def add(self, card):
        self.names.append(card.cardInfo())
        if card.rank=="ace":
            self.points.append(1)
        elif card.rank in ["jack","queen","king"]:
            self.points.append(10)
        else:
            self.points.append(int(card.rank))
    def showFirst(self):
        print(self.owner,"has",self.names[0],"and a mystery card")
    def cardList(self):
        print(self.names)
    def showHand(self):
        print(self.owner,"has")
        self.cardList()
        print("thats",self.tally())
    def tally(self):
        if 1 in self.points and sum(self.points)<12:
            return sum(self.points)+10
        return sum(self.points)

print("BLACKJACK TOURNAMENT")
goal=input("how many rounds do you want to aim for? (you can always stop early or keep going) ")
if goal.isdecimal() and int(goal)>0:
    goal=int(goal)
else:
    print("ill say 5")
    goal=5
p=hand()
d=hand("Dealer")
w=0
l=0
t=0
go=True
while go:
    print()
    print("ROUND",w+l+t+1,"of",goal)
    cards=deck()
    cards.shuffle()
    p.names,p.points,d.names,d.points=[],[],[],[]
    p.add(cards.draw())
    p.add(cards.draw())
    d.add(cards.draw())
    d.add(cards.draw())
    d.showFirst()
    p.showHand()
    if p.tally()!=21:
        x=""
        while x!="s" and p.tally()<=21:
            x=input("h or s (hit or stand) ").lower()
            if x=="h":
                p.add(cards.draw())
                p.showHand()
        if p.tally()<=21:
            while d.tally()<17:
                d.add(cards.draw())
                print("dealer picks up",d.names[-1])
    d.showHand()
    if p.tally()>21:
        print("too many!! dealers round")
        l=l+1
    elif d.tally()>21:
        print("dealer has too many!! your round")
        w=w+1
    elif p.tally()>d.tally():
        print("your round by",p.tally()-d.tally())
        w=w+1
    elif p.tally()<d.tally():
        print("dealers round by",d.tally()-p.tally())
        l=l+1
    else:
        print("nobodys round")
        t=t+1
    #say it like the sports news, biggest number first
    if w>l:
        print("you lead",w,"to",l,"with",t,"tied")
    elif l>w:
        print("you trail",l,"to",w,"with",t,"tied")
    else:
        print("level at",w,"each with",t,"tied")
    if w+l+t==goal:
        print("THATS THE TOURNAMENT! if you carry on ill add 5 more rounds")
        goal=goal+5
    if input("carry on? y/n ").lower() in ["n","no"]:
        go=False

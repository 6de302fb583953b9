import random

class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return(str(self.rank)+' of '+str(self.suit))

class deck:
    def _init_(self):
        self.cards=[]
        for x in ['hearts','diamonds','clubs','spades']:
            for y in [2,3,4,5,6,7,8,9,10,'jack','queen','king','ace']:
                self.cards.append(card(x,y))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return(self.cards.pop())

class hand:
    def __init__(self,owner='Player'):
        self.owner=owner
        self.cards=[]
    def add(self,card):
        self.cards.append(card)
    def showFirst(self):
        print(self.cards[1].cardInfo())
    def cardList(self):
        for x in self.cards:
            print(x.cardInfo())
    def showHand(self):
        print(self.owner+' has:')
        self.cardList()
        print('for a total of',self.tally())
    def tally(self):
        total=0
        aces=0
        for x in self.cards:
            if x.rank=='ace':
                aces=aces+1
            elif x.rank in ['jack','queen','king']:
                total=total+10
            else:
                total=total+x.rank
        # aces are 11 unless that busts
        if total+aces*11>21:
            return(total+aces)
        return(total+aces*11)

# it keeps saying deck has no attribute cards but it does!!
w=l=t=0
stop=False
while not stop:
    d=deck()
    d.shuffle()
    p1=hand()
    cpu=hand('Dealer')
    p1.add(d.draw())
    cpu.add(d.draw())
    p1.add(d.draw())
    cpu.add(d.draw())
    print('Dealer has:')
    cpu.showFirst()
    p1.showHand()
    while p1.tally()<21:
        if input('enter h to hit, anything else to stand ')!='h':
            while cpu.tally()<17:
                cpu.add(d.draw())
            break
        p1.add(d.draw())
        p1.showHand()
    cpu.showHand()
    if p1.tally()==cpu.tally():
        print('you tied')
        t+=1
    elif p1.tally()<=21 and (cpu.tally()<p1.tally() or cpu.tally()>21):
        print('you won')
        w+=1
    else:
        print('you lost')
        l+=1
    print('wins',w,'losses',l,'ties',t)
    stop=input('enter q to quit, anything else to keep playing ')=='q'

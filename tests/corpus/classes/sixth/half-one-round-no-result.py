# blackjack lab - got as far as milestone 4, was on late shifts this week
from random import shuffle

points = {'2':2,'3':3,'4':4,'5':5,'6':6,'7':7,'8':8,'9':9,'10':10,'Jack':10,'Queen':10,'King':10,'Ace':11}

class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return f'{self.rank} of {self.suit}'

class deck:
    def __init__(self):
        self.cards=[]
        for suit in ('spades','hearts','clubs','diamonds'):
            for rank in points:
                self.cards.append(card(suit,rank))
    def shuffle(self):
        shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner=owner
        self.cards=[]
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print(self.owner,'is showing',self.cards[0].cardInfo())
    def cardList(self):
        print(', '.join([c.cardInfo() for c in self.cards]))
    def showHand(self):
        print('--',self.owner,'--')
        self.cardList()
        print('adds up to',self.tally())
    def tally(self):
        # add everything then knock 10 off per ace while its too big
        t=sum([points[c.rank] for c in self.cards])
        for c in self.cards:
            if c.rank=='Ace' and t>21:
                t-=10
        return t

def myturn(d,me):
    # hit or stay
    while me.tally()<21:
        a=input('hit or stay? ')
        if a.lower() in ('hit','h'):
            me.add(d.draw())
            me.showHand()
        elif a.lower() in ('stay','s'):
            break

def dealerturn(d,dlr):
    # dealer goes to 17
    while dlr.tally()<17:
        dlr.add(d.draw())
    dlr.showHand()

def whowon(me,dlr):
    pass

def main():
    d=deck()
    d.shuffle()
    me=hand()
    dlr=hand('Dealer')
    for i in range(2):
        me.add(d.draw())
        dlr.add(d.draw())
    dlr.showFirst()
    me.showHand()
    myturn(d,me)
    dealerturn(d,dlr)
    whowon(me,dlr)
    print('thats all so far')

main()

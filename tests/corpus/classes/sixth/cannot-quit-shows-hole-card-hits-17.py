import random
class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return self.rank+' of '+self.suit
class deck:
    def __init__(self):
        self.c=[]
        a=['Spades','Hearts','Clubs','Diamonds']
        b=['Ace','2','3','4','5','6','7','8','9','10','Jack','Queen','King']
        for i in range(4):
            for j in range(13):
                self.c.append(card(a[i],b[j]))
    def shuffle(self):
        random.shuffle(self.c)
    def draw(self):
        x=self.c.pop(0)
        return x
class hand:
    def __init__(self, owner="Player"):
        self.owner=owner
        self.c=[]
    def add(self, card):
        self.c.append(card)
    def showFirst(self):
        print(self.c[0].cardInfo())
    def cardList(self):
        for x in self.c:
            print(x.cardInfo())
    def showHand(self):
        print(self.owner,'hand')
        self.cardList()
        print('tally',self.tally())
    def tally(self):
        t=0
        a=0
        for x in self.c:
            if x.rank=='Ace':
                a=a+1
                t=t+11
            elif x.rank=='Jack':
                t=t+10
            elif x.rank=='Queen':
                t=t+10
            elif x.rank=='King':
                t=t+10
            else:
                t=t+int(x.rank)
        while t>21 and a!=0:
            t=t-10
            a=a-1
        return t
def main():
    win=0
    loss=0
    draw=0
    go=True
    print('welcome to blackjack')
    while go==True:
        d=deck()
        d.shuffle()
        h1=hand()
        h2=hand('Dealer')
        h1.add(d.draw())
        h2.add(d.draw())
        h1.add(d.draw())
        h2.add(d.draw())
        print('dealer shows')
        h2.showFirst()
        print('dealer tally',h2.tally())
        h1.showHand()
        #print(len(d.c))
        while h1.tally()<21:
            x=input('hit or stand (h/s)')
            if x=='h' or x=='H':
                h1.add(d.draw())
                h1.showHand()
            else:
                if x=='s' or x=='S':
                    break
                else:
                    print('what')
        if h1.tally()>21:
            print('bust you lose')
            loss=loss+1
        else:
            if h1.tally()!=21:
                #dealer
                while h2.tally()<=17:
                    h2.add(d.draw())
            h2.showHand()
            if h2.tally()>21:
                print('dealer bust you win')
                win=win+1
            else:
                if h1.tally()>h2.tally():
                    print('you win')
                    win=win+1
                elif h1.tally()==h2.tally():
                    print('its a draw')
                    draw=draw+1
                else:
                    print('you lose')
                    loss=loss+1
        print('wins',win,'losses',loss,'draws',draw)
        x=input('play again (y/n)')
        if x=='y' or 'Y':
            go=True
        else:
            go=False
main()

import random
SUITS=['Hearts','Spades','Clubs','Diamonds'];
RANKS=['Ace','2','3','4','5','6','7','8','9','10','Jack','Queen','King'];
VALS=[1,2,3,4,5,6,7,8,9,10,10,10,10];
#%% card
class card:
    def __init__(self,suit,rank):
        self.s=suit;
        self.r=rank;
    def cardInfo(self):
        out=self.r+' of '+self.s;
        return out
#%% deck
class deck:
    def __init__(self):
        self.C=[];
        for ii in range(4):
            for jj in range(13):
                self.C=self.C+[card(SUITS[ii],RANKS[jj])];
    def shuffle(self):
        # same as C(randperm(n))
        idx=list(range(len(self.C)));
        random.shuffle(idx);
        self.C=[self.C[ii] for ii in idx];
    def draw(self):
        out=self.C[0];
        self.C[0:1]=[];
        return out
#%% hand
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner;
        self.C=[];
    def add(self,card):
        self.C=self.C+[card];
    def showFirst(self):
        print(self.C[0].cardInfo())
    def cardList(self):
        for ii in range(len(self.C)):
            print(self.C[ii].cardInfo())
    def showHand(self):
        print(self.owner+':')
        self.cardList()
        print('tally =',self.tally())
    def tally(self):
        v=[VALS[RANKS.index(x.r)] for x in self.C];
        out=sum(v);
        if v.count(1)>0 and out<=11:
            out=out+10;
        return out
#%% deal
D=deck();
D.shuffle();
P1=hand();
P2=hand('Dealer');
P1.add(D.draw());
P1.add(D.draw());
P2.add(D.draw());
P2.add(D.draw());
print('Dealer shows:')
P2.showFirst()
P1.showHand()
#%% player (2 hits should be enough for most hands)
a=input('hit or stand (h/s)? ');
if a=='h':
    P1.add(D.draw());
    P1.showHand()
    if P1.tally()<=21:
        a=input('hit or stand (h/s)? ');
        if a=='h':
            P1.add(D.draw());
            P1.showHand()
if P1.tally()>21:
    print('Bust, you lose')
else:
    #%% dealer
    if P2.tally()<17:
        P2.add(D.draw());
    P2.showHand()
#%% who won
# still to do: compare P1 and P2, blackjack, score, loop the whole thing
#if P1.tally()>P2.tally()
#    disp('win')
#end

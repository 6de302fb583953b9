import random
class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return (self.rank+" of "+self.suit)
class deck:
    def __init__(self):
        self.cards=[]
        for x in ["Hearts","Diamonds","Clubs","Spades"]:
            for y in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]:
                self.cards.append(card(x,y))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        #pick a card any card
        return random.choice(self.cards)
class hand:
    def __init__(self, owner="Player"):
        self.owner=owner
        self.cards=[]
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print (self.cards[0].cardInfo())
    def cardList(self):
        for x in self.cards:
            print (x.cardInfo())
    def showHand(self):
        print ("-----"+self.owner+"-----")
        self.cardList()
    def tally(self):
        num=0
        num2=0
        for x in self.cards:
            if x.rank=="Ace":
                num=num+1
                num2=10
            elif len(x.rank)>2:
                num=num+10
            else:
                num=num+int(x.rank)
        if num+num2<22:
            return num+num2
        return num

def game():
    d=deck()
    d.shuffle()
    me=hand()
    him=hand("Dealer")
    me.add(d.draw())
    him.add(d.draw())
    me.add(d.draw())
    him.add(d.draw())
    print ("dealer has a")
    him.showFirst()
    me.showHand()
    print ("ur at",me.tally())
    if me.tally()==21 and him.tally()==21:
        print ("both got blackjack its a draw")
        return "d"
    while me.tally()<21:
        a=input("hit? y or n ")
        if a=="y":
            me.add(d.draw())
            me.showHand()
            print ("ur at",me.tally())
        if a=="n":
            break
    if me.tally()==21:
        print ("21!!! u win")
        return "w"
    if me.tally()>21:
        print ("bust lol u lose")
        return "l"
    while him.tally()<17:
        him.add(d.draw())
    him.showHand()
    print ("dealer is at",him.tally())
    if him.tally()>21 or him.tally()<me.tally():
        print ("u win")
        return "w"
    if him.tally()==me.tally():
        print ("draw")
        return "d"
    print ("u lose")
    return "l"

s=""
while True:
    s=s+game()
    print ("wins",s.count("w"),"losses",s.count("l"),"draws",s.count("d"))
    a=input("again? y or n ")
    if a=="y" or "Y":
        print ("ok shuffling")
    else:
        break

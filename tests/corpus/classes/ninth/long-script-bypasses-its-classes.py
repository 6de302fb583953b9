import random

#---------------- CLASSES (for the lab) ----------------
class card:
    def __init__(self, suit, rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        self.l=[]
        for a in ["Hearts","Spades","Clubs","Diamonds"]:
            for b in [2,3,4,5,6,7,8,9,10,"Jack","Queen","King","Ace"]:
                self.l.append(card(a,b))
    def shuffle(self):
        random.shuffle(self.l)
    def draw(self):
        return self.l.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner=owner
        self.l=[]
    def add(self, card):
        self.l.append(card)
    def showFirst(self):
        print(self.l[0].cardInfo())
    def cardList(self):
        for x in self.l: print(x.cardInfo())
    def showHand(self):
        print(self.owner)
        self.cardList()
        print(self.tally())
    def tally(self):
        return count([x.rank for x in self.l])

def count(ranks):
    #works on a plain list so the game can use it too
    n=sum([{"Jack":10,"Queen":10,"King":10,"Ace":1}.get(r,r) for r in ranks])
    if "Ace" in ranks and n<12: n+=10
    return n

#---------------- GAME (I already made this over the summer, lists are simpler) ----------------
if __name__=="__main__":
    money=250
    W=0
    L=0
    D=0
    streak=0
    print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
    print("$   HIGH ROLLER BLACKJACK   $")
    print("$$$$$$$$$$$$$$$$$$$$$$$$$$$$$")
    while money>0:
        shoe=[2,3,4,5,6,7,8,9,10,"Jack","Queen","King","Ace"]*4
        random.shuffle(shoe)
        while 1:
            try:
                bet=int(input("You have $"+str(money)+". Place your bet: $"))
                assert 0<bet<=money
                break
            except (ValueError,AssertionError):
                print("Nice try")
        me=[shoe.pop(),shoe.pop()]
        cpu=[shoe.pop(),shoe.pop()]
        print("Dealer has",cpu[0],"and ???")
        print("You have",*me,"=",count(me))
        while count(me)<21:
            c=input("hit or stand? ").lower()
            if c=="hit" or c=="h":
                me.append(shoe.pop())
                print("You have",*me,"=",count(me))
            elif c=="stand" or c=="s":
                break
            else:
                print("English please")
        if count(me)==21 and len(me)==2:
            print("BLACKJACK!!! You win, pays 3 to 2")
            money+=bet*1.5
            W+=1
            streak+=1
        else:
            if count(me)>21:
                print("BUST you lose")
                money-=bet
                L+=1
                streak=0
            else:
                while count(cpu)<17:
                    cpu.append(shoe.pop())
                print("Dealer has",*cpu,"=",count(cpu))
                if count(cpu)>21 or count(me)>count(cpu):
                    print("You win $"+str(bet))
                    money+=bet
                    W+=1
                    streak+=1
                    if streak>=3:
                        print("ON FIRE!! "+str(streak)+" in a row")
                elif count(me)==count(cpu):
                    print("Push")
                    D+=1
                else:
                    print("You lose $"+str(bet))
                    money-=bet
                    L+=1
                    streak=0
        print("Wins:",W,"Losses:",L,"Draws:",D)
        #print(shoe)
        if money>0:
            if input("Play again? (y/n) ").lower() in ["n","no"]:
                break
    print("You walk out with $"+str(money))

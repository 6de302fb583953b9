import random
class card:
    def __init__(self,suit,rank):
        self.suit=suit
        self.rank=rank
    def cardInfo(self):
        return self.rank+" OF "+self.suit
class deck:
    def __init__(self):
        self.d=[]
        for a in ["HEARTS","DIAMONDS","CLUBS","SPADES"]:
            for b in ["ACE","2","3","4","5","6","7","8","9","10","JACK","QUEEN","KING"]:
                self.d.append(card(a,b))
    def shuffle(self):
        for i in range(500):
            if len(self.d)>0:
                self.d.append(self.d.pop(random.randint(0,len(self.d)-1)))
    def draw(self):
        return self.d.pop()
class hand:
    def __init__(self,owner="Player"):
        self.owner=owner
        self.h=[None]*12   #you cant ever have more than 12
        self.n=0
    def add(self,card):
        if self.n==len(self.h):
            self.h.append(None)
        self.h[self.n]=card
        self.n=self.n+1
    def showFirst(self):
        print("**",self.h[0].cardInfo(),"**")
    def cardList(self):
        for i in range(self.n):
            print("**",self.h[i].cardInfo(),"**")
    def showHand(self):
        print(self.owner,"HAS")
        self.cardList()
        print("WHICH IS",self.tally())
    def tally(self):
        t=0
        ace=False
        for i in range(self.n):
            r=self.h[i].rank
            if r=="ACE":
                t=t+1
                ace=True
            elif len(r)>2:
                t=t+10
            else:
                t=t+int(r)
        if ace and t<12:
            t=t+10
        return t

print("WELCOME TO THE GRAND CASINO")
name=input("WHAT IS YOUR NAME? ").upper()
if name.strip()=="":
    name="STRANGER"
age=input("HOW OLD ARE YOU? ")
if age.isdecimal() and int(age)<18:
    print("DONT WORRY ITS NOT REAL MONEY")
drink=input("WHAT WOULD YOU LIKE TO DRINK? ")
print("COMING RIGHT UP")
if input("DO YOU KNOW THE RULES? Y/N ").upper()=="N":
    print("GET CLOSE TO 21. IF YOU GO OVER YOU LOSE. IF THE DEALER BUSTS YOU WIN. SAME IS A DRAW.")
p=hand(name)
c=hand("THE DEALER")
w=0
l=0
g=0
go="Y"
while go=="Y":
    g=g+1
    d=deck()
    d.shuffle()
    #setting n to 0 empties the hand, the old cards just get written over
    p.n=0
    c.n=0
    c.add(d.draw())
    c.add(d.draw())
    p.add(d.draw())
    p.add(d.draw())
    print("THE DEALER IS SHOWING")
    c.showFirst()
    p.showHand()
    if p.tally()!=21 and c.tally()!=21:
        done=False
        while done==False and p.tally()<21:
            if input("DO YOU WANT TO HIT? Y/N ").upper()=="Y":
                p.add(d.draw())
                p.showHand()
            elif input("SO YOU WANT TO STAND? Y/N ").upper()=="Y":
                done=True
            else:
                print("WELL YOU HAVE TO DO ONE OF THEM")
        while p.tally()<22 and c.tally()<17:
            c.add(d.draw())
    c.showHand()
    if p.tally()>21 or (c.tally()<22 and c.tally()>p.tally()):
        l=l+1
        print("BETTER LUCK NEXT TIME",name,"THE HOUSE GOT YOU")
    elif p.tally()==c.tally():
        print("NO WINNER THIS TIME")
    else:
        w=w+1
        print("WINNER WINNER CHICKEN DINNER")
    print("OUT OF",g,"GAMES YOU WON",w,"AND LOST",l,"AND THE OTHER",g-w-l,"WERE DRAWS")
    go=""
    while go!="Y" and go!="N":
        go=input("PLAY AGAIN? Y/N ").upper()
stars=input("BEFORE YOU GO PLEASE RATE US 1-5 ")
if stars=="5":
    print("THANK YOU!!!")
else:
    print("WE WILL TRY HARDER")

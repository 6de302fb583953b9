# blackjack lab
# sorry its all in one piece, when i split it up the wins kept going back to 0
import random

class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    return "["+str(self.r)+" "+str(self.s)+"]"

class deck:
  def __init__(self):
    self.l=[]
    for a in ["clubs","diamonds","hearts","spades"]:
      for b in [2,3,4,5,6,7,8,9,10,"J","Q","K","A"]:
        self.l.append(card(a,b))
  def shuffle(self):
    l2=[]
    while len(self.l)>0:
      l2.append(self.l.pop(random.randint(0,len(self.l)-1)))
    self.l=l2
  def draw(self):
    x=self.l[-1]
    del self.l[-1]
    return x

class hand:
  def __init__(self,owner="Player"):
    self.o=owner
    self.l=[]
  def add(self,card):
    self.l=self.l+[card]
  def showFirst(self):
    print(self.l[0].cardInfo(),"[??]")
  def cardList(self):
    for x in self.l:
      print(x.cardInfo(),end=" ")
  def showHand(self):
    print(self.o,end=": ")
    self.cardList()
    print("=",self.tally())
  def tally(self):
    #aces start at 11 and go down
    t=0
    a=0
    for x in self.l:
      if x.r=="A":
        t=t+11
        a=a+1
      elif x.r=="J" or x.r=="Q" or x.r=="K":
        t=t+10
      else:
        t=t+int(x.r)
    for i in range(a):
      if t>21:
        t=t-10
    return t

w=0
l=0
t=0
go=True
while go==True:
  d=deck()
  d.shuffle()
  h1=hand()
  h2=hand("Dealer")
  h2.add(d.draw())
  h2.add(d.draw())
  h1.add(d.draw())
  h1.add(d.draw())
  print("Dealer: ",end="")
  h2.showFirst()
  h1.showHand()
  if h1.tally()==21:
    h2.showHand()
    if h2.tally()==21:
      print("two blackjacks, tie")
      t=t+1
    else:
      print("blackjack, winner is you")
      w=w+1
  else:
    x=""
    while x!="2" and h1.tally()<21:
      x=input("1=hit 2=stay > ")
      if x=="1":
        h1.add(d.draw())
        h1.showHand()
      elif x!="2":
        print("1 or 2 only")
    if h1.tally()>21:
      print("too many, winner is dealer")
      l=l+1
    elif h1.tally()==21:
      print("21 on the nose, winner is you")
      w=w+1
    else:
      while h2.tally()<=16:
        h2.add(d.draw())
      h2.showHand()
      if h2.tally()>21 or h1.tally()>h2.tally():
        print("winner is you")
        w=w+1
      elif h1.tally()<h2.tally():
        print("winner is dealer")
        l=l+1
      else:
        print("tie")
        t=t+1
  print("W-L-T: "+str(w)+"-"+str(l)+"-"+str(t))
  x=input("1=deal again 2=exit > ")
  if x=="2":
    go=False

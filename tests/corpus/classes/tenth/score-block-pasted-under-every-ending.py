#blackjack lab
import random

class Card:
  def __init__(self,suit,rank):
    self.suit=suit
    self.rank=rank
  def cardInfo(self):
    return "["+str(self.rank)+self.suit+"]"

class Deck:
  def __init__(self):
    self.pile=[]
    r=["A","2","3","4","5","6","7","8","9","10","J","Q","K"]
    for x in r:
      self.pile.append(Card("♠",x))
    for x in r:
      self.pile.append(Card("♥",x))
    for x in r:
      self.pile.append(Card("♦",x))
    for x in r:
      self.pile.append(Card("♣",x))
  def shuffle(self):
    random.shuffle(self.pile)
    random.shuffle(self.pile) #twice to be safe
  def draw(self):
    x=self.pile[0]
    del self.pile[0]
    return x

class Hand:
  def __init__(self,owner="Player"):
    self.owner=owner
    self.pile=[]
  def add(self,card):
    self.pile=self.pile+[card]
  def showFirst(self):
    print(self.owner,"cards:",self.pile[0].cardInfo(),"[??]")
  def cardList(self):
    s=""
    for x in self.pile:
      s=s+x.cardInfo()+" "
    print(s)
  def showHand(self):
    s=""
    for x in self.pile:
      s=s+x.cardInfo()+" "
    print(self.owner,"cards:",s,"Total:",self.tally())
  def tally(self):
    t=0
    a=0
    for x in self.pile:
      if x.rank=="A":
        t+=11
        a+=1
      elif x.rank=="J" or x.rank=="Q" or x.rank=="K":
        t+=10
      else:
        t+=int(x.rank)
    #there is only 4 aces so 4 is enough
    if t>21 and a>=1:
      t-=10
    if t>21 and a>=2:
      t-=10
    if t>21 and a>=3:
      t-=10
    if t>21 and a>=4:
      t-=10
    return t

w=0
l=0
t=0
print("$$$$$ BLACKJACK $$$$$")
while True:
  D=Deck()
  D.shuffle()
  h1=Hand("Player")
  h2=Hand("Dealer")
  h1.add(D.draw())
  h2.add(D.draw())
  h1.add(D.draw())
  h2.add(D.draw())
  h2.showFirst()
  h1.showHand()
  done=0
  if h1.tally()==21 and h2.tally()==21:
    h2.showHand()
    print("BOTH BLACKJACK. TIE")
    t+=1
    print("Wins",w,"| Losses",l,"| Ties",t)
    done=1
  if h1.tally()==21 and done==0:
    h2.showHand()
    print("BLACKJACK!! YOU WIN")
    w+=1
    print("Wins",w,"| Losses",l,"| Ties",t)
    done=1
  while done==0:
    x=input("Type hit or stand: ").lower()
    if x=="hit":
      h1.add(D.draw())
      h1.showHand()
      if h1.tally()>21:
        print("BUST. YOU LOSE")
        l+=1
        print("Wins",w,"| Losses",l,"| Ties",t)
        done=1
      if h1.tally()==21:
        print("21!! YOU WIN")
        w+=1
        print("Wins",w,"| Losses",l,"| Ties",t)
        done=1
    if x=="stand":
      while h2.tally()<=16:
        h2.add(D.draw())
      if h2.tally()>21:
        h2.showHand()
        print("DEALER BUST. YOU WIN")
        w+=1
        print("Wins",w,"| Losses",l,"| Ties",t)
        done=1
      if h2.tally()>h1.tally() and done==0:
        h2.showHand()
        print("DEALER WINS")
        l+=1
        print("Wins",w,"| Losses",l,"| Ties",t)
        done=1
      if h2.tally()<h1.tally() and done==0:
        h2.showHand()
        print("YOU WIN")
        w+=1
        print("Wins",w,"| Losses",l,"| Ties",t)
        done=1
      if h2.tally()==h1.tally() and done==0:
        h2.showHand()
        print("TIE")
        t+=1
        print("Wins",w,"| Losses",l,"| Ties",t)
        done=1
  x=""
  while x!="yes" and x!="no":
    x=input("Play again? yes or no: ").lower()
  if x=="no":
    break
print("BYE")

#blackjack
#added the tie part last minute should be fine
import random

class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    return self.r+" of "+self.s

class deck:
  def __init__(self):
    self.l=[]
    for s in ("clubs","diamonds","hearts","spades"):
      for n in range(2,10):
        self.l.append(card(s,str(n)))
      for f in ("jack","queen","king","ace"):
        self.l.append(card(s,f))
  def shuffle(self):
    random.shuffle(self.l)
  def draw(self):
    return self.l.pop()

class hand:
  def __init__(self,owner="Player"):
    self.o=owner
    self.l=[]
  def add(self,card):
    self.l.append(card)
  def showFirst(self):
    print(self.o+" card: "+self.l[0].cardInfo())
  def cardList(self):
    for c in self.l:
      print(" "+c.cardInfo())
  def showHand(self):
    print(self.o+" cards:")
    self.cardList()
    print("total="+str(self.tally()))
  def tally(self):
    t=0
    a=0
    for c in self.l:
      if c.r.isdigit():
        t+=int(c.r)
      elif c.r=="ace":
        t+=11
        a+=1
      else:
        t+=10
    for i in range(a):
      if t>21:
        t-=10
    return t

w=0
l=0
ties=0
go="y"
while go=="y":
  d=deck()
  d.shuffle()
  p=hand()
  c=hand("Dealer")
  c.add(d.draw())
  c.add(d.draw())
  p.add(d.draw())
  p.add(d.draw())
  c.showFirst()
  p.showHand()
  bj=p.tally()==21
  while p.tally()<21:
    x=input("hit? y/n ")
    if x.lower()=="y":
      p.add(d.draw())
      p.showHand()
    else:
      break
  #dealer goes up to 17
  while c.tally()<=17 and not bj:
    c.add(d.draw())
  c.showHand()
  if c.tally()>21:
    print("dealer busted you win")
    w+=1
  elif p.tally()>21:
    print("you busted you lose")
    l+=1
  elif p.tally()=c.tally():
    print("its a tie")
    ties+=1
  elif p.tally()>c.tally():
    print("you win")
    w+=1
  else:
    print("you lose")
    l+=1
  print("wins",w,"losses",l,"ties",ties)
  go=input("again? y/n ").lower()

#blackjack lab
from random import shuffle

class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    return self.r+" of "+self.s

class deck:
  def __init__(self):
    self.d=[]
    for x in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']:
      self.d.append(card('hearts',x))
    for x in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']:
      self.d.append(card('spades',x))
    for x in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']:
      self.d.append(card('clubs',x))
    for x in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']:
      self.d.append(card('diamonds',x))
  def shuffle(self):
    shuffle(self.d)
    shuffle(self.d)
  def draw(self):
    x=self.d[0]
    del self.d[0]
    return x

class hand:
  def __init__(self,owner="Player"):
    self.owner=owner
    self.h=[]
  def add(self,card):
    self.h=self.h+[card]
  def showFirst(self):
    print(self.owner,"is showing",self.h[0].cardInfo())
  def cardList(self):
    for x in self.h:
      print("  "+x.cardInfo())
  def showHand(self):
    print(self.owner,"has")
    for x in self.h:
      print("  "+x.cardInfo())
    print("  total =",self.tally())
  def tally(self):
    t=0
    a=0
    for x in self.h:
      if x.r=='A':
        t=t+11
        a=a+1
      elif x.r=='J':
        t=t+10
      elif x.r=='Q':
        t=t+10
      elif x.r=='K':
        t=t+10
      else:
        t=t+int(x.r)
    #4 times because theres 4 aces
    if t>21 and a>0:
      t=t-10
    if t>21 and a>1:
      t=t-10
    if t>21 and a>2:
      t=t-10
    if t>21 and a>3:
      t=t-10
    return t

w=0
l=0
t=0
print("*****BLACKJACK*****")
while True:
  d=deck()
  d.shuffle()
  p=hand("Player")
  c=hand("Dealer")
  p.add(d.draw())
  c.add(d.draw())
  p.add(d.draw())
  c.add(d.draw())
  c.showFirst()
  p.showHand()
  if p.tally()==21:
    c.showHand()
    if c.tally()==21:
      print("TIE")
      t=t+1
      print("wins",w,"losses",l,"ties",t)
    else:
      print("BLACKJACK YOU WIN")
      w=w+1
      print("wins",w,"losses",l,"ties",t)
  else:
    while True:
      x=input("hit or stand? ").lower()
      if x=="hit" or x=="h":
        p.add(d.draw())
        p.showHand()
        if p.tally()>21:
          print("BUST YOU LOSE")
          l=l+1
          print("wins",w,"losses",l,"ties",t)
          break
        if p.tally()==21:
          print("YOU WIN")
          w=w+1
          print("wins",w,"losses",l,"ties",t)
          break
      if x=="stand" or x=="s":
        while c.tally()<=16:
          c.add(d.draw())
        if c.tally()>21:
          c.showHand()
          print("DEALER BUSTS YOU WIN")
          w=w+1
          print("wins",w,"losses",l,"ties",t)
          break
        if c.tally()>p.tally():
          c.showHand()
          print("YOU LOSE")
          l=l+1
          print("wins",w,"losses",l,"ties",t)
          break
        if c.tally()<p.tally():
          c.showHand()
          print("YOU WIN")
          w=w+1
          print("wins",w,"losses",l,"ties",t)
          break
        if c.tally()==p.tally():
          c.showHand()
          print("TIE")
          t=t+1
          print("wins",w,"losses",l,"ties",t)
          break
  x=input("play again? (yes/no) ").lower()
  if x=="no":
    break
  if x=="n":
    break
  print("*******************")

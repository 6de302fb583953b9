import random
class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    n=str(self.r)
    if self.r==1: n="ace"
    if self.r==11: n="jack"
    if self.r==12: n="queen"
    if self.r==13: n="king"
    return n+" of "+self.s
class deck:
  def __init__(self):
    self.l=[]
    for i in range(1,14):
      self.l.append(card("hearts",i))
      self.l.append(card("clubs",i))
      self.l.append(card("spades",i))
      self.l.append(card("diamonds",i))
  def shuffle(self):
    l2=[]
    while len(self.l)>0:
      l2.append(self.l.pop(random.randint(0,len(self.l)-1)))
    self.l=l2
  def draw(self):
    x=self.l[0]
    self.l=self.l[1:]
    return x
class hand:
  def __init__(self,owner="Player"):
    self.o=owner
    self.l=[]
  def add(self,card):
    self.l=self.l+[card]
  def showFirst(self):
    print(self.l[0].cardInfo())
  def cardList(self):
    for x in self.l: print(x.cardInfo())
  def showHand(self):
    print("--"+self.o+"--")
    self.cardList()
    print("thats",self.tally())
  def tally(self):
    t=0
    a=False
    for x in self.l:
      t=t+min(x.r,10)
      if x.r==1: a=True
    if a==True and t<12: t=t+10 #only one can ever be 11
    return t
w=0
l=0
t=0
go="yes"
while go=="yes":
  d=deck()
  d.shuffle()
  c=hand("Dealer")
  p=hand()
  c.add(d.draw())
  c.add(d.draw())
  p.add(d.draw())
  p.add(d.draw())
  cbj=c.tally()==21
  pbj=p.tally()==21
  #dealer goes now so its out of the way
  while c.tally()<=16:
    c.add(d.draw())
  print("dealers first card is")
  c.showFirst()
  p.showHand()
  if pbj==False:
    done=0
    while done==0:
      x=input("want another card? yes or no ").lower()
      if x=="yes" or x=="y":
        p.add(d.draw())
        p.showHand()
        if p.tally()>21:
          done=1
      else:
        if x=="no" or x=="n":
          done=1
        else:
          print("what")
  c.showHand()
  if pbj and cbj:
    print("both got blackjack so tie")
    t=t+1
  elif pbj:
    print("blackjack u win")
    w=w+1
  elif p.tally()>21:
    print("u went over, u lose")
    l=l+1
  elif c.tally()>21:
    print("dealer went over, u win")
    w=w+1
  elif p.tally()>c.tally():
    print("u win")
    w=w+1
  elif p.tally()<c.tally():
    print("u lose")
    l=l+1
  else:
    print("tie")
    t=t+1
  print(w,"wins",l,"losses",t,"ties")
  go=""
  while go!="yes" and go!="no":
    go=input("again? yes or no ").lower()
    if go=="y": go="yes"
    if go=="n": go="no"

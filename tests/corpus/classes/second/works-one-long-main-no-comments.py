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
    for a in ["spades","hearts","clubs","diamonds"]:
      for b in ["A",2,3,4,5,6,7,8,9,10,"J","Q","K"]:
        self.l.append(card(a,b))
  def shuffle(self):
    self.l=random.sample(self.l,len(self.l))
  def draw(self):
    x=self.l[0]
    del self.l[0]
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
    t=""
    for x in self.l:
      t=t+x.cardInfo()
    print(t)
  def showHand(self):
    print(self.o)
    self.cardList()
    print(self.tally())
  def tally(self):
    t=0
    a=0
    for x in self.l:
      if x.r=="A":
        a=1
        t+=1
      elif x.r=="J" or x.r=="Q" or x.r=="K":
        t+=10
      else:
        t+=int(x.r)
    if a==1 and t+10<22:
      t+=10
    return t
def main():
  w=0
  l=0
  t=0
  g="y"
  while g!="n":
    k=deck()
    k.shuffle()
    p=hand()
    d=hand("Dealer")
    d.add(k.draw())
    p.add(k.draw())
    d.add(k.draw())
    p.add(k.draw())
    print("dealer has")
    d.showFirst()
    p.showHand()
    c=""
    while p.tally()<21 and c!="s":
      c=input("h=hit s=stay ").lower()
      if c=="h":
        p.add(k.draw())
        p.showHand()
    if p.tally()<21:
      while d.tally()<17:
        d.add(k.draw())
    d.showHand()
    if p.tally()>21:
      print("bust u lose")
      l+=1
    elif p.tally()==21 and len(p.l)>2:
      print("21 u win")
      w+=1
    elif p.tally()==d.tally():
      print("tie")
      t+=1
    elif d.tally()>21 or p.tally()>d.tally():
      print("u win")
      w+=1
    else:
      print("u lose")
      l+=1
    print("wins",w,"losses",l,"ties",t)
    g=input("again y/n ").lower()
main()

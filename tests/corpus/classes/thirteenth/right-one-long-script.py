import random
class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    return str(self.r)+" of "+str(self.s)
class deck:
  def __init__(self):
    self.l=[]
    for r in ["2","3","4","5","6","7","8","9","10","J","Q","K","A"]:
      self.l.append(card("hearts",r))
      self.l.append(card("spades",r))
      self.l.append(card("clubs",r))
      self.l.append(card("diamonds",r))
  def shuffle(self):
    l2=[]
    while len(self.l)>0:
      l2.append(self.l.pop(random.randint(0,len(self.l)-1)))
    self.l=l2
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
    for i in range(len(self.l)):
      print(self.l[i].cardInfo())
  def showHand(self):
    print("--"+self.o+"--")
    self.cardList()
    print("thats",self.tally())
  def tally(self):
    t=0
    a=0
    for x in self.l:
      if x.r=="A":
        a=a+1
      elif x.r=="J" or x.r=="Q" or x.r=="K":
        t=t+10
      else:
        t=t+int(x.r)
    if a>0:
      if t+11+(a-1)>21:
        t=t+a
      else:
        t=t+11+(a-1)
    return t
w=0
l=0
t=0
go=1
while go==1:
  d=deck()
  d.shuffle()
  h1=hand()
  h2=hand("Dealer")
  h1.add(d.draw())
  h1.add(d.draw())
  h2.add(d.draw())
  h2.add(d.draw())
  print("")
  print("dealers first card is")
  h2.showFirst()
  h1.showHand()
  if h1.tally()==21:
    h2.showHand()
    if h2.tally()==21:
      print("both got blackjack lol tie")
      t=t+1
    else:
      print("blackjack!!! u win")
      w=w+1
  else:
    done=0
    while done==0:
      x=input("type hit or stay ")
      if x.lower()=="hit":
        h1.add(d.draw())
        h1.showHand()
        if h1.tally()>21:
          print("busted u lose")
          l=l+1
          done=1
        else:
          if h1.tally()==21:
            print("21!! u win")
            w=w+1
            done=1
      elif x.lower()=="stay":
        done=1
        while h2.tally()<=16:
          h2.add(d.draw())
        h2.showHand()
        if h2.tally()>21:
          print("dealer busted u win")
          w=w+1
        else:
          if h2.tally()>h1.tally():
            print("u lose")
            l=l+1
          if h2.tally()<h1.tally():
            print("u win")
            w=w+1
          if h2.tally()==h1.tally():
            print("tie")
            t=t+1
      else:
        print("what")
  print("wins",w,"losses",l,"ties",t)
  x=input("again? yes/no ")
  while x.lower()!="yes" and x.lower()!="no":
    x=input("again? yes/no ")
  if x.lower()=="no":
    go=0

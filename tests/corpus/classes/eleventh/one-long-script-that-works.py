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
    for r in [2,3,4,5,6,7,8,9,10,"jack","queen","king","ace"]:
      self.l.append(card("hearts",r))
      self.l.append(card("spades",r))
      self.l.append(card("clubs",r))
      self.l.append(card("diamonds",r))
  def shuffle(self):
    random.shuffle(self.l)
  def draw(self):
    x=self.l.pop()
    return x
class hand:
  def __init__(self,owner="Player"):
    self.o=owner
    self.l=[]
  def add(self,card):
    self.l.append(card)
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
      if x.r=="ace":
        a=a+1
      elif x.r=="jack" or x.r=="queen" or x.r=="king":
        t=t+10
      else:
        t=t+int(x.r)
    if a>0:
      if t+11+(a-1)<=21:
        t=t+11+(a-1)
      else:
        t=t+a
    return t

w=0
l=0
dr=0
go=1
print("lets play blackjack")
while go==1:
  d=deck()
  d.shuffle()
  h1=hand("You")
  h2=hand("Dealer")
  h2.add(d.draw())
  h2.add(d.draw())
  h1.add(d.draw())
  h1.add(d.draw())
  print("dealers first card is")
  h2.showFirst()
  h1.showHand()
  over=0
  if h1.tally()==21:
    over=1
    h2.showHand()
    if h2.tally()==21:
      print("you both got blackjack so its a draw")
      dr=dr+1
    else:
      print("blackjack you win!!")
      w=w+1
  while over==0:
    x=input("hit or stand? ").lower()
    if x=="hit" or x=="h":
      h1.add(d.draw())
      h1.showHand()
      if h1.tally()>21:
        print("too many, you lose")
        l=l+1
        over=1
      if h1.tally()==21:
        print("21 you win!!")
        w=w+1
        over=1
    elif x=="stand" or x=="s":
      over=1
      #dealers go
      while h2.tally()<17:
        h2.add(d.draw())
      h2.showHand()
      if h2.tally()>21:
        print("dealer went over, you win")
        w=w+1
      else:
        if h1.tally()>h2.tally():
          print("you win")
          w=w+1
        else:
          if h1.tally()==h2.tally():
            print("its a draw")
            dr=dr+1
          else:
            print("you lose")
            l=l+1
    else:
      print("what?")
  print("wins",w,"losses",l,"draws",dr)
  x=input("type q to quit or anything else to keep going ")
  if x.lower()=="q":
    go=0

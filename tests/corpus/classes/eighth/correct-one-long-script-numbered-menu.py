import random
class card:
  def __init__(self,suit,rank):
    self.s=suit
    self.r=rank
  def cardInfo(self):
    return str(self.r)+" of "+str(self.s)
class deck:
  def __init__(self):
    self.d=[]
    for x in ["2","3","4","5","6","7","8","9","10","JACK","QUEEN","KING","ACE"]:
      self.d.append(card("HEARTS",x))
      self.d.append(card("SPADES",x))
      self.d.append(card("CLUBS",x))
      self.d.append(card("DIAMONDS",x))
  def shuffle(self):
    new=[]
    while len(self.d)>0:
      x=random.randint(0,len(self.d)-1)
      new.append(self.d[x])
      del self.d[x]
    self.d=new
  def draw(self):
    x=self.d[0]
    del self.d[0]
    return x
class hand:
  def __init__(self,owner="Player"):
    self.o=owner
    self.h=[]
  def add(self,card):
    self.h.append(card)
  def showFirst(self):
    print(self.h[0].cardInfo())
  def cardList(self):
    for i in range(0,len(self.h)):
      print(self.h[i].cardInfo())
  def showHand(self):
    print("-----"+self.o+"-----")
    self.cardList()
    print("TOTAL",self.tally())
  def tally(self):
    t=0
    a=0
    for x in self.h:
      if x.r=="ACE":
        a=a+1
      elif x.r=="JACK" or x.r=="QUEEN" or x.r=="KING":
        t=t+10
      else:
        t=t+int(x.r)
    if a==1:
      if t<=10: t=t+11
      else: t=t+1
    if a==2:
      if t<=9: t=t+12
      else: t=t+2
    if a==3:
      if t<=8: t=t+13
      else: t=t+3
    if a>=4:
      if t+a<=11: t=t+a+10
      else: t=t+a
    return t
w=0
l=0
t=0
go=1
while go==1:
  d=deck()
  d.shuffle()
  p=hand()
  c=hand("Computer")
  c.add(d.draw())
  p.add(d.draw())
  c.add(d.draw())
  p.add(d.draw())
  print("THE COMPUTER IS THE DEALER AND IT HAS")
  c.showFirst()
  p.showHand()
  if p.tally()==21 or c.tally()==21:
    c.showHand()
    if p.tally()==c.tally():
      print("2 BLACKJACKS. TIE")
      t=t+1
    elif p.tally()==21:
      print("BLACKJACK. YOU WON")
      w=w+1
    else:
      print("COMPUTER GOT BLACKJACK. YOU LOST")
      l=l+1
  else:
    done=0
    while done==0:
      print("1) HIT")
      print("2) STAND")
      x=input("CHOICE: ")
      if x=="1":
        p.add(d.draw())
        p.showHand()
        if p.tally()>21:
          print("TOO HIGH. YOU LOST")
          l=l+1
          done=1
        elif p.tally()==21:
          print("EXACTLY 21. YOU WON")
          w=w+1
          done=1
      elif x=="2":
        done=1
        while c.tally()<=16:
          c.add(d.draw())
        c.showHand()
        if c.tally()>21:
          print("COMPUTER WENT OVER. YOU WON")
          w=w+1
        else:
          if c.tally()>p.tally():
            print("YOU LOST")
            l=l+1
          else:
            if c.tally()<p.tally():
              print("YOU WON")
              w=w+1
            else:
              print("TIE")
              t=t+1
      else:
        print("NOT A CHOICE")
  print(w,"WINS",l,"LOSSES",t,"TIES")
  print("1) NEXT GAME")
  print("2) EXIT")
  if input("CHOICE: ")=="2":
    go=0

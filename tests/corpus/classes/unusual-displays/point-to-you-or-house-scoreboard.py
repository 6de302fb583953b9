import random

class card:
  def __init__(self, suit, rank):
    self.suit=suit
    self.rank=rank
  def cardInfo(self):
    return self.rank+self.suit

class deck:
  def __init__(self):
    self.cards=[]
    for s in "SHDC":
      for r in ["A","K","Q","J","10","9","8","7","6","5","4","3","2"]:
        self.cards.append(card(s,r))
  def shuffle(self):
    random.shuffle(self.cards)
  def draw(self):
    return self.cards.pop()

class hand:
  def __init__(self, owner="Player"):
    self.owner=owner
    self.cards=[]
  def add(self, card):
    self.cards.append(card)
  def showFirst(self):
    print(self.owner,"<"+self.cards[0].cardInfo()+"> <??>")
  def cardList(self):
    for c in self.cards:
      print("<"+c.cardInfo()+">",end=" ")
  def showHand(self):
    print(self.owner,end=" ")
    self.cardList()
    print("=",self.tally())
  def tally(self):
    n=0
    for c in self.cards:
      if c.rank=="A": n+=11
      elif c.rank in ["K","Q","J"]: n+=10
      else: n+=int(c.rank)
    for c in self.cards:
      if n>21 and c.rank=="A": n-=10
    return n

def game(you,house,level):
  #calls itself for the next round
  d=deck()
  d.shuffle()
  p=hand("YOU")
  h=hand("HOUSE")
  p.add(d.draw())
  p.add(d.draw())
  h.add(d.draw())
  h.add(d.draw())
  h.showFirst()
  p.showHand()
  while p.tally()<21:
    k=input("+ for a card, = to stay: ")
    if k=="+":
      p.add(d.draw())
      p.showHand()
    if k=="=":
      while h.tally()<17:
        h.add(d.draw())
      break
  h.showHand()
  if p.tally()>21 or (h.tally()<22 and h.tally()>p.tally()):
    print("Point to the house.")
    house+=1
  elif p.tally()==h.tally():
    print("Level, no point.")
    level+=1
  else:
    print("Point to you.")
    you+=1
  #like the football on tv
  print("   YOU",you,":",house,"HOUSE   ("+str(level),"level)")
  if input("Enter to play on, 0 to stop: ")!="0":
    game(you,house,level)

game(0,0,0)

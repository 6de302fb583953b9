import random
class card:
  def __init__(self, suit, rank):
    self.s = suit
    self.r = rank
  def cardInfo(self):
    return str(self.r) + " of " + str(self.s)
class deck:
  def __init__(self):
    self.d = []
    for i in range(52):
      self.d.append(card(["hearts","clubs","spades","diamonds"][i//13], ["ace",2,3,4,5,6,7,8,9,10,"jack","queen","king"][i%13]))
  def shuffle(self):
    random.shuffle(self.d)
  def draw(self):
    x = self.d[-1]
    del self.d[-1]
    return x
class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.h = []
  def add(self, card):
    self.h.append(card)
  def showFirst(self):
    print(self.owner + " has a " + self.h[0].cardInfo() + " and a hidden card")
  def cardList(self):
    print([x.cardInfo() for x in self.h])
  def showHand(self):
    print(self.owner + "'s cards")
    self.cardList()
    print("thats " + str(self.tally()))
  def tally(self):
    n = 0
    extra = 0
    for x in self.h:
      if x.r == "ace":
        n = n + 1
        extra = 10
      elif x.r in ["jack","queen","king"]:
        n = n + 10
      else:
        n = n + int(x.r)
    if n + extra > 21:
      return n
    return n + extra

name = input("Hi! Whats your name? ")
if name == "":
  name = "Player"
print("ok " + name + " good luck, hope you win")
input("ready? (press enter) ")
won = lost = tied = 0
while 1:
  dk = deck()
  dk.shuffle()
  u = hand(name)
  dl = hand("Dealer")
  u.add(dk.draw()); u.add(dk.draw())
  dl.add(dk.draw()); dl.add(dk.draw())
  dl.showFirst()
  u.showHand()
  while u.tally() < 21:
    q = input(name + ", do you want a card? (y/n) ").lower()
    if q == "y":
      u.add(dk.draw())
      u.showHand()
    elif q == "n":
      while dl.tally() < 17:
        dl.add(dk.draw())
      break
    else:
      print("huh?")
  dl.showHand()
  if u.tally() > 21 or (dl.tally() < 22 and dl.tally() > u.tally()):
    print("Dealer wins, sorry " + name)
    lost += 1
  elif u.tally() == dl.tally():
    print("its a tie")
    tied += 1
  else:
    print(name + " wins!")
    won += 1
  print("won:", won, "lost:", lost, "tied:", tied)
  if input("keep playing " + name + "? (y/n) ").lower() == "n":
    print("bye " + name)
    break

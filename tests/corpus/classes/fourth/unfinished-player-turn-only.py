import random

class card:
  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank
  def cardInfo(self):
    return self.rank + " of " + self.suit

class deck:
  def __init__(self):
    suits = ["spades", "clubs", "hearts", "diamonds"]
    ranks = ["ace","2","3","4","5","6","7","8","9","10","jack","queen","king"]
    self.allcards = []
    for s in suits:
      for r in ranks:
        self.allcards.append(card(s, r))
  def shuffle(self):
    random.shuffle(self.allcards)
  def draw(self):
    return self.allcards.pop(0)

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.mycards = []
  def add(self, card):
    self.mycards.append(card)
  def showFirst(self):
    print(self.owner, "first card:", self.mycards[0].cardInfo())
  def cardList(self):
    for x in self.mycards:
      print(x.cardInfo())
  def showHand(self):
    print("--", self.owner, "--")
    self.cardList()
    print("total", self.tally())
  def tally(self):
    total = 0
    for x in self.mycards:
      if x.rank in ["jack", "queen", "king"]:
        total = total + 10
      elif x.rank == "ace":
        if total > 10:
          total = total + 1
        else:
          total = total + 11
      else:
        total = total + int(x.rank)
    return total

def dealerTurn():
  # TODO
  pass

def whoWon():
  # TODO compare them
  pass

thedeck = deck()
thedeck.shuffle()
me = hand()
dealer = hand("Dealer")
me.add(thedeck.draw())
me.add(thedeck.draw())
dealer.add(thedeck.draw())
dealer.add(thedeck.draw())
dealer.showFirst()
me.showHand()
while input("hit or stand? ") == "hit":
  me.add(thedeck.draw())
  me.showHand()
  if me.tally() > 21:
    print("you went over 21, you lose")
    break
dealerTurn()
whoWon()
print("game over")

from random import *

class card:
  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank
  def cardInfo(self):
    return self.rank + "-" + self.suit

class deck:
  def __init__(self):
    self.stuff = [card(s, r) for r in ["2","3","4","5","6","7","8","9","10","J","Q","K","A"] for s in ["Clubs","Hearts","Spades","Diamonds"]]
  def shuffle(self):
    shuffle(self.stuff)
  def draw(self):
    return self.stuff.pop()

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.stuff = []
  def add(self, card):
    self.stuff.append(card)
  def showFirst(self):
    print(self.owner, "->", self.stuff[0].cardInfo())
  def cardList(self):
    s = ""
    for c in self.stuff:
      s = s + c.cardInfo() + "  "
    return s
  def showHand(self):
    print(self.owner, "->", self.cardList(), "total", self.tally())
  def tally(self):
    t = 0
    a = 0
    for c in self.stuff:
      if c.rank == "A":
        t += 11
        a += 1
      elif c.rank in ["J","Q","K"]:
        t += 10
      else:
        t += int(c.rank)
    while a > 0 and t > 21:
      a -= 1
      t -= 10
    return t

me = hand()
bot = hand("Bot")
score = {"wins": 0, "losses": 0, "draws": 0}

#gives out cards
def start():
  global pile
  pile = deck()
  pile.shuffle()
  for i in range(2):
    me.add(pile.draw())
    bot.add(pile.draw())
  bot.showFirst()
  me.showHand()

#my turn
def mine():
  if me.tally() < 21 and input("hit? (y/n) ") == "y":
    me.add(pile.draw())
    me.showHand()
    mine()

#bots turn
def bots():
  while bot.tally() < 17 and me.tally() < 21:
    bot.add(pile.draw())

#who won
def end():
  if me.tally() > 21:
    print("too many! bot wins")
    score["losses"] += 1
  elif bot.tally() > 21 or me.tally() > bot.tally():
    print("you win :)")
    score["wins"] += 1
  elif me.tally() < bot.tally():
    print("bot wins :(")
    score["losses"] += 1
  else:
    print("draw :|")
    score["draws"] += 1
  print(score)

while True:
  start()
  mine()
  bots()
  end()
  if input("new game? (y/n) ") == "n":
    quit()

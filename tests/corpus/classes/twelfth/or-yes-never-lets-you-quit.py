import random
import time

class card:
  def __init__(self, suit, rank):
    self.s = suit
    self.r = rank
  def cardInfo(self):
    return f"{self.r} of {self.s}"

class deck:
  def __init__(self):
    self.list = []
    for x in ["hearts","clubs","spades","diamonds"]:
      for y in ["ace","2","3","4","5","6","7","8","9","10","jack","queen","king"]:
        self.list.append(card(x,y))
  def shuffle(self):
    random.shuffle(self.list)
  def draw(self):
    return self.list.pop(-1)

class hand:
  def __init__(self, owner="Player"):
    self.who = owner
    self.list = []
  def add(self, card):
    self.list.append(card)
  def showFirst(self):
    print(self.list[0].cardInfo())
  def cardList(self):
    print([x.cardInfo() for x in self.list])
  def showHand(self):
    print(self.who, "has")
    self.cardList()
    print("thats", self.tally())
  def tally(self):
    t = 0
    ace = False
    for x in self.list:
      if x.r.isdigit():
        t = t + int(x.r)
      elif x.r == "ace":
        t = t + 1
        ace = True
      else:
        t = t + 10
    if ace == True and t + 10 < 22:
      t = t + 10
    return t

w = 0
l = 0
d = 0
print("🃏 WELCOME TO BLACKJACK 🃏")
while True:
  thedeck = deck()
  thedeck.shuffle()
  me = hand()
  bot = hand("Dealer")
  me.add(thedeck.draw())
  bot.add(thedeck.draw())
  me.add(thedeck.draw())
  bot.add(thedeck.draw())
  print("dealers first card is")
  bot.showFirst()
  me.showHand()
  while me.tally() < 21:
    a = input("do u want another card (yes/no) ")
    if a == "yes" or a == "y":
      me.add(thedeck.draw())
      me.showHand()
    elif a == "no" or a == "n":
      #dealer goes up to 17
      while bot.tally() <= 17:
        bot.add(thedeck.draw())
      break
    else:
      print("huh?")
  time.sleep(0.3)
  bot.showHand()
  if me.tally() > 21:
    print("u busted, you lose 💀")
    l = l + 1
  elif bot.tally() > 21:
    print("dealer busted, you win 🎉")
    w = w + 1
  elif me.tally() > bot.tally():
    print("you win 🎉")
    w = w + 1
  elif me.tally() < bot.tally():
    print("you lose 💀")
    l = l + 1
  else:
    print("its a tie")
    d = d + 1
  print("wins:",w,"losses:",l,"ties:",d)
  a = input("play again (yes/no) ")
  if a == "yes" or "y":
    print("ok lets gooo")
  else:
    print("bye")
    break

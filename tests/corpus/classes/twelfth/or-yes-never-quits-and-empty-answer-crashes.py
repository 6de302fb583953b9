import random
import time
wins=0
loss=0
ties=0

class card:
  def __init__(self, suit, rank):
    self.s = suit
    self.r = rank
  def cardInfo(self):
    info = "the " + self.r + " of " + self.s
    return info

class deck:
  def __init__(self):
    #make the cards
    S = ['hearts','diamonds','clubs','spades']
    R = ['two','three','four','five','six','seven','eight','nine','ten','jack','queen','king','ace']
    self.d = []
    for i in range(0,4):
      for j in range(0,13):
        self.d.append(card(S[i],R[j]))
  def shuffle(self):
    random.shuffle(self.d)
  def draw(self):
    return self.d.pop()

class hand:
  def __init__(self, owner="Player"):
    self.o = owner
    self.h = []
  def add(self, card):
    self.h.append(card)
  def showFirst(self):
    print(self.o + " is showing " + self.h[0].cardInfo())
  def cardList(self):
    for i in range(len(self.h)):
      print(self.h[i].cardInfo())
  def showHand(self):
    print(self.o + " is holding")
    self.cardList()
    print("which makes " + str(self.tally()))
  def tally(self):
    #add up the points
    t = 0
    ace = False
    for x in self.h:
      if x.r == 'two': t = t + 2
      elif x.r == 'three': t = t + 3
      elif x.r == 'four': t = t + 4
      elif x.r == 'five': t = t + 5
      elif x.r == 'six': t = t + 6
      elif x.r == 'seven': t = t + 7
      elif x.r == 'eight': t = t + 8
      elif x.r == 'nine': t = t + 9
      elif x.r == 'ace':
        t = t + 11
        ace = True
      else: t = t + 10
    if t > 21 and ace == True:
      t = t - 10
    return t

def game():
  global wins, loss, ties
  D = deck()
  D.shuffle()
  p = hand()
  c = hand("Dealer")
  p.add(D.draw())
  p.add(D.draw())
  c.add(D.draw())
  c.add(D.draw())
  c.showFirst()
  p.showHand()
  if p.tally() < 21:
    done = 0
    while done == 0:
      a = input("Would you like to hit or stand? ")
      #only need the first letter
      if a[0].lower() == 'h':
        p.add(D.draw())
        p.showHand()
        if p.tally() > 21:
          done = 1
      elif a[0].lower() == 's':
        done = 1
        while c.tally() < 17:
          c.add(D.draw())
  time.sleep(0.2)
  c.showHand()
  if p.tally() > 21:
    print("BUSTED you lose")
    loss = loss + 1
  elif c.tally() > 21:
    print("dealer busted you win!!")
    wins = wins + 1
  elif p.tally() > c.tally():
    print("you win!!")
    wins = wins + 1
  elif p.tally() < c.tally():
    print("you lose :(")
    loss = loss + 1
  else:
    print("its a tie")
    ties = ties + 1
  print("wins",wins,"losses",loss,"ties",ties)
  b = input("Play again? yes or no ")
  if b == "yes" or "y":
    game()
  else:
    print("bye")

game()

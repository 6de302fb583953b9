# blackjack
# Written as a step sequencer like we do on the line controllers at work.
# 10 deal / 20 player / 30 dealer / 40 judge / 50 score / 60 again / 99 stop
import random

RANK_TXT = [None, "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUIT_TXT = "♠♥♦♣"
WIN  = 0
LOSS = 1
DRAW = 2

class card:
  def __init__(self, suit, rank):
    # suit is one symbol, rank is text from RANK_TXT
    self.suit = suit
    self.rank = rank
  def cardInfo(self):
    # ex. [10♥]
    return "[%s%s]" % (self.rank, self.suit)

class deck:
  def __init__(self):
    # load 52 slots, n = cards remaining
    self.buf = [None]*52
    self.n = 52
    for i in range(52):
      self.buf[i] = card(SUIT_TXT[i//13], RANK_TXT[i%13+1])
  def shuffle(self):
    # swap from the top down
    i = self.n-1
    while i > 0:
      j = random.randint(0,i)
      tmp = self.buf[i]
      self.buf[i] = self.buf[j]
      self.buf[j] = tmp
      i = i-1
  def draw(self):
    # LIFO unload
    self.n = self.n-1
    return self.buf.pop()

class hand:
  def __init__(self, owner="Player"):
    # empty buffer
    self.owner = owner
    self.buf = []
  def add(self, card):
    # load one card
    self.buf += [card]
  def showFirst(self):
    # slot 0 only
    print("%-7s %s [??]" % (self.owner, self.buf[0].cardInfo()))
  def cardList(self):
    # text of all slots (handout says return is OK)
    txt = ""
    for c in self.buf:
      txt = txt + c.cardInfo() + " "
    return txt
  def showHand(self):
    # one status line
    print("%-7s %s total %d" % (self.owner, self.cardList(), self.tally()))
  def tally(self):
    # accumulate with ace=1, latch a bit if any ace seen
    acc = 0
    bAce = 0
    for c in self.buf:
      v = RANK_TXT.index(c.rank)
      if v == 1: bAce = 1
      if v > 10: v = 10
      acc = acc+v
    if bAce and acc < 12: acc = acc+10
    return acc

def main():
  # scan loop, one step per pass
  count = [0,0,0]
  step = 10
  while step != 99:
    if step == 10:
      dk = deck(); dk.shuffle()
      pl = hand("Player"); dl = hand("Dealer")
      pl.add(dk.draw()); dl.add(dk.draw())
      pl.add(dk.draw()); dl.add(dk.draw())
      print("------ NEW DEAL ------")
      dl.showFirst()
      pl.showHand()
      if pl.tally() == 21 or dl.tally() == 21: step = 40   # naturals skip the play
      else: step = 20
    elif step == 20:
      key = input("H=HIT S=STAND > ").upper()[:1]
      if key == "H":
        pl.add(dk.draw())
        pl.showHand()
        if pl.tally() > 21: step = 40
      elif key == "S":
        step = 30
      # any other key stays in this step
    elif step == 30:
      if dl.tally() < 17: dl.add(dk.draw())
      else: step = 40
    elif step == 40:
      dl.showHand()
      if   pl.tally() > 21:         res = LOSS
      elif dl.tally() > 21:         res = WIN
      elif pl.tally() > dl.tally(): res = WIN
      elif pl.tally() < dl.tally(): res = LOSS
      else:                         res = DRAW
      step = 50
    elif step == 50:
      count[res] = count[res]+1
      print(("** PLAYER WINS **","** DEALER WINS **","** PUSH **")[res])
      print("WINS %02d  LOSSES %02d  DRAWS %02d" % tuple(count))
      step = 60
    elif step == 60:
      key = input("C=CONTINUE Q=QUIT > ").upper()[:1]
      if key == "C": step = 10
      if key == "Q": step = 99

if __name__ == "__main__":
  main()

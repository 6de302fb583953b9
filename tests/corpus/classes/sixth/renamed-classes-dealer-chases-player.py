from random import shuffle

class PlayingCard:
  def __init__(self, suit, rank):
    # what the card is
    self.s = suit
    self.r = rank

  def cardInfo(self):
    # like K-Hearts
    return self.r + "-" + self.s

class DeckOfCards:
  def __init__(self):
    # 4 x 13 = 52
    self.all = []
    for s in "Hearts", "Clubs", "Diamonds", "Spades":
      for r in "A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2":
        self.all.append(PlayingCard(s, r))

  def shuffle(self):
    # uses the random one
    shuffle(self.all)

  def dealCard(self):
    # take it out and give it back
    c = self.all[-1]
    del self.all[-1]
    return c

class PlayerHand:
  def __init__(self, owner="Player"):
    # whose it is
    self.who = owner
    self.all = []

  def add(self, card):
    self.all = self.all + [card]

  def showFirst(self):
    print(self.who + ": " + self.all[0].cardInfo() + " ???")

  def cardList(self):
    line = ""
    for c in self.all:
      line = line + c.cardInfo() + "  "
    print(line)

  def showHand(self):
    print(self.who + ":")
    self.cardList()
    print("score " + str(self.tally()))

  def tally(self):
    # aces start big then go small
    n = 0
    big = 0
    for c in self.all:
      if c.r == "A":
        n += 11
        big += 1
      elif c.r in ["K", "Q", "J"]:
        n += 10
      else:
        n += int(c.r)
    while big > 0 and n > 21:
      n -= 10
      big -= 1
    return n

def game():
  # one game, returns what happened
  d = DeckOfCards()
  d.shuffle()
  p = PlayerHand()
  cpu = PlayerHand("Dealer")
  p.add(d.dealCard())
  p.add(d.dealCard())
  cpu.add(d.dealCard())
  cpu.add(d.dealCard())
  cpu.showFirst()
  p.showHand()
  if p.tally() == 21 and cpu.tally() == 21:
    cpu.showHand()
    return "tie"
  while p.tally() < 21:
    a = input("h to hit, anything else to stand >> ")
    if a.lower() != "h":
      break
    p.add(d.dealCard())
    p.showHand()
  if p.tally() == 21:
    return "win"
  if p.tally() > 21:
    return "lose"
  # dealers turn
  while cpu.tally() < 17 or cpu.tally() < p.tally():
    cpu.add(d.dealCard())
  cpu.showHand()
  if cpu.tally() > 21 or p.tally() > cpu.tally():
    return "win"
  if cpu.tally() == p.tally():
    return "tie"
  return "lose"

w = 0
l = 0
t = 0
while True:
  r = game()
  print("*** you " + r + " ***")
  if r == "win":
    w += 1
  if r == "lose":
    l += 1
  if r == "tie":
    t += 1
  print("wins", w, "| losses", l, "| ties", t)
  if input("q to quit, anything else for a new game >> ").lower() == "q":
    break

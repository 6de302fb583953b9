import random

class card:
  def __init__(self, suit, rank):
    self.s = suit
    self.r = rank

  def cardInfo(self):
    return self.r + "-" + self.s

class deck:
  def __init__(self):
    self.stack = [card(s, r) for s in ["Spades", "Hearts", "Diamonds", "Clubs"] for r in "A,2,3,4,5,6,7,8,9,10,J,Q,K".split(",")]

  def shuffle(self):
    random.shuffle(self.stack)

  def draw(self):
    return self.stack.pop()

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.arr = []

  def add(self, card):
    self.arr.append(card)

  def showFirst(self):
    print(f"{self.owner}: {self.arr[0].cardInfo()} + ???")

  def cardList(self):
    print(list(map(lambda c: c.cardInfo(), self.arr)))

  def showHand(self):
    print(f"{self.owner}: ", end="")
    self.cardList()
    print(f"=> {self.tally()} pts")

  def tally(self):
    pts = 0
    hasAce = False
    for c in self.arr:
      if c.r == "A":
        hasAce = True
        pts += 1
      else:
        pts += 10 if c.r in ["J", "Q", "K"] else int(c.r)
    if hasAce and pts + 10 <= 21: pts += 10
    return pts

# plays 1 round, returns 1 / -1 / 0
def runRound():
  d = deck(); d.shuffle()
  playerHand = hand(); dealerHand = hand("Dealer")
  for h in [playerHand, playerHand, dealerHand, dealerHand]: h.add(d.draw())
  dealerHand.showFirst()
  playerHand.showHand()
  while playerHand.tally() < 21:
    cmd = input("hit/stand (h/s) >> ").lower()
    if cmd == "s": break
    if cmd == "h":
      playerHand.add(d.draw())
      playerHand.showHand()
  p = playerHand.tally()
  if p > 21: return -1
  while p != 21 and dealerHand.tally() < 17:
    dealerHand.add(d.draw())
  dealerhand.showHand()
  q = dealerHand.tally()
  if q > 21 or p > q: return 1
  if p == q: return 0
  return -1

# result banner + counters
def updateStats(res, wins, losses, ties):
  if res == 1:
    print("*** YOU WIN ***")
    wins += 1
  elif res == -1:
    print("*** YOU LOSE ***")
    losses += 1
  else:
    print("*** TIE ***")
    ties += 1

# entry point
def main():
  wins = 0; losses = 0; ties = 0
  while True:
    res = runRound()
    updateStats(res, wins, losses, ties)
    print(f"wins={wins} losses={losses} ties={ties}")
    if input("enter = next round, q = quit >> ").lower() == "q":
      break

if __name__ == "__main__":
  main()

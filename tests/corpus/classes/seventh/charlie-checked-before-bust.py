# BLACKJACK + five card charlie!!
import random as r

POINTS = {"A": 11, "K": 10, "Q": 10, "J": 10}
for n in range(2, 11):
  POINTS[str(n)] = n

class card:
  def __init__(self, suit, rank):
    # a card is a suit and a rank
    self.suit = suit
    self.rank = rank
  def cardInfo(self):
    # short name for the card
    return self.rank + "-" + self.suit

class deck:
  def __init__(self):
    # every rank in every suit
    self.cards = [card(s, k) for s in ["Spades", "Hearts", "Diamonds", "Clubs"] for k in POINTS]
  def shuffle(self):
    # 3 times to be safe
    for i in range(3):
      r.shuffle(self.cards)
  def draw(self):
    # pop removes AND returns
    return self.cards.pop()

class hand:
  def __init__(self, owner="Player"):
    # no cards yet
    self.owner = owner
    self.cards = []
  def add(self, card):
    # newest card goes at the front so its easy to get
    self.cards.insert(0, card)
  def size(self):
    # number of cards, for charlie
    return len(self.cards)
  def showFirst(self):
    # only one card
    print(self.owner + " >> " + self.cards[0].cardInfo() + " ???")
  def cardList(self):
    # all the cards
    print("  ".join([c.cardInfo() for c in self.cards]))
  def showHand(self):
    # name then cards then points
    print(self.owner + " >> ", end="")
    self.cardList()
    print("points >>", self.tally())
  def tally(self):
    # swap 11s for 1s until it fits
    nums = [POINTS[c.rank] for c in self.cards]
    while sum(nums) > 21 and 11 in nums:
      nums[nums.index(11)] = 1
    return sum(nums)

def myTurn(d, me):
  # gives back W or L if the round is over already
  while True:
    if me.size() == 5:
      print("FIVE CARD CHARLIE!! you win!!")
      return "W"
    if me.tally() > 21:
      print("BUST!! you lose")
      return "L"
    if me.tally() == 21:
      return None
    key = input("z = hit, m = stand >> ").lower()
    if key == "m":
      return None
    if key == "z":
      me.add(d.draw())
      print("you got", me.cards[0].cardInfo())
      me.showHand()

def cpuTurn(d, cpu, me):
  # dealer draws (unless i have 21) and then we compare
  while me.tally() != 21 and cpu.tally() < 17:
    cpu.add(d.draw())
  cpu.showHand()
  if cpu.tally() > 21 or cpu.tally() < me.tally():
    print("you win!!")
    return "W"
  if cpu.tally() == me.tally():
    print("tie!!")
    return "D"
  print("you lose :(")
  return "L"

def main():
  # one letter gets added to log each round
  log = ""
  while True:
    d = deck()
    d.shuffle()
    me = hand()
    cpu = hand("Dealer")
    cpu.add(d.draw())
    cpu.add(d.draw())
    me.add(d.draw())
    me.add(d.draw())
    print("~" * 30)
    cpu.showFirst()
    me.showHand()
    log += myTurn(d, me) or cpuTurn(d, cpu, me)
    print("W:", log.count("W"), " L:", log.count("L"), " D:", log.count("D"))
    if input("again?? (y/n) >> ").lower() == "n":
      break

if __name__ == "__main__":
  main()

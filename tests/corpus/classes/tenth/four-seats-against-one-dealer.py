import random

# stretch goal: several players

class card:
  def __init__(self, suit, rank):
    # rank is 1-13 (1 = ace), suit is a word
    self.suit = suit
    self.rank = rank

  def cardInfo(self):
    # swap the special numbers for their names
    special = {1:"Ace", 11:"Jack", 12:"Queen", 13:"King"}
    return "%s of %s" % (special.get(self.rank, self.rank), self.suit)

class deck:
  def __init__(self):
    # 13 of each suit
    self.pile = []
    for s in "Spades Hearts Clubs Diamonds".split():
      self.pile += [card(s, r) for r in range(1,14)]

  def shuffle(self):
    # library does it
    random.shuffle(self.pile)

  def draw(self):
    # end of the list is the top
    return self.pile.pop()

class hand:
  def __init__(self, owner="Player"):
    # nothing held yet
    self.owner = owner
    self.held = []

  def add(self, card):
    # hold one more
    self.held.append(card)

  def showFirst(self):
    # for the dealer
    print("%s has %s and a hidden card" % (self.owner, self.held[0].cardInfo()))

  def cardList(self):
    # comma separated
    print(*[c.cardInfo() for c in self.held], sep=", ")

  def showHand(self):
    # everything about the hand
    print(self.owner + " has ", end="")
    self.cardList()
    print("   total %d" % self.tally())

  def tally(self):
    # work out every total the hand could be and keep the best legal one
    totals = {0}
    for c in self.held:
      options = [1,11] if c.rank == 1 else [min(c.rank,10)]
      totals = {t+o for t in totals for o in options}
    legal = [t for t in totals if t <= 21]
    return max(legal) if legal else min(totals)

class Seat:
  def __init__(self, name):
    # a person at the table, lasts longer than their hand does
    self.name = name
    self.hand = None
    self.results = []

def getSeats():
  # ask how many people and what to call them
  count = ""
  while count not in ["1","2","3","4"]:
    count = input("How many players (1-4)? ").strip()
  seats = []
  for n in range(1, int(count)+1):
    name = input("Name for player %d: " % n).strip()
    seats.append(Seat(name or "Player %d" % n))
  return seats

def twoCards(shoe, name):
  # starting hand
  fresh = hand(name)
  for i in range(2):
    fresh.add(shoe.draw())
  return fresh

def takeTurn(seat, shoe):
  # one person hits until they stop
  seat.hand.showHand()
  while seat.hand.tally() < 21:
    move = input(seat.name + ", hit or stand? [h/s] ").lower().strip()
    if move in ("s","stand"):
      break
    if move in ("h","hit"):
      seat.hand.add(shoe.draw())
      seat.hand.showHand()
    else:
      print("h or s please")

def playDealer(dealer, seats, shoe):
  # only bothers drawing if somebody is still waiting on the result
  waiting = any(s.hand.tally() < 21 for s in seats)
  while waiting and dealer.tally() < 17:
    dealer.add(shoe.draw())
  dealer.showHand()

def strength(h):
  # ranks a hand: bust is 0, two card 21 is better than a normal 21
  if h.tally() > 21:
    return 0
  if h.tally() == 21 and len(h.held) == 2:
    return 22
  return h.tally()

def judge(mine, dealer):
  # W, L or D for one hand
  if strength(mine) == 0 or strength(mine) < strength(dealer):
    return "L"
  if strength(mine) > strength(dealer) or strength(mine) == 21:
    return "W"
  return "D"

def report(seat):
  # last result and the running score
  words = {"W":"wins!", "L":"loses.", "D":"pushes."}
  print(seat.name, words[seat.results[-1]])
  print("   Wins %d, Losses %d, Draws %d" % tuple(seat.results.count(x) for x in "WLD"))

def playRound(seats):
  # one round for the whole table
  shoe = deck()
  shoe.shuffle()
  dealer = twoCards(shoe, "Dealer")
  for s in seats:
    s.hand = twoCards(shoe, s.name)
  dealer.showFirst()
  for s in seats:
    takeTurn(s, shoe)
  playDealer(dealer, seats, shoe)
  for s in seats:
    s.results.append(judge(s.hand, dealer))
    report(s)

def main():
  # keeps going unless they say no
  seats = getSeats()
  playRound(seats)
  while not input("Deal again? [Y/n] ").lower().strip().startswith("n"):
    print("-"*40)
    playRound(seats)

if __name__ == "__main__":
  main()

# blackjack with NO while loops (we did recursion in my high school club)
import random

class card:
  def __init__(self, suit, rank):
    self.data = (rank, suit)
  def cardInfo(self):
    return "%s of %s" % self.data

class deck:
  def __init__(self):
    self.d = [card(s, r) for s in "clubs spades hearts diamonds".split() for r in "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()]
  def shuffle(self):
    random.shuffle(self.d)
  def draw(self):
    return self.d.pop()

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.h = []
  def add(self, card):
    self.h.append(card)
  def showFirst(self):
    print(self.owner, "->", self.h[0].cardInfo(), "and a mystery card")
  def cardList(self):
    print(", ".join(map(card.cardInfo, self.h)))
  def showHand(self):
    print(self.owner, "->", end=" ")
    self.cardList()
    print("that makes", self.tally())
  def tally(self):
    return best([c.data[0] for c in self.h], 0)

# tries the ace as 11 and backtracks if that busts
def best(ranks, sofar):
  if ranks == []:
    return sofar
  if ranks[0] == "ace":
    high = best(ranks[1:], sofar+11)
    return high if high <= 21 else best(ranks[1:], sofar+1)
  return best(ranks[1:], sofar + (int(ranks[0]) if ranks[0].isdigit() else 10))

# asks again if you type junk
def ask(question, options):
  a = input(question)
  if a.lower() in options:
    return a.lower()
  print("nope, try again")
  ask(question, options)

# players go
def player(d, p):
  if p.tally() >= 21:
    return p.tally()
  if ask("hit or stand? (h/s) ", ["h", "s", "hit", "stand"])[0] == "s":
    return p.tally()
  p.add(d.draw())
  p.showHand()
  return player(d, p)

# dealers go
def dealer(d, c):
  score = c.tally()
  if score < 17:
    c.add(d.draw())
    dealer(d, c)
  else:
    c.showHand()
  return score

# one round, then calls itself with the new score
def game(w=0, l=0, t=0):
  d = deck(); d.shuffle()
  p = hand(); c = hand("Dealer")
  for x in (p, p, c, c): x.add(d.draw())
  c.showFirst()
  p.showHand()
  ps = player(d, p)
  if ps > 21:
    print("bust, you lose :(")
    l += 1
  elif ps == 21 and c.tally() != 21:
    print("21!! you win :D")
    w += 1
  else:
    cs = dealer(d, c)
    if cs > 21 or ps > cs:
      print("you win :)")
      w += 1
    elif ps == cs:
      print("draw :|")
      t += 1
    else:
      print("you lose :(")
      l += 1
  print("wins:", w, "losses:", l, "draws:", t)
  if ask("go again? (y/n) ", ["y", "n", "yes", "no"])[0] == "y":
    print()
    game(w, l, t)

if __name__ == "__main__":
  game()

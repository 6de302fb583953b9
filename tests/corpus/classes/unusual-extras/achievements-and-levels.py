# BLACKJACK QUEST
# normal blackjack but with xp and achievements like a video game

import random

class card:
  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank
    self.value = 0

  def cardInfo(self):
    return self.rank + " of " + self.suit

class deck:
  def __init__(self):
    self.cards = []
    names = ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]
    for s in ["Hearts","Spades","Diamonds","Clubs"]:
      for n in names:
        self.cards.append(card(s,n))

  def shuffle(self):
    for i in range(3): # 3 times for luck
      random.shuffle(self.cards)

  def draw(self):
    return self.cards.pop()

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.cards = []

  def add(self, card):
    self.cards.append(card)

  def showFirst(self):
    print("🂠 " + self.owner + " reveals " + self.cards[0].cardInfo())

  def cardList(self):
    for c in self.cards:
      print("  > " + c.cardInfo())

  def showHand(self):
    print(self.owner + "'s hand")
    self.cardList()
    print("  Total " + str(self.tally()))

  def tally(self):
    score = 0
    big = 0
    for c in self.cards:
      if c.rank == "Ace":
        score += 11
        big += 1
      elif len(c.rank) > 2: # jack queen king are the long ones
        score += 10
      else:
        score += int(c.rank)
      while score > 21 and big > 0:
        score -= 10
        big -= 1
    return score

# name, what its for, test
ACHIEVEMENTS = [
  ("First Blood", "finish a round on top", lambda p,d,r: r == "win"),
  ("Natural Talent", "get a two card twenty-one", lambda p,d,r: p.tally() == 21 and len(p.cards) == 2),
  ("So Close", "go over by just one", lambda p,d,r: p.tally() == 22),
  ("Nerves of Steel", "come out ahead with a tiny hand", lambda p,d,r: r == "win" and p.tally() <= 12),
  ("Twinsies", "match the dealer", lambda p,d,r: r == "draw"),
  ("Hoarder", "hold five cards", lambda p,d,r: len(p.cards) >= 5),
  ("Monochrome", "three cards of one suit", lambda p,d,r: len(p.cards) > 2 and len(set(c.suit for c in p.cards)) == 1),
]

def checkAchievements(p, d, r, save):
  # pops up any new ones
  for name, text, test in ACHIEVEMENTS:
    if name not in save["got"] and test(p,d,r):
      save["got"].append(name)
      save["xp"] += 25
      print("🏆 ACHIEVEMENT UNLOCKED: " + name + " (" + text + ")")

def trophyRoom(save):
  # shows what you have and whats left
  for name, text, test in ACHIEVEMENTS:
    if name in save["got"]:
      print("🏆 " + name)
    else:
      print("🔒 ??? - " + text)

def battle(cards, p, d):
  # the actual blackjack part
  if p.tally() == 21 and d.tally() == 21:
    d.showHand()
    return "draw"
  while True:
    if p.tally() == 21:
      return "win"
    if p.tally() > 21:
      print("💥 BUST")
      return "lose"
    action = input("Hit or Stand? ").lower().strip()
    if action.startswith("h"):
      p.add(cards.draw())
      p.showHand()
    elif action.startswith("s"):
      break
  while d.tally() < 17:
    d.add(cards.draw())
  d.showHand()
  if d.tally() > 21: return "win"
  if d.tally() > p.tally(): return "lose"
  if d.tally() < p.tally(): return "win"
  return "draw"

def main():
  save = {"win":0, "lose":0, "draw":0, "xp":0, "got":[]}
  choice = "c"
  while choice != "q":
    cards = deck()
    cards.shuffle()
    p = hand()
    d = hand("Dealer")
    p.add(cards.draw())
    p.add(cards.draw())
    d.add(cards.draw())
    d.add(cards.draw())
    d.showFirst()
    p.showHand()
    r = battle(cards, p, d)
    print("YOU " + r.upper() + "!")
    save[r] += 1
    save["xp"] += 10 if r == "win" else 2
    checkAchievements(p, d, r, save)
    print("Wins:", save["win"], "Losses:", save["lose"], "Draws:", save["draw"])
    print("Level", save["xp"]//50 + 1, "-", save["xp"]%50, "/ 50 XP")
    choice = input("(C)ontinue, (T)rophies or (Q)uit? ").lower().strip()
    while choice == "t":
      trophyRoom(save)
      choice = input("(C)ontinue, (T)rophies or (Q)uit? ").lower().strip()

main()

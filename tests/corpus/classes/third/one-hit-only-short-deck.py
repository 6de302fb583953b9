import random

class card:

  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank

  def cardInfo(self):
    if self.rank == 1:
      return "Ace of " + self.suit
    elif self.rank == 11:
      return "Jack of " + self.suit
    elif self.rank == 12:
      return "Queen of " + self.suit
    elif self.rank == 13:
      return "King of " + self.suit
    else:
      return str(self.rank) + " of " + self.suit

class deck:

  def __init__(self):
    self.cards = []
    for i in range(1, 13):
      self.cards.append(card("Hearts", i))
    for i in range(1, 13):
      self.cards.append(card("Spades", i))
    for i in range(1, 13):
      self.cards.append(card("Clubs", i))
    for i in range(1, 13):
      self.cards.append(card("Diamonds", i))

  def shuffle(self):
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
    print(self.cards[0].cardInfo())

  def cardList(self):
    for i in self.cards:
      print(i.cardInfo())

  def showHand(self):
    print(self.owner + ":")
    self.cardList()
    print("Points:", self.tally())

  def tally(self):
    points = 0
    for i in self.cards:
      points = points + i.rank
    if points <= 11:
      for i in self.cards:
        if i.rank == 1:
          return points + 10
    return points

wins = 0
losses = 0
draws = 0

for game in range(100):
  d = deck()
  d.shuffle()
  you = hand()
  dealer = hand("Dealer")
  you.add(d.draw())
  you.add(d.draw())
  dealer.add(d.draw())
  dealer.add(d.draw())
  print("Dealer:")
  dealer.showFirst()
  print("")
  you.showHand()
  print("")
  question = input("Do you want to hit? (yes/no) ")
  if question == "yes":
    you.add(d.draw())
    you.showHand()
  while dealer.tally() < 17:
    dealer.add(d.draw())
  print("")
  dealer.showHand()
  if you.tally() > 21:
    print("You lost!")
    losses = losses + 1
  elif dealer.tally() > 21:
    print("You won!")
    wins = wins + 1
  elif you.tally() > dealer.tally():
    print("You won!")
    wins = wins + 1
  elif you.tally() < dealer.tally():
    print("You lost!")
    losses = losses + 1
  else:
    print("You tied!")
    draws = draws + 1
  print("Wins", wins, "Losses", losses, "Draws", draws)
  question = input("Do you want to stop? (yes/no) ")
  if question == "yes":
    break

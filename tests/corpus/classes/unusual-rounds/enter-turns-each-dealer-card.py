import random

suits = ['Hearts', 'Diamonds', 'Spades', 'Clubs']
ranks = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace']
wins = 0
losses = 0
draws = 0

class card:
  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank

  def cardInfo(self):
    return self.rank + ' of ' + self.suit

class deck:
  def __init__(self):
    self.list = []
    for a in suits:
      for b in ranks:
        self.list.append(card(a, b))

  def shuffle(self):
    random.shuffle(self.list)

  def draw(self):
    return self.list.pop()

class hand:
  def __init__(self, owner="Player"):
    self.owner = owner
    self.list = []

  def add(self, card):
    self.list.append(card)

  def showFirst(self):
    print('You can see the ' + self.owner + "'s " + self.list[0].cardInfo())

  def cardList(self):
    for c in self.list:
      print(c.cardInfo())

  def showHand(self):
    print('~ ' + self.owner + ' ~')
    self.cardList()
    print('adds up to ' + str(self.tally()))

  def tally(self):
    n = 0
    for c in self.list:
      if c.rank == 'Ace':
        n = n + 11
      elif len(c.rank) > 2:
        n = n + 10
      else:
        n = n + int(c.rank)
    for c in self.list:
      if c.rank == 'Ace' and n > 21:
        n = n - 10
    return n

def suspense(dealer, d):
  # makes the dealer's turn more exciting
  input('Press Enter to flip the hidden card...')
  dealer.showHand()
  while dealer.tally() < 17:
    input("Press Enter for the dealer's next card...")
    dealer.add(d.draw())
    print('It is the ' + dealer.list[-1].cardInfo() + '. Dealer is on ' + str(dealer.tally()))

def announce(p, q):
  # who won
  global wins, losses, draws
  input('Press Enter to see the result...')
  if p > 21 or (q > p and q <= 21):
    print('Sorry, you lose :(')
    losses = losses + 1
  elif p == q:
    print('A draw :|')
    draws = draws + 1
  else:
    print('You win :)')
    wins = wins + 1
  print('Wins: ' + str(wins))
  print('Losses: ' + str(losses))
  print('Draws: ' + str(draws))

def playOnce():
  # one round
  d = deck()
  d.shuffle()
  input('Press Enter to deal...')
  you = hand()
  dealer = hand('Dealer')
  you.add(d.draw())
  you.add(d.draw())
  you.showHand()
  dealer.add(d.draw())
  dealer.add(d.draw())
  dealer.showFirst()
  if you.tally() == 21:
    print('Blackjack! Checking the dealer')
    dealer.showHand()
  else:
    go = ''
    while go != 's' and you.tally() <= 21:
      go = input('Hit or stand (h/s)? ').lower()
      if go == 'h':
        you.add(d.draw())
        print('It is the ' + you.list[-1].cardInfo() + '. You are on ' + str(you.tally()))
    if go == 's':
      suspense(dealer, d)
  announce(you.tally(), dealer.tally())

playOnce()
while input('One more round (y/n)? ').lower() != 'n':
  playOnce()

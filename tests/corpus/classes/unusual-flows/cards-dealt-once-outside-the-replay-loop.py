import random

SUITS=['Hearts','Clubs','Spades','Diamonds']
WORTH={'2':2,'3':3,'4':4,'5':5,'6':6,'7':7,'8':8,'9':9,'10':10,'Jack':10,'Queen':10,'King':10,'Ace':11}

class card:
  def __init__(self,suit,rank):
    self.suit=suit
    self.rank=rank
  def cardInfo(self):
    return self.rank+' of '+self.suit

class deck:
  def __init__(self):
    self.cards=[]
    for s in SUITS:
      for r in WORTH:
        self.cards.append(card(s,r))
  def shuffle(self):
    random.shuffle(self.cards)
  def draw(self):
    return self.cards.pop()

class hand:
  def __init__(self,owner="Player"):
    self.owner=owner
    self.cards=[]
  def add(self,card):
    self.cards.append(card)
  def showFirst(self):
    print(self.owner,'first card is',self.cards[0].cardInfo())
  def cardList(self):
    for c in self.cards:
      print('*',c.cardInfo())
  def showHand(self):
    print(self.owner,'has')
    self.cardList()
    print('for a total of',self.tally())
  def tally(self):
    tot=0
    a=0
    for c in self.cards:
      tot+=WORTH[c.rank]
      if c.rank=='Ace': a+=1
    while tot>21 and a>0:
      tot-=10
      a-=1
    return tot

#step 1 setup
gamedeck=deck()
gamedeck.shuffle()
user=hand()
house=hand('Dealer')
user.add(gamedeck.draw())
house.add(gamedeck.draw())
user.add(gamedeck.draw())
house.add(gamedeck.draw())
wins=0
losses=0
draws=0

#step 2 the game, repeats if they say yes
playing='yes'
while playing!='no' and playing!='n':
  house.showFirst()
  user.showHand()
  while user.tally()<21 and house.tally()!=21:
    move=input('hit or stand? ').lower()
    if move in ('hit','h'):
      user.add(gamedeck.draw())
      user.showHand()
    if move in ('stand','s'):
      while house.tally()<17:
        house.add(gamedeck.draw())
      break
  house.showHand()
  if user.tally()>21:
    print('Busted. You lose')
    losses+=1
  elif house.tally()>21 or user.tally()>house.tally():
    print('You win')
    wins+=1
  elif user.tally()==house.tally():
    print('Push')
    draws+=1
  else:
    print('You lose')
    losses+=1
  print('Wins',wins,'Losses',losses,'Draws',draws)
  playing=input('play again? (yes/no) ').lower()

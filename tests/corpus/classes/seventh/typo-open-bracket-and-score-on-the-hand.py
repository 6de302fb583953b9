#Blackjack Lab
#week 6
import random

class card:
  #makes a card
  def __init__(self, suit, rank):
    self.suit = suit
    self.rank = rank
  #says what it is
  def cardInfo(self):
    return f"[{self.rank} {self.suit}]"

class deck:
  #makes the deck
  def __init__(self):
    self.all = []
    for a in ["Diamonds", "Spades", "Hearts", "Clubs"]:
      for b in ["2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"]:
        self.all.append(card(a, b))
  #shuffles
  def shuffle(self):
    random.shuffle(self.all)
  #gets a card out
  def draw(self):
    return self.all.pop()

class hand:
  #makes a hand
  def __init__(self, owner="Player"):
    self.owner = owner
    self.inHand = []
    self.wins = 0
    self.ties = 0
  #adds a card
  def add(self, card):
    self.inHand.append(card)
  #for the dealer at the start
  def showFirst(self):
    print(f"{self.owner} is showing {self.inHand[0].cardInfo()}")
  #all the cards
  def cardList(self):
    for x in self.inHand:
      print(x.cardInfo(), end=" ")
    print()
  #whole thing
  def showHand(self):
    print(f"{self.owner}'s cards:")
    self.cardList()
    print("Points: " + str(self.tally())
  #adds up the points
  def tally(self):
    p = 0
    ace = False
    for x in self.inHand:
      if x.rank == "Ace":
        p += 1
        ace = True
      elif len(x.rank) > 2:
        p += 10
      else:
        p += int(x.rank)
    if ace and p + 10 <= 21:
      p += 10
    return p

#works out the winner
def winner(p1, cpu):
  if p1.tally() > 21:
    print("Busted, you lose :(")
    cpu.wins += 1
  elif cpu.tally() > 21:
    print("Dealer busted, you win :)")
    p1.wins += 1
  elif p1.tally() == cpu.tally():
    print("Its a push :|")
    p1.ties += 1
  elif p1.tally() > cpu.tally():
    print("You win :)")
    p1.wins += 1
  else:
    print("You lose :(")
    cpu.wins += 1

going = True
while going:
  theDeck = deck()
  theDeck.shuffle()
  p1 = hand()
  cpu = hand("Dealer")
  cpu.add(theDeck.draw())
  cpu.add(theDeck.draw())
  p1.add(theDeck.draw())
  p1.add(theDeck.draw())
  cpu.showFirst()
  p1.showHand()
  while p1.tally() < 21 and input("type hit or stand: ").lower() == "hit":
    p1.add(theDeck.draw())
    p1.showHand()
  while cpu.tally() < 17 and p1.tally() < 21:
    cpu.add(theDeck.draw())
  cpu.showHand()
  winner(p1, cpu)
  print(f"Wins={p1.wins} Losses={cpu.wins} Draws={p1.ties}")
  going = input("again? yes or no: ").lower() != "no"
print("thx for playing")

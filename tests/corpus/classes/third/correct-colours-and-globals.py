import random
import time

RED = "\033[91m"
GREEN = "\033[92m"
END = "\033[0m"
wins = 0
losses = 0
draws = 0

class card:
  def __init__(self, suit, rank):
    #makes a card
    self.suit = suit
    self.rank = rank

  def cardInfo(self):
    #name of the card
    return self.rank + " of " + self.suit

words = ["Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"]

class deck:
  def __init__(self):
    #makes the deck
    self.deckList = []
    for w in words:
      self.deckList.append(card("Hearts", w))
      self.deckList.append(card("Diamonds", w))
      self.deckList.append(card("Clubs", w))
      self.deckList.append(card("Spades", w))

  def shuffle(self):
    #3 times for luck
    for i in range(3):
      random.shuffle(self.deckList)

  def draw(self):
    #takes a card
    return self.deckList.pop()

class hand:
  def __init__(self, owner="Player"):
    #makes a hand
    self.owner = owner
    self.handList = []

  def add(self, card):
    #adds a card
    self.handList.append(card)

  def showFirst(self):
    #just the 1st one
    print(self.handList[0].cardInfo())

  def cardList(self):
    #all of them
    for x in self.handList:
      print("   " + x.cardInfo())

  def showHand(self):
    #all of them and the points
    print("*** " + self.owner + " ***")
    self.cardList()
    print("   points: " + str(self.tally()))

  def tally(self):
    #adds up points
    points = 0
    hasAce = False
    for x in self.handList:
      n = words.index(x.rank) + 1
      if n > 10:
        n = 10
      if n == 1:
        hasAce = True
      points = points + n
    if hasAce and points + 10 <= 21:
      return points + 10
    return points

def finish(how):
  #says the result and counts it
  global wins, losses, draws
  if how > 0:
    wins += 1
    print(GREEN + "YOU WON!!! :D" + END)
  elif how < 0:
    losses += 1
    print(RED + "You lost :(" + END)
  else:
    draws += 1
    print("Nobody wins, its a draw :/")
  print("W:", wins, " L:", losses, " D:", draws)

def oneGame():
  #plays a game, 1 is win -1 is lose 0 is draw
  theDeck = deck()
  theDeck.shuffle()
  you = hand()
  cpu = hand("Dealer")
  for i in range(2):
    cpu.add(theDeck.draw())
    you.add(theDeck.draw())
  print("The dealer flips over...")
  cpu.showFirst()
  you.showHand()
  if you.tally() == 21:
    cpu.showHand()
    if cpu.tally() == 21:
      return 0
    return 1
  while True:
    move = input("Type HIT or STAY: ").upper().strip()
    if move == "HIT" or move == "H":
      you.add(theDeck.draw())
      you.showHand()
      if you.tally() > 21:
        print("Too many!")
        return -1
      if you.tally() == 21:
        return 1
    elif move == "STAY" or move == "S":
      break
    else:
      print("huh?")
  while cpu.tally() < 17:
    print("Dealer hits...")
    time.sleep(0.2)
    cpu.add(theDeck.draw())
  cpu.showHand()
  if cpu.tally() > 21:
    return 1
  return you.tally() - cpu.tally()

def main():
  #runs it
  print(GREEN + "$$$ WELCOME TO THE CASINO $$$" + END)
  input("press enter to sit down")
  while True:
    finish(oneGame())
    if input("Enter to go again or Q to leave: ").upper().strip() == "Q":
      print("come back soon")
      return

if __name__ == "__main__":
  main()

import random

suits = ["Spades", "Hearts", "Diamonds", "Clubs"]
ranks = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}

class card:
  def __init__(self, suit, rank):
    #set up the card
    self.suit = suit
    self.rank = rank

  def cardInfo(self):
    #name of the card
    return self.rank + " of " + self.suit

class deck:
  def __init__(self):
    #all the cards
    self.cards = [card(s, r) for s in suits for r in ranks]

  def shuffle(self):
    #mix them up
    random.shuffle(self.cards)

  def draw(self):
    #take one out
    return self.cards.pop()

class hand:
  def __init__(self, owner="Player"):
    #empty hand
    self.owner = owner
    self.cards = []

  def add(self, card):
    #new card goes on the end
    self.cards.append(card)

  def showFirst(self):
    #first card only
    print(self.owner + " has " + self.cards[0].cardInfo() + " and a hidden card")

  def cardList(self):
    #all of the cards
    print([c.cardInfo() for c in self.cards])

  def showHand(self):
    #who, what and how much
    print(self.owner + " has")
    self.cardList()
    print("which is " + str(self.tally()))

  def tally(self):
    #count it up
    value = sum(ranks[c.rank] for c in self.cards)
    for c in self.cards:
      if c.rank == "A" and value > 21:
        value -= 10
    return value

def checkWinner(you, dealer, finished):
  #gives the winner or an empty string if we keep playing
  if you.tally() > 21:
    return "dealer"
  if you.tally() == dealer.tally():
    return "tie"
  if you.tally() == 21 or dealer.tally() > 21:
    return "you"
  if finished:
    return "you" if you.tally() > dealer.tally() else "dealer"
  return ""

def playHand(d, you, dealer):
  #keeps going until there is a winner
  if you.tally() == 21 or dealer.tally() == 21:
    return checkWinner(you, dealer, True)
  winner = ""
  while winner == "":
    choice = input("Would you like to hit or stand? ").lower()
    if choice in ["hit", "h"]:
      you.add(d.draw())
      you.showHand()
      winner = checkWinner(you, dealer, False)
    elif choice in ["stand", "s"]:
      while dealer.tally() < 17:
        dealer.add(d.draw())
      winner = checkWinner(you, dealer, True)
    else:
      print("huh?")
  return winner

def main():
  #the game
  board = {"you": 0, "dealer": 0, "tie": 0}
  while True:
    d = deck()
    d.shuffle()
    you = hand()
    dealer = hand("Dealer")
    for i in range(2):
      you.add(d.draw())
      dealer.add(d.draw())
    dealer.showFirst()
    you.showHand()
    winner = playHand(d, you, dealer)
    dealer.showHand()
    print({"you": "You win!!", "dealer": "Dealer wins :(", "tie": "Tie game"}[winner])
    board[winner] += 1
    print("Your wins:", board["you"], "| Your losses:", board["dealer"], "| Ties:", board["tie"])
    if input("Would you like to play again? (y/n) ").lower() in ["n", "no"]:
      break

if __name__ == "__main__":
  main()

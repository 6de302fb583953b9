# blackjack game
# CS 1 lab

import random

class card:
   def __init__(self, suit, rank):
      self.suit = suit
      self.rank = rank

   def cardInfo(self):
      return "%s of %s" % (self.rank, self.suit)

class deck:
   def __init__(self):
      self.pack = []
      for suit in ["Spades♠", "Hearts♥", "Diamonds♦", "Clubs♣"]:
         for rank in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
            self.pack.append(card(suit, rank))

   def shuffle(self):
      random.shuffle(self.pack)

   def draw(self):
      return self.pack.pop()

class hand:
   def __init__(self, owner):
      self.owner = owner
      self.pack = []

   def add(self, card):
      self.pack.append(card)

   def showFirst(self):
      print(self.pack[0].cardInfo())

   def cardList(self):
      print("  ".join([c.cardInfo() for c in self.pack]))

   # hide is True for the dealer at the start
   def showHand(self, hide):
      print(self.owner, "hand:", end=" ")
      if hide:
         self.showFirst()
      else:
         self.cardList()
         print(self.owner, "tally:", self.tally())

   def tally(self):
      hard = 0
      bonus = 0
      for c in self.pack:
         if c.rank == "Ace":
            hard += 1
            bonus = 10
         elif c.rank in range(2, 11):
            hard += c.rank
         else:
            hard += 10
      if hard + bonus > 21:
         return hard
      return hard + bonus

# plays a round then calls itself for the next
def game(w, l, d):
   print("dealing new cards")
   cards = deck()
   cards.shuffle()
   you = hand("Your")
   dealer = hand("Dealer")
   dealer.add(cards.draw()); dealer.add(cards.draw())
   you.add(cards.draw()); you.add(cards.draw())
   dealer.showHand(True)
   you.showHand(False)
   while you.tally() < 21 and input("[H]it [S]tand: ") in ["h", "H"]:
      you.add(cards.draw())
      you.showHand(False)
   if you.tally() < 21 and dealer.tally() < 17:
      print("Dealer draws a card.")
      dealer.add(cards.draw())
   dealer.showHand(False)
   if you.tally() > 21:
      print("Bust, you lose")
      l += 1
   elif you.tally() == 21:
      print("Blackjack!! You win!")
      w += 1
   elif dealer.tally() > 21 or you.tally() > dealer.tally():
      print("You win!")
      w += 1
   elif you.tally() == dealer.tally():
      print("It's a draw")
      d += 1
   else:
      print("You lose")
      l += 1
   print("Wins:", w, "Losses:", l, "Draws:", d)
   if input("Hit [Q]uit or [C]ontinue: ") in ["c", "C"]:
      game(w, l, d)

game(0, 0, 0)

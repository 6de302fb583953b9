#blackjack game
import random

class card:
   def __init__(self, suit, rank):
      self.type = suit
      self.number = rank
   def cardInfo(self):
      return str(self.number) + " of " + str(self.type)

class deck:
   def __init__(self):
      types = ["spades", "hearts", "diamonds", "clubs"]
      numbers = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
      self.cardsleft = []
      for t in types:
         for n in numbers:
            self.cardsleft.append(card(t, n))
   def shuffle(self):
      random.shuffle(self.cardsleft)
   def draw(self):
      spot = random.randint(0, len(self.cardsleft) - 1)
      return self.cardsleft.pop(spot)

class hand:
   def __init__(self, owner="Player"):
      self.owner = owner
      self.cardsinhand = []
   def add(self, card):
      self.cardsinhand.append(card)
   def showFirst(self):
      print("The " + self.owner + " got a " + self.cardsinhand[0].cardInfo())
   def cardList(self):
      for c in self.cardsinhand:
         print("a " + c.cardInfo())
   def showHand(self):
      print("The " + self.owner + " got")
      self.cardList()
      print("for a total of " + str(self.tally()))
   def tally(self):
      points = 0
      aces = 0
      for c in self.cardsinhand:
         if c.number == "two":
            points += 2
         elif c.number == "three":
            points += 3
         elif c.number == "four":
            points += 4
         elif c.number == "five":
            points += 5
         elif c.number == "six":
            points += 6
         elif c.number == "seven":
            points += 7
         elif c.number == "eight":
            points += 8
         elif c.number == "nine":
            points += 9
         elif c.number == "ace":
            aces += 1
         else:
            points += 10
      #aces
      if points + aces * 11 > 21:
         points += aces
      else:
         points += aces * 11
      return points

def game(score):
   #sets up
   mydeck = deck()
   mydeck.shuffle()
   myhand = hand()
   dealerhand = hand("Dealer")
   myhand.add(mydeck.draw())
   myhand.add(mydeck.draw())
   dealerhand.add(mydeck.draw())
   dealerhand.add(mydeck.draw())
   dealerhand.showFirst()
   myhand.showHand()
   #my turn
   if myhand.tally() != 21:
      decision = input("Do you want to hit or do you want to stand? ")
      if decision.lower() in ["hit", "h"]:
         myhand.add(mydeck.draw())
         myhand.showHand()
   #dealers turn
   while myhand.tally() < 21 and dealerhand.tally() < 17:
      print("The Dealer takes a card")
      dealerhand.add(mydeck.draw())
   #results
   if myhand.tally() > 21:
      print("You busted so you lose")
      score[1] += 1
   elif dealerhand.tally() > 21:
      print("The Dealer busted so you win")
      score[0] += 1
   elif myhand.tally() == dealerhand.tally():
      print("Same amount so it is a draw")
      score[2] += 1
   elif myhand.tally() > dealerhand.tally():
      print("You had more so you win")
      score[0] += 1
   else:
      print("The Dealer had more so you lose")
      score[1] += 1
   print("wins: " + str(score[0]) + " losses: " + str(score[1]) + " draws: " + str(score[2]))

score = [0, 0, 0]
more = "yes"
while more.lower() not in ["no", "n"]:
   game(score)
   more = input("Do you want to play some more, yes or no? ")

import random
#import time

class card:
   def __init__(self, suit, rank):
      self.info = {"suit": suit, "rank": rank}

   def cardInfo(self):
      return str(self.info["rank"]) + " of " + self.info["suit"]

class deck:
   def __init__(self):
      self.deckList = []
      for i in range(52):
         s = ["Clubs","Spades","Hearts","Diamonds"][i % 4]
         r = ["2","3","4","5","6","7","8","9","10","J","Q","K","A"][i % 13]
         self.deckList.append(card(s, r))

   def shuffle(self):
      random.shuffle(self.deckList)

   def draw(self):
      return self.deckList.pop()

class hand:
   def __init__(self, owner="Player"):
      self.handList = []
      self.handOwner = owner

   def add(self, card):
      self.handList.append(card)

   def showFirst(self):
      print("dealer card:", self.handList[0].cardInfo())

   def cardList(self):
      out = []
      for c in self.handList:
         out.append(c.cardInfo())
      return ", ".join(out)

   def showHand(self):
      print("your cards:", self.cardList())
      print("your points:", self.tally())

   def tally(self): # adds up points
      pts = 0
      elevens = 0
      for c in self.handList:
         r = c.info["rank"]
         if r == "A":
            pts += 11
            elevens += 1
         elif r == "K" or r == "Q" or r == "J":
            pts += 10
         else:
            pts += int(r)
      while elevens:
         elevens -= 1
         if pts > 21:
            pts -= 10
      return pts

def deal(p, dealer): # new deck and 2 cards each
   d = deck()
   d.shuffle()
   for i in [1, 2]:
      p.add(d.draw())
      dealer.add(d.draw())
   return d

def turns(p, dealer, d): # player goes and then dealer
   dealer.showFirst()
   p.showHand()
   while p.tally() < 21:
      inp = input("h to hit, s to stand... ")
      if inp.lower() == "h":
         p.add(d.draw())
         p.showHand()
      elif inp.lower() == "s":
         while dealer.tally() < 17:
            dealer.add(d.draw())
         #print(dealer.cardList())
         break

def main():
   p = hand()
   dealer = hand("Dealer")
   sc = [0,0,0]
   inp = ""
   while inp.lower() != "q":
      d = deal(p, dealer)
      turns(p, dealer, d)
      a = p.tally()
      b = dealer.tally()
      if a > 21 or (b > a and b < 22):
         print("dealer wins")
         sc[1] += 1
      elif a == b:
         print("its a tie")
         sc[2] += 1
      else:
         print("you win")
         sc[0] += 1
      print("wins:", sc[0], " losses:", sc[1], " ties:", sc[2])
      inp = input("c to continue, q to quit... ")

if __name__ == "__main__":
   main()

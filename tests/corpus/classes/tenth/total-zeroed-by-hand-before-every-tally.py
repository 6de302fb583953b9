# Lab - Blackjack
# NOTE you have to set total to 0 first or the number comes out way too big
import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank + " of " + self.suit

class deck:
    def __init__(self):
        self.list = []
        for a in "Hearts Spades Diamonds Clubs".split():
            for b in "2 3 4 5 6 7 8 9 10 J Q K A".split():
                self.list.append(card(a,b))
    def shuffle(self):
        random.shuffle(self.list)
    def draw(self):
        c = self.list.pop()
        return c

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.list = []
        self.total = 0
    def add(self, card):
        self.list.append(card)
    def showFirst(self):
        print (self.owner, "first card:", self.list[0].cardInfo())
    def cardList(self):
        for c in self.list:
            print (" *", c.cardInfo())
    def showHand(self):
        print (self.owner, "hand:")
        self.cardList()
        self.total = 0
        print ("Worth", self.tally())
    def tally(self):
        aces = 0
        for c in self.list:
            if c.rank.isdigit():
                self.total += int(c.rank)
            elif c.rank == "A":
                self.total += 11
                aces += 1
            else:
                self.total += 10
        while self.total > 21 and aces > 0:
            self.total -= 10
            aces -= 1
        return self.total

def game():
    wins = 0
    losses = 0
    ties = 0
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
    p.total = 0
    pt = p.tally()
    d.total = 0
    dt = d.tally()
    #print(pt, dt)
    while pt < 21:
        move = input("Hit (h) or stay (s)? ")
        if move == "h":
            p.add(cards.draw())
            p.showHand()
            p.total = 0
            pt = p.tally()
        elif move == "s":
            break
        else:
            print ("Invalid")
    if pt < 21:
        while dt < 17:
            d.add(cards.draw())
            d.total = 0
            dt = d.tally()
            #print(dt)
    d.showHand()
    if pt > 21:
        print ("Bust! You lose.")
        losses += 1
    elif dt > 21 or pt > dt:
        print ("You win!")
        wins += 1
    elif dt > pt:
        print ("You lose.")
        losses += 1
    else:
        print ("Tie game.")
        ties += 1
    print ("Wins:", wins, "Losses:", losses, "Ties:", ties)
    more = input("Another game (y/n)? ")
    if more == "y" or more == "Y":
        game()

game()

import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        info = self.rank + " of " + self.suit
        return info

class deck:
    def __init__(self):
        self.deck = []
        for x in ["Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"]:
            self.deck.append(card("Hearts", x))
            self.deck.append(card("Diamonds", x))
            self.deck.append(card("Clubs", x))
            self.deck.append(card("Spades", x))
    def shuffle(self):
        random.shuffle(self.deck)
    def draw(self):
        x = self.deck[-1]
        self.deck.remove(x)
        return x

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.hand = []
    def add(self, card):
        self.hand.append(card)
    def showFirst(self):
        print(self.owner, "has a", self.hand[0].cardInfo())
    def cardList(self):
        for x in self.hand:
            print(x.cardInfo(), end="   ")
        print()
    def showHand(self):
        print(self.owner, "cards are")
        self.cardList()
        print("for a total of", self.tally())
    def tally(self):
        total = 0
        aces = 0
        for x in self.hand:
            if x.rank == "Jack" or x.rank == "Queen" or x.rank == "King":
                total = total + 10
            elif x.rank == "Ace":
                total = total + 1
                aces = aces + 1
            else:
                total = total + int(x.rank)
        if aces >= 1 and total <= 11:
            total = total + 10
        return total

name = input("What is your name? ")
if name == "":
    name = "Player"
win = 0
lose = 0
tie = 0
newRound = True
running = True
while running == True:
    #set up only when the last round is finished
    if newRound == True:
        print("########## ROUND", win + lose + tie + 1, "##########")
        d = deck()
        d.shuffle()
        h1 = hand(name)
        h2 = hand("Dealer")
        h1.add(d.draw())
        h1.add(d.draw())
        h2.add(d.draw())
        h2.add(d.draw())
        h2.showFirst()
        h1.showHand()
        newRound = False
        over = False
        if h1.tally() == 21 or h2.tally() == 21:
            over = True
    #one question each time round the loop
    if over == False:
        ans = input("Would you like to hit or stand? ")
        if ans.lower() == "hit" or ans.lower() == "h":
            h1.add(d.draw())
            h1.showHand()
            if h1.tally() > 21:
                over = True
        elif ans.lower() == "stand" or ans.lower() == "s":
            while h2.tally() < 17:
                h2.add(d.draw())
            over = True
        else:
            print("huh?")
    if over == True:
        h2.showHand()
        if h1.tally() > 21:
            print(name, "busted, Dealer wins")
            lose = lose + 1
        elif h2.tally() > 21:
            print("Dealer busted,", name, "wins")
            win = win + 1
        elif h1.tally() > h2.tally():
            print(name, "wins")
            win = win + 1
        elif h1.tally() < h2.tally():
            print("Dealer wins")
            lose = lose + 1
        else:
            print("Its a tie")
            tie = tie + 1
        #bar graph
        print("wins   |" + "#" * win, win)
        print("losses |" + "#" * lose, lose)
        print("ties   |" + "#" * tie, tie)
        ans = input("Would you like to play again? ")
        if ans.lower() == "yes" or ans.lower() == "y":
            newRound = True
        else:
            running = False
print("bye", name)

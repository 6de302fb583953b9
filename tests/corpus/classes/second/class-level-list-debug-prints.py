import random

class card:
    suit = ""
    rank = ""
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return (self.rank + " of " + self.suit)

class deck:
    cards = []
    def __init__(self):
        for s in ["Hearts", "Spades", "Diamonds", "Clubs"]:
            for r in ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]:
                self.cards.append(card(s, r))
        print("deck size", len(self.cards))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return (self.cards.pop())

class hand:
    total = 0
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
        print("DEBUG added", card.cardInfo(), "to", self.owner)
    def showFirst(self):
        print(self.owner + " is showing " + self.cards[0].cardInfo())
    def cardList(self):
        for i in range(len(self.cards)):
            print(str(i + 1) + ". " + self.cards[i].cardInfo())
    def showHand(self):
        print(self.owner + " has:")
        self.cardList()
        print("for a total of " + str(self.tally()))
    def tally(self):
        self.total = 0
        for c in self.cards:
            if (c.rank == "King" or c.rank == "Queen" or c.rank == "Jack"):
                self.total += 10
            elif (c.rank == "Ace"):
                self.total += 11
            else:
                self.total += int(c.rank)
        if (self.total > 21 and "Ace" in self.cards):
            self.total -= 10
        return (self.total)

# updates the scoreboard
def score(result, w, l, d):
    if (result == 1):
        print("Congrats you won!")
        w += 1
    elif (result == 2):
        print("Sorry you lost.")
        l += 1
    else:
        print("You tied.")
        d += 1
    print("Wins = " + str(w) + ", Losses = " + str(l) + ", Draws = " + str(d))

# plays the round
def round():
    dk = deck()
    dk.shuffle()
    p = hand()
    dl = hand("Dealer")
    p.add(dk.draw())
    dl.add(dk.draw())
    p.add(dk.draw())
    dl.add(dk.draw())
    dl.showFirst()
    p.showHand()
    while (input("Press H to hit or S to stand: ").upper() == "H"):
        p.add(dk.draw())
        p.showHand()
        if (p.tally() > 21):
            return 2
    while (dl.tally() < 17):
        dl.add(dk.draw())
    dl.showHand()
    #print("here")
    if (dl.tally() > 21 or p.tally() > dl.tally()):
        return 1
    if (p.tally() < dl.tally()):
        return 2
    return 3

w = 0
l = 0
d = 0
x = "Y"
while (x != "N"):
    score(round(), w, l, d)
    x = input("Press Y to play again or N to stop: ").upper()

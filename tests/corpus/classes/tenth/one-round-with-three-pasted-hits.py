import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return str(self.rank) + "-" + self.suit

class deck:
    def __init__(self):
        self.d = []
        for s in ["Spades", "Hearts", "Diamonds", "Clubs"]:
            for r in [2,3,4,5,6,7,8,9,10,"J","Q","K","A"]:
                self.d.append(card(s, r))
    def shuffle(self):
        random.shuffle(self.d)
    def draw(self):
        return self.d.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.h = []
    def add(self, card):
        self.h.append(card)
    def showFirst(self):
        print(self.h[0].cardInfo())
    def cardList(self):
        temp = []
        for c in self.h:
            temp.append(c.cardInfo())
        print(temp)
    def showHand(self):
        pass
    def tally(self):
        v = 0
        for c in self.h:
            if type(c.rank) == int:
                v += c.rank
            elif c.rank != "A":
                v += 10
        # aces last
        for c in self.h:
            if c.rank == "A":
                if v <= 10:
                    v += 11
                else:
                    v += 1
        return v


d1 = deck()
d1.shuffle()
p1 = hand()
p2 = hand("Dealer")
p1.add(d1.draw())
p1.add(d1.draw())
p2.add(d1.draw())
p2.add(d1.draw())
print("Dealer has:")
p2.showFirst()
print("You have:")
p1.cardList()
print("Your total:", p1.tally())

ans1 = input("Hit? y/n: ")
if ans1 == "y":
    p1.add(d1.draw())
    p1.cardList()
    print("Your total:", p1.tally())
    if p1.tally() > 21:
        print("Bust, you lose")
        quit()
    ans2 = input("Hit? y/n: ")
    if ans2 == "y":
        p1.add(d1.draw())
        p1.cardList()
        print("Your total:", p1.tally())
        if p1.tally() > 21:
            print("Bust, you lose")
            quit()
        ans3 = input("Hit? y/n: ")
        if ans3 == "y":
            p1.add(d1.draw())
            p1.cardList()
            print("Your total:", p1.tally())
            if p1.tally() > 21:
                print("Bust, you lose")
                quit()

print("Dealer has:")
p2.cardList()
print("Dealer total:", p2.tally())
if p1.tally() > p2.tally():
    print("You win")
if p1.tally() < p2.tally():
    print("You lose")

# still to do
# dealer taking cards
# ties
# score + play again

import random

class card:
    def __init__(self, suit, rank):
        #store
        self.data = [suit, rank]
    def cardInfo(self):
        #say it
        return str(self.data[1]) + " of " + self.data[0]

class deck:
    def __init__(self):
        #count up to 52
        self.c = []
        suits = ["Spades", "Clubs", "Hearts", "Diamonds"]
        while suits != []:
            s = suits.pop()
            for r in ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"]:
                self.c.append(card(s, r))
    def shuffle(self):
        #7 times like a real casino
        for times in range(7):
            random.shuffle(self.c)
    def draw(self):
        #first one it finds
        for x in self.c:
            self.c.remove(x)
            return x

class hand:
    def __init__(self, owner="Player"):
        #blank hand
        self.owner = owner
        self.c = []
    def add(self, card):
        #stick it on the end
        self.c.insert(len(self.c), card)
    def showFirst(self):
        #stop after one
        for x in self.c:
            print(self.owner, "shows", x.cardInfo())
            break
    def cardList(self):
        #go thru all
        i = 0
        while i != len(self.c):
            print(self.c[i].cardInfo())
            i += 1
    def showHand(self):
        #show everything
        print(self.owner, "has:")
        self.cardList()
        print("tally", self.tally())
    def tally(self):
        #count by ones
        t = 0
        for x in self.c:
            for k in range({"A": 1, "J": 10, "Q": 10, "K": 10}.get(x.data[1], x.data[1])):
                t += 1
        for x in self.c:
            if x.data[1] == "A" and t < 12:
                t += 10
        return t

def main():
    #whole game
    s = [0, 0, 0]
    forever = [1]
    for r in forever:
        for i in range(30):
            print("-", end="")
        print()
        d = deck()
        d.shuffle()
        p = hand()
        b = hand("Dealer")
        for h in [p, b]:
            for i in [1, 2]:
                h.add(d.draw())
        b.showFirst()
        p.showHand()
        for turn in range(999):
            if p.tally() > 20:
                break
            while True:
                m = input("hit(h) or stay(s) ").lower()
                if m not in ["h", "s"]:
                    continue
                break
            if m == "s":
                while not b.tally() >= 17:
                    b.add(d.draw())
                break
            p.add(d.draw())
            p.showHand()
        b.showHand()
        while True:
            if p.tally() > 21 or b.tally() in range(p.tally() + 1, 22):
                print("you lose")
                s[1] += 1
                break
            if p.tally() == b.tally():
                print("push")
                s[2] += 1
                break
            print("you win")
            s[0] += 1
            break
        for i in range(3):
            print(["wins:", "losses:", "draws:"][i], s[i])
        if input("continue(c) or quit(q) ").lower() != "q":
            forever.append(1)

for once in range(1):
    main()

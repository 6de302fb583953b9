# 21 game. my study group said one class for the table is cleaner
import random
import sys

class Cards:
    def __init__(self, name, kind):
        self.name = name
        self.kind = kind

    def __repr__(self):
        return self.name + " of " + self.kind

class DeckOfCards:
    def __init__(self):
        names = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        kinds = ["Hearts", "Clubs", "Spades", "Hearts"]
        self.box = [Cards(n, k) for k in kinds for n in names]

    def shuffleDeck(self):
        random.shuffle(self.box)

    def dealOne(self):
        return self.box.pop()

class Gambler:
    def __init__(self, title):
        self.title = title
        self.got = []

    def takeCard(self, c):
        self.got.append(c)

    def getTotal(self):
        pics = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
        t = 0
        for c in self.got:
            if c.name in pics:
                t += pics[c.name]
            else:
                t += int(c.name)
        return t

    def printHand(self):
        print(self.title, self.got, "total", self.getTotal())

class Table:
    def __init__(self):
        self.w = self.l = self.d = 0

    def newRound(self):
        box = DeckOfCards()
        box.shuffleDeck()
        me = Gambler("Player")
        house = Gambler("House")
        for g in (me, me, house, house):
            g.takeCard(box.dealOne())
        house.printHand()
        me.printHand()
        while me.getTotal() < 21 and input("(d)raw or (k)eep: ")[0] == "d":
            me.takeCard(box.dealOne())
            me.printHand()
        while house.getTotal() < 17:
            house.takeCard(box.dealOne())
        house.printHand()
        if me.getTotal() > 21:
            print("Too many. House wins")
            self.l += 1
        elif house.getTotal() > 21:
            print("House went over. Player wins")
            self.l += 1
        elif me.getTotal() > house.getTotal():
            print("Player wins")
            self.w += 1
        elif me.getTotal() < house.getTotal():
            print("House wins")
            self.l += 1
        else:
            print("Stand off")
            self.d += 1

t = Table()
while 1:
    t.newRound()
    print("so far:", t.w, "won", t.l, "lost", t.d, "tied")
    if input("(p)lay or (l)eave: ") == "l":
        sys.exit()

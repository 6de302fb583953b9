import random

class card:
    def __init__(self, suit, rank):
        self.a = suit
        self.b = rank
    def cardInfo(self):
        s = ["Clubs", "Diamonds", "Hearts", "Spades"]
        r = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        return r[self.b] + " of " + s[self.a]

class deck:
    def __init__(self):
        self.l = [card(i, j) for i in range(4) for j in range(13)]
    def shuffle(self):
        for i in range(200):
            x = random.randint(0, 51)
            y = random.randint(0, 51)
            self.l[x], self.l[y] = self.l[y], self.l[x]
    def draw(self):
        return self.l.pop()

class hand:
    def __init__(self, owner="Player"):
        self.n = owner
        self.l = []
    def add(self, card):
        self.l.append(card)
    def showFirst(self):
        print(self.n, "-", self.l[0].cardInfo())
    def cardList(self):
        for i in self.l:
            print(i.cardInfo())
    def showHand(self):
        print(self.n, "-")
        self.cardList()
    def tally(self):
        t = 0
        f = 0
        for i in self.l:
            t += min(i.b + 1, 10)
            if i.b == 0:
                f = 1
        if f and t < 12:
            t += 10
        return t

def f1(h, d):
    h.add(d.draw())

def f2(p, d):
    while p.tally() < 21:
        i = input("h/s: ")
        if i.lower == "s" or i == "s":
            return
        f1(p, d)
        p.showHand()
        print(p.tally())

def f3(p, q, d):
    for i in range(5):
        if q.tally() < 17 and p.tally() <= 21:
            f1(p, d)

def main():
    w = 0
    l = 0
    e = 0
    k = "y"
    while k == "y":
        d = deck()
        d.shuffle()
        p = hand()
        q = hand("Dealer")
        f1(p, d)
        f1(p, d)
        f1(q, d)
        f1(q, d)
        q.showFirst()
        p.showHand()
        print(p.tally())
        f2(p, d)
        f3(p, q, d)
        q.showHand()
        print("you", p.tally(), "dealer", q.tally())
        if p.tally() > 21 or p.tally() < q.tally() < 22:
            print("lose")
            l =+ 1
        elif p.tally() == q.tally():
            print("draw")
            e =+ 1
        else:
            print("win")
            w =+ 1
        print("w", w, "l", l, "d", e)
        k = input("again y/n: ")

main()

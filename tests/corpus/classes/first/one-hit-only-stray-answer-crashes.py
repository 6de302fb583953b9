import random
class card:
    def __init__(self, suit, rank):
        self.a = suit
        self.b = rank
    def cardInfo(self):
        return str(self.b) + " " + self.a
class deck:
    def __init__(self):
        self.x = []
        for i in ["heart", "spade", "club", "diamond"]:
            for j in range(2, 10):
                self.x.append(card(i, j))
            for j in ["J", "Q", "K", "A"]:
                self.x.append(card(i, j))
    def shuffle(self):
        random.shuffle(self.x)
    def draw(self):
        y = self.x[-1]
        self.x.remove(y)
        return y
class hand:
    def __init__(self, owner="Player"):
        self.n = owner
        self.x = []
    def add(self, card):
        self.x.append(card)
    def showFirst(self):
        print(self.x[0].cardInfo())
    def cardList(self):
        for i in self.x:
            print(i.cardInfo())
    def showHand(self):
        print(self.n)
        self.cardList()
    def tally(self):
        t = 0
        for i in self.x:
            if i.b == "A":
                t += 11
            elif i.b == "J" or i.b == "Q" or i.b == "K":
                t += 10
            else:
                t += i.b
        return t
def f(p, d):
    if p > 21:
        return "lose"
    if d > 21:
        return "win"
    if p > d:
        return "win"
    if p < d:
        return "lose"
    return "draw"
def main():
    s = {"win": 0, "lose": 0, "draw": 0}
    g = "y"
    while g == "y":
        k = deck()
        k.shuffle()
        p = hand()
        d = hand("Dealer")
        p.add(k.draw())
        p.add(k.draw())
        d.add(k.draw())
        d.add(k.draw())
        print("dealer")
        d.showFirst()
        p.showHand()
        print(p.tally())
        m = input("h/s")
        if m == "h":
            p.add(k.draw())
            p.showHand()
            v = p.tally()
            print(v)
        elif m == "s":
            v = p.tally()
        while d.tally() < 17:
            d.add(k.draw())
        d.showHand()
        print(d.tally())
        r = f(v, d.tally())
        print(r)
        s[r] += 1
        print(s["win"], s["lose"], s["draw"])
        g = input("y/n")
if __name__ == "__main__":
    main()

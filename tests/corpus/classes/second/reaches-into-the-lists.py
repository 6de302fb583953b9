import random, os

class card:
    def __init__(self, suit, rank):
        self.data = (rank, suit)

    def cardInfo(self):
        return f"{self.data[0]}{self.data[1]}"

class deck:
    def __init__(self):
        self.cards = []
        for i in range(52):
            self.cards.append(card("♣♦♥♠"[i // 13], "23456789TJQKA"[i % 13]))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        return self.cards[0].cardInfo()

    def cardList(self):
        return " ".join(x.cardInfo() for x in self.cards)

    def showHand(self):
        print(f"{self.owner:8}{self.cardList():20}{self.tally()}")

    def tally(self):
        n = 0
        for x in self.cards:
            r = x.data[0]
            n += 11 if r == "A" else 10 if r in "TJQK" else int(r)
        if n > 21:
            for x in self.cards:
                if x.data[0] == "A":
                    n -= 10
        return n

stats = [0, 0, 0]

def go():
    dk = deck()
    dk.shuffle()
    a = hand("You")
    b = hand("Dealer")
    # a.add(dk.draw())
    # a.add(dk.draw())
    a.cards = dk.cards[0:2]
    b.cards = dk.cards[2:4]
    nxt = 4
    print("Dealer ", b.showFirst())
    a.showHand()
    while a.tally() < 21:
        k = input("1 hit / 2 stand: ")
        if int(k) == 2:
            break
        a.cards.append(dk.cards[nxt])
        nxt += 1
        a.showHand()
    while b.tally() < 17 and a.tally() <= 21:
        b.cards.append(dk.cards[nxt])
    b.showHand()
    if a.tally() > 21 or a.tally() < b.tally() < 22:
        print("LOSS")
        stats[1] += 1
    elif a.tally() == b.tally():
        print("PUSH")
        stats[2] += 1
    else:
        print("WIN")
        stats[0] += 1
    print("W:%d L:%d D:%d" % tuple(stats))

if __name__ == "__main__":
    go()
    while input("1 again / 2 quit: ") == "1":
        go()

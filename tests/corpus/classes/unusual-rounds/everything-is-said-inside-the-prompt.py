import random


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank}{self.suit}"


class deck:
    def __init__(self):
        self.c = [card(s, r) for s in "♣♦♥♠" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]

    def shuffle(self):
        random.shuffle(self.c)

    def draw(self):
        return self.c.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.c = []

    def add(self, card):
        self.c.append(card)

    def showFirst(self):
        return self.c[0].cardInfo()

    def cardList(self):
        return " ".join(x.cardInfo() for x in self.c)

    def showHand(self):
        print(self.owner, self.cardList(), self.tally())

    def tally(self):
        t = sum(1 if x.rank == "A" else 10 if x.rank in "JQK" else int(x.rank) for x in self.c)
        return t + 10 if t < 12 and any(x.rank == "A" for x in self.c) else t


# input can print too so I don't need print
w = l = t = 0
while True:
    d = deck()
    d.shuffle()
    p, b = hand(), hand("Dealer")
    for h in p, b, p, b:
        h.add(d.draw())
    if p.tally() < 21:
        while p.tally() < 21:
            k = input(f"You have {p.cardList()} ({p.tally()}), dealer shows {b.showFirst()}. Hit? [y/n] ").lower()
            if k == "y":
                p.add(d.draw())
            elif k == "n":
                break
        while p.tally() < 22 and b.tally() < 17:
            b.add(d.draw())
    if p.tally() > 21 or 22 > b.tally() > p.tally():
        l += 1
        m = "You lose"
    elif p.tally() == b.tally():
        t += 1
        m = "You tie"
    else:
        w += 1
        m = "You win"
    q = f"{m} with {p.cardList()} ({p.tally()}), dealer had {b.cardList()} ({b.tally()}). Wins {w}, losses {l}, ties {t}. Again? [y/n] "
    while (k := input(q).lower()) not in ("y", "n"):
        pass
    if k == "n":
        break

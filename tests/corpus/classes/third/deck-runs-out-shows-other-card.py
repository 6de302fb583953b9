import random
import os

BANNER = r"""
 .------..------.
 |B.--. ||J.--. |
 | :(): || :(): |
 | '--'B|| '--'J|
 `------'`------'
"""

class card:
    def __init__(self, suit, rank):
        self.suit, self.rank = suit, rank
    def cardInfo(self):
        return f"<{self.rank}{self.suit}>"

class deck:
    def __init__(self):
        self.shoe = [card(s, r) for r in "2 3 4 5 6 7 8 9 10 J Q K A".split() for s in "♠♣♥♦"]
    def shuffle(self):
        random.shuffle(self.shoe)
    def draw(self):
        return self.shoe.pop(random.randrange(len(self.shoe)))

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cs = []
    def add(self, card):
        self.cs.append(card)
    def showFirst(self):
        print(self.owner.ljust(8), self.cs[0].cardInfo())
    def cardList(self):
        print(" ".join(map(card.cardInfo, self.cs)), end=" ")
    def showHand(self):
        print(self.owner.ljust(8), end=" ")
        self.cardList()
        print("::", self.tally())
    def tally(self):
        v = sum(11 if c.rank == "A" else 10 if c.rank in "JQK" else int(c.rank) for c in self.cs)
        if v > 21 and any(c.rank == "A" for c in self.cs):
            v -= 10
        return v

def table(p, d):
    print("+" + "-"*34 + "+")
    d.showHand()
    p.showHand()
    print("+" + "-"*34 + "+")

def rnd(dk):
    p, d = hand(), hand("Dealer")
    for h in (p, d)*2:
        h.add(dk.draw())
    table(p, d)
    if p.tally() == 21:
        print("✨ BLACKJACK, you win ✨")
        return "W"
    while True:
        k = input("[h]it / [s]tand » ").lower()
        if k == "h":
            p.add(dk.draw())
            table(p, d)
            if p.tally() > 21:
                print("💀 busted, you lose")
                return "L"
        elif k == "s":
            break
    while d.tally() < 17:
        d.add(dk.draw())
    table(p, d)
    if d.tally() > 21 or p.tally() > d.tally():
        print("🎉 you win")
        return "W"
    if d.tally() == p.tally():
        print("🤝 push")
        return "D"
    print("💀 dealer wins")
    return "L"

def main():
    print(BANNER)
    dk = deck()
    dk.shuffle()
    log = ""
    while True:
        log += rnd(dk)
        print(f"wins {log.count('W')} · losses {log.count('L')} · draws {log.count('D')}")
        if input("[n]ext hand / [q]uit » ").lower() == "q":
            break
        # os.system("cls")

if __name__ == "__main__":
    main()

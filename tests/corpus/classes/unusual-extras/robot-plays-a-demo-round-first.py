# Blackjack
# Like an arcade machine, a robot plays one demo round before you start.
# Between rounds you can type sim to make it play 500 rounds with different limits.

import random


class card():
    def __init__(self, suit, rank):
        #saves suit and rank
        self.s = suit
        self.r = rank

    def cardInfo(self):
        #returns the name
        return f"{self.r} of {self.s}"


class deck():
    def __init__(self):
        #builds the deck
        self.lst = []
        for s in ["hearts","diamonds","spades","clubs"]:
            self.lst += [card(s,r) for r in range(2,11)]
            self.lst += [card(s,r) for r in ["jack","queen","king","ace"]]

    def shuffle(self):
        #shuffles the deck
        random.shuffle(self.lst)

    def draw(self):
        #draws a card
        return self.lst.pop()


class hand():
    def __init__(self, owner="Player"):
        #new hand
        self.owner = owner
        self.lst = []

    def add(self, card):
        #adds to the hand
        self.lst.append(card)

    def showFirst(self):
        #shows one card
        print(f"{self.owner}s first card is the {self.lst[0].cardInfo()}")

    def cardList(self):
        #shows all cards
        print([c.cardInfo() for c in self.lst])

    def showHand(self):
        #shows everything
        print(self.owner, end=" ")
        self.cardList()
        print("tally is", self.tally())

    def tally(self):
        #low has aces as 1, high has one of them as 11
        low = 0
        extra = 0
        for c in self.lst:
            if c.r == "ace":
                low += 1
                extra = 10
            elif c.r in ["jack","queen","king"]:
                low += 10
            else:
                low += c.r
        high = low + extra
        return high if high <= 21 else low


def askHuman(h):
    #True means hit
    while True:
        x = input("hit or stand (h/s): ").lower()
        if x in ["h","hit"]:
            return True
        if x in ["s","stand"]:
            return False
        print("try again")


def oneGame(name, brain, loud):
    #brain is a function that says whether to hit, so robot and human share this code
    d = deck()
    d.shuffle()
    a = hand(name)
    b = hand("Dealer")
    for i in range(2):
        a.add(d.draw())
        b.add(d.draw())
    if loud:
        b.showFirst()
        a.showHand()
    while a.tally() < 21 and brain(a):
        a.add(d.draw())
        if loud:
            print(name, "hits")
            a.showHand()
    while a.tally() < 21 and b.tally() < 17:
        b.add(d.draw())
    if a.tally() > 21 or a.tally() < b.tally() < 22:
        winner = "Dealer"
    elif a.tally() == b.tally():
        winner = "Nobody"
    else:
        winner = name
    if loud:
        b.showHand()
        print("Its a draw" if winner == "Nobody" else winner + " wins")
    return winner


def simulate():
    #which number is best to stop on?
    for limit in range(12,21,2):
        good = 0
        for i in range(500):
            if oneGame("Robot", lambda h: h.tally() < limit, False) == "Robot":
                good += 1
        print(f"stopping on {limit}: robot came first {good/5}% of the time")


def main():
    #demo and then the real thing
    print("======= DEMO (does not count) =======")
    oneGame("Robot", lambda h: h.tally() < 16, True)
    print("============= YOUR TURN =============")
    pts = {"Player":0, "Dealer":0, "Nobody":0}
    x = ""
    while x != "n":
        pts[oneGame("Player", askHuman, True)] += 1
        print("wins:", pts["Player"], "losses:", pts["Dealer"], "draws:", pts["Nobody"])
        x = "sim"
        while x == "sim":
            x = input("play again? (y/n/sim): ").lower()
            if x == "sim":
                simulate()


if __name__ == "__main__":
    main()

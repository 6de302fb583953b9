import random
#import os

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "(" + self.rank + " " + self.suit + ")"

class deck:
    def __init__(self):
        self.cards = []
        for a in ["hearts", "diamonds", "spades", "clubs"]:
            for b in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.cards.append(card(a, b))
        print("deck made", len(self.cards))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        got = self.cards.pop()
        #print(got.cardInfo())
        return got

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, self.cards[0].cardInfo())

    def cardList(self):
        s = ""
        for c in self.cards:
            s += c.cardInfo() + " "
        print(s)

    def showHand(self):
        print(self.owner, "hand")
        self.cardList()
        print("tally", self.tally())

    def tally(self):
        tot = 0
        aces = 0
        for c in self.cards:
            try:
                tot += int(c.rank)
            except:
                if c.rank == "A":
                    aces += 1
                else:
                    tot += 10
        for i in range(aces):
            if tot + 11 <= 21:
                tot += 11
            else:
                tot += 1
        return tot

test = hand("test")
test.add(card("spades", "A"))
test.add(card("hearts", "K"))
test.showHand()
print("should be 21 ^")

def main():
    w = 0; l = 0; dr = 0
    while True:
        dek = deck()
        dek.shuffle()
        ph = hand()
        dh = hand("Dealer")
        dh.add(dek.draw()); dh.add(dek.draw())
        ph.add(dek.draw()); ph.add(dek.draw())
        ptot = ph.tally()
        dtot = dh.tally()
        print("DEBUG dealer", dtot)
        dh.showFirst()
        ph.showHand()
        while ptot < 21:
            ans = input("h/s? ").lower()
            if ans == "s":
                break
            if ans == "h":
                ph.add(dek.draw())
                ptot = ph.tally()
                ph.showHand()
        while dh.tally() < 17:
            dh.add(dek.draw())
            print("here")
        dh.showHand()
        if ptot > 21:
            print("bust, dealer wins")
            l += 1
        elif dtot > 21 or ptot > dtot:
            print("player wins")
            w += 1
        elif ptot == dtot:
            print("push")
            dr += 1
        else:
            print("dealer wins")
            l += 1
        print("wins", w, "losses", l, "draws", dr)
        if input("again? y/n ").lower() != "y":
            break

if __name__ == "__main__":
    main()

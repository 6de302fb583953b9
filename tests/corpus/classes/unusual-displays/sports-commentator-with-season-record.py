import random

VALUES = {"Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Eight": 8,
          "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return "%s of %s" % (self.rank, self.suit)

class deck:
    def __init__(self):
        self.cards = []
        for s in ("Hearts", "Spades", "Clubs", "Diamonds"):
            for r in VALUES:
                self.cards.append(card(s, r))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print("%s leads off with the %s" % (self.owner, self.cards[0].cardInfo()))
    def cardList(self):
        print(" / ".join([c.cardInfo() for c in self.cards]))
    def showHand(self):
        print("%s's lineup: " % self.owner, end="")
        self.cardList()
        print("...that's %d on the board" % self.tally())
    def tally(self):
        t = sum([VALUES[c.rank] for c in self.cards])
        for c in self.cards:
            if c.rank == "Ace" and t > 21:
                t -= 10
        return t

w = 0
l = 0
t = 0
print("Good evening sports fans and welcome to MONDAY NIGHT BLACKJACK")
on_air = True
while on_air:
    d = deck()
    d.shuffle()
    you = hand()
    opp = hand("Dealer")
    you.add(d.draw())
    opp.add(d.draw())
    you.add(d.draw())
    opp.add(d.draw())
    opp.showFirst()
    you.showHand()
    # first half
    while you.tally() < 21:
        call = input("What's the call, coach? h to hit, s to stand: ").lower()
        if call == "s":
            break
        elif call == "h":
            you.add(d.draw())
            you.showHand()
        else:
            print("Flag on the play!")
    # second half
    while you.tally() < 21 and opp.tally() < 17:
        opp.add(d.draw())
    opp.showHand()
    a = you.tally()
    b = opp.tally()
    if a > 21:
        print("OHHH, out of bounds at %d! The dealer takes the game!" % a)
        l += 1
    elif a == b:
        print("FINAL: all square at %d apiece!" % a)
        t += 1
    elif b > 21:
        print("The dealer FUMBLES at %d! The player takes the game!" % b)
        w += 1
    elif a > b:
        print("FINAL: Player defeats Dealer, %d-%d!" % (a, b))
        w += 1
    else:
        print("FINAL: Player falls to Dealer, %d-%d!" % (a, b))
        l += 1
    print("Season record (W-L-T): %d-%d-%d" % (w, l, t))
    if input("Stay tuned for the next game? y/n: ").lower().startswith("n"):
        on_air = False
print("Back to you in the studio.")

import random

SUITS = ("♠", "♡", "♢", "♣")
RANKS = (2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A")


class card:
    #sets up a card
    def __init__(self, suit, rank):
        self.suit, self.rank = suit, rank

    #what the card looks like
    def cardInfo(self):
        return f"{self.rank}{self.suit}"


class deck:
    #fresh 52
    def __init__(self):
        self.stack = [card(s, r) for s in SUITS for r in RANKS]

    #mix em
    def shuffle(self):
        random.shuffle(self.stack)

    #one off the top
    def draw(self):
        return self.stack.pop()


class hand:
    #empty hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.stack = []

    #grab a card
    def add(self, card):
        self.stack.append(card)

    #just the first one
    def showFirst(self):
        print(f"{self.owner} is flashin {self.stack[0].cardInfo()}")

    #all of em
    def cardList(self):
        print(*[c.cardInfo() for c in self.stack])

    #name, cards and total
    def showHand(self):
        print(f"{self.owner} ridin with ", end="")
        self.cardList()
        print(f"   thats {self.tally()}")

    #adds it up, aces shrink when they have to
    def tally(self):
        points = [11 if c.rank == "A" else 10 if c.rank in ("J", "Q", "K") else c.rank for c in self.stack]
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)


#two cards each
def paddle_out(pack):
    you, dealer = hand("You"), hand("Big Kahuna")
    for _ in range(2):
        dealer.add(pack.draw())
        you.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    return you, dealer


#the players go
def ride(you, pack):
    while you.tally() < 21:
        move = input("(m)ore or (c)hill? ").lower()[:1]
        if move == "c":
            break
        elif move == "m":
            you.add(pack.draw())
            you.showHand()
        else:
            print("huh? m or c dude")


#the dealers go
def kahuna(dealer, you, pack):
    while you.tally() < 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()


#who got it
def judge(mine, his):
    if mine > 21:
        return "wipeout!! thats an L", 1
    if his > 21 or mine > his:
        return "stoked!! thats a W", 0
    if mine < his:
        return "bummer, thats an L", 1
    return "even steven", 2


#runs everything
def main():
    score = [0, 0, 0]
    pack = None
    while True:
        if pack is None or len(pack.stack) < 26:  # half gone, get a new one
            pack = deck()
            pack.shuffle()
        you, dealer = paddle_out(pack)
        ride(you, pack)
        kahuna(dealer, you, pack)
        words, slot = judge(you.tally(), dealer.tally())
        score[slot] += 1
        print(words)
        print("Ws: %d  Ls: %d  evens: %d" % tuple(score))
        if input("(a)nother wave or (b)ail? ").lower()[:1] == "b":
            return


main()

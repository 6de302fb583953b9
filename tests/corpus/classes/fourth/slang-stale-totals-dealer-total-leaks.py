import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    def __init__(self):
        self.cardz = []
        for s in ("hearts", "spades", "clubs", "diamonds"):
            for r in ("2","3","4","5","6","7","8","9","10","jack","queen","king","ace"):
                self.cardz.append(card(s, r))
    def shuffle(self):
        for lol in range(3): # extra shuffled
            random.shuffle(self.cardz)
    def draw(self):
        return self.cardz.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cardz = []
    def add(self, card):
        self.cardz.append(card)
    def showFirst(self):
        print(f"{self.owner} got {self.cards_first()} n a mystery card")
    def cards_first(self):
        return self.cardz[0].cardInfo()
    def cardList(self):
        print(" + ".join(c.cardInfo() for c in self.cardz))
    def showHand(self):
        print(f"{self.owner} got:")
        self.cardList()
        print(f"= {self.tally()} no cap")
    def tally(self):
        n = sum(int(c.rank) if c.rank.isdigit() else 1 if c.rank == "ace" else 10 for c in self.cardz)
        if any(c.rank == "ace" for c in self.cardz) and n <= 11:
            n += 10
        return n

dubs = 0
Ls = 0
mids = 0
print("yooo welcome 2 blackjack")
while 1:
    stack = deck()
    stack.shuffle()
    u = hand("u")
    opp = hand("the opp")
    u.add(stack.draw()); opp.add(stack.draw())
    u.add(stack.draw()); opp.add(stack.draw())
    oppscore = opp.tally()
    opp.showFirst()
    print(f"the opp is sittin on {oppscore}")
    u.showHand()
    while u.tally() < 21:
        vibe = input("gimme or nah? ")
        if vibe == "gimme":
            u.add(stack.draw())
            u.showHand()
        elif vibe == "nah":
            break
        else:
            print("bro what")
    urscore = u.tally()
    if urscore < 21:
        while opp.tally() < 17:
            opp.add(stack.draw())
    opp.showHand()
    if urscore > 21:
        print("ur cooked, u lose")
        Ls += 1
    elif oppscore > 21:
        print("opp is cooked, u win")
        dubs += 1
    elif urscore > oppscore:
        print("ez dub, u win")
        dubs += 1
    elif urscore < oppscore:
        print("skill issue, u lose")
        Ls += 1
    else:
        print("tie. mid")
        mids += 1
    print(f"dubs {dubs} / Ls {Ls} / mids {mids}")
    if input("run it back? (yea/nah) ") == "nah":
        print("aight peace")
        break

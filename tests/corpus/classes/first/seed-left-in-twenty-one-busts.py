import random

random.seed(4)  # for testing


class card:
    def __init__(self, suit, rank):
        # save them
        self.data = {"suit": suit, "rank": rank}

    def cardInfo(self):
        # string version
        return self.data["rank"] + " (" + self.data["suit"] + ")"


class deck:
    def __init__(self):
        # numbers first then pictures
        ranks = [str(i) for i in range(2, 11)]
        ranks.extend(["Jack", "Queen", "King", "Ace"])
        self.left = []
        for suit in ["clubs", "diamonds", "hearts", "spades"]:
            self.left.extend([card(suit, rank) for rank in ranks])

    def shuffle(self):
        # pick random ones into a new list
        new = []
        while self.left:
            new.append(self.left.pop(random.randrange(len(self.left))))
        self.left = new

    def draw(self):
        # last one in the list
        return self.left.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.got = []

    def add(self, card):
        self.got.insert(0, card)

    def showFirst(self):
        print("dealer's up card...", self.got[0].cardInfo())

    def cardList(self):
        print(" + ".join([g.cardInfo() for g in self.got]))

    def showHand(self):
        print(self.owner + "...")
        self.cardList()
        print("comes to", self.tally())

    def tally(self):
        low = 0
        bonus = 0
        for g in self.got:
            match g.data["rank"]:
                case "Ace":
                    low += 1
                    bonus = 10
                case "Jack" | "Queen" | "King":
                    low += 10
                case n:
                    low += int(n)
        return low + bonus if low + bonus <= 21 else low


def isBust(h):
    # too high?
    return h.tally() >= 21


def go(cards):
    # returns w, l or d
    mine = hand()
    theirs = hand("Dealer")
    for h in [theirs, mine, theirs, mine]:
        h.add(cards.draw())
    theirs.showFirst()
    mine.showHand()
    while not isBust(mine):
        wants = {"y": True, "n": False}[input("take a card? y/n: ")]
        if not wants:
            break
        mine.add(cards.draw())
        mine.showHand()
    if isBust(mine):
        print("oops, bust. you lose")
        return "l"
    while theirs.tally() < 17:
        theirs.add(cards.draw())
    theirs.showHand()
    if isBust(theirs) or mine.tally() > theirs.tally():
        print("nice, you win")
        return "w"
    if mine.tally() == theirs.tally():
        print("even, it's a push")
        return "d"
    print("too bad, you lose")
    return "l"


def main():
    cards = deck()
    cards.shuffle()
    past = ""
    while True:
        if len(cards.left) == 0:
            cards = deck()
        past += go(cards)
        print(past.count("w"), "won,", past.count("l"), "lost,", past.count("d"), "drawn")
        if input("stop now? y/n: ") == "y":
            break


# h = hand()
# h.add(card("clubs", "Ace"))
# h.add(card("hearts", "Ace"))
# print(h.tally())
print(deck().draw().cardInfo())
main()

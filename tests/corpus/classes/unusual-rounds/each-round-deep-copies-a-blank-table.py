import copy
import random


class card:
    def __init__(self, suit, rank):
        # keep both in a tuple
        self.face = (rank, suit)

    def cardInfo(self):
        # e.g. Queen of Hearts
        return "%s of %s" % self.face


class deck:
    def __init__(self):
        # every combination
        ranks = "Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King".split(",")
        suits = "Hearts,Clubs,Diamonds,Spades".split(",")
        self.cards = [card(s, r) for s in suits for r in ranks]

    def shuffle(self):
        # in place
        random.shuffle(self.cards)

    def draw(self):
        # last one is the top
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts empty
        self.owner = owner
        self.cards = []

    def add(self, card):
        # goes on the end
        self.cards = self.cards + [card]

    def showFirst(self):
        # hides the rest
        print(self.owner, "-", self.cards[0].cardInfo(), "and a mystery card")

    def cardList(self):
        # gives the text back so showHand can use it
        return ", ".join([c.cardInfo() for c in self.cards])

    def showHand(self):
        # one line
        print(self.owner, "-", self.cardList(), "- worth", self.tally())

    def tally(self):
        # try every way of counting the aces and keep the best
        totals = [0]
        for c in self.cards:
            rank = c.face[0]
            if rank == "Ace":
                totals = [t + 1 for t in totals] + [t + 11 for t in totals if t < 11]
            else:
                totals = [t + (int(rank) if rank.isdigit() else 10) for t in totals]
        safe = [t for t in totals if t <= 21]
        return max(safe) if safe else min(totals)


# has to be deepcopy, with .copy() the old cards stayed in the hands
BLANK = {"deck": deck(), "me": hand(), "dealer": hand("Dealer"), "result": None}


def set_up():
    # a fresh table with the cards dealt
    table = copy.deepcopy(BLANK)
    table["deck"].shuffle()
    for key in ["me", "dealer", "me", "dealer"]:
        table[key].add(table["deck"].draw())
    table["dealer"].showFirst()
    table["me"].showHand()
    return table


def check_blackjack(table):
    # 21 on the deal
    if table["me"].tally() == 21:
        table["result"] = "draw" if table["dealer"].tally() == 21 else "win"
    elif table["dealer"].tally() == 21:
        table["result"] = "loss"


def my_go(table):
    # twist or stick
    while table["result"] is None:
        word = input("Twist (t) or stick (s)? ").lower()
        if word in ("s", "stick"):
            return
        if word in ("t", "twist"):
            table["me"].add(table["deck"].draw())
            table["me"].showHand()
        if table["me"].tally() >= 21:
            table["result"] = "win" if table["me"].tally() == 21 else "loss"


def dealers_go(table):
    # up to 17
    while table["dealer"].tally() < 17:
        table["dealer"].add(table["deck"].draw())
    if table["dealer"].tally() > 21:
        table["result"] = "win"


def compare(table):
    # nobody is bust here
    lead = table["me"].tally() - table["dealer"].tally()
    table["result"] = "win" if lead > 0 else "loss" if lead < 0 else "draw"


def main():
    # the steps are skipped once there is a result
    finished = []
    while True:
        table = set_up()
        for step in (check_blackjack, my_go, dealers_go, compare):
            if table["result"] is None:
                step(table)
        table["dealer"].showHand()
        print("That one is a", table["result"], "for you.")
        finished.append(table)
        results = [old["result"] for old in finished]
        print({kind: results.count(kind) for kind in ("win", "loss", "draw")})
        if input("Again? y/n ").lower() == "n":
            break


main()

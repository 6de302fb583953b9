# My twist: the dealer finishes his whole hand BEFORE you start and seals it in an
# envelope, so you know he can't cheat. (Handout says he may draw before.)

import random


class card:
    def __init__(self, suit, rank):
        # one letter each, T is ten
        self.code = str(rank) + str(suit)

    def cardInfo(self):
        # poker style like Ks or Th
        return self.code


class deck:
    def __init__(self):
        # a dictionary from the code to the card
        self.left = {r + s: card(s, r) for s in "shdc" for r in "A23456789TJQK"}

    def shuffle(self):
        # dictionaries remember order so I rebuild it mixed up
        pairs = list(self.left.items())
        random.shuffle(pairs)
        self.left = dict(pairs)

    def draw(self):
        # popitem takes the last one
        return self.left.popitem()[1]


class hand:
    def __init__(self, owner="Player"):
        # a tuple, so nobody can change a card afterwards
        self.owner = owner
        self.cards = ()

    def add(self, card):
        # makes a longer tuple
        self.cards = self.cards + (card,)

    def showFirst(self):
        # the card clipped to the outside
        print("Clipped to the front:", self.cards[0].cardInfo())

    def cardList(self):
        # all of them in brackets
        print("[" + " ".join(c.cardInfo() for c in self.cards) + "]", end=" ")

    def showHand(self):
        # one line
        print(self.owner, end=" ")
        self.cardList()
        print(self.tally())

    def tally(self):
        # work out every total the hand could be and keep the best
        totals = {0}
        for c in self.cards:
            r = c.code[0]
            options = (1, 11) if r == "A" else (10,) if r in "TJQK" else (int(r),)
            totals = {t + o for t in totals for o in options}
        safe = [t for t in totals if t <= 21]
        return max(safe) if safe else min(totals)


def sealEnvelope(cards):
    # the dealer's whole turn, without printing the secret part
    dealer = hand("Dealer")
    while dealer.tally() < 17:
        dealer.add(cards.draw())
    print("\nThe dealer plays behind a screen and seals the envelope.")
    dealer.showFirst()
    return dealer


def yourGo(cards):
    # your two cards and your hits
    you = hand()
    you.add(cards.draw())
    you.add(cards.draw())
    you.showHand()
    while you.tally() < 21:
        key = input("c = take a card, o = stand and open the envelope: ").lower()
        if key == "o":
            break
        if key == "c":
            you.add(cards.draw())
            you.showHand()
    return you


def verdict(you, dealer):
    # your bust is looked at first, it loses even if he is bust too
    if you.tally() > 21:
        return "house"
    if dealer.tally() > 21:
        return "you"
    mine = (you.tally(), you.tally() == 21 and len(you.cards) == 2)
    his = (dealer.tally(), dealer.tally() == 21 and len(dealer.cards) == 2)
    return "tie" if mine == his else "you" if mine > his else "house"


def main():
    # keeps going until you type stop
    points = dict(you=0, house=0, tie=0)
    while True:
        cards = deck()
        cards.shuffle()
        dealer = sealEnvelope(cards)
        you = yourGo(cards)
        print("*rrrrip*")
        dealer.showHand()
        who = verdict(you, dealer)
        points[who] += 1
        print("It's a tie." if who == "tie" else "Winner --> " + who)
        print("You {you} : {house} House  (ties: {tie})".format(**points))
        if input("Enter for a new envelope, or type stop: ").strip().lower() == "stop":
            return


main()

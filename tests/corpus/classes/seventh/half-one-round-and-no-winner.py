# blackjack - got as far as milestone 4, ran out of time sorry
from random import shuffle


class Card:
    def __init__(self, suit, rank):
        # store them
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # short version like Q♦
        return self.rank + self.suit


class Deck:
    def __init__(self):
        # 4 x 13
        self.stack = [Card(s, r) for s in "♠♥♦♣" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]

    def shuffle(self):
        # uses the one from random
        shuffle(self.stack)

    def draw(self):
        # front of the list is the top
        return self.stack.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.mycards = []

    def add(self, card):
        self.mycards.append(card)

    def showFirst(self):
        print(self.owner + ": " + self.mycards[0].cardInfo() + " ??")

    def cardList(self):
        print(" ".join(c.cardInfo() for c in self.mycards))

    def showHand(self):
        print(self.owner + ": ", end="")
        self.cardList()
        print("total", self.tally())

    def tally(self):
        # aces go at the end like the handout says
        pts = 0
        aces = 0
        for c in self.mycards:
            if c.rank == "A":
                aces += 1
            elif c.rank.isdigit():
                pts += int(c.rank)
            else:
                pts += 10
        if pts + aces * 11 <= 21:
            return pts + aces * 11
        return pts + aces


def my_go(d, me):
    # player keeps going till they stay
    while me.tally() <= 21:
        key = input("1 = hit, 2 = stay > ")
        if key == "1":
            me.add(d.draw())
            me.showHand()
        elif key == "2":
            break


def dealers_go(d, dealer):
    # under 17 takes a card
    if dealer.tally() < 17:
        dealer.add(d.draw())
    dealer.showHand()


def who_won(me, dealer):
    # TODO
    pass


def main():
    d = Deck()
    d.shuffle()
    me = Hand()
    dealer = Hand("Dealer")
    for i in range(2):
        me.add(d.draw())
        dealer.add(d.draw())
    dealer.showFirst()
    me.showHand()
    my_go(d, me)
    dealers_go(d, dealer)
    who_won(me, dealer)
    # TODO score
    # TODO loop it


main()

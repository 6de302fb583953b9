from random import shuffle

SUIT_NAMES = ["Spades", "Hearts", "Diamonds", "Clubs"]
RANK_NAMES = ["Ace", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Jack", "Queen", "King"]


class card:
    def __init__(self, suit, rank):
        # rank goes from 1 (ace) to 13 (king)
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # turn the number into a name
        return f"{RANK_NAMES[self.rank - 1]} of {self.suit}"


class deck:
    def __init__(self):
        # thirteen cards of each suit
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        # random order
        shuffle(self.pile)

    def draw(self):
        # the front of the list is the top
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # an empty hand
        self.name = owner
        self.cards = []

    def add(self, card):
        # one more card
        self.cards = self.cards + [card]

    def showFirst(self):
        # the other card stays secret
        print(f"Dealer shows: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        # all on one line
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        # name, cards, value
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Worth {self.tally()}")

    def tally(self):
        # aces start as 1, and one can go up
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


record = [0, 0, 0]
WIN, LOSS, TIE = 0, 1, 2


def finish(outcome, banker):
    # show the dealer, say who won, count it
    banker.showHand()
    print(["Nice, you won this one!", "Too bad, you lost.", "A tie this time."][outcome])
    record[outcome] += 1


def wantsCard():
    # True for a hit, False for a stand
    while True:
        typed = input("Hit or stand? (h/s) ").strip().lower()
        if typed in ("h", "s"):
            return typed == "h"
        print("Please use one of the keys shown.")


def oneRound():
    # leaves as soon as the result is known
    stock = deck()
    stock.shuffle()
    banker = hand("Dealer")
    punter = hand("Player")
    for i in range(2):
        banker.add(stock.draw())
        punter.add(stock.draw())
    banker.showFirst()
    punter.showHand()
    if punter.tally() == 21 and banker.tally() == 21:
        return finish(TIE, banker)
    if banker.tally() == 21:
        return finish(LOSS, banker)
    while punter.tally() < 21 and wantsCard():
        doubled = len(punter.cards) == 2 and punter.tally() == 11
        punter.add(stock.draw())
        punter.showHand()
        if doubled:  # one card only on eleven
            break
    if punter.tally() > 21:
        return finish(LOSS, banker)
    if punter.tally() == 21:
        return finish(WIN, banker)
    while banker.tally() < 17:
        banker.add(stock.draw())
    if banker.tally() > 21 or punter.tally() > banker.tally():
        return finish(WIN, banker)
    if punter.tally() == banker.tally():
        return finish(TIE, banker)
    return finish(LOSS, banker)


def main():
    # anything but the quit key goes on
    while True:
        oneRound()
        print("Won %d, Lost %d, Tied %d" % tuple(record))
        if input("Play again? (y/n) ").strip().lower() == "n":
            return


main()

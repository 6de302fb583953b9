import random

SUITS = ["Sekop", "Hati", "Wajik", "Keriting"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Jack", "Ratu", "Raja"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " " + self.suit

    def points(self):
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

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
        print("Kartu bandar:", self.cards[0].cardInfo())

    def cardList(self):
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Jumlah:", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


record = [0, 0, 0]
WIN, LOSS, TIE = 0, 1, 2


def finish(outcome, banker):
    banker.showHand()
    print(["Kamu menang!", "Kamu kalah.", "Seri."][outcome])
    record[outcome] += 1


def wantsCard():
    while True:
        typed = input("(a)mbil atau (c)ukup? ").strip().lower()
        if typed in ("a", "c"):
            return typed == "a"
        print("Pilihan salah.")


def oneRound():
    stock = deck()
    stock.shuffle()
    banker = hand("Bandar")
    punter = hand("Pemain")
    for i in range(2):
        banker.add(stock.draw())
        punter.add(stock.draw())
    banker.showFirst()
    punter.showHand()
    if punter.tally() == banker.tally():
        return finish(TIE, banker)
    if banker.tally() == 21:
        return finish(LOSS, banker)
    while punter.tally() < 21 and wantsCard():
        punter.add(stock.draw())
        punter.showHand()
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
    while True:
        oneRound()
        print("Menang: %d, Kalah: %d, Seri: %d" % tuple(record))
        if input("Main lagi? (y/t) ").strip().lower() == "t":
            return


main()

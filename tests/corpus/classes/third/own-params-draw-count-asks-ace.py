import random

class card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit
        self.val = 0

    def info(self):
        return self.rank + " of " + self.suit

class deck:
    def __init__(self, packs):
        self.cards = []
        for p in range(packs):
            for suit in ["Spades", "Diamonds", "Clubs", "Hearts"]:
                for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
                    self.cards.append(card(rank, suit))
        random.shuffle(self.cards)

    def draw(self, amount):
        taken = self.cards[:amount]
        self.cards = self.cards[amount:]
        return taken

class hand:
    def __init__(self, owner, start):
        self.owner = owner
        self.cards = []
        self.add(start)

    def add(self, newcards):
        for c in newcards:
            if c.rank == "A":
                if self.owner == "You":
                    c.val = int(input("You got an ace! 1 or 11? "))
                else:
                    c.val = 11
            elif c.rank in "JQK":
                c.val = 10
            else:
                c.val = int(c.rank)
            self.cards.append(c)

    def show(self, everything=True):
        if everything:
            print(self.owner + ":", ", ".join(c.info() for c in self.cards), "...", self.total())
        else:
            print(self.owner + ":", self.cards[0].info())

    def total(self):
        return sum(c.val for c in self.cards)

W = 0
L = 0
T = 0
rnd = 1
while 1:
    print()
    print("ROUND", rnd)
    shoe = deck(1)
    dealer = hand("Dealer", shoe.draw(2))
    you = hand("You", shoe.draw(2))
    dealer.show(False)
    you.show()

    while you.total() < 21:
        cmd = input("hit/stand >>> ")
        if cmd == "hit":
            you.add(shoe.draw(1))
            you.show()
        elif cmd == "stand":
            break
        else:
            print("invalid!!")

    while dealer.total() < 17 and you.total() <= 21:
        dealer.add(shoe.draw(1))
    dealer.show()

    if you.total() > 21:
        print("L. you busted")
        L += 1
    elif dealer.total() > 21 or you.total() >= dealer.total():
        print("W. you win")
        W += 1
    elif you.total() == dealer.total():
        print("tie game")
        T += 1
    else:
        print("L. dealer wins")
        L += 1

    print(W, "wins /", L, "losses /", T, "ties")
    rnd += 1
    if input("continue/quit >>> ") == "quit":
        exit()

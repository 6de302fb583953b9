'''
BLACKJACK
Whoever ends up closest to 21 takes the round.
'''
import random

table = dict(zip("A 2 3 4 5 6 7 8 9 T J Q K".split(), [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]))


class card:
    def __init__(self, suit, rank):
        # poker notation, T is ten
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # eg. KH
        return self.rank + self.suit

    __repr__ = cardInfo


class deck:
    def __init__(self):
        # cartesian product of suits and ranks
        self.D = [card(s, r) for s in "SHDC" for r in table]

    def shuffle(self):
        # random permutation
        random.shuffle(self.D)

    def draw(self):
        # remove the last element
        return self.D.pop()


class hand:
    def __init__(self, owner="Player"):
        # empty set of cards
        self.owner = owner
        self.H = []

    def add(self, card):
        # union with one card
        self.H.append(card)

    def showFirst(self):
        # element zero
        print(self.owner, "=", [self.H[0]], "...")

    def cardList(self):
        # all elements
        return str(self.H)

    def showHand(self):
        # with the sum
        print(self.owner, "=", self.cardList(), " sum =", self.tally())

    def tally(self):
        # subtract 10 per ace, as few times as possible
        S = sum(table[x.rank] for x in self.H)
        k = len([x for x in self.H if x.rank == "A"])
        for i in range(k + 1):
            if S - 10*i <= 21:
                break
        return S - 10*i


def distance(X):
    # how far a hand is from 21
    return abs(21 - X.tally())


def turns(D, P, Q):
    # player and dealer take it in turns
    while P.tally() < 21:
        Q.showFirst()
        P.showHand()
        move = input("move? h/s : ")
        assert move in ("h", "s"), "move must be h or s"
        if move == "s":
            break
        P.add(D.draw())
        if Q.tally() < 17:
            print("dealer takes a card too")
            Q.add(D.draw())


def compare(P, Q):
    # index into the score vector
    P.showHand()
    Q.showHand()
    if distance(P) < distance(Q):
        print("player wins")
        return 0
    if distance(P) > distance(Q):
        print("dealer wins")
        return 1
    print("draw")
    return 2


def main():
    # iterate until told to stop
    v = [0, 0, 0]
    n = 1
    while n > 0:
        print("\nround", n)
        D, P, Q = deck(), hand(), hand("Dealer")
        D.shuffle()
        for X in (Q, Q, P, P):
            X.add(D.draw())
        turns(D, P, Q)
        v[compare(P, Q)] += 1
        print("[wins, losses, draws] =", v)
        n = 0 if input("continue? y/n : ") == "n" else n + 1


if __name__ == "__main__":
    main()

import math
import random

# notation: p = player total, q = dealer total


class card:
    def __init__(self, suit, rank):
        '''a card is an ordered pair (suit, rank), rank in 2..14'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''maps the pair to a string'''
        if self.rank in range(11, 15):
            return ['Jack', 'Queen', 'King', 'Ace'][self.rank - 11] + ' of ' + self.suit
        return f'{self.rank} of {self.suit}'


class deck:
    def __init__(self):
        '''cartesian product of suits and ranks'''
        S = ['Diamonds', 'Hearts', 'Clubs', 'Spades']
        self.C = [card(s, r) for s in S for r in range(2, 15)]

    def shuffle(self):
        '''applies a random permutation'''
        random.shuffle(self.C)

    def draw(self):
        '''removes the last element'''
        return self.C.pop()


class hand:
    def __init__(self, owner="Player"):
        '''starts as the empty set'''
        self.owner = owner
        self.H = []

    def add(self, card):
        '''union with one card'''
        self.H.append(card)

    def showFirst(self):
        '''prints the first element'''
        print(self.owner, '= {', self.H[0].cardInfo(), ', ... }')

    def cardList(self):
        '''prints all the elements'''
        print('{', ', '.join(x.cardInfo() for x in self.H), '}')

    def showHand(self):
        '''prints the set and its sum'''
        print(self.owner, '= ', end='')
        self.cardList()
        print('total =', self.tally())

    def tally(self):
        '''with k aces, either all are 1 or exactly one is 11'''
        k = len([x for x in self.H if x.rank == 14])
        n = k + sum(min(x.rank, 10) for x in self.H if x.rank < 14)
        return n + 10 if k > 0 and n <= 11 else n


def f(p, q):
    '''outcome function: 0 win, 1 loss, 2 draw'''
    dp = math.fabs(21 - p)
    dq = math.fabs(21 - q)
    if dp < dq:
        return 0
    if dp > dq:
        return 1
    return 2


def trial():
    '''a single round'''
    D = deck()
    D.shuffle()
    P, Q = hand(), hand('Dealer')
    for X in (Q, P, Q, P):
        X.add(D.draw())
    Q.showFirst()
    P.showHand()
    while P.tally() < 21:
        u = input('hit (h) or stand (s)? ').lower()
        if u == 's':
            break
        elif u == 'h':
            P.add(D.draw())
            P.showHand()
    while P.tally() != 21 and Q.tally() < 17:
        Q.add(D.draw())
    Q.showHand()
    return f(P.tally(), Q.tally())


def main():
    '''repeats trials and keeps the frequencies'''
    N = [0, 0, 0]
    u = 'y'
    while u != 'n':
        i = trial()
        N[i] += 1
        print(['You win.', 'You lose.', 'Draw.'][i])
        print(f'wins = {N[0]}, losses = {N[1]}, draws = {N[2]}  (win rate {N[0] / sum(N):.0%})')
        u = input('repeat (y/n)? ').lower()


if __name__ == '__main__':
    main()

import random

score = {'W': 0, 'L': 0, 'D': 0}


class card():
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return '%s%s' % (self.rank, self.suit)


class deck():
    def __init__(self):
        self.c = [card(s, r) for s in '♥♠♦♣' for r in ['A', 'J', 'Q', 'K'] + [*range(2, 11)]]

    def shuffle(self):
        random.shuffle(self.c)

    def draw(self):
        return self.c.pop()


class hand():
    def __init__(self, owner="Player"):
        self.owner = owner
        self.c = []

    def add(self, card):
        self.c.append(card)

    def showFirst(self):
        print(self.owner, '>', self.c[0].cardInfo())

    def cardList(self):
        print(*[x.cardInfo() for x in self.c], end=' ')

    def showHand(self):
        print(self.owner, '>', end=' ')
        self.cardList()
        print('=', self.tally())

    def tally(self):
        v = [{'A': 1, 'J': 10, 'Q': 10, 'K': 10}.get(x.rank, x.rank) for x in self.c]
        return sum(v) + 10 if 1 in v and sum(v) < 12 else sum(v)


def mark(k, msg):
    """print msg and bump the score"""
    print(msg)
    score[k] += 1


def hits(d, p):
    """player's part"""
    while p.tally() < 21:
        k = input('hit/stand [h/s]: ').lower()
        if k == 's':
            return
        if k == 'h':
            p.add(d.draw())
            p.showHand()
    if p.tally() > 21:
        mark('L', 'bust - you lose')


def reveal(d, p, dl):
    """dealer's part"""
    if dl.tally() == 21:
        dl.showHand()
        if p.tally() == 21:
            mark('D', 'both 21 - draw')
        else:
            mark('L', 'dealer had blackjack - you lose')
    elif p.tally() == 21:
        mark('W', '21 - you win')
    elif p.tally() < 21:
        while dl.tally() < 17:
            dl.add(d.draw())
        dl.showHand()
        if dl.tally() > 21 or p.tally() > dl.tally():
            mark('W', 'you win')
        elif p.tally() < dl.tally():
            mark('L', 'you lose')
        else:
            mark('D', 'draw')


def main():
    k = 'y'
    while k != 'n':
        d, p, dl = deck(), hand(), hand('Dealer')
        d.shuffle()
        for h in p, dl, p, dl:
            h.add(d.draw())
        dl.showFirst()
        p.showHand()
        hits(d, p)
        reveal(d, p, dl)
        print('%(W)dW %(L)dL %(D)dD' % score)
        k = input('again [y/n]: ').lower()


if __name__ == '__main__':
    main()

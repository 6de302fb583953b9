"""
blackjack
controls: + takes a card, = keeps what you have
"""
import random

points = dict(A=1, J=10, Q=10, K=10)
for n in range(2, 11):
    points[str(n)] = n


class card:

    def __init__(self, suit, rank):
        self.info = (rank, suit)

    def cardInfo(self):
        return "%s of %s" % self.info


class deck:

    cards = []

    def __init__(self):
        for suit in ('Spades', 'Diamonds', 'Clubs', 'Hearts'):
            for rank in points:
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
        return self.cards[0].cardInfo()

    def cardList(self):
        return ', '.join(map(card.cardInfo, self.cards))

    def showHand(self):
        print(self.owner, '->', self.cardList(), '(total %d)' % self.tally())

    def tally(self):
        vals = [points[c.info[0]] for c in self.cards]
        if 1 in vals and sum(vals) + 10 <= 21:
            return sum(vals) + 10
        return sum(vals)


def player_part(dk, h):
    """runs the players half, gives back the total or BUST"""
    h.showHand()
    while h.tally() < 21:
        k = input('+ for a card, = to stand: ')
        if k == '=':
            break
        if k == '+':
            h.add(dk.draw())
            h.showHand()
    if h.tally() > 21:
        return 'BUST'
    return str(h.tally())


def dealer_part(dk, h):
    """same for the dealer"""
    while h.tally() < 17:
        h.add(dk.draw())
    h.showHand()
    if h.tally() > 21:
        return 'BUST'
    return str(h.tally())


def outcome(a, b):
    """a is the player and b is the dealer"""
    print('you: ' + a + '   dealer: ' + b)
    if a == 'BUST':
        return 'lose'
    elif b == 'BUST':
        return 'win'
    elif a > b:
        return 'win'
    elif a < b:
        return 'lose'
    return 'draw'


def main():
    score = {'win': 0, 'lose': 0, 'draw': 0}
    while True:
        dk = deck()
        dk.shuffle()
        me, dl = hand(), hand('Dealer')
        for h in me, dl, me, dl:
            h.add(dk.draw())
        print('Dealer ->', dl.showFirst(), 'and one face down')
        r = outcome(player_part(dk, me), dealer_part(dk, dl))
        score[r] += 1
        print('you ' + r + '!')
        print('wins {win}, losses {lose}, draws {draw}'.format(**score))
        if input('r to replay, q to quit: ') == 'q':
            return


if __name__ == '__main__':
    main()

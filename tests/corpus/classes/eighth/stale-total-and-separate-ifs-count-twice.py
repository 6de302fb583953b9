from random import *

green = '\x1b[32m'
red = '\x1b[31m'
blue = '\x1b[36m'
end = '\x1b[0m'

class card:
    def __init__(self, suit, rank):
        '''card data'''
        self.data = (rank, suit)
    def cardInfo(self):
        '''card as text'''
        return self.data[0] + ' ' + self.data[1]

class deck:
    def __init__(self):
        '''deck data'''
        self.data = []
        for s in ['♣', '♦', '♥', '♠']:
            self.data += [card(s, r) for r in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']]
    def shuffle(self):
        '''uses the random one'''
        shuffle(self.data)
    def draw(self):
        '''pops'''
        return self.data.pop()

class hand:
    def __init__(self, owner="Player"):
        '''hand data'''
        self.owner = owner
        self.data = []
    def add(self, card):
        '''appends'''
        self.data.append(card)
    def boxes(self, some):
        '''draws the cards as little boxes'''
        print('┌─────┐' * len(some))
        print(''.join('│' + c.cardInfo().center(5) + '│' for c in some))
        print('└─────┘' * len(some))
    def showFirst(self):
        '''one box'''
        print(blue + self.owner + end)
        self.boxes(self.data[:1])
    def cardList(self):
        '''all the boxes'''
        self.boxes(self.data)
    def showHand(self):
        '''name, boxes, total'''
        print(blue + self.owner + end)
        self.cardList()
        print('total', self.tally())
    def tally(self):
        '''total'''
        r = [c.data[0] for c in self.data]
        t = sum(int(x) for x in r if x.isnumeric())
        t += 10 * (r.count('J') + r.count('Q') + r.count('K'))
        t += r.count('A')
        if r.count('A') > 0 and t <= 11:
            t += 10
        return t

def round(W, L, D):
    '''does a round and returns the new score'''
    dk = deck()
    dk.shuffle()
    pl = hand()
    dl = hand('Dealer')
    for i in (1, 2):
        pl.add(dk.draw())
        dl.add(dk.draw())
    p = pl.tally()
    d = dl.tally()
    dl.showFirst()
    pl.showHand()
    while p < 21 and input('👊 hit [h] / ✋ stand [s] ').lower() != 's':
        pl.add(dk.draw())
        p = pl.tally()
        pl.showHand()
    while dl.tally() < 17:
        dl.add(dk.draw())
    dl.showHand()
    if p == 21:
        print(green + '21!!! YOU WIN 🎉' + end)
        W += 1
    if p > 21:
        print(red + 'BUST, YOU LOSE 💀' + end)
        L += 1
    if d > 21:
        print(green + 'DEALER BUST, YOU WIN 🎉' + end)
        W += 1
    if d < p <= 21:
        print(green + 'YOU WIN 🎉' + end)
        W += 1
    if p < d <= 21:
        print(red + 'YOU LOSE 💀' + end)
        L += 1
    if p == d:
        print('DRAW 🤝')
        D += 1
    return W, L, D

W, L, D = 0, 0, 0
while True:
    W, L, D = round(W, L, D)
    print(f'W:{W} L:{L} D:{D}')
    if input('🔁 replay [r] / 🚪 exit [e] ').lower() == 'e':
        break

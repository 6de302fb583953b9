import random
class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.suit + self.rank
class deck:
    def __init__(self):
        self.c = []
        for s in '♠♥♦♣':
            for r in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']:
                self.c.append(card(s, r))
    def shuffle(self):
        random.shuffle(self.c)
    def draw(self):
        return self.c.pop()
class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.c = []
    def add(self, card):
        self.c.append(card)
    def showFirst(self):
        print('dealer card', self.c[0].cardInfo())
    def cardList(self):
        print(*(x.cardInfo() for x in self.c))
    def showHand(self):
        print(self.owner, end=' ')
        self.cardList()
        print('sum', self.tally())
    def tally(self):
        s = 0
        for x in self.c:
            if x.rank == 'A': s += 11
            elif x.rank in 'JQK': s += 10
            else: s += int(x.rank)
        for x in self.c:
            if x.rank == 'A' and s > 21: s -= 10
        return s
def ask(a, b):
    # player part
    while a.tally() < 21:
        k = input('1=hit 0=stand: ')
        if k == '1': a.add(b.draw())
        elif k == '0': break
def auto(a, b):
    # dealer part, stop at 16
    while a.tally() < 16:
        a.add(b.draw())
def one():
    # one game
    d = deck()
    d.shuffle()
    h1 = hand()
    h2 = hand('Dealer')
    for h in [h1, h1, h2, h2]: h.add(d.draw())
    h2.showFirst()
    h1.showHand()
    ask(h1, d)
    if h1.tally() > 21:
        print('over 21, you lose')
        return 1
    if h1.tally() < 21: auto(h2, d)
    h2.showHand()
    if h2.tally() > 21 or h1.tally() > h2.tally():
        print('you win')
        return 0
    if h1.tally() == h2.tally():
        print('draw')
        return 2
    print('you lose')
    return 1
r = [0, 0, 0]
while True:
    r[one()] += 1
    if input('1=again 0=exit: ') == '0': break
print('win', r[0], 'lose', r[1], 'draw', r[2])

from random import shuffle


class card():
    def __init__(self, suit, rank):
        self.pair = (rank, suit)

    def cardInfo(self):
        return '%s of %s' % self.pair


class deck():
    def __init__(self):
        self.box = []
        for kind in ('hearts', 'spades', 'diamonds', 'clubs'):
            for face in ('ace', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'jack', 'queen', 'king'):
                self.box.insert(0, card(kind, face))

    def shuffle(self):
        shuffle(self.box)

    def draw(self):
        return self.box.pop()


class hand():
    def __init__(self, owner="Player"):
        self.who = owner
        self.got = []

    def add(self, card):
        self.got.append(card)

    def showFirst(self):
        print(self.got[0].cardInfo())

    def cardList(self):
        print(' & '.join(g.cardInfo() for g in self.got))

    def showHand(self):
        print('*', self.who, '*')
        self.cardList()
        print('count is', self.tally())

    def tally(self):
        # keep a low count and a high count like they do in the casino
        low = 0
        bonus = 0
        for g in self.got:
            face = g.pair[0]
            if face == 'ace':
                low += 1
                bonus = 10
            elif face in ('jack', 'queen', 'king'):
                low += 10
            else:
                low += int(face)
        high = low + bonus
        return low if high > 21 else high


def table(punter, banker):
    """Show the table."""
    banker.showHand()
    punter.showHand()


def one_go():
    """One go of the game, gives back 1, -1 or 0."""
    pack = deck()
    pack.shuffle()
    punter = hand()
    banker = hand('Dealer')
    for n in (1, 2):
        punter.add(pack.draw())
        banker.add(pack.draw())
    table(punter, banker)
    while punter.tally() < 21:
        says = input('Twist or stick? (t/s) ').lower()
        if says == 't':
            punter.add(pack.draw())
            table(punter, banker)
        elif says == 's':
            while banker.tally() < 17:
                banker.add(pack.draw())
            table(punter, banker)
            break
    if punter.tally() > 21:
        return -1
    if banker.tally() > 21:
        return 1
    return (punter.tally() > banker.tally()) - (punter.tally() < banker.tally())


def main():
    """Keeps the goes going."""
    won = lost = drawn = 0
    while True:
        outcome = one_go()
        if outcome == 1:
            won += 1
            print('Well done, you win')
        elif outcome = 0:
            drawn += 1
            print('A draw')
        else:
            lost += 1
            print('Hard luck, you lose')
        print('Won', won, 'Lost', lost, 'Drawn', drawn)
        if input('Fancy another? (y/n) ').lower() == 'n':
            break


main()

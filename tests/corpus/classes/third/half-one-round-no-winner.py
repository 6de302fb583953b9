from random import shuffle

vals = {'two':2,'three':3,'four':4,'five':5,'six':6,'seven':7,'eight':8,'nine':9,
        'ten':10,'jack':10,'queen':10,'king':10,'ace':11}

class card:

    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return 'the ' + self.rank + ' of ' + self.suit

class deck:

    def __init__(self):
        self.d = []
        for a in ('spades','clubs','hearts','diamonds'):
            for b in vals.keys():
                self.d.append(card(a,b))

    def shuffle(self):
        shuffle(self.d)

    def draw(self):
        x = self.d.pop()
        return x

class hand:

    def __init__(self, owner="Player"):
        self.h = []
        self.o = owner

    def add(self, card):
        self.h.append(card)

    def showFirst(self):
        print(self.o, 'has', self.h[0].cardInfo(), 'and a mystery card')

    def cardList(self):
        for x in self.h:
            print(x.cardInfo())

    def showHand(self):
        print(self.o, 'has')
        self.cardList()
        print('which makes', self.tally())

    def tally(self):
        n = 0
        for x in self.h:
            n = n + vals[x.rank]
        for x in self.h:
            if x.rank == 'ace' and n > 21:
                n = n - 10
        return n

def main():
    D = deck()
    D.shuffle()
    p1 = hand()
    p2 = hand('Dealer')
    p1.add(D.draw())
    p2.add(D.draw())
    p1.add(D.draw())
    p2.add(D.draw())
    p2.showFirst()
    p1.showHand()
    while input('hit? y/n ') == 'y':
        p1.add(D.draw())
        p1.showHand()
        if p1.tally() > 21:
            print('bust')
            break
    while p2.tally() < 17:
        p2.add(D.draw())
    p2.showHand()

    #   5. Say who won, and show the wins, losses and draws so far.
    #if p1 > p2:
    #    print('you win')
    #   6. Ask whether to play another round.

if __name__ == "__main__":
    main()

import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank + ' of ' + self.suit

class deck:
    def __init__(self):
        self.all = []
        for x in 'Clubs Spades Hearts Diamonds'.split():
            for y in 'Ace 2 3 4 5 6 7 8 9 10 Jack Queen King'.split():
                self.all.append(card(x, y))
    def shuffle(self):
        random.shuffle(self.all)
    def draw(self):
        return self.all.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.all = []
    def add(self, card):
        self.all.append(card)
    def showFirst(self):
        print(self.owner, 'turns over', self.all[0].cardInfo())
    def cardList(self):
        for x in self.all:
            print('>', x.cardInfo())
    def showHand(self):
        print(self.owner)
        self.cardList()
        print('adds up to', self.tally())
    def tally(self):
        big = small = 0
        for x in self.all:
            if x.rank == 'Ace':
                small += 1
                big = 10
            else:
                small += int(x.rank) if x.rank[0] not in 'JQK' else 10
        return small if small + big > 21 else small + big

W = 0
L = 0
D = 0

# ---- first game ----
print('Here is your first hand')
deck1 = deck()
deck1.shuffle()
p1 = hand()
d1 = hand('Dealer')
p1.add(deck1.draw())
d1.add(deck1.draw())
p1.add(deck1.draw())
d1.add(deck1.draw())
d1.showFirst()
p1.showHand()
while p1.tally() < 21:
    a = input('Type H to hit (take a card) or S to stand (stop): ').upper()
    if a == 'H':
        p1.add(deck1.draw())
        p1.showHand()
    if a == 'S':
        while d1.tally() < 17:
            d1.add(deck1.draw())
        break
d1.showHand()
if p1.tally() > 21:
    print('Bust, you lose your first game')
    L = 1
elif p1.tally() == d1.tally():
    print('Your first game is a draw')
    D = 1
elif p1.tally() > d1.tally() or d1.tally() > 21:
    print('You win your first game!')
    W = 1
else:
    print('You lose your first game')
    L = 1
print('Wins:', W, 'Losses:', L, 'Draws:', D)
more = input('Do you want to play a second game? Y/N: ').upper()

# ---- all the other games ----
while more != 'N':
    deck2 = deck()
    deck2.shuffle()
    p2 = hand()
    d2 = hand('Dealer')
    p2.add(deck2.draw())
    d2.add(deck2.draw())
    p2.add(deck2.draw())
    d2.add(deck2.draw())
    d2.showFirst()
    p2.showHand()
    while p2.tally() < 21:
        a = input('Hit or stand? H/S: ').upper()
        if a == 'H':
            p2.add(deck2.draw())
            p2.showHand()
        if a == 'S':
            while d2.tally() < 17:
                d2.add(deck2.draw())
            break
    d2.showHand()
    if p2.tally() > 21:
        print('Bust, you lose')
        L += 1
    elif p2.tally() == d2.tally():
        print('Draw')
        D += 1
    elif p2.tally() > d2.tally() or d2.tally() > 21:
        print('You win!')
        W += 1
    else:
        print('You lose')
        L += 1
    print('Wins:', W, 'Losses:', L, 'Draws:', D)
    more = input('Again? Y/N: ').upper()

import random

suits = ['spades', 'hearts', 'diamonds', 'clubs']
ranks = ['ace', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'jack', 'queen', 'king']

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return f'the {self.rank} of {self.suit}'

class deck:
    def __init__(self):
        self.left = []
        n = 0
        while n < 52:
            self.left.append(card(suits[n % 4], ranks[n // 4]))
            n += 1
    def shuffle(self):
        random.shuffle(self.left)
    def draw(self):
        return self.left.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.mine = []
    def add(self, card):
        self.mine.append(card)
    def showFirst(self):
        print(self.owner, 'has', self.mine[0].cardInfo())
    def cardList(self):
        for c in self.mine:
            print(c.cardInfo())
    def showHand(self):
        print(self.owner, 'has')
        self.cardList()
        print('which makes', self.tally())
    def tally(self):
        num = 0
        for c in self.mine:
            spot = ranks.index(c.rank) + 1
            if spot > 10:
                spot = 10
            num += spot
        return num

def main():
    # step 1
    pile = deck()
    pile.shuffle()
    dealer = hand('Dealer')
    me = hand()
    dealer.add(pile.draw())
    dealer.add(pile.draw())
    me.add(pile.draw())
    me.add(pile.draw())
    # step 2
    dealer.showFirst()
    me.showHand()
    # step 3
    while input('do you want another card? y/n ') == 'y':
        me.add(pile.draw())
        me.showHand()
        if me.tally() > 21:
            print('bust, you lose')
            return
    print('you stopped at', me.tally())
    # step 4

    # step 5

    # step 6

main()

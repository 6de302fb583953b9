import random

# blackjack lab - got up to milestone 4

values = {'A': 11, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8,
          '9': 9, '10': 10, 'J': 10, 'Q': 10, 'K': 10}


class card:
    def __init__(self, suit, rank):
        '''sets up the card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''the card as text'''
        return '{} of {}'.format(self.rank, self.suit)


class deck:
    def __init__(self):
        '''makes all the cards'''
        self.pile = []
        for rank in values:
            self.pile.append(card('spades', rank))
            self.pile.append(card('hearts', rank))
            self.pile.append(card('diamonds', rank))
            self.pile.append(card('clubs', rank))

    def shuffle(self):
        '''mixes up the pile'''
        random.shuffle(self.pile)

    def draw(self):
        '''gives the last card in the pile'''
        return self.pile.pop()


class hand:
    def __init__(self, owner='Player'):
        '''empty hand with a name'''
        self.owner = owner
        self.mycards = []

    def add(self, card):
        '''puts a card in'''
        self.mycards.append(card)

    def showFirst(self):
        '''just the first one'''
        print(self.owner, 'is showing', self.mycards[0].cardInfo())

    def cardList(self):
        for item in self.mycards:
            print('[' + item.cardInfo() + ']', end=' ')
        print()

    def showHand(self):
        print(self.owner, 'has', end=' ')
        self.cardList()
        print('that makes', self.tally())

    def tally(self):
        '''adds up the points'''
        points = 0
        for item in self.mycards:
            points += values[item.rank]
        # go through again and shrink aces if we need to
        for item in self.mycards:
            if item.rank == 'A' and points > 21:
                points -= 10
        return points


def who_won(me, dealer):
    # TODO milestone 5
    pass


def main():
    pile = deck()
    pile.shuffle()
    me = hand()
    dealer = hand('Dealer')
    for i in range(2):
        dealer.add(pile.draw())
        me.add(pile.draw())
    dealer.showFirst()
    me.showHand()

    while input('hit or stand? ') == 'hit':
        me.add(pile.draw())
        me.showHand()
        if me.tally() > 21:
            print('BUST, you lose')
            return

    while dealer.tally() < 17:
        dealer.add(pile.draw())
    dealer.showHand()
    who_won(me, dealer)
    # TODO play again + score


main()

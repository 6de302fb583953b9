import random

names = {1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King'}


class card:
    def __init__(self, suit, rank):
        # rank is a number 1 to 13
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # picture cards get looked up, the rest are just the number
        return '%s of %s' % (names.get(self.rank, self.rank), self.suit)


class deck:
    def __init__(self):
        # 4 suits x 13
        self.stack = []
        for suit in ('Clubs', 'Hearts', 'Spades', 'Diamonds'):
            for rank in range(1, 13):
                self.stack.append(card(suit, rank))

    def shuffle(self):
        # mixes the cards
        random.shuffle(self.stack)

    def draw(self):
        # takes one off the end
        return self.stack.pop()


class hand:
    def __init__(self, owner="Player"):
        # nothing in it yet
        self.owner = owner
        self.mine = []

    def add(self, card):
        # new card goes on the end
        self.mine.append(card)

    def showFirst(self):
        # for the dealer
        print(self.owner, 'face up card:', self.mine[0].cardInfo())

    def cardList(self):
        # all cards on one line
        print(' / '.join([c.cardInfo() for c in self.mine]))

    def showHand(self):
        # name, cards, points
        print('**', self.owner, '**')
        self.cardList()
        print(self.tally(), 'points')

    def tally(self):
        # count aces low then add 10 if there is room
        points = 0
        gotAce = False
        for c in self.mine:
            points += min(c.rank, 10)
            if c.rank == 1:
                gotAce = True
        if gotAce and points + 10 <= 21:
            points += 10
        return points


def myTurn(shoe, me):
    # hit or stand loop
    while me.tally() <= 21:
        move = input('Type hit or stand: ')
        if move == 'hit':
            me.add(shoe.draw())
            me.showHand()
        elif move == 'stand':
            break


def dealersTurn(shoe, dealer):
    # dealer goes until 17
    while dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()


def whoWon(me, dealer):
    # TODO
    pass


def scoreboard():
    # TODO need wins losses draws, global??
    pass


def main():
    # only does one round so far
    shoe = deck()
    shoe.shuffle()
    me = hand()
    dealer = hand('Dealer')
    for i in range(2):
        me.add(shoe.draw())
        dealer.add(shoe.draw())
    dealer.showFirst()
    me.showHand()
    myTurn(shoe, me)
    if me.tally() > 21:
        print('Busted! You lose')
        return
    dealersTurn(shoe, dealer)
    whoWon(me, dealer)
    # play again goes here


main()

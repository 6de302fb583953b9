import random

record = {'wins': 0, 'losses': 0, 'draws': 0}


class card():
    def __init__(self, suit, rank):
        '''a card has a suit and a rank'''
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        '''words for the card'''
        return ' of '.join([str(self.rank), str(self.suit)])


class deck():
    def __init__(self):
        '''fills the deck'''
        self.contents = []
        self.addSuit('Spades')
        self.addSuit('Diamonds')
        self.addSuit('Clubs')
        self.addSuit('Hearts')

    def addSuit(self, suit):
        '''13 cards of one suit'''
        for rank in ['Ace', 'King', 'Queen', 'Jack', 10, 9, 8, 7, 6, 5, 4, 3, 2]:
            self.contents.append(card(suit, rank))

    def shuffle(self):
        '''random order'''
        random.shuffle(self.contents)

    def draw(self):
        '''hands out one card'''
        return self.contents.pop(0)


class hand():
    def __init__(self, owner="Player"):
        '''starts off empty'''
        self.contents = []
        self.owner = owner

    def add(self, card):
        '''one more card'''
        self.contents.append(card)

    def showFirst(self):
        '''just the up card'''
        print(self.owner + ' up card: ' + self.contents[1].cardInfo())

    def cardList(self):
        '''every card'''
        print([c.cardInfo() for c in self.contents])

    def showHand(self):
        '''name, cards and value'''
        print(self.owner + ' cards: ', end='')
        self.cardList()
        print(self.owner + ' value: ' + str(self.tally()))

    def tally(self):
        '''value of the hand'''
        values = []
        for c in self.contents:
            if c.rank == 'Ace':
                values.append(11)
            elif isinstance(c.rank, str):
                values.append(10)
            else:
                values.append(c.rank)
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def win(why):
    '''player won'''
    print(why, 'You win :)')
    record['wins'] += 1
    again()


def lose(why):
    '''player lost'''
    print(why, 'You lose :(')
    record['losses'] += 1
    again()


def tie():
    '''same total'''
    print('Same total. Draw :|')
    record['draws'] += 1
    again()


def again():
    '''shows the record and starts over if they want'''
    print('Wins', record['wins'], '- Losses', record['losses'], '- Draws', record['draws'])
    answer = input('Go again? y/n ')
    if answer == 'y' or 'Y':
        start()
    else:
        print('See you')


def showdown(you, dealer):
    '''compares after both are finished'''
    dealer.showHand()
    if dealer.tally() > 21:
        win('Dealer is bust.')
    elif you.tally() > dealer.tally():
        win('Yours is higher.')
    elif you.tally() < dealer.tally():
        lose('Dealer is higher.')
    else:
        tie()


def dealerMove(pack, you, dealer):
    '''calls itself until dealer has 17'''
    if dealer.tally() < 17:
        dealer.add(pack.draw())
        dealerMove(pack, you, dealer)
    else:
        showdown(you, dealer)


def yourMove(pack, you, dealer):
    '''calls itself until you stand or bust'''
    if you.tally() > 21:
        lose('Over 21.')
        return
    choice = input('Type hit or stand: ').strip().lower()
    if choice == 'stand':
        dealerMove(pack, you, dealer)
        return
    if choice == 'hit':
        you.add(pack.draw())
        you.showHand()
    yourMove(pack, you, dealer)


def start():
    '''deals a round'''
    pack = deck()
    pack.shuffle()
    you = hand()
    dealer = hand('Dealer')
    for who in [dealer, you] * 2:
        who.add(pack.draw())
    print('\nNEW HAND')
    dealer.showFirst()
    you.showHand()
    # no point asking if you already have 21
    if you.tally() == 21:
        showdown(you, dealer)
    else:
        yourMove(pack, you, dealer)


if __name__ == '__main__':
    start()

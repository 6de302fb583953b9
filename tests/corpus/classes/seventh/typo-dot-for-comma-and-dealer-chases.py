import random

SUITS = ['Spades', 'Clubs', 'Hearts', 'Diamonds']
FACES = {1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King'}


class card:
    def __init__(self, suit, rank):
        '''sets up a card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''turns the card into words'''
        return '{} of {}'.format(FACES.get(self.rank, self.rank), self.suit)


class deck:
    def __init__(self):
        '''fills the deck up'''
        self.cards = []
        for suit in SUITS:
            for rank in range(1, 14):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        '''mixes the deck'''
        random.shuffle(self.cards)

    def draw(self):
        '''hands over the last card'''
        return self.cards.pop()


class hand:
    def __init__(self, owner='Player'):
        '''sets up an empty hand'''
        self.owner = owner
        self.cards = []

    def add(self, card):
        '''one more card for this hand'''
        self.cards.append(card)

    def showFirst(self):
        '''just the up card'''
        print(self.owner, 'up card:', self.cards[0].cardInfo())

    def cardList(self):
        '''all the cards on a line'''
        print(' | '.join([c.cardInfo() for c in self.cards]))

    def showHand(self):
        '''everything about the hand'''
        print('--', self.owner, '--')
        self.cardList()
        print('Value:', self.tally())

    def tally(self):
        '''counts up the hand'''
        value = 0
        bigAces = 0
        for c in self.cards:
            if c.rank == 1:
                value += 11
                bigAces += 1
            else:
                value += min(c.rank, 10)
        # shrink aces one at a time
        while value > 21 and bigAces > 0:
            value -= 10
            bigAces -= 1
        return value


def playerTurn(shoe, you):
    '''twist until you stick or bust'''
    while you.tally() < 21:
        move = input('(T)wist or (S)tick? ').upper()
        if move == 'S':
            return
        if move == 'T':
            you.add(shoe.draw())
            you.showHand()


def dealerTurn(shoe, dealer, you):
    '''the dealer has his go'''
    while dealer.tally() < 17 or dealer.tally() < you.tally():
        print('Dealer takes one...')
        dealer.add(shoe.draw())
    dealer.showHand()


def getResult(you, dealer):
    '''0 is a win, 1 is a loss, 2 is a tie'''
    if you.tally() > 21:
        return 1
    if dealer.tally() > 21 or you.tally() > dealer.tally():
        return 0
    if you.tally() == 21 and len(dealer.cards) > 2:
        return 0
    if you.tally() == dealer.tally():
        return 2
    return 1


def playRound():
    '''deals and plays one time'''
    shoe = deck()
    shoe.shuffle()
    you = hand()
    dealer = hand('Dealer')
    for person in [dealer, you, dealer, you]:
        person.add(shoe.draw())
    dealer.showFirst()
    you.showHand()
    playerTurn(shoe, you)
    if you.tally() <= 21:
        dealerTurn(shoe, dealer, you)
    return getResult(you. dealer)


def main():
    '''the loop and the scoreboard'''
    board = [0, 0, 0]
    while True:
        result = playRound()
        board[result] += 1
        print(['YOU WIN!', 'DEALER WINS!', 'TIE!'][result])
        print('Wins', board[0], '/ Losses', board[1], '/ Ties', board[2])
        if input('Enter to keep playing, X to exit: ').upper() == 'X':
            break


if __name__ == '__main__':
    main()

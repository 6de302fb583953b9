'''
Blackjack lab + betting stretch goal
The deck is kept between hands and swapped when it gets low.
'''
from random import shuffle as mix

POINTS = {'Two': 2, 'Three': 3, 'Four': 4, 'Five': 5, 'Six': 6, 'Seven': 7, 'Eight': 8,
          'Nine': 9, 'Ten': 10, 'Jack': 10, 'Queen': 10, 'King': 10, 'Ace': 11}


class card:
    def __init__(self, suit, rank):
        '''store suit and rank'''
        self._suit, self._rank = suit, rank

    def cardInfo(self):
        '''name of the card'''
        return '{} of {}'.format(self._rank, self._suit)

    def points(self):
        '''value with ace high'''
        return POINTS[self._rank]


class deck:
    def __init__(self):
        '''one of each card'''
        self._pile = []
        for rank in POINTS:
            for suit in ('Hearts', 'Spades', 'Diamonds', 'Clubs'):
                self._pile.append(card(suit, rank))

    def __len__(self):
        '''cards left'''
        return len(self._pile)

    def shuffle(self):
        '''randomize'''
        mix(self._pile)

    def draw(self):
        '''top card'''
        return self._pile.pop()


class hand:
    def __init__(self, owner="Player"):
        '''empty hand'''
        self.owner = owner
        self._held = []

    def add(self, card):
        '''take a card'''
        self._held.append(card)

    def showFirst(self):
        '''up card'''
        print(self.owner, 'up card:', self._held[0].cardInfo())

    def cardList(self):
        '''all cards'''
        print(', '.join(c.cardInfo() for c in self._held))

    def showHand(self):
        '''owner, cards, total'''
        print('== ' + self.owner + ' ==')
        self.cardList()
        print('Total', self.tally())

    def tally(self):
        '''best total'''
        values = [c.points() for c in self._held]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def getBet(credits):
    '''ask until the bet is legal'''
    while True:
        try:
            bet = float(input('You have {:g} credits. Bet: '.format(credits)))
            if 0 < bet <= credits:
                return bet
        except ValueError:
            pass
        print("Can't bet that.")


def playHand(shoe):
    '''plays a hand, returns what the bet is multiplied by'''
    you, house = hand(), hand('Dealer')
    for who in (you, house, you, house):
        who.add(shoe.draw())
    house.showFirst()
    you.showHand()
    if you.tally() == 21:
        house.showHand()
        return 0 if house.tally() == 21 else 1.5
    while you.tally() < 21:
        move = input('hit or stand > ').strip().lower()
        if move in ('hit', 'h'):
            you.add(shoe.draw())
            you.showHand()
        elif move in ('stand', 's'):
            break
    if you.tally() >= 21:
        return 1 if you.tally() == 21 else -1
    while house.tally() <= 16:
        house.add(shoe.draw())
    house.showHand()
    if house.tally() > 21 or you.tally() > house.tally():
        return 1
    return 0 if you.tally() == house.tally() else -1


def main():
    '''game loop'''
    betting = input('Play for credits? [y/N] ').lower().startswith('y')
    credits = 100
    history = []
    shoe = deck()
    shoe.shuffle()
    while credits > 0:
        if len(shoe) < 26:
            print('(fresh deck)')
            shoe = deck()
            shoe.shuffle()
        bet = getBet(credits) if betting else 0
        payout = playHand(shoe)
        credits += bet * payout
        history.append('Player wins' if payout > 0 else 'Dealer wins' if payout < 0 else 'Push')
        print('***', history[-1], '***')
        print('W-L-D: {}-{}-{}'.format(history.count('Player wins'), history.count('Dealer wins'), history.count('Push')))
        if credits <= 0:
            print('Out of credits!')
        elif input('Enter to deal again, q to quit > ').strip().lower() == 'q':
            break


if __name__ == '__main__':
    main()

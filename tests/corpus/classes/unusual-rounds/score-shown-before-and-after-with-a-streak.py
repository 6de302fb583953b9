import random


class card:
    def __init__(self, suit, rank):
        '''suit is a word, rank is a word or a number'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''text for the card'''
        return '{0} of {1}'.format(self.rank, self.suit)


class deck:
    def __init__(self):
        '''new unshuffled deck'''
        order = ['Ace'] + [n for n in range(2, 11)] + ['Jack', 'Queen', 'King']
        self.left = [card(s, r) for s in ['Diamonds', 'Clubs', 'Hearts', 'Spades'] for r in order]

    def shuffle(self):
        '''shuffles what is left'''
        random.shuffle(self.left)

    def draw(self):
        '''removes a card'''
        first, self.left = self.left[0], self.left[1:]
        return first


class hand:
    def __init__(self, owner="Player"):
        '''new empty hand'''
        self.owner = owner
        self.have = []

    def add(self, card):
        '''adds a card'''
        self.have += [card]

    def showFirst(self):
        '''prints the first card'''
        print(self.owner, '=>', self.have[0].cardInfo(), '& ?')

    def cardList(self):
        '''prints the cards'''
        print(' & '.join(c.cardInfo() for c in self.have), end=' ')

    def showHand(self):
        '''prints it all'''
        print(self.owner, '=>', end=' ')
        self.cardList()
        print('=>', self.tally())

    def tally(self):
        '''works out the total'''
        ranks = [c.rank for c in self.have]
        total = sum(r for r in ranks if isinstance(r, int))
        total += 10 * sum(r in ('Jack', 'Queen', 'King') for r in ranks) + ranks.count('Ace')
        return total + 10 * ('Ace' in ranks and total < 12)


def get_letter(question, first, second):
    '''the hints get more direct every time you get it wrong'''
    hints = ['Oops. ' + question, 'Just one letter please, %s or %s: ' % (first, second)]
    letter = input(question).strip().lower()
    tries = 0
    while letter != first and letter != second:
        letter = input(hints[min(tries, 1)]).strip().lower()
        tries += 1
    return letter


def turn(who, pack):
    '''the same function does both turns'''
    who.showHand()
    while who.tally() < 21:
        if who.owner == 'Dealer':
            move = 'h' if who.tally() < 17 else 's'
            print('Dealer, hit or stand? (h/s)', move)
        else:
            move = get_letter('Player, hit or stand? (h/s) ', 'h', 's')
        if move == 's':
            break
        who.add(pack.draw())
        who.showHand()


def play(pack):
    '''a round. returns which score goes up'''
    seats = [hand('Player'), hand('Dealer')]
    for n in range(4):
        seats[n % 2].add(pack.draw())
    seats[1].showFirst()
    if seats[0].tally() == 21:
        seats[0].showHand()
        seats[1].showHand()
        return 'Draws' if seats[1].tally() == 21 else 'Wins'
    for who, if_bust in zip(seats, ['Losses', 'Wins']):
        turn(who, pack)
        if who.tally() > 21:
            print(who.owner, 'is bust')
            return if_bust
    if seats[0].tally() == seats[1].tally():
        return 'Draws'
    return 'Wins' if max(seats, key=hand.tally) is seats[0] else 'Losses'


def main():
    '''shows how the score changed after every round'''
    score = {'Wins': 0, 'Losses': 0, 'Draws': 0}
    streak = 0
    pack = deck()
    pack.shuffle()
    while True:
        if len(pack.left) < 26:
            print('Getting a new deck')
            pack = deck()
            pack.shuffle()
        before = score.copy()
        key = play(pack)
        score[key] += 1
        streak = streak + 1 if key == 'Wins' else 0
        print({'Wins': 'Player wins!', 'Losses': 'Dealer wins!', 'Draws': 'Push!'}[key])
        for name in score:
            print(name + ':', score[name], '(was %d)' % before[name] if name == key else '')
        if streak > 1:
            print('That is', streak, 'in a row')
        if get_letter('Keep playing? (y/n) ', 'y', 'n') == 'n':
            break


main()

import random

# BLACKJACK PREMIER LEAGUE. 3 points for a win and 1 for a draw (just for the table)

SUITS = ['Clubs', 'Diamonds', 'Hearts', 'Spades']
RANKS = ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King']
CHATTER = ['The crowd is on its feet!', 'Bold tactics here.', 'What will the manager say?']


class card:
    def __init__(self, suit, rank):
        '''suit and rank'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''name on the shirt'''
        return self.rank + ' (' + self.suit + ')'


class deck:
    def __init__(self):
        '''52 on the bench'''
        self.bench = [card(SUITS[n % 4], RANKS[n % 13]) for n in range(52)]

    def shuffle(self):
        '''swap everyone with someone earlier'''
        for i in range(len(self.bench) - 1, 0, -1):
            j = random.randint(0, i)
            self.bench[i], self.bench[j] = self.bench[j], self.bench[i]

    def draw(self):
        '''send one on'''
        first, *self.bench = self.bench
        return first


class hand:
    def __init__(self, owner="Player"):
        '''a team also keeps its own season record'''
        self.owner = owner
        self.squad = []
        self.form = ''

    def add(self, card):
        '''new signing'''
        self.squad.append(card)

    def showFirst(self):
        '''the captain'''
        print(self.owner, 'is led out by', self.squad[0].cardInfo())

    def cardList(self):
        '''team sheet'''
        print('   ' + ' - '.join(c.cardInfo() for c in self.squad))

    def showHand(self):
        '''team, sheet, total'''
        print(self.owner, 'line-up:')
        self.cardList()
        print('   worth', self.tally())

    def tally(self):
        '''value of the squad'''
        values = [min(RANKS.index(c.rank) + 1, 10) for c in self.squad]
        if 1 in values and sum(values) < 12:
            values.append(10)
        return sum(values)

    def points(self):
        '''league points'''
        return 3 * self.form.count('W') + self.form.count('D')


def firstHalf(cards, home):
    '''player hits or stands'''
    while home.tally() <= 21:
        call = input('(A)ttack for another card or (D)efend to stand? ').upper()
        if call == 'D':
            return
        if call == 'A':
            home.add(cards.draw())
            print('On comes', home.squad[-1].cardInfo() + '!', random.choice(CHATTER))
        else:
            print('The referee did not understand that.')


def match(home, away):
    '''one round'''
    cards = deck()
    cards.shuffle()
    for team in home, away:
        team.squad = []
        team.add(cards.draw())
        team.add(cards.draw())
    away.showFirst()
    home.showHand()
    if home.tally() < 21 and away.tally() < 21:
        firstHalf(cards, home)
        while away.tally() < 17:   # dealer plays the second half whatever happened
            away.add(cards.draw())
    away.showHand()


def fullTime(home, away):
    '''write the result in both records'''
    h, a = home.tally(), away.tally()
    print('FULL TIME: Player', h, '-', a, 'Dealer')
    if h > 21:
        letters, words = 'LW', 'Red card, you are bust! Three points for the Dealer.'
    elif a > 21 or h > a:
        letters, words = 'WL', 'Three points for the Player!'
    elif h < a:
        letters, words = 'LW', 'Three points for the Dealer.'
    else:
        letters, words = 'DD', 'Honours even, a point each.'
    print(words)
    home.form += letters[0]
    away.form += letters[1]


def table(teams):
    '''leader goes on top'''
    print('Team       P   W   D   L  Pts  Form')
    for t in sorted(teams, key=hand.points, reverse=True):
        numbers = [len(t.form)] + [t.form.count(x) for x in 'WDL'] + [t.points()]
        print(t.owner.ljust(8) + ''.join(' %3d' % n for n in numbers) + '   ' + t.form[-5:])


teams = hand(), hand('Dealer')
while True:
    match(*teams)
    fullTime(*teams)
    table(teams)
    if input('Next fixture, or retire? (N/R) ').upper().startswith('R'):
        break

# The Daily Deal. Every round ends with a front page.
import random


class card:
    def __init__(self, suit, rank):
        '''Who and where from.'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''The way a paper names people.'''
        return '{}, of {}'.format(self.rank, self.suit)


class deck:
    def __init__(self):
        '''Fifty-two sources.'''
        ranks = ['Ace', 'King', 'Queen', 'Jack'] + [str(n) for n in range(2, 11)]
        self.sources = [card(s, r) for r in ranks for s in ('Hearts', 'Spades', 'Clubs', 'Diamonds')]

    def shuffle(self):
        '''Mix them.'''
        random.shuffle(self.sources)

    def draw(self):
        '''Call the next one.'''
        return self.sources.pop()


class hand:
    def __init__(self, owner="Player"):
        '''A blank notebook.'''
        self.owner = owner
        self.notes = []

    def add(self, card):
        '''Note a card.'''
        self.notes.append(card)

    def showFirst(self):
        '''Only one is on the record.'''
        print('LEAKED:', self.owner, 'seen with', self.notes[0].cardInfo())

    def cardList(self):
        '''Text of all the cards.'''
        return '; '.join(note.cardInfo() for note in self.notes)

    def showHand(self):
        '''A photo caption.'''
        print('Pictured:', self.owner, 'with', self.cardList(), '(total', str(self.tally()) + ')')

    def tally(self):
        '''Fact-checked total.'''
        total = aces = 0
        for note in self.notes:
            aces += note.rank == 'Ace'
            total += int(note.rank) if note.rank.isdigit() else 10 + (note.rank == 'Ace')
        while aces and total > 21:
            aces, total = aces - 1, total - 10
        return total


def investigate():
    '''Play the round and return the totals.'''
    cards, reporter, dealer = deck(), hand(), hand('Dealer')
    cards.shuffle()
    for person in (dealer, reporter) * 2:
        person.add(cards.draw())
    dealer.showFirst()
    reporter.showHand()
    scoop = 21 in (reporter.tally(), dealer.tally())
    while not scoop and reporter.tally() < 21:
        choice = input('(D)ig for another card or (P)ublish? ').lower()
        if choice == 'p':
            break
        if choice == 'd':
            reporter.add(cards.draw())
            reporter.showHand()
    while not scoop and reporter.tally() <= 21 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return reporter.tally(), dealer.tally()


def front_page(record):
    '''Lay the page out, with a gap for the headline.'''
    return ['#' * 44, 'THE DAILY DEAL'.center(44), '', '',
            'Standings: %d wins, %d losses, %d draws' % tuple(record), '#' * 44]


def main():
    '''One edition a round.'''
    record = [0, 0, 0]
    while True:
        page = front_page(record)
        mine, theirs = investigate()
        if mine > 21 or mine < theirs <= 21:
            story = 1
        else:
            story = 2 if mine == theirs else 0
        record[story] += 1
        page[2] = ['PLAYER WINS IN SHOCK UPSET', 'DEALER WINS, NATION MOURNS',
                   'TALKS END IN A DRAW'][story].center(44)
        print('\n'.join(page))
        if input('Renew your subscription? (y/n) ').lower().startswith('n'):
            break


if __name__ == '__main__':
    main()

'''Blackjack, with the persistent deck stretch goal.'''
import itertools
import random


class card:
    def __init__(self, suit, rank):
        '''Stores the suit and rank.'''
        self._suit, self._rank = suit, rank

    def cardInfo(self):
        '''Gives the name of the card.'''
        return '{} of {}'.format(self._rank, self._suit)

    def worth(self):
        '''Points for the card, with an ace high.'''
        if self._rank == 'A':
            return 11
        return 10 if self._rank in ('J', 'Q', 'K') else int(self._rank)


class deck:
    def __init__(self):
        '''Builds all 52.'''
        suits = 'hearts spades diamonds clubs'.split()
        ranks = '2 3 4 5 6 7 8 9 10 J Q K A'.split()
        self.stock = [card(s, r) for s, r in itertools.product(suits, ranks)]

    def shuffle(self):
        '''Mixes what is left.'''
        self.stock = random.sample(self.stock, len(self.stock))

    def draw(self):
        '''Takes the top card off.'''
        return self.stock.pop(0)


class hand:
    def __init__(self, owner="Player"):
        '''An empty hand.'''
        self.owner = owner
        self.contents = []

    def add(self, card):
        '''Puts a card in.'''
        self.contents.append(card)

    def showFirst(self):
        '''Prints the face up card.'''
        print("{}'s up card: {}".format(self.owner, self.contents[0].cardInfo()))

    def cardList(self):
        '''Prints all of the cards.'''
        print(', '.join(c.cardInfo() for c in self.contents))

    def showHand(self):
        '''Prints everything about the hand.'''
        print("{}'s cards: ".format(self.owner), end='')
        self.cardList()
        print("{}'s total: {}".format(self.owner, self.tally()))

    def tally(self):
        '''Best total.'''
        values = [c.worth() for c in self.contents]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Table:
    def __init__(self):
        '''Sets up the deck, discards and record.'''
        self.deck = deck()
        self.deck.shuffle()
        self.discards = []
        self.record = []

    def give(self, target):
        '''Deals one card, bringing the discards back if needed.'''
        if not self.deck.stock:
            print('(shuffling the discards back in)')
            self.deck.stock, self.discards = self.discards, []
            self.deck.shuffle()
        target.add(self.deck.draw())

    def yes(self, question):
        '''Asks a yes or no question.'''
        reply = ''
        while reply not in ('y', 'yes', 'n', 'no'):
            reply = input(question + ' [yes/no] ').strip().casefold()
        return reply.startswith('y')

    def strength(self, h):
        '''Ranks a hand so two can be compared.'''
        if h.tally() == 21 and len(h.contents) == 2:
            return 22
        return h.tally() if h.tally() <= 21 else 0

    def judge(self, you, dealer):
        '''Says who won.'''
        if you.tally() > 21 or self.strength(you) < self.strength(dealer):
            return 'Dealer wins.'
        if self.strength(you) == self.strength(dealer):
            return 'Push.'
        return 'Player wins.'

    def round(self):
        '''One hand from start to end.'''
        you, dealer = hand(), hand('Dealer')
        for target in (you, dealer, you, dealer):
            self.give(target)
        dealer.showFirst()
        you.showHand()
        while you.tally() < 21 and self.yes('Would you like another card?'):
            self.give(you)
            you.showHand()
        while 0 < self.strength(you) < 22 and dealer.tally() < 17:
            self.give(dealer)
        dealer.showHand()
        self.record.append(self.judge(you, dealer))
        print(self.record[-1])
        self.discards += you.contents + dealer.contents

    def run(self):
        '''Keeps playing until told to stop.'''
        playing = True
        while playing:
            self.round()
            count = self.record.count
            print('So far: {} wins, {} losses, {} pushes'.format(
                count('Player wins.'), count('Dealer wins.'), count('Push.')))
            playing = self.yes('Keep playing?')


if __name__ == '__main__':
    Table().run()

'''Blackjack. Last programmed in Scheme a long time ago, hence the recursion.'''
import random


class card:
    def __init__(self, suit, rank):
        '''A card is a pair.'''
        self.pair = (rank, suit)

    def cardInfo(self):
        '''card -> string'''
        return '%s of %s' % self.pair


class deck:
    def __init__(self):
        '''The product of suits and ranks.'''
        ranks = ['ace', 'king', 'queen', 'jack'] + list(range(10, 1, -1))
        self.rest = [card(s, r) for s in ('clubs', 'spades', 'hearts', 'diamonds') for r in ranks]

    def shuffle(self):
        '''Permute the cards at random.'''
        random.shuffle(self.rest)

    def draw(self):
        '''Return the head and keep the tail.'''
        head, self.rest = self.rest[0], self.rest[1:]
        return head


def best(ranks, acc):
    '''Best total of the ranks, given acc points so far.'''
    if not ranks:
        return acc
    head, tail = ranks[0], ranks[1:]
    if head == 'ace':
        # try it high, and fall back on low
        high = best(tail, acc + 11)
        return high if high <= 21 else best(tail, acc + 1)
    return best(tail, acc + (head if isinstance(head, int) else 10))


class hand:
    def __init__(self, owner="Player"):
        '''An owner and the empty list.'''
        self.owner, self.items = owner, []

    def add(self, card):
        '''Extend the hand by a card.'''
        self.items = [*self.items, card]

    def showFirst(self):
        '''Display the head of the hand.'''
        print('(%s shows %s)' % (self.owner, self.items[0].cardInfo()))

    def cardList(self):
        '''Display each of the cards.'''
        print(', '.join(map(card.cardInfo, self.items)))

    def showHand(self):
        '''Display owner, cards and tally.'''
        print(self.owner, 'holds', end=' ')
        self.cardList()
        print('for a tally of', self.tally())

    def tally(self):
        '''hand -> number'''
        return best([item.pair[0] for item in self.items], 0)


def dealt(pack, owner):
    '''Make a hand of two cards.'''
    new = hand(owner)
    new.add(pack.draw())
    new.add(pack.draw())
    return new


def player_turn(pack, player):
    '''Ask for moves; the value is 'bust', 'twenty-one' or 'stood'.'''
    player.showHand()
    if player.tally() > 21:
        return 'bust'
    if player.tally() == 21:
        return 'twenty-one'
    move = input('hit or stand? ').strip().lower()
    if move.startswith('s'):
        return 'stood'
    if move.startswith('h'):
        player.add(pack.draw())
    player_turn(pack, player)


def dealer_turn(pack, dealer):
    '''Draw until seventeen is reached.'''
    if dealer.tally() < 17:
        dealer.add(pack.draw())
        dealer_turn(pack, dealer)


def outcome(status, mine, theirs):
    '''Decide the round from the player's status and both tallies.'''
    if status == 'bust':
        return 'lose'
    if theirs > 21 or mine > theirs:
        return 'win'
    return 'draw' if mine == theirs else 'lose'


def play_round():
    '''Play one round; the value is its outcome.'''
    pack = deck()
    pack.shuffle()
    dealer, player = dealt(pack, 'Dealer'), dealt(pack, 'Player')
    dealer.showFirst()
    status = player_turn(pack, player)
    if status not in ('bust', 'twenty-one'):
        dealer_turn(pack, dealer)
    dealer.showHand()
    return outcome(status, player.tally(), dealer.tally())


def main():
    '''Accumulate outcomes until the player stops.'''
    history = []
    while True:
        history.append(play_round())
        print('You %s.' % history[-1])
        print('wins %d, losses %d, draws %d' % tuple(map(history.count, ('win', 'lose', 'draw'))))
        if input('continue or quit? ').strip().lower().startswith('q'):
            return


if __name__ == '__main__':
    main()

# I did Racket last semester so I tried to use as few loops as I could
from random import sample

NAMES = [None, 'Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King']


def link(items):
    '''list -> nested (first, rest) pairs'''
    return (items[0], link(items[1:])) if items else None


def unlink(pair):
    '''nested pairs -> list'''
    return [pair[0]] + unlink(pair[1]) if pair else []


def best(ranks):
    '''listof rank -> int, with the aces sorted to the front'''
    if not ranks:
        return 0
    rest = best(ranks[1:])
    if ranks[0] == 1 and 1 not in ranks[1:] and rest <= 10:
        return rest + 11
    return rest + min(ranks[0], 10)


class card:
    def __init__(self, suit, rank):
        '''suit is a string, rank is 1..13'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''-> string'''
        return '%s of %s' % (NAMES[self.rank], self.suit)


class deck:
    def __init__(self):
        '''all 52 as a linked list'''
        suits = ['clubs', 'diamonds', 'hearts', 'spades']
        self.head = link([card(suits[n // 13], n % 13 + 1) for n in range(52)])

    def shuffle(self):
        '''relink in a random order'''
        flat = unlink(self.head)
        self.head = link(sample(flat, len(flat)))

    def draw(self):
        '''return first, keep rest'''
        first, self.head = self.head
        return first


class hand:
    def __init__(self, owner="Player"):
        '''empty hand'''
        self.owner = owner
        self.cards = []

    def add(self, card):
        '''append the card'''
        self.cards = self.cards + [card]

    def showFirst(self):
        '''prints just the first card'''
        print(self.owner, 'shows', self.cards[0].cardInfo())

    def cardList(self):
        '''prints each card'''
        print('(' + ', '.join(c.cardInfo() for c in self.cards) + ')')

    def showHand(self):
        '''prints owner, cards, tally'''
        print(self.owner, end=': ')
        self.cardList()
        print('=>', self.tally())

    def tally(self):
        '''-> int'''
        ranks = sorted(c.rank for c in self.cards)
        high = best(ranks)
        # the other aces can push the big ace over
        return high if high <= 21 else sum(min(r, 10) for r in ranks)


def fill(who, pack, enough):
    '''draw into who until (enough who) is true'''
    if enough(who):
        return who
    who.add(pack.draw())
    return fill(who, pack, enough)


def turn(who, pack):
    '''the player's turn -> final tally'''
    who.showHand()
    if who.tally() >= 21:
        return who.tally()
    word = input('hit or stand? ').lower().strip()
    if word in ('stand', 's'):
        return who.tally()
    if word in ('hit', 'h'):
        who.add(pack.draw())
    return turn(who, pack)


def verdict(mine, theirs):
    '''two tallies -> string'''
    if mine > 21 or mine < theirs <= 21:
        return 'loss'
    return 'draw' if mine == theirs else 'win'


def one_round():
    '''plays a round -> string'''
    pack = deck()
    pack.shuffle()
    dealer = fill(hand('Dealer'), pack, lambda h: len(h.cards) == 2)
    player = fill(hand(), pack, lambda h: len(h.cards) == 2)
    dealer.showFirst()
    mine = turn(player, pack)
    # the dealer does not get to draw against a blackjack
    if mine < 21 or (mine == 21 and len(player.cards) > 2):
        fill(dealer, pack, lambda h: h.tally() >= 17)
    dealer.showHand()
    return verdict(mine, dealer.tally())


def main(history=()):
    '''history is the accumulator'''
    history += (one_round(),)
    print('That is a %s for you.' % history[-1])
    print('wins=%d losses=%d draws=%d' % tuple(map(history.count, ('win', 'loss', 'draw'))))
    if input('again? [Y/n] ').lower().strip() not in ('n', 'no'):
        main(history)


main()

'''
Blackjack aboard the good ship Recursion
The handout says the wording is up to us so you have only yourselves to blame
'''
import itertools, random
from collections import Counter

WORTH = dict(Two=2, Three=3, Four=4, Five=5, Six=6, Seven=7, Eight=8, Nine=9, Ten=10, Jack=10, Queen=10, King=10, Ace=11)

class card:
    # a card knows its suit and rank
    def __init__(self, suit, rank):
        self.face = (rank, suit)

    # its name in words
    def cardInfo(self):
        return 'the %s of %s' % self.face

class deck(list):
    # a deck IS a list so I inherit from it
    def __init__(self):
        super().__init__(card(s, r) for s, r in itertools.product(['Hearts', 'Clubs', 'Diamonds', 'Spades'], WORTH))

    # sorting by a random number mixes it
    def shuffle(self):
        self.sort(key=lambda c: random.random())

    # off the top
    def draw(self):
        return self.pop()

# turns one ace into a 1 and tries again until it fits
def best(numbers):
    if sum(numbers) <= 21 or 11 not in numbers:
        return sum(numbers)
    numbers[numbers.index(11)] = 1
    return best(numbers)

class hand:
    # no loot yet
    def __init__(self, owner='Player'):
        self.owner = owner
        self.loot = []

    # more loot
    def add(self, card):
        self.loot.append(card)

    # returned so I can put it in a sentence
    def showFirst(self):
        return self.loot[0].cardInfo()

    # same here
    def cardList(self):
        return ' an\' '.join(map(card.cardInfo, self.loot))

    # the whole story
    def showHand(self):
        print(f'{self.owner} be holdin\' {self.cardList()}, makin\' {self.tally()}.')

    # best() does the hard part
    def tally(self):
        return best([WORTH[c.face[0]] for c in self.loot])

# nags until it gets one of the two letters
def parley(question, aye, nay):
    word = input(question + '\n> ').strip().lower()[:1]
    if word in (aye, nay):
        return word == aye
    print('Speak plain, landlubber.')
    return parley(question, aye, nay)

# keeps giving a hand cards until it is worth at least the limit
def fill(who, pack, limit):
    if who.tally() < limit:
        who.add(pack.draw())
        fill(who, pack, limit)

# the players turn
def tempt(sailor, pack):
    sailor.showHand()
    if sailor.tally() < 21 and parley('Will ye (t)wist for a card or (s)tick?', 't', 's'):
        sailor.add(pack.draw())
        tempt(sailor, pack)

# one number per hand so they are easy to compare, blackjack outranks plain 21
def strength(who, if_bust):
    if who.tally() > 21:
        return if_bust
    return who.tally() + (who.tally() == 21 and len(who.loot) == 2)

# one round. The dealer draws in secret before you do (handout allows it)
def voyage():
    pack = deck()
    pack.shuffle()
    dealer, sailor = hand('Dealer'), hand()
    for who in [sailor, dealer] * 2:
        who.add(pack.draw())
    print(f'\nThe dealer flips {dealer.showFirst()}.')
    fill(dealer, pack, 17)
    tempt(sailor, pack)
    dealer.showHand()
    gap = strength(sailor, -1) - strength(dealer, 0)
    return 'draws' if gap == 0 else 'wins' if gap > 0 else 'losses'

# the captains log
def main():
    log = Counter()
    while not log or parley('Sail again? (y)arr or (n)ay', 'y', 'n'):
        fate = voyage()
        log[fate] += 1
        print({'wins': 'The booty be yers! Ye win!', 'losses': 'Walk the plank, ye lose.', 'draws': 'A draw, by thunder.'}[fate])
        print('Ship\'s log:', ', '.join(f'{log[k]} {k}' for k in ('wins', 'losses', 'draws')))
    print('Fair winds.')

if __name__ == '__main__':
    main()

import random
from copy import deepcopy


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f'{self.rank} of {self.suit}'


class deck:
    def __init__(self):
        self.cards = []
        for suit in ('Clubs', 'Diamonds', 'Hearts', 'Spades'):
            for rank in ('Ace', 'King', 'Queen', 'Jack', 10, 9, 8, 7, 6, 5, 4, 3, 2):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(f'{self.owner} | {self.cards[0].cardInfo()} | ? |')

    def cardList(self):
        for c in self.cards:
            print(c.cardInfo(), end=' | ')

    def showHand(self):
        print(self.owner, end=' | ')
        self.cardList()
        print(f'total {self.tally()}')

    def tally(self):
        low = 0
        for c in self.cards:
            if c.rank == 'Ace':
                low += 1
            elif c.rank in ('King', 'Queen', 'Jack'):
                low += 10
            else:
                low += c.rank
        high = low + 10 if 'Ace' in (c.rank for c in self.cards) else low
        return high if high <= 21 else low


def play_round():
    # returns the two totals
    master = deck()
    playing = deepcopy(master)  # play with a copy so the master never loses cards
    print('Shuffling...')
    master.shuffle()
    you, dealer = hand('You'), hand('Dealer')
    for h in (you, dealer, you, dealer):
        h.add(playing.draw())
    dealer.showFirst()
    you.showHand()
    if you.tally() != 21:
        while you.tally() < 21:
            move = input('h = hit, s = stand: ').lower()
            if move == 'h':
                you.add(playing.draw())
                you.showHand()
            elif move == 's':
                break
        while you.tally() <= 21 and dealer.tally() < 17:
            dealer.add(playing.draw())
    dealer.showHand()
    return you.tally(), dealer.tally()


won = lost = drew = 0
while True:
    y, d = play_round()
    if y > 21 or y < d <= 21:
        lost += 1
        print('Result | you lose')
    elif y == d:
        drew += 1
        print('Result | draw')
    else:
        won += 1
        print('Result | you win')
    print(f'Score | won {won} | lost {lost} | drew {drew}')
    if input('c = continue, q = quit: ').lower() == 'q':
        break

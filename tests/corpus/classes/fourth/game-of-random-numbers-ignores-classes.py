import random

# PART 1 the classes

class card:
    def __init__(self, suit, rank):
        '''makes a card'''
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        '''returns the card name'''
        return f'{self.rank} of {self.suit}'

class deck:
    def __init__(self):
        '''makes the deck'''
        self.cards = [card(s, r) for s in ['Hearts', 'Diamonds', 'Clubs', 'Spades'] for r in ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace']]
    def shuffle(self):
        '''shuffles the deck'''
        random.shuffle(self.cards)
    def draw(self):
        '''draws a card'''
        return self.cards.pop()

class hand:
    def __init__(self, owner='Player'):
        '''makes a hand'''
        self.owner = owner
        self.cards = []
    def add(self, card):
        '''adds a card'''
        self.cards.append(card)
    def showFirst(self):
        '''shows first card'''
        print(self.cards[0].cardInfo())
    def cardList(self):
        '''lists cards'''
        print(', '.join([c.cardInfo() for c in self.cards]))
    def showHand(self):
        '''shows the hand'''
        print(self.owner + "'s hand")
        self.cardList()
        print('Tally:', self.tally())
    def tally(self):
        '''adds up the cards'''
        n = 0
        for c in self.cards:
            if c.rank == 'Ace':
                n += 11
            elif len(c.rank) > 2:
                n += 10
            else:
                n += int(c.rank)
        for c in self.cards:
            if c.rank == 'Ace' and n > 21:
                n -= 10
        return n

# PART 2 the game (from my week 3 one)

def newcard():
    '''gets a random card'''
    return random.choice([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11])

def points(cards):
    '''total with aces'''
    n = sum(cards)
    for c in cards:
        if c == 11 and n > 21:
            n -= 10
    return n

wins = 0
losses = 0
while True:
    mine = [newcard(), newcard()]
    dealers = [newcard(), newcard()]
    print('Dealer shows', dealers[0])
    print('You have', mine, 'total', points(mine))
    while points(mine) < 21 and input('Hit? y/n ') == 'y':
        mine.append(newcard())
        print('You have', mine, 'total', points(mine))
    while points(mine) < 21 and points(dealers) < 17:
        dealers.append(newcard())
    print('Dealer has', dealers, 'total', points(dealers))
    if points(mine) > 21:
        print('Bust. You lose')
        losses += 1
    elif points(dealers) > 21 or points(mine) > points(dealers):
        print('You win')
        wins += 1
    else:
        print('You lose')
        losses += 1
    print('Wins', wins, 'Losses', losses)
    if input('Play again? y/n ') != 'y':
        break

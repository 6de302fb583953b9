import random

################ PART 1 - CLASSES ################

class card:
    def __init__(self, suit, rank):
        '''sets up a card'''
        self.Suit = suit
        self.Rank = rank
    def cardInfo(self):
        '''name of the card'''
        return f'{self.Rank} of {self.Suit}'

class deck:
    def __init__(self):
        '''sets up all 52'''
        self.Cards = []
        for Suit in ('Diamonds', 'Hearts', 'Spades', 'Clubs'):
            for Rank in (2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K', 'A'):
                self.Cards.append(card(Suit, Rank))
    def shuffle(self):
        '''mixes them'''
        random.shuffle(self.Cards)
    def draw(self):
        '''takes one out'''
        return self.Cards.pop()

class hand:
    def __init__(self, owner="Player"):
        '''sets up an empty hand'''
        self.Owner = owner
        self.Cards = []
    def add(self, card):
        '''puts a card in'''
        self.Cards.append(card)
    def showFirst(self):
        '''prints card one'''
        print(self.Cards[0].cardInfo())
    def cardList(self):
        '''prints all of them'''
        for Item in self.Cards:
            print(Item.cardInfo())
    def showHand(self):
        '''prints everything about the hand'''
        print(self.Owner)
        self.cardList()
        print(self.tally())
    def tally(self):
        '''adds up the hand'''
        return best([{'J': 10, 'Q': 10, 'K': 10, 'A': 11}.get(c.Rank, c.Rank) for c in self.Cards])

################ PART 2 - GAME ################

def best(Numbers):
    '''sum with 11s turned into 1s when it is too big'''
    Total = sum(Numbers)
    for Number in Numbers:
        if Number == 11 and Total > 21:
            Total -= 10
    return Total

def newCard():
    '''a random card value, 10 is 4x as probable'''
    return random.choice([2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11])

def oneRound():
    '''plays once and returns W, L or D'''
    Mine = [newCard(), newCard()]
    Dealers = [newCard(), newCard()]
    print('Dealer shows', Dealers[0])
    print('Your cards:', Mine, 'total', best(Mine))
    if best(Mine) == 21:
        print('Dealer cards:', Dealers)
        return 'D' if best(Dealers) == 21 else 'W'
    while True:
        Reply = input('Another card? (y/n) ').lower()
        if Reply == 'n':
            break
        if Reply == 'y':
            Mine.append(newCard())
            print('Your cards:', Mine, 'total', best(Mine))
            if best(Mine) > 21:
                return 'L'
    while best(Dealers) < 17:
        Dealers.append(newCard())
    print('Dealer cards:', Dealers, 'total', best(Dealers))
    if best(Dealers) > 21 or best(Mine) > best(Dealers):
        return 'W'
    if best(Mine) == best(Dealers):
        return 'D'
    return 'L'

def main():
    '''keeps playing and keeps score'''
    Record = ''
    while True:
        Record += oneRound()
        print({'W': 'You won!', 'L': 'You lost!', 'D': 'Draw!'}[Record[-1]])
        print('Wins', Record.count('W'), 'Losses', Record.count('L'), 'Draws', Record.count('D'))
        if input('Enter to go on, q to quit ').lower() == 'q':
            break

if __name__ == '__main__':
    main()

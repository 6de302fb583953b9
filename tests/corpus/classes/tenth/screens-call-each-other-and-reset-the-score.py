# BLACKJACK DELUXE
# Each screen is its own function and it jumps to the next screen when its done

import random

suitList = ['Spades', 'Clubs', 'Hearts', 'Diamonds']
rankDict = {'A': 11, 'K': 10, 'Q': 10, 'J': 10, '10': 10, '9': 9, '8': 8,
            '7': 7, '6': 6, '5': 5, '4': 4, '3': 3, '2': 2}


class card:
    def __init__(self, suit, rank):
        '''makes a card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''gives back the cards name'''
        return f'{self.rank} of {self.suit}'


class deck:
    def __init__(self):
        '''makes all the cards'''
        self.deckList = []
        for suit in suitList:
            for rank in rankDict.keys():
                self.deckList.append(card(suit, rank))

    def shuffle(self):
        '''moves the cards to a new pile in a random order'''
        newPile = []
        while self.deckList:
            picked = random.choice(self.deckList)
            self.deckList.remove(picked)
            newPile.append(picked)
        self.deckList = newPile

    def draw(self):
        '''takes a card off'''
        return self.deckList.pop(-1)


class hand:
    def __init__(self, owner='Player'):
        '''makes an empty hand'''
        self.owner = owner
        self.handList = []

    def add(self, card):
        '''puts a card in'''
        self.handList.append(card)

    def showFirst(self):
        '''shows one card'''
        print(f'| {self.owner}: {self.handList[0].cardInfo()}, [face down]')

    def cardList(self):
        '''shows all the cards'''
        for thisCard in self.handList:
            print('|   ' + thisCard.cardInfo())

    def showHand(self):
        '''shows the cards with the name and points'''
        print(f'| {self.owner}:')
        self.cardList()
        print(f'| Points: {self.tally()}')

    def tally(self):
        '''adds up the points'''
        points = 0
        hasAce = False
        for thisCard in self.handList:
            points += rankDict[thisCard.rank]
            if thisCard.rank == 'A':
                hasAce = True
        if hasAce and points > 21:
            points -= 10  # ace turns into a 1
        return points


def titleScreen():
    '''the main menu'''
    print('+------ BLACKJACK DELUXE ------+')
    print('| 1. Play\n| 2. How to play\n| 3. Quit')
    pick = input('Choose an option: ')
    if pick == '1':
        dealScreen()
    elif pick == '2':
        print('Get closer to 21 than the dealer without going over.')
        titleScreen()
    elif pick == '3':
        print('Bye!')
    else:
        titleScreen()


def dealScreen():
    '''sets everything up for a game'''
    global theDeck, you, dealer, stats
    stats = {'Wins': 0, 'Losses': 0, 'Draws': 0}
    theDeck = deck()
    theDeck.shuffle()
    you = hand()
    dealer = hand('Dealer')
    dealer.add(theDeck.draw())
    dealer.add(theDeck.draw())
    you.add(theDeck.draw())
    you.add(theDeck.draw())
    dealer.showFirst()
    moveScreen()


def moveScreen():
    '''hit or stand'''
    you.showHand()
    if you.tally() > 21:
        endScreen('You busted, you lose!', 'Losses')
    elif you.tally() == 21:
        endScreen('21!! You win!', 'Wins')
    else:
        pick = input('(H)it or (S)tand: ').upper()
        if pick == 'S':
            dealerScreen()
        else:
            if pick == 'H':
                you.add(theDeck.draw())
            moveScreen()


def dealerScreen():
    '''dealer goes and we see who won'''
    while dealer.tally() < 17:
        dealer.add(theDeck.draw())
    dealer.showHand()
    if dealer.tally() > 21 or dealer.tally() < you.tally():
        endScreen('You win!', 'Wins')
    elif dealer.tally() > you.tally():
        endScreen('Dealer wins!', 'Losses')
    else:
        endScreen('Its a draw!', 'Draws')


def endScreen(message, stat):
    '''shows the result and asks to go again'''
    print(message)
    stats[stat] += 1
    for name in stats:
        print(f'| {name}: {stats[name]}')
    if input('Play again? (Y/N): ').upper() == 'Y':
        dealScreen()
    else:
        print('Thanks for playing!')


titleScreen()

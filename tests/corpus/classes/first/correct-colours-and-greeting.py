'''
BLACKJACK
week 6 lab
'''
import random
import time

RED = '\033[91m'
GREEN = '\033[92m'
END = '\033[0m'

wins = 0
losses = 0
pushes = 0

class card:
    def __init__(self, suit, rank):
        '''make a card'''
        self.mySuit = suit
        self.myRank = rank
    def cardInfo(self):
        '''card as text'''
        return '[' + str(self.myRank) + ' ' + str(self.mySuit) + ']'

class deck:
    def __init__(self):
        '''make all 52'''
        self.theCards = []
        for r in ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K']:
            for s in ['\u2660', '\u2665', '\u2666', '\u2663']:
                self.theCards.append(card(s, r))
    def shuffle(self):
        '''random order'''
        self.theCards = random.sample(self.theCards, len(self.theCards))
    def draw(self):
        '''take a card out'''
        return self.theCards.pop()

class hand:
    def __init__(self, owner="Player"):
        '''new hand'''
        self.who = owner
        self.theCards = []
    def add(self, card):
        '''add a card'''
        self.theCards.append(card)
    def showFirst(self):
        '''first card'''
        return self.theCards[0].cardInfo()
    def cardList(self):
        '''all cards'''
        text = ''
        for c in self.theCards:
            text = text + c.cardInfo() + ' '
        return text
    def showHand(self):
        '''everything'''
        print(self.who.ljust(8) + self.cardList() + '(' + str(self.tally()) + ')')
    def tally(self):
        '''add up the hand, aces last'''
        value = 0
        numAces = 0
        for c in self.theCards:
            if c.myRank == 'A':
                numAces = numAces + 1
            elif c.myRank in ['J', 'Q', 'K']:
                value = value + 10
            else:
                value = value + c.myRank
        if numAces > 0 and value + 11 + (numAces - 1) <= 21:
            return value + 11 + (numAces - 1)
        return value + numAces

def welcome():
    '''title screen'''
    print('*' * 34)
    print('*      WELCOME TO BLACKJACK      *')
    print('*' * 34)
    print('Get closer to 21 than the dealer without going bust.')
    input('Press Enter to sit down...')

def finish(you, house):
    '''say who won and count it'''
    global wins, losses, pushes
    house.showHand()
    if you.tally() > 21:
        print(RED + 'BUST! YOU LOSE' + END)
        losses += 1
    elif you.tally() == house.tally():
        print('PUSH')
        pushes += 1
    elif house.tally() > 21 or you.tally() > house.tally():
        print(GREEN + 'YOU WIN' + END)
        wins += 1
    else:
        print(RED + 'YOU LOSE' + END)
        losses += 1
    print('| Won', wins, '| Lost', losses, '| Pushed', pushes, '|')

def oneGame():
    '''one hand of blackjack'''
    d = deck()
    d.shuffle()
    you = hand()
    house = hand('Dealer')
    for h in [you, house, you, house]:
        h.add(d.draw())
    print('Dealer  ' + house.showFirst() + ' [? ?]')
    you.showHand()
    if you.tally() != 21 and house.tally() != 21:
        while you.tally() < 21:
            key = input('(H)it / (S)tay: ').upper()
            if key == 'H':
                you.add(d.draw())
                you.showHand()
            elif key == 'S':
                break
        while you.tally() < 21 and house.tally() <= 16:
            print('Dealer hits...')
            time.sleep(0.3)
            house.add(d.draw())
    finish(you, house)

def main():
    '''game loop'''
    welcome()
    oneGame()
    while input('Enter to deal again, Q to leave the table: ').upper() != 'Q':
        oneGame()
    print('Come back soon!')

if __name__ == '__main__':
    main()

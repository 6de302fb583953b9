# CS1 blackjack lab
import random

SUIT_NAMES = ('Spades', 'Hearts', 'Clubs', 'Diamonds')
RANK_NAMES = ('Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King')


class card:
    def __init__(self, suit, rank):
        '''sets up a card'''
        self.mySuit = suit
        self.myRank = rank

    def cardInfo(self):
        '''the name of the card'''
        return '%s of %s' % (self.myRank, self.mySuit)


class deck:
    def __init__(self):
        '''13 cards per suit so // gives the suit and % gives the rank'''
        self.myCards = [card(SUIT_NAMES[n // 13], RANK_NAMES[n % 13]) for n in range(52)]

    def shuffle(self):
        '''sorts by a random number'''
        self.myCards.sort(key=lambda unused: random.random())

    def draw(self):
        '''takes a card off the end'''
        return self.myCards.pop()


class hand:
    def __init__(self, owner='Player'):
        '''sets up an empty hand'''
        self.myOwner = owner
        self.myCards = []

    def add(self, card):
        '''puts a card in the hand'''
        self.myCards += [card]

    def showFirst(self):
        '''prints the face up card'''
        print('%s is showing the %s' % (self.myOwner, self.myCards[0].cardInfo()))

    def cardList(self):
        '''prints all of the cards'''
        print(' & '.join(one.cardInfo() for one in self.myCards))

    def showHand(self):
        '''prints everything about the hand'''
        print('%s is holding' % self.myOwner, end=' ')
        self.cardList()
        print('which makes %d' % self.tally())

    def tally(self):
        '''how much the hand is worth'''
        worth = 0
        hasAce = False
        for one in self.myCards:
            worth += min(RANK_NAMES.index(one.myRank) + 1, 10)
            if one.myRank == 'Ace':
                hasAce = True
        # two big aces would be 22 so only one can ever go up
        if hasAce and worth + 10 <= 21:
            return worth + 10
        return worth


def startingHands(theDeck):
    '''two cards each'''
    playerHand, dealerHand = hand(), hand('Dealer')
    for count in range(2):
        playerHand.add(theDeck.draw())
        dealerHand.add(theDeck.draw())
    return playerHand, dealerHand


def playerGoes(theDeck, playerHand):
    '''hit or stay loop'''
    playerHand.showHand()
    while playerHand.tally() < 21:
        move = input('Do you want to (h)it or (s)tay? ').lower()
        if move == 's':
            return
        if move == 'h':
            playerHand.add(theDeck.draw())
            playerHand.showHand()


def dealerGoes(theDeck, dealerHand, target):
    '''the computer takes its turn'''
    while dealerHand.tally() < 17 and dealerHand.tally() <= target:
        print('Dealer hits...')
        dealerHand.add(theDeck.draw())


def whoWon(mine, theirs):
    '''prints the result and returns 0 for a win, 1 for a loss, 2 for a draw'''
    if mine > 21:
        print('You busted. Dealer wins.')
        return 1
    if theirs > 21 or mine > theirs:
        print('Player wins!')
        return 0
    if theirs > mine:
        print('Dealer wins.')
        return 1
    print('Draw game.')
    return 2


def main():
    '''runs the game'''
    record = [0, 0, 0]
    again = 'y'
    while again != 'n':
        theDeck = deck()
        theDeck.shuffle()
        playerHand, dealerHand = startingHands(theDeck)
        dealerHand.showFirst()
        playerGoes(theDeck, playerHand)
        if playerHand.tally() < 21:
            dealerGoes(theDeck, dealerHand, playerHand.tally())
        dealerHand.showhand()
        record[whoWon(playerHand.tally(), dealerHand.tally())] += 1
        print('Wins %d, Losses %d, Draws %d' % tuple(record))
        again = input('Keep playing? y/n ').lower()


main()

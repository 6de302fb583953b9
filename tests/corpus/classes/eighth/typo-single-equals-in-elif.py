# CS 101 Lab 9
# Blackjack Game

import random

VALUES = {'2':2, '3':3, '4':4, '5':5, '6':6, '7':7, '8':8, '9':9, '10':10,
          'Jack':10, 'Queen':10, 'King':10, 'Ace':11}

class card:
    # Sets up a card
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Returns the card as words
    def cardInfo(self):
        return self.rank + ' of ' + self.suit

class deck:
    # Sets up the deck
    def __init__(self):
        self.allCards = [card(s, r) for s in ('Hearts', 'Clubs', 'Spades', 'Diamonds') for r in VALUES]

    # Shuffles the deck
    def shuffle(self):
        random.shuffle(self.allCards)

    # Draws from the deck
    def draw(self):
        drawn = self.allCards.pop()
        return drawn

class hand:
    # Sets up a hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.inHand = []

    # Adds to the hand
    def add(self, card):
        self.inHand.append(card)

    # Shows one card
    def showFirst(self):
        print('The dealer is showing: ' + self.inHand[0].cardInfo())

    # Shows all cards
    def cardList(self):
        for eachCard in self.inHand:
            print('\t' + eachCard.cardInfo())

    # Shows the whole hand
    def showHand(self):
        print(self.owner + ' hand:')
        self.cardList()
        print('\tValue: ' + str(self.tally()))

    # Counts the hand
    def tally(self):
        count = 0
        bigAces = 0
        for eachCard in self.inHand:
            count += VALUES[eachCard.rank]
            if eachCard.rank == 'Ace':
                bigAces += 1
            while count > 21 and bigAces > 0:
                count -= 10
                bigAces -= 1
        return count

# Lets the user play, gives back True if they busted
def userPlays(theDeck, user):
    while True:
        user.showHand()
        if user.tally() > 21:
            return True
        pick = input('Would you like to Hit or Stay? ').title()
        if pick == 'Hit':
            user.add(theDeck.draw())
        elif pick == 'Stay':
            return False
        else:
            print('Please type Hit or Stay.')

# Lets the dealer play
def dealerPlays(theDeck, dealer):
    while dealer.tally() < 17:
        dealer.add(theDeck.draw())
    dealer.showHand()

# Plays one game, gives back which spot in the record goes up
def game():
    theDeck = deck()
    theDeck.shuffle()
    user = hand()
    dealer = hand('Dealer')
    for i in range(2):
        user.add(theDeck.draw())
        dealer.add(theDeck.draw())
    dealer.showFirst()
    if userPlays(theDeck, user):
        print('You went bust. Better luck next time!')
        return 1
    dealerPlays(theDeck, dealer)
    if dealer.tally() > 21 or user.tally() > dealer.tally():
        print('Congratulations, you beat the dealer!')
        return 0
    elif user.tally() = dealer.tally():
        print('You tied with the dealer.')
        return 2
    else:
        print('The dealer beat you.')
        return 1

# Main program
def main():
    record = [0, 0, 0]
    keepGoing = 'yes'
    while keepGoing != 'no':
        record[game()] += 1
        print('Wins:', record[0], ' Losses:', record[1], ' Ties:', record[2])
        keepGoing = input('Keep playing (yes or no)? ').lower()

main()

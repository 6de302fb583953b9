# adapted from a bootcamp milestone project, changed to fit the lab

import random

suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
ranks = ('Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Jack', 'Queen', 'King', 'Ace')
values = {'Two':2, 'Three':3, 'Four':4, 'Five':5, 'Six':6, 'Seven':7, 'Eight':8,
          'Nine':9, 'Ten':10, 'Jack':10, 'Queen':10, 'King':10, 'Ace':11}

playing = True

# CLASS DEFINITIONS:

class Card:

    def __init__(self,suit,rank):
        self.suit = suit
        self.rank = rank

    def __str__(self):
        return self.rank + ' of ' + self.suit

    def cardInfo(self):
        return str(self)

class Deck:

    def __init__(self):
        self.deck = []  # start with an empty list
        for suit in suits:
            for rank in ranks:
                self.deck.append(Card(suit,rank))

    def shuffle(self):
        random.shuffle(self.deck)

    def deal(self):
        single_card = self.deck.pop()
        return single_card

class Hand:

    def __init__(self):
        self.cards = []
        self.value = 0   # start with zero value
        self.aces = 0    # keep track of aces

    def add(self,card):
        self.cards.append(card)
        self.value += values[card.rank]
        if card.rank == 'Ace':
            self.aces += 1
        self.adjust_for_ace()

    def adjust_for_ace(self):
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1

    def showFirst(self):
        print('',self.cards[0])
        print(' <card hidden>')

    def cardList(self):
        print('',*self.cards, sep='\n ')

    def tally(self):
        return self.value

class Chips:

    def __init__(self):
        self.total = 100
        self.bet = 0

# FUNCTION DEFINITIONS:

def take_bet(chips):
    while True:
        try:
            chips.bet = int(input('How many chips would you like to bet? '))
        except ValueError:
            print('Sorry, a bet must be an integer!')
        else:
            if chips.bet > chips.total:
                print("Sorry, your bet can't exceed",chips.total)
            else:
                break

def hit_or_stand(deck,hand):
    global playing  # to control an upcoming while loop
    while True:
        x = input("Would you like to Hit or Stand? Enter 'h' or 's' ").lower()
        if x.startswith('h'):
            hand.add(deck.deal())
        elif x.startswith('s'):
            print("Player stands. Dealer is playing.")
            playing = False
        else:
            print("Sorry, please try again.")
            continue
        break

def show_some(player,dealer):
    print("\nDealer's Hand:")
    dealer.showFirst()
    print("\nPlayer's Hand:",end='')
    player.cardList()

def show_all(player,dealer):
    print("\nDealer's Hand:",end='')
    dealer.cardList()
    print("Dealer's Hand =",dealer.tally())
    print("\nPlayer's Hand:",end='')
    player.cardList()
    print("Player's Hand =",player.tally())

# GAMEPLAY!

while True:
    print('Welcome to BlackJack! Get as close to 21 as you can without going over!')

    # Create & shuffle the deck, deal two cards to each player
    deck = Deck()
    deck.shuffle()
    player_hand = Hand()
    player_hand.add(deck.deal())
    player_hand.add(deck.deal())
    dealer_hand = Hand()
    dealer_hand.add(deck.deal())
    dealer_hand.add(deck.deal())

    player_chips = Chips()
    take_bet(player_chips)
    show_some(player_hand,dealer_hand)

    while playing:
        hit_or_stand(deck,player_hand)
        show_some(player_hand,dealer_hand)
        if player_hand.value > 21:
            print("Player busts! Dealer wins!")
            player_chips.total -= player_chips.bet
            break

    # If Player hasn't busted, play Dealer's hand
    if player_hand.value <= 21:
        while dealer_hand.value < 17:
            dealer_hand.add(deck.deal())
        show_all(player_hand,dealer_hand)

        if dealer_hand.value > 21:
            print("Dealer busts! Player wins!")
            player_chips.total += player_chips.bet
        elif dealer_hand.value > player_hand.value:
            print("Dealer wins!")
            player_chips.total -= player_chips.bet
        elif dealer_hand.value < player_hand.value:
            print("Player wins!")
            player_chips.total += player_chips.bet
        else:
            print("Dealer and Player tie! It's a push.")

    print("\nPlayer's chips stand at",player_chips.total)

    new_game = input("Would you like to play another hand? Enter 'y' or 'n' ")
    if new_game.lower().startswith('y'):
        playing=True
        continue
    else:
        print("Thank you for playing!")
        break

# Milestone project - Blackjack
# I followed a video course for the classes and then added the score

import random

suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
ranks = ('Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Jack', 'Queen', 'King', 'Ace')
values = {'Two':2, 'Three':3, 'Four':4, 'Five':5, 'Six':6, 'Seven':7, 'Eight':8,
          'Nine':9, 'Ten':10, 'Jack':10, 'Queen':10, 'King':10, 'Ace':11}

playing = True

# STEP 1: CLASSES

class Card:

    def __init__(self,suit,rank):
        self.suit = suit
        self.rank = rank

    def describe(self):
        return self.rank + ' of ' + self.suit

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

    def __init__(self,name):
        self.name = name
        self.cards = []
        self.value = 0
        self.aces = 0    # keep track of aces

    def add_card(self,card):
        self.cards.append(card)
        self.value += values[card.rank]
        if card.rank == 'Ace':
            self.aces += 1

    def adjust_for_ace(self):
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1

    def get_value(self):
        return self.value

    def show_some(self):
        print("\n" + self.name + "'s Hand:")
        print(' ' + self.cards[0].describe())
        print(" <card hidden>")

    def show_cards(self):
        for card in self.cards:
            print(' ' + card.describe())

    def show_all(self):
        print("\n" + self.name + "'s Hand:")
        self.show_cards()
        print(self.name + "'s Hand =",self.get_value())

# STEP 2: FUNCTIONS

def hit(deck,hand):
    hand.add_card(deck.deal())
    hand.adjust_for_ace()

def hit_or_stand(deck,hand):
    global playing  # to control an upcoming while loop

    while True:
        x = input("\nWould you like to Hit or Stand? Enter 'h' or 's' ")

        if x[0].lower() == 'h':
            hit(deck,hand)
            hand.show_all()
        elif x[0].lower() == 's':
            print("Player stands. Dealer is playing.")
            playing = False
        else:
            print("Sorry, please try again.")
            continue
        break

# STEP 3: THE GAME

wins = 0
losses = 0
pushes = 0
print('Welcome to BlackJack! Get as close to 21 as you can without going over!')

while True:
    deck = Deck()
    deck.shuffle()

    player_hand = Hand('Player')
    player_hand.add_card(deck.deal())
    player_hand.add_card(deck.deal())

    dealer_hand = Hand('Dealer')
    dealer_hand.add_card(deck.deal())
    dealer_hand.add_card(deck.deal())

    dealer_hand.show_some()
    player_hand.show_all()

    while playing:
        hit_or_stand(deck,player_hand)
        if player_hand.get_value() > 21:
            print("Player busts! Dealer wins!")
            losses += 1
            break

    # If Player hasn't busted, play Dealer's hand until Dealer reaches 17
    if player_hand.get_value() <= 21:
        while dealer_hand.get_value() < 17:
            hit(deck,dealer_hand)

        dealer_hand.show_all()

        if dealer_hand.get_value() > 21:
            print("Dealer busts! Player wins!")
            wins += 1
        elif dealer_hand.get_value() > player_hand.get_value():
            print("Dealer wins!")
            losses += 1
        elif dealer_hand.get_value() < player_hand.get_value():
            print("Player wins!")
            wins += 1
        else:
            print("Dealer and Player tie! It's a push.")
            pushes += 1

    print("\nWins:",wins,"Losses:",losses,"Pushes:",pushes)
    new_game = input("Would you like to play another hand? Enter 'y' or 'n' ")

    if new_game[0].lower()=='y':
        playing=True
        continue
    else:
        print("Thank you for playing!")
        break

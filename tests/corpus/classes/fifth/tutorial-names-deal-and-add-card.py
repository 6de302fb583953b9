# BLACKJACK
# I followed a video course for the classes and then added the things from the handout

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

    def __init__(self,owner="Player"):
        self.owner = owner
        self.cards = []
        self.value = 0   # start with zero value
        self.aces = 0    # keep track of aces

    def add_card(self,card):
        self.cards.append(card)
        self.value += values[card.rank]
        if card.rank == 'Ace':
            self.aces += 1

    def tally(self):
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1
        return self.value

    def showFirst(self):
        print(" <card hidden>")
        print('',self.cards[1])

    def cardList(self):
        print('', *self.cards, sep='\n ')

    def showHand(self):
        print("\n" + self.owner + "'s Hand:", end='')
        self.cardList()
        print(self.owner + "'s Hand =",self.tally())

# FUNCTION DEFINITIONS:

def hit(deck,hand):
    hand.add_card(deck.deal())

def hit_or_stand(deck,hand):
    global playing  # to control the while loop

    while True:
        x = input("\nWould you like to Hit or Stand? Enter 'h' or 's' ")

        if x[0].lower() == 'h':
            hit(deck,hand)
            hand.showHand()
        elif x[0].lower() == 's':
            print("Player stands. Dealer is playing.")
            playing = False
        else:
            print("Sorry, please try again.")
            continue
        break

def show_some(player,dealer):
    print("\nDealer's Hand:")
    dealer.showFirst()
    player.showHand()

def show_all(player,dealer):
    dealer.showHand()
    player.showHand()

# GAMEPLAY!

wins = losses = pushes = 0
print('Welcome to BlackJack! Get as close to 21 as you can without going over!')

while True:
    # Create & shuffle the deck, deal two cards to each player
    deck = Deck()
    deck.shuffle()

    player_hand = Hand()
    hit(deck,player_hand)
    hit(deck,player_hand)

    dealer_hand = Hand("Dealer")
    hit(deck,dealer_hand)
    hit(deck,dealer_hand)

    show_some(player_hand,dealer_hand)

    while playing:
        hit_or_stand(deck,player_hand)

        if player_hand.tally() > 21:
            print("Player busts! Dealer wins!")
            losses += 1
            break

    # If Player hasn't busted, play Dealer's hand until Dealer reaches 17
    if player_hand.tally() <= 21:

        while dealer_hand.tally() < 17:
            hit(deck,dealer_hand)

        show_all(player_hand,dealer_hand)

        # Run different winning scenarios
        if dealer_hand.tally() > 21:
            print("Dealer busts! Player wins!")
            wins += 1
        elif dealer_hand.tally() > player_hand.tally():
            print("Dealer wins!")
            losses += 1
        elif dealer_hand.tally() < player_hand.tally():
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

# I followed an online python course's blackjack project and changed it to fit the lab

import random

suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
ranks = ('Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten', 'Jack', 'Queen', 'King', 'Ace')
values = {'Two':2, 'Three':3, 'Four':4, 'Five':5, 'Six':6, 'Seven':7, 'Eight':8, 'Nine':9, 'Ten':10, 'Jack':10,
         'Queen':10, 'King':10, 'Ace':11}

playing = True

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

    def draw(self):
        single_card = self.deck.pop()
        return single_card

class Hand:

    def __init__(self,owner="Player"):
        self.owner = owner
        self.cards = []
        self.value = 0   # start with zero value
        self.aces = 0    # keep track of aces

    def add(self,card):
        self.cards.append(card)
        self.value += values[card.rank]
        if card.rank == 'Ace':
            self.aces += 1

    def adjust_for_ace(self):
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1

    def showFirst(self):
        print("\n"+self.owner+"'s Hand:")
        print(" <card hidden>")
        print('',self.cards[1])

    def cardList(self):
        print('',*self.cards, sep='\n ')

    def showHand(self):
        print("\n"+self.owner+"'s Hand:",end='')
        self.cardList()
        print(self.owner+"'s Hand =",self.tally())

    def tally(self):
        return self.value

class Chips:

    def __init__(self):
        self.total = 100
        self.bet = 0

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

def hit(deck,hand):
    hand.add(deck.draw())
    hand.adjust_for_ace()

def hit_or_stand(deck,hand):
    global playing  # to control the while loop
    while True:
        x = input("Would you like to Hit or Stand? Enter 'h' or 's' ")
        if x[0].lower() == 'h':
            hit(deck,hand)
        elif x[0].lower() == 's':
            print("Player stands. Dealer is playing.")
            playing = False
        else:
            print("Sorry, please try again.")
            continue
        break

while True:
    print('Welcome to BlackJack! Get as close to 21 as you can without going over!')

    # Create & shuffle the deck, deal two cards to each player
    deck = Deck()
    deck.shuffle()
    player_hand = Hand()
    player_hand.add(deck.draw())
    player_hand.add(deck.draw())
    dealer_hand = Hand("Dealer")
    dealer_hand.add(deck.draw())
    dealer_hand.add(deck.draw())

    # Set up the Player's chips
    player_chips = Chips()
    take_bet(player_chips)

    dealer_hand.showFirst()
    player_hand.showHand()

    while playing:
        hit_or_stand(deck,player_hand)
        dealer_hand.showFirst()
        player_hand.showHand()
        if player_hand.value > 21:
            print("Player busts! Dealer wins!")
            player_chips.total -= player_chips.bet
            break

    # If Player hasn't busted, play Dealer's hand until Dealer reaches 17
    if player_hand.value <= 21:
        while dealer_hand.value < 17:
            hit(deck,dealer_hand)
        dealer_hand.showHand()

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
    if new_game[0].lower()=='y':
        playing=True
        continue
    else:
        print("Thank you for playing!")
        break

import random

suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
values = {'Two':2, 'Three':3, 'Four':4, 'Five':5, 'Six':6, 'Seven':7, 'Eight':8,
          'Nine':9, 'Ten':10, 'Jack':10, 'Queen':10, 'King':10, 'Ace':11}

class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def __str__(self):
        return self.rank + ' of ' + self.suit

class Deck:
    def __init__(self):
        self.deck = []  # start with an empty list
        for suit in suits:
            for rank in values:
                self.deck.append(Card(suit, rank))

    def shuffle(self):
        random.shuffle(self.deck)

    def deal(self):
        single_card = self.deck.pop()
        return single_card

class Hand:
    def __init__(self):
        self.cards = []
        self.value = 0
        self.aces = 0

    def add_card(self, card):
        self.cards.append(card)
        self.value += values[card.rank]
        if card.rank == 'Ace':
            self.aces += 1

    def adjust_for_ace(self):
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1

def hit(deck, hand):
    hand.add_card(deck.deal())
    hand.adjust_for_ace()

def show_some(player, dealer):
    print("\nDealer's Hand:")
    print(" <card hidden>")
    print('', dealer.cards[1])
    print("Player's Hand:", *player.cards, sep='\n ')

def show_all(player, dealer):
    print("\nDealer's Hand:", *dealer.cards, sep='\n ')
    print("Dealer's Hand =", dealer.value)
    print("Player's Hand:", *player.cards, sep='\n ')
    print("Player's Hand =", player.value)

chips = 100
while True:
    print('You have', chips, 'chips')
    bet = int(input('How many chips would you like to bet? '))

    deck = Deck()
    deck.shuffle()
    player_hand = Hand()
    player_hand.add_card(deck.deal())
    player_hand.add_card(deck.deal())
    dealer_hand = Hand()
    dealer_hand.add_card(deck.deal())
    dealer_hand.add_card(deck.deal())
    show_some(player_hand, dealer_hand)

    while player_hand.value <= 21:
        x = input("Would you like to Hit or Stand? Enter 'h' or 's' ")
        if x[0].lower() == 'h':
            hit(deck, player_hand)
            show_some(player_hand, dealer_hand)
        elif x[0].lower() == 's':
            print("Player stands. Dealer is playing.")
            break

    if player_hand.value > 21:
        print("Player busts!")
        chips -= bet
    else:
        while dealer_hand.value < 17:
            hit(deck, dealer_hand)
        show_all(player_hand, dealer_hand)
        if dealer_hand.value > 21:
            print("Dealer busts!")
            chips += bet
        elif dealer_hand.value > player_hand.value:
            print("Dealer wins!")
            chips -= bet
        elif dealer_hand.value < player_hand.value:
            print("Player wins!")
            chips += bet
        else:
            print("It's a push.")

    new_game = input("Play another hand? Enter 'y' or 'n' ")
    if new_game[0].lower() != 'y':
        break

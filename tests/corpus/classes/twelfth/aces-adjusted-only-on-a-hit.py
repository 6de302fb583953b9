import random

suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
ranks = ('2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace')
values = {'2':2, '3':3, '4':4, '5':5, '6':6, '7':7, '8':8, '9':9, '10':10, 'Jack':10, 'Queen':10, 'King':10, 'Ace':11}

playing = True

# STEP 1 - CLASSES
class Card:
    def __init__(self,suit,rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank + ' of ' + self.suit
    def __str__(self):
        return self.cardInfo()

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
        self.value = 0
        self.aces = 0   # keep track of aces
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
        print(self.cards[0])
        print('<card hidden>')
    def cardList(self):
        print(*self.cards, sep='\n')
    def showHand(self):
        print(f"\n{self.owner}'s Hand:")
        self.cardList()
        print('Value =',self.tally())
    def tally(self):
        return self.value

# STEP 2 - FUNCTIONS
def hit(deck,hand):
    hand.add(deck.draw())
    hand.adjust_for_ace()

def hit_or_stand(deck,hand):
    global playing  # controls the while loop
    while True:
        x = input("Would you like to Hit or Stand? Enter 'h' or 's' ")
        if x[0].lower() == 'h':
            hit(deck,hand)
            hand.showHand()
        elif x[0].lower() == 's':
            print("Player stands.")
            playing = False
        else:
            print("Sorry, please try again.")
            continue
        break

# STEP 3 - GAME
def main():
    global playing
    wins = 0
    losses = 0
    pushes = 0
    while True:
        deck = Deck()
        deck.shuffle()
        player_hand = Hand()
        dealer_hand = Hand('Dealer')
        player_hand.add(deck.draw())
        player_hand.add(deck.draw())
        dealer_hand.add(deck.draw())
        dealer_hand.add(deck.draw())
        print("\nDealer's Hand:")
        dealer_hand.showFirst()
        player_hand.showHand()
        while playing and player_hand.value < 21:
            hit_or_stand(deck,player_hand)
        if player_hand.value < 21:
            while dealer_hand.value < 17:
                hit(deck,dealer_hand)
        dealer_hand.showHand()
        if player_hand.value > 21:
            print("Player busts! Dealer wins!")
            losses += 1
        elif dealer_hand.value > 21:
            print("Dealer busts! Player wins!")
            wins += 1
        elif dealer_hand.value > player_hand.value:
            print("Dealer wins!")
            losses += 1
        elif dealer_hand.value < player_hand.value:
            print("Player wins!")
            wins += 1
        else:
            print("Dealer and Player tie! It's a push.")
            pushes += 1
        print(f"Wins: {wins}, Losses: {losses}, Pushes: {pushes}")
        new_game = input("Play another hand? Enter 'y' or 'n' ")
        if new_game[0].lower()=='y':
            playing = True
        else:
            print("Thank you for playing!")
            break

if __name__ == '__main__':
    main()

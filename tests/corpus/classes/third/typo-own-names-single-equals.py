import random as r

class Card():
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def card_info(self):
        return f'{self.rank} of {self.suit}'

class Deck():
    def __init__(self):
        self.cards = [Card(s, k) for s in ['Clubs','Hearts','Spades','Diamonds']
                      for k in ['Ace','2','3','4','5','6','7','8','9','10','Jack','Queen','King']]

    def shuffle_deck(self):
        r.shuffle(self.cards)

    def draw_card(self):
        return self.cards.pop()

class Hand():
    def __init__(self, owner='Player'):
        self.owner = owner
        self.cards = []

    def add_card(self, new):
        self.cards.append(new)

    def show_first(self):
        print(f'{self.owner} --> {self.cards[0].card_info()}, (hidden)')

    def card_list(self):
        return ', '.join([c.card_info() for c in self.cards])

    def show_hand(self):
        print(f'{self.owner} --> {self.card_list()} ({self.get_total()})')

    def get_total(self):
        total = 0
        for c in self.cards:
            if c.rank in ['Jack','Queen','King']:
                total += 10
            elif c.rank = 'Ace':
                total += 11
            else:
                total += int(c.rank)
        if total > 21:
            total -= 10 * [c.rank for c in self.cards].count('Ace')
        return total

def play_game(score):
    '''plays the game'''
    deck = Deck()
    deck.shuffle_deck()
    player = Hand()
    dealer = Hand('Dealer')
    for _ in range(2):
        dealer.add_card(deck.draw_card())
        player.add_card(deck.draw_card())
    dealer.show_first()
    player.show_hand()
    while player.get_total() < 21:
        action = input('h = hit, s = stand\n')[0].lower()
        if action == 's':
            break
        player.add_card(deck.draw_card())
        player.show_hand()
    if player.get_total() > 21:
        print('Bust! Dealer wins')
        score[1] += 1
        return
    while dealer.get_total() < 17:
        dealer.add_card(deck.draw_card())
    dealer.show_hand()
    if dealer.get_total() > 21 or player.get_total() > dealer.get_total():
        print('Player wins')
        score[0] += 1
    elif player.get_total() < dealer.get_total():
        print('Dealer wins')
        score[1] += 1
    else:
        print('Push')
        score[2] += 1

score = [0, 0, 0]
while True:
    play_game(score)
    print(f'W-L-D {score[0]}-{score[1]}-{score[2]}')
    if input('p = play again, e = exit\n') == 'e':
        break

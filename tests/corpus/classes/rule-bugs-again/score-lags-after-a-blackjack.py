import random


class card:
    def __init__(self, suit, rank):
        '''suit and rank of the card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''string for the card'''
        return f'{self.rank} of {self.suit}'


class deck:
    suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
    values = {'Two': 2, 'Three': 3, 'Four': 4, 'Five': 5, 'Six': 6, 'Seven': 7, 'Eight': 8,
              'Nine': 9, 'Ten': 10, 'Jack': 10, 'Queen': 10, 'King': 10, 'Ace': 11}

    def __init__(self):
        '''build the deck'''
        self.all_cards = [card(suit, rank) for suit in self.suits for rank in self.values]

    def shuffle(self):
        '''mix all the cards'''
        random.shuffle(self.all_cards)

    def draw(self):
        '''deal a single card'''
        return self.all_cards.pop()


class hand:
    def __init__(self, owner="Player"):
        '''start at zero'''
        self.owner = owner
        self.cards = []
        self.value = 0
        self.aces = 0

    def add(self, card):
        '''take a card and adjust for aces'''
        self.cards.append(card)
        self.value += deck.values[card.rank]
        self.aces += card.rank == 'Ace'
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1

    def showFirst(self):
        '''show one card'''
        print(f"\n{self.owner}'s Hand:\n {self.cards[0].cardInfo()}\n <card hidden>")

    def cardList(self):
        '''show all the cards'''
        for my_card in self.cards:
            print('', my_card.cardInfo())

    def showHand(self):
        '''show the cards with name and value'''
        print(f"\n{self.owner}'s Hand:")
        self.cardList()
        print(f"{self.owner}'s Hand = {self.tally()}")

    def tally(self):
        '''the running value'''
        return self.value


def show_score(score):
    '''print the scoreboard'''
    print(f'SCOREBOARD >> Wins {score[0]} >> Losses {score[1]} >> Pushes {score[2]}')


def celebrate(score):
    '''special screen for a blackjack'''
    print('*' * 30)
    print('BLACKJACK! Player wins!')
    show_score(score)
    print('*' * 30)


def hit_or_stand(game_deck, player):
    '''the player's choices'''
    while player.tally() < 21:
        choice = input("Hit or Stand? Enter 'h' or 's': ").lower()
        if choice == 'h':
            player.add(game_deck.draw())
            player.showHand()
        elif choice == 's':
            break
        else:
            print('Sorry, please try again.')


def finish(player, dealer, score):
    '''the usual ways for a round to end'''
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print('Dealer wins!')
        score[1] += 1
    elif player.tally() == dealer.tally():
        print("Dealer and Player tie! It's a push.")
        score[2] += 1
    else:
        print('Player wins!')
        score[0] += 1
    show_score(score)


def play_hand(score):
    '''one hand from start to end'''
    game_deck = deck()
    game_deck.shuffle()
    player, dealer = hand(), hand('Dealer')
    for person in (player, player, dealer, dealer):
        person.add(game_deck.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() == 21 and dealer.tally() != 21:
        celebrate(score)
        score[0] += 1
        return
    hit_or_stand(game_deck, player)
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(game_deck.draw())
    finish(player, dealer, score)


def main():
    '''keep playing hands'''
    score = [0, 0, 0]  # wins, losses, pushes
    new_game = 'y'
    while new_game != 'n':
        play_hand(score)
        new_game = input("Play another hand? Enter 'y' or 'n': ").lower()
    print('Thanks for playing!')


if __name__ == '__main__':
    main()

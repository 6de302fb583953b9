# Blackjack trainer
# Before each move the coach offers to say what he would do.
import random

card_names = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
              "Jack", "Queen", "King", "Ace"]
card_points = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]


class card:
    def __init__(self, suit, rank):
        '''keeps the two things a card has'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''returns something like Two of Clubs'''
        return self.rank + ' of ' + self.suit


class deck:
    def __init__(self):
        '''fills the deck'''
        self.contents = []
        for suit in ['Clubs', 'Spades', 'Diamonds', 'Hearts']:
            for name in card_names:
                self.contents.append(card(suit, name))

    def shuffle(self):
        '''swaps every card with a random earlier one'''
        for here in range(len(self.contents)):
            there = random.randint(0, here)
            self.contents[here], self.contents[there] = self.contents[there], self.contents[here]

    def draw(self):
        '''removes a card and returns it'''
        return self.contents.pop()


class hand:
    def __init__(self, owner="Player"):
        '''a hand with no cards'''
        self.owner = owner
        self.contents = []

    def add(self, card):
        '''puts the card in'''
        self.contents.append(card)

    def showFirst(self):
        '''prints one card'''
        print(self.owner, 'shows the', self.contents[0].cardInfo())

    def cardList(self):
        '''prints all cards'''
        for thing in self.contents:
            print('>', thing.cardInfo())

    def showHand(self):
        '''prints name, cards and points'''
        print(self.owner)
        self.cardList()
        print('Points:', self.tally())

    def tally(self):
        '''returns the points'''
        points = 0
        big_aces = 0
        for thing in self.contents:
            points += card_points[card_names.index(thing.rank)]
            if thing.rank == 'Ace':
                big_aces += 1
            while points > 21 and big_aces:
                points -= 10
                big_aces -= 1
        return points


def coach(player):
    '''offers some advice'''
    if input('Would you like a hint first? (y/n) ').lower() == 'y':
        if player.tally() < 12:
            print('Coach: nothing can hurt you, take one.')
        elif player.tally() < 17:
            print('Coach: risky, but I would take one.')
        else:
            print('Coach: that is plenty.')


def player_plays(cards, player):
    '''hint then move, over and over. At 21 you still get asked'''
    move = ''
    while move != 's' and player.tally() <= 21:
        coach(player)
        move = input('Your move - h to hit, s to stand: ').lower()
        if move == 'h':
            player.add(cards.draw())
            player.showHand()


def who_won(player, dealer):
    '''returns the name of the winner'''
    if player.tally() > 21:
        return 'Dealer'
    if player.tally() == 21 and len(player.contents) > 2:
        return 'Player'
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return 'Player'
    if dealer.tally() > player.tally():
        return 'Dealer'
    return 'Nobody'


def lesson():
    '''one round'''
    cards = deck()
    cards.shuffle()
    player = hand('Player')
    dealer = hand('Dealer')
    player.add(cards.draw())
    dealer.add(cards.draw())
    player.add(cards.draw())
    dealer.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() != 21 and dealer.tally() != 21:
        player_plays(cards, player)
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(cards.draw())
    dealer.showHand()
    return who_won(player, dealer)


def main():
    '''keeps the lessons coming'''
    totals = {'Player': 0, 'Dealer': 0, 'Nobody': 0}
    while True:
        winner = lesson()
        totals[winner] += 1
        print("It's a draw." if winner == 'Nobody' else winner + ' wins.')
        print('Wins:', totals['Player'], 'Losses:', totals['Dealer'], 'Draws:', totals['Nobody'])
        if input('One more round? (y/n) ').lower() == 'n':
            break


main()

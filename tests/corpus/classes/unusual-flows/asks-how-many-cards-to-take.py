# Blackjack
# Saves typing: say how many cards you want. 0 means stand.
# They still come one at a time and it stops as soon as you reach 21 or more.
import random

RANK_VALUES = [("Ace", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6), ("7", 7),
               ("8", 8), ("9", 9), ("10", 10), ("Jack", 10), ("Queen", 10), ("King", 10)]


class card:
    # Sets the suit and rank
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    # Returns the card as words
    def cardInfo(self):
        return f'{self.rank} of {self.suit}'


class deck:
    # Creates the 52 cards
    def __init__(self):
        self.remaining = []
        for rank, _ in RANK_VALUES:
            for suit in ['Diamonds', 'Hearts', 'Clubs', 'Spades']:
                self.remaining.append(card(suit, rank))

    # Shuffles the cards
    def shuffle(self):
        random.shuffle(self.remaining)

    # Takes one card out
    def draw(self):
        return self.remaining.pop(-1)


class hand:
    # Creates an empty hand
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = list()

    # Adds a card
    def add(self, card):
        self.cards.append(card)

    # Prints the first card
    def showFirst(self):
        print(f'{self.owner} first card: {self.cards[0].cardInfo()}')

    # Prints all of the cards
    def cardList(self):
        print([dealt.cardInfo() for dealt in self.cards])

    # Prints the owner, cards and score
    def showHand(self):
        print(self.owner, end=' ')
        self.cardList()
        print(f'Hand value: {self.tally()}')

    # Returns the value of the hand
    def tally(self):
        lookup = dict(RANK_VALUES)
        value = sum([lookup[dealt.rank] for dealt in self.cards])
        for dealt in self.cards:
            if dealt.rank == 'Ace' and value + 10 <= 21:
                value += 10
        return value


# Gets a whole number from the player
def how_many():
    while True:
        text = input('How many cards do you want to hit? (0 to stand): ').strip()
        if text.isdecimal():
            return int(text)
        print('Numbers only.')


# Gives out cards until the player says 0
def serve_player(shoe, player):
    owed = 0
    while player.tally() < 21:
        if owed == 0:
            owed = how_many()
        if owed == 0:
            return
        player.add(shoe.draw())
        player.showHand()
        owed -= 1


# Plays one round and returns W, L or D
def play():
    shoe = deck()
    shoe.shuffle()
    player, dealer = hand(), hand('Dealer')
    while len(dealer.cards) < 2:
        player.add(shoe.draw())
        dealer.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if dealer.tally() != 21:
        serve_player(shoe, player)
    if player.tally() > 21:
        return 'L'
    while dealer.tally() < 17 and player.tally() != 21:
        dealer.add(shoe.draw())
    dealer.showHand()
    if player.tally() == dealer.tally():
        return 'D'
    return 'L' if player.tally() < dealer.tally() <= 21 else 'W'


# Runs rounds until the player types exit
def main():
    history = ''
    while True:
        history += play()
        print({'W': 'You win!', 'L': 'Dealer wins!', 'D': 'Draw!'}[history[-1]])
        print('Wins:', history.count('W'), 'Losses:', history.count('L'),
              'Draws:', history.count('D'))
        if input('Press Enter for another round or type exit: ').strip().lower() == 'exit':
            break


main()

import random

suits = ('Hearts', 'Diamonds', 'Spades', 'Clubs')
ranks = ('2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace')

playing = True
wins, losses, pushes = 0, 0, 0


class card:

    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + ' of ' + self.suit


class deck:

    def __init__(self):
        self.deck = []
        for suit in suits:
            for rank in ranks:
                self.deck.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.deck)

    def dealCard(self):
        single = self.deck.pop()
        return single


class hand:

    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner + "'s Hand:", self.cards[0].cardInfo(), '<hidden>')

    def cardList(self):
        for c in self.cards:
            print(' ', c.cardInfo())

    def showHand(self):
        print(self.owner + "'s Hand:")
        self.cardList()
        print('Value:', self.getValue())

    def getValue(self):
        value = 0
        aces = 0
        for c in self.cards:
            if c.rank == 'Ace':
                aces += 1
                value += 11
            elif c.rank in ranks[9:12]:
                value += 10
            else:
                value += int(c.rank)
        while value > 21 and aces:
            value -= 10
            aces -= 1
        return value


def hitOrStand(pack, player):
    """Asks for one move and does it"""
    global playing
    x = input("Would you like to Hit or Stand? Enter 'h' or 's' ")
    if x[0].lower() == 'h':
        player.add(pack.dealCard())
        player.showHand()
    elif x[0].lower() == 's':
        playing = False


def settle(p, d):
    """Says who won and counts it"""
    global wins, losses, pushes
    if p > 21 or (d <= 21 and d > p):
        print('Dealer wins!')
        losses += 1
    elif p == d:
        print('Push!')
        pushes += 1
    else:
        print('Player wins!')
        wins += 1


while True:
    pack = deck()
    pack.shuffle()
    player = hand()
    dealer = hand('Dealer')
    player.add(pack.dealCard())
    player.add(pack.dealCard())
    dealer.add(pack.dealCard())
    dealer.add(pack.dealCard())
    dealer.showFirst()
    player.showHand()

    while playing and player.getValue() < 21:
        hitOrStand(pack, player)

    if player.getValue() < 21:
        while dealer.getValue() < 17:
            dealer.add(pack.dealCard())
    dealer.showHand()
    settle(player.getValue(), dealer.getValue())
    print('Wins', wins, '- Losses', losses, '- Pushes', pushes)

    newGame = input("Play another hand? Enter 'y' or 'n' ")
    if newGame[0].lower() != 'y':
        print('Thanks for playing!')
        break

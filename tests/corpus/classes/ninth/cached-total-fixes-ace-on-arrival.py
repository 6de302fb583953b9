import random
import sys

GREEN = "\033[92m"
RED = "\033[91m"
YELLOW = "\033[93m"
END = "\033[0m"

POINTS = {'Two': 2, 'Three': 3, 'Four': 4, 'Five': 5, 'Six': 6, 'Seven': 7, 'Eight': 8,
          'Nine': 9, 'Ten': 10, 'Jack': 10, 'Queen': 10, 'King': 10, 'Ace': 11}


class card:
    def __init__(self, suit, rank):
        '''stores suit and rank'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''name of the card, red suits come out red'''
        name = self.rank + ' of ' + self.suit
        if self.suit in ('Hearts', 'Diamonds'):
            return RED + name + END
        return name


class deck:
    def __init__(self):
        '''builds all 52'''
        self.stack = []
        for rank in POINTS:
            for suit in ('Hearts', 'Diamonds', 'Spades', 'Clubs'):
                self.stack.append(card(suit, rank))

    def shuffle(self):
        '''mixes the stack'''
        random.shuffle(self.stack)

    def draw(self):
        '''pops the last card'''
        return self.stack.pop()


class hand:
    def __init__(self, owner="Player"):
        '''empty hand worth 0'''
        self.owner = owner
        self.cards = []
        self.total = 0

    def add(self, card):
        '''adds the card and updates the total so tally is O(1)'''
        self.cards.append(card)
        if card.rank == 'Ace' and self.total + 11 > 21:
            self.total += 1
        else:
            self.total += POINTS[card.rank]

    def showFirst(self):
        '''prints the up card'''
        print(f'{self.owner} is showing the {self.cards[0].cardInfo()}')

    def cardList(self):
        '''prints all cards on a line'''
        print(' + '.join(c.cardInfo() for c in self.cards))

    def showHand(self):
        '''prints everything about the hand'''
        print(f'{self.owner} has:', end=' ')
        self.cardList()
        print(f'Value: {self.total}')

    def tally(self):
        '''no loop needed, see add'''
        return self.total


class Wallet:
    def __init__(self):
        '''everyone starts on 500'''
        self.chips = 500
        self.stake = 0

    def place(self):
        '''moves a valid bet from the chips to the table'''
        text = input(f'Chips: {self.chips}. How many do you bet? ')
        while not text.isdecimal() or not 1 <= int(text) <= self.chips:
            text = input(f'Bet a whole number from 1 to {self.chips}: ')
        self.stake = int(text)
        self.chips -= self.stake

    def collect(self):
        '''winner gets the stake back doubled'''
        self.chips += self.stake * 2


def play_hand(wallet):
    '''plays one hand, returns 1 for a win, -1 for a loss and 0 for a tie'''
    cards = deck()
    cards.shuffle()
    you, house = hand(), hand('Dealer')
    for i in range(2):
        you.add(cards.draw())
        house.add(cards.draw())
    house.showFirst()
    you.showHand()

    # naturals end it straight away
    if you.tally() == 21 and house.tally() != 21:
        print(GREEN + 'Blackjack, you win!' + END)
        wallet.chips += wallet.stake * 2.5
        return 1

    while True:
        action = input('[1] Hit  [2] Stand : ').strip()
        if action == '2':
            break
        if action != '1':
            print(YELLOW + 'Type 1 or 2' + END)
            continue
        you.add(cards.draw())
        you.showHand()
        if you.tally() > 21:
            print(RED + 'Busted, you lose.' + END)
            return -1

    while house.tally() < 17:
        house.add(cards.draw())
    house.showHand()

    if house.tally() > 21 or you.tally() > house.tally():
        print(GREEN + 'You win!' + END)
        wallet.collect()
        return 1
    if you.tally() == house.tally():
        # no money changes hands on a tie
        print(YELLOW + 'Tie game.' + END)
        return 0
    print(RED + 'You lose.' + END)
    return -1


def main():
    '''game loop'''
    wallet = Wallet()
    log = []
    gambling = input('Do you want to bet chips? y/n ').lower().startswith('y')
    while wallet.chips > 0:
        if gambling:
            wallet.place()
        log.append(play_hand(wallet))
        print(f'Wins {log.count(1)} / Losses {log.count(-1)} / Ties {log.count(0)}')
        if wallet.chips > 0 and input('Keep playing? y/n ').lower().startswith('n'):
            sys.exit()
    print('No chips left. Game over.')


if __name__ == '__main__':
    main()

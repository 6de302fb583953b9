import random
from fractions import Fraction   # so half bets dont turn into 7.499999


class card:
    def __init__(self, suit, rank):
        '''makes a card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''name of card'''
        return f'{self.rank} of {self.suit}'


class deck:
    def __init__(self):
        '''makes the deck'''
        suits = ['Hearts ♥', 'Diamonds ♦', 'Spades ♠', 'Clubs ♣']
        ranks = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K']
        self.cards = []
        for i in range(52):
            self.cards.append(card(suits[i // 13], ranks[i % 13]))

    def shuffle(self):
        '''shuffles it'''
        random.shuffle(self.cards)

    def draw(self):
        '''takes a card out'''
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        '''empty hand'''
        self.owner = owner
        self.cards = []

    def add(self, card):
        '''adds a card'''
        self.cards.append(card)

    def showFirst(self):
        '''first card only'''
        print(f'{self.owner} shows {self.cards[0].cardInfo()}')

    def cardList(self):
        '''all the cards'''
        print(' + '.join(c.cardInfo() for c in self.cards))

    def showHand(self):
        '''owner cards and total'''
        print(f'== {self.owner} ==')
        self.cardList()
        print(f'= {self.tally()}')

    def tally(self):
        '''total of the hand'''
        others = [c for c in self.cards if c.rank != 'A']
        numAces = len(self.cards) - len(others)
        total = 0
        for c in others:
            total += 10 if c.rank in ['J', 'Q', 'K'] else int(c.rank)
        if numAces and total + 11 + (numAces - 1) <= 21:
            return total + 11 + (numAces - 1)
        return total + numAces


def yes(question):
    '''True if they say yes'''
    return input(question + ' [y/n] ').strip().lower() in ('y', 'yes')


def getBet(money):
    '''gets a legal bet'''
    print(f'You have {float(money):g} credits')
    if money < 1:
        print('Thats all you have so you are all in')
        return money
    while True:
        text = input('How much do you bet? ').strip()
        if text.isdecimal() and 0 < int(text) <= money:
            return Fraction(int(text))
        print('Whole numbers from 1 up to what you have please')


def insurance(dealer, bet, money):
    '''side bet of half the stake, pays 2 to 1 if the dealer has blackjack'''
    cost = bet / 2
    if bet == 0 or dealer.cards[0].rank != 'A' or bet + cost > money:
        return 0
    if not yes(f'Ace showing! Buy insurance for {float(cost):g}?'):
        return 0
    if dealer.tally() == 21:
        print('Insurance pays out', float(cost * 2))
        return cost * 2
    print('Nothing under there, the insurance is gone')
    return -cost


def playRound(bet, money):
    '''plays a round, gives back W L or D and the change in credits'''
    theDeck = deck()
    theDeck.shuffle()
    player = hand()
    dealer = hand('Dealer')
    player.add(theDeck.draw())
    dealer.add(theDeck.draw())
    player.add(theDeck.draw())
    dealer.add(theDeck.draw())
    dealer.showFirst()
    player.showHand()
    side = insurance(dealer, bet, money)
    # blackjacks first
    if dealer.tally() == 21:
        dealer.showHand()
        if player.tally() == 21:
            return 'D', side
        return 'L', side - bet
    if player.tally() == 21:
        print('Blackjack!')
        return 'W', side + bet * 3 / 2
    while yes('Take another card?'):
        player.add(theDeck.draw())
        player.showHand()
        if player.tally() > 21:
            print('Bust')
            return 'L', side - bet
        if player.tally() == 21:
            return 'W', side + bet
    while dealer.tally() < 17:
        dealer.add(theDeck.draw())
    dealer.showHand()
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return 'W', side + bet
    if player.tally() == dealer.tally():
        return 'D', side
    return 'L', side - bet


def main():
    '''the main loop'''
    useBets = yes('Do you want to play for credits?')
    money = Fraction(100)
    history = ''
    while True:
        letter, change = playRound(getBet(money) if useBets else 0, money)
        history += letter
        money += change
        print({'W': 'You won', 'L': 'You lost', 'D': 'Its a push'}[letter])
        print('Wins:', history.count('W'), 'Losses:', history.count('L'), 'Draws:', history.count('D'))
        if useBets:
            print(f'Credits: {float(money):g}')
        if money == 0:
            print('Out of credits!')
            return
        if not yes('Keep playing?'):
            return


if __name__ == '__main__':
    main()

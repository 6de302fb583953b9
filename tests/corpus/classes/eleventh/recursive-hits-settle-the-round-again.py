import random

wins = 0
losses = 0
draws = 0

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        if rank == 'Ace':
            self.worth = 11
        elif rank in ['Jack', 'Queen', 'King']:
            self.worth = 10
        else:
            self.worth = int(rank)
    def cardInfo(self):
        return self.rank + ' of ' + self.suit

class deck:
    def __init__(self):
        self.stack = [card(s, r) for s in ['Hearts', 'Clubs', 'Diamonds', 'Spades'] for r in ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King']]
    def shuffle(self):
        random.shuffle(self.stack)
    def draw(self):
        return self.stack.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.mycards = []
    def add(self, card):
        self.mycards.append(card)
    def showFirst(self):
        print(self.owner + "'s first card is the " + self.mycards[0].cardInfo())
    def cardList(self):
        print(' and '.join([x.cardInfo() for x in self.mycards]))
    def showHand(self):
        print(self.owner + ' has', end=' ')
        self.cardList()
        print('for a total of', self.tally())
    def tally(self):
        t = 0
        ace = False
        for x in self.mycards:
            t = t + x.worth
            if x.worth == 11:
                ace = True
        if t > 21 and ace:   #the ace turns into a 1
            t = t - 10
        return t

#start here
def start():
    global thedeck, you, dealer
    thedeck = deck()
    thedeck.shuffle()
    you = hand()
    dealer = hand('Dealer')
    dealer.add(thedeck.draw())
    you.add(thedeck.draw())
    dealer.add(thedeck.draw())
    you.add(thedeck.draw())
    print('')
    print('Dealing.....')
    dealer.showFirst()
    you.showHand()
    if you.tally() == 21:
        results()
    else:
        turn()
    again()

#if they hit it jumps back up to turn, otherwise goes on to the dealer
def turn():
    if you.tally() < 21:
        a = ''
        while a != 'h' and a != 's':
            a = input('Type h to hit or s to stay: ').lower()
        if a == 'h':
            you.add(thedeck.draw())
            you.showHand()
            turn()
    dealergo()
    results()

#dealer keeps jumping back until 17
def dealergo():
    if you.tally() <= 21 and dealer.tally() < 17:
        print('Dealer takes a card')
        dealer.add(thedeck.draw())
        dealergo()

#sometimes this prints twice?? think it is just my Thonny
def results():
    global wins, losses, draws
    dealer.showHand()
    if you.tally() > 21:
        print('BUSTED! You lost')
        losses += 1
    elif dealer.tally() > 21:
        print('Dealer busted, you won!')
        wins += 1
    elif you.tally() > dealer.tally():
        print('You won!')
        wins += 1
    elif you.tally() == dealer.tally():
        print('Push')
        draws += 1
    else:
        print('You lost')
        losses += 1

def again():
    print('So far:', wins, 'wins,', losses, 'losses,', draws, 'draws')
    a = input('Keep playing? y or n: ').lower()
    if a == 'y':
        start()
    elif a == 'n':
        exit()
    else:
        again()

start()

import random

FACE = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}

class card:
    def __init__(self, suit, rank):
        '''sets up a card'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''card as a string'''
        return f'{self.rank} of {self.suit}'

class deck:
    def __init__(self):
        '''sets up the deck'''
        self.cardsLeft = []
        for suit in ['Diamonds', 'Clubs', 'Hearts', 'Spades']:
            for number in range(2, 11):
                self.cardsLeft.append(card(suit, str(number)))
            for face in FACE:
                self.cardsLeft.append(card(suit, face))

    def shuffle(self):
        '''shuffles it'''
        random.shuffle(self.cardsLeft)

    def draw(self):
        '''takes a card off'''
        return self.cardsLeft.pop()

class hand:
    def __init__(self, owner="Player"):
        '''sets up a hand'''
        self.owner = owner
        self.myCards = []

    def add(self, card):
        '''new card goes at the end'''
        self.myCards.append(card)

    def showFirst(self):
        '''prints card one'''
        print(f'{self.owner} up card: {self.myCards[0].cardInfo()}')

    def cardList(self):
        '''prints them all'''
        print('\n'.join(c.cardInfo() for c in self.myCards))

    def showHand(self):
        '''prints hand with heading'''
        print(f'-- {self.owner} --')
        self.cardList()
        print(f'Total: {self.tally()}')

    def tally(self):
        '''counts points'''
        points = [FACE.get(c.rank) or int(c.rank) for c in self.myCards]
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)

def loadBest():
    '''reads the record, 0 if there is none'''
    try:
        with open('highscore.txt') as f:
            return int(f.read())
    except (OSError, ValueError):
        return 0

def saveBest(wins):
    '''writes the record'''
    try:
        with open('highscore.txt', 'w') as f:
            f.write(str(wins))
    except OSError:
        print('could not save')

def playHands():
    '''plays both hands and gives the totals'''
    theDeck = deck()
    theDeck.shuffle()
    player = hand()
    dealer = hand('Dealer')
    while len(dealer.myCards) < 2:
        player.add(theDeck.draw())
        dealer.add(theDeck.draw())
    dealer.showFirst()
    player.showHand()
    standing = False
    while not standing and player.tally() < 21:
        key = input('h = hit, s = stand: ').lower()
        standing = key == 's'
        if key == 'h':
            player.add(theDeck.draw())
            player.showHand()
    while standing and dealer.tally() < 17:
        dealer.add(theDeck.draw())
    dealer.showHand()
    return player.tally(), dealer.tally()

def main():
    '''runs the game and tracks the record'''
    best = loadBest()
    print(f'High score to beat: {best} wins')
    wins, losses, draws = 0, 0, 0
    while True:
        mine, his = playHands()
        if mine > 21 or 21 >= his > mine:
            losses += 1
            print('You lost.')
        elif mine == his:
            draws += 1
            print('Draw.')
        else:
            wins += 1
            print('You won!')
        print(f'Wins: {wins}  Losses: {losses}  Draws: {draws}')
        if wins > best:
            best = wins
            saveBest(best)
            print('NEW HIGH SCORE!')
        print(f'(most wins ever: {best})')
        if input('Another round? y/n: ').lower() == 'n':
            break

if __name__ == '__main__':
    main()

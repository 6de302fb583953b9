from random import randrange


class Card:
    def __init__(self, suit, rank):
        # rank is a number, 1 is the ace and 11-13 are the pictures
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # short form like K♠
        letters = {1: 'A', 11: 'J', 12: 'Q', 13: 'K'}
        return str(letters.get(self.rank, self.rank)) + str(self.suit)


class Deck:
    def __init__(self):
        # 4 x 13
        self.pile = [Card(s, r) for s in '♠♥♦♣' for r in range(1, 14)]

    def shuffle(self):
        # pull cards out at random into a new pile
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # top card is index 0
        return self.pile.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.held = []

    def add(self, card):
        self.held.append(card)

    def showFirst(self):
        # second card stays face down
        print(self.owner + ': [' + self.held[0].cardInfo() + '] [??]')

    def cardList(self):
        print(' '.join('[' + c.cardInfo() + ']' for c in self.held))

    def showHand(self):
        print(self.owner + ': ', end='')
        self.cardList()
        print('   total', self.tally())

    def tally(self):
        # aces start high and get knocked down one at a time
        points = 0
        highAces = 0
        for c in self.held:
            if c.rank == 1:
                highAces += 1
                points += 11
            else:
                points += min(c.rank, 10)
        while points > 21 and highAces > 0:
            points -= 10
            highAces -= 1
        return points


class Table:
    def __init__(self):
        # things that last the whole game
        self.won = 0
        self.lost = 0
        self.tied = 0
        self.isOpen = True

    def resetFlags(self):
        # things that only last one round
        self.playerDone = False
        self.dealerNeeded = True

    def deal(self):
        # alternate like a real dealer
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand('Dealer')
        for _ in range(2):
            self.player.add(self.deck.draw())
            self.dealer.add(self.deck.draw())

    def showOpening(self):
        print('=' * 30)
        self.dealer.showFirst()
        self.player.showHand()

    def peek(self):
        # a blackjack on either side ends it right away
        if self.player.tally() == 21 or self.dealer.tally() == 21:
            self.playerDone = True
            self.dealerNeeded = False

    def hit(self):
        # one card, and stop if that makes 21 or more
        self.player.add(self.deck.draw())
        self.player.showHand()
        if self.player.tally() >= 21:
            self.playerDone = True
            self.dealerNeeded = False

    def askMove(self):
        # a wrong key changes no flag so run() just asks again
        pick = input('1) Hit  2) Stand > ').strip()
        if pick == '1':
            self.hit()
        elif pick == '2':
            self.playerDone = True
        else:
            print('Type 1 or 2.')

    def dealerPlays(self):
        while self.dealerNeeded and self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.dealer.showHand()

    def settle(self):
        # my bust gets checked first because it always loses
        mine = self.player.tally()
        theirs = self.dealer.tally()
        if mine > 21:
            print('BUST - you lose')
            self.lost += 1
        elif theirs > 21 or mine > theirs:
            print('YOU WIN')
            self.won += 1
        elif mine < theirs:
            print('YOU LOSE')
            self.lost += 1
        else:
            print('TIE')
            self.tied += 1

    def showScore(self):
        print(f'Won {self.won} / Lost {self.lost} / Tied {self.tied}')

    def askAgain(self):
        pick = ''
        while pick not in ('1', '2'):
            pick = input('1) Deal again  2) Leave table > ').strip()
        self.isOpen = pick == '1'

    def run(self):
        # the main loop
        while self.isOpen:
            self.resetFlags()
            self.deal()
            self.showOpening()
            self.peek()
            while not self.playerDone:
                self.askMove()
            self.dealerPlays()
            self.settle()
            self.showScore()
            self.askAgain()


if __name__ == '__main__':
    Table().run()

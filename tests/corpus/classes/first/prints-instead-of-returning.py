import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        print(self.rank, 'of', self.suit)

class deck:
    def __init__(self):
        self.cards = []
        ranks = 'A,2,3,4,5,6,7,8,9,10,J,Q,K'.split(',')
        for a in 'clubs,diamonds,hearts,spades'.split(','):
            for b in ranks:
                self.cards.append(card(a, b))

    def shuffle(self):
        for times in range(200):
            moved = self.cards.pop(random.randrange(len(self.cards)))
            self.cards.append(moved)

    def draw(self):
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []
        self.score = 0

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        self.cards[0].cardInfo()

    def cardList(self):
        for one in self.cards:
            one.cardInfo()

    def showHand(self):
        print()
        print(self.owner.upper())
        self.cardList()
        self.tally()

    def tally(self):
        self.score = 0
        ace = 0
        for one in self.cards:
            if one.rank == 'A':
                ace = ace + 1
                self.score = self.score + 11
            elif one.rank in ['J', 'Q', 'K']:
                self.score = self.score + 10
            else:
                self.score = self.score + int(one.rank)
        while self.score > 21 and ace != 0:
            self.score = self.score - 10
            ace = ace - 1
        print('Tally is', self.score)

# game starts here
def main():
    playerwins = 0
    dealerwins = 0
    for game in range(100):
        pack = deck()
        pack.shuffle()
        me = hand()
        them = hand('Dealer')
        me.add(pack.draw())
        them.add(pack.draw())
        me.add(pack.draw())
        them.add(pack.draw())
        print('DEALER')
        them.showFirst()
        them.tally()
        me.showHand()
        while me.score < 21:
            if input('Type h for hit or s for stand\n') == 'h':
                me.add(pack.draw())
                me.showHand()
            else:
                break
        while them.score < 17 and me.score <= 21:
            them.add(pack.draw())
            them.tally()
        them.showHand()
        if me.score > 21 or (them.score <= 21 and them.score > me.score):
            print('The dealer beat you')
            dealerwins = dealerwins + 1
        elif me.score == them.score:
            print('You tied')
        else:
            print('You beat the dealer')
            playerwins = playerwins + 1
        print('Player', playerwins, '- Dealer', dealerwins)
        if input('Type q to quit or c to continue\n') == 'q':
            quit()

if __name__ == "__main__":
    main()

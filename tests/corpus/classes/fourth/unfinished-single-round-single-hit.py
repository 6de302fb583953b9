from random import shuffle as mix

values = {'A':11,'K':10,'Q':10,'J':10,'10':10,'9':9,'8':8,'7':7,'6':6,'5':5,'4':4,'3':3,'2':2}

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + self.suit

class deck:
    def __init__(self):
        self.list = []
        for v in values:
            self.list.append(card('S', v))
            self.list.append(card('H', v))
            self.list.append(card('D', v))
            self.list.append(card('C', v))

    def shuffle(self):
        mix(self.list)

    def draw(self):
        return self.list.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.list = []

    def add(self, card):
        self.list.append(card)

    def showFirst(self):
        pass

    def cardList(self):
        for i in self.list:
            print(i.cardInfo(), end=' ')
        print()

    def showHand(self):
        print(self.owner, 'cards:')
        self.cardList()
        print('Score:', self.tally())

    def tally(self):
        return sum([values[i.rank] for i in self.list])

def main():
    #deal
    D = deck()
    D.shuffle()
    P = hand()
    C = hand('Dealer')
    P.add(D.draw())
    C.add(D.draw())
    P.add(D.draw())
    C.add(D.draw())
    C.showHand()
    P.showHand()
    #player
    ans = input('Do you want to hit (h) or stand (s)? ')
    if ans == 'h':
        P.add(D.draw())
        P.showHand()
    #dealer
    while C.tally() < 17 and P.tally() < 21:
        C.add(D.draw())
    C.showHand()
    if P.tally() > 21:
        print('You lose!')
    elif C.tally() > 21:
        print('You win!')
    elif P.tally() == C.tally():
        print('Draw!')
    elif P.tally() > C.tally():
        print('You win!')
    else:
        print('You lose!')
    #still need: play again, score, aces

main()

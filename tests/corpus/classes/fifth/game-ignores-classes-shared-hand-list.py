import random

##########  PART 1 the classes  ##########

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return self.rank + ' of ' + self.suit

class deck:
    def __init__(self):
        self.cards = []
        for a in ['Hearts', 'Spades', 'Clubs', 'Diamonds']:
            for b in ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace']:
                self.cards.append(card(a, b))
    def shuffle(self):
        random.shuffle(self.cards)
    def draw(self):
        return self.cards.pop()

class hand:
    cards = []
    def __init__(self, owner="Player"):
        self.owner = owner
    def add(self, card):
        self.cards.append(card)
    def showFirst(self):
        print(self.cards[0].cardInfo())
    def cardList(self):
        for a in self.cards:
            print(a.cardInfo())
    def showHand(self):
        print(self.owner)
        self.cardList()
        print(self.tally())
    def tally(self):
        return count([a.cardInfo() for a in self.cards])

##########  PART 2 the game  ##########
# the dealer kept getting my cards when I used the classes so I did it with lists

def count(names):
    # adds up a list of card names
    total = 0
    aces = 0
    for name in names:
        word = name.split()[0]
        if word == 'Ace':
            total = total + 11
            aces = aces + 1
        elif word == 'Jack' or word == 'Queen' or word == 'King':
            total = total + 10
        else:
            total = total + int(word)
    while total > 21 and aces > 0:
        total = total - 10
        aces = aces - 1
    return total

def newpile():
    # 52 names mixed up
    pile = []
    for a in ['Hearts', 'Spades', 'Clubs', 'Diamonds']:
        for b in ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace']:
            pile.append(b + ' of ' + a)
    random.shuffle(pile)
    return pile

def main():
    won = 0
    lost = 0
    drew = 0
    input('BLACKJACK - press Enter to begin')
    while True:
        pile = newpile()
        mine = [pile.pop(), pile.pop()]
        his = [pile.pop(), pile.pop()]
        print('Dealer has', his[0], 'and one face down')
        print('You have', mine, 'worth', count(mine))
        if count(mine) < 21:
            while count(mine) < 21:
                a = input('Twist or stick? ').lower()
                if a == 'twist':
                    mine.append(pile.pop())
                    print('You have', mine, 'worth', count(mine))
                elif a == 'stick':
                    break
            while count(his) < 17:
                his.append(pile.pop())
        print('Dealer has', his, 'worth', count(his))
        if count(mine) > 21:
            print('Bust, you lost')
            lost = lost + 1
        elif count(his) > 21 or count(mine) > count(his):
            print('You won')
            won = won + 1
        elif count(mine) == count(his):
            print('A draw')
            drew = drew + 1
        else:
            print('You lost')
            lost = lost + 1
        print('Won', won, 'Lost', lost, 'Drawn', drew)
        if input('Another go? y/n ').lower() == 'n':
            break

if __name__ == '__main__':
    main()

import random
class card:
    def __init__(self, suit, rank):
        self.a = rank
        self.b = suit
    def cardInfo(self):
        return self.a + ' of ' + self.b

class deck:
    def __init__(self):
        self.stuff = []
        r = ['2','3','4','5','6','7','8','9','10','J','Q','K','A']
        for i in r:
            self.stuff.append(card('Clubs', i))
        for i in r:
            self.stuff.append(card('Hearts', i))
        for i in r:
            self.stuff.append(card('Spades', i))
        for i in r:
            self.stuff.append(card('Diamonds', i))
    def shuffle(self):
        random.shuffle(self.stuff)
    def draw(self):
        return self.stuff.pop(0)

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.stuff = []
    def add(self, card):
        self.stuff.append(card)
    def showFirst(self):
        print('Dealer card:', self.stuff[0].cardInfo())
    def cardList(self):
        for i in self.stuff:
            print(i.cardInfo())
    def showHand(self):
        print(self.owner, 'cards:')
        self.cardList()
        print('Points:', self.tally())
    def tally(self):
        num = 0
        num2 = 0
        for i in self.stuff:
            if i.a.isdigit():
                num = num + int(i.a)
            elif i.a == 'J' or 'Q' or 'K':
                num = num + 10
            elif i.a == 'A':
                num = num + 11
                num2 = num2 + 1
        while num > 21 and num2 > 0:
            num = num - 10
            num2 = num2 - 1
        return num

def main():
    wins = 0
    loses = 0
    draws = 0
    while True:
        d = deck()
        d.shuffle()
        h1 = hand()
        h2 = hand('Dealer')
        h1.add(d.draw())
        h1.add(d.draw())
        h2.add(d.draw())
        h2.add(d.draw())
        print('')
        h2.showFirst()
        h1.showHand()
        while h1.tally() < 21:
            ans = input('Hit? Y/N ')
            if ans == 'N' or ans == 'n':
                while h2.tally() < 17:
                    h2.add(d.draw())
                break
            elif ans == 'Y' or 'y':
                h1.add(d.draw())
                h1.showHand()
        h2.showHand()
        if h1.tally() > 21:
            print('You Lose!!')
            loses = loses + 1
        elif h2.tally() > 21:
            print('You Win!!')
            wins = wins + 1
        elif h1.tally() > h2.tally():
            print('You Win!!')
            wins = wins + 1
        elif h1.tally() < h2.tally():
            print('You Lose!!')
            loses = loses + 1
        else:
            print('Draw!!')
            draws = draws + 1
        print('Wins', wins)
        print('Loses', loses)
        print('Draws', draws)
        ans = input('Play again? Y/N ')
        if ans == 'Y' or 'y':
            continue
        else:
            print('Goodbye')
            break

main()

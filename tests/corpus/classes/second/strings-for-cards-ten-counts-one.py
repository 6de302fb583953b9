# Homework blackjack
# I test many times, it can run
import random

class card:
    def __init__(self, suit, rank):
        self.suit = suit   # flower color
        self.rank = rank   # point

    def cardInfo(self):
        return self.rank + ' ' + self.suit

class deck:
    def __init__(self):
        self.pai = []
        for i in ['2','3','4','5','6','7','8','9','10','J','Q','K','A']:
            for j in ['Spade','Heart','Club','Diamond']:
                self.pai.append(card(j,i).cardInfo())

    def shuffle(self):
        # wash the cards
        temp = self.pai[:]
        random.shuffle(temp)
        return temp

    def draw(self):
        n = random.randint(0,len(self.pai))
        return self.pai.pop(n)

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pai = []

    def add(self, card):
        self.pai.append(card)

    def showFirst(self):
        print('Banker first card：', self.pai[0])

    def cardList(self):
        print(self.pai)

    def showHand(self):
        print(self.owner,'cards：')
        self.cardList()
        print('Total point：',self.tally())

    def tally(self):
        sum = 0
        a = 0
        for i in self.pai:
            if i[0] in 'JQK':
                sum += 10
            elif i[0] == 'A':
                sum += 11
                a += 1
            else:
                sum += int(i[0])
        for i in range(a):
            if sum > 21:
                sum -= 10
        return sum

def main():
    win,lose,same = 0,0,0
    flag = True
    while flag:
        d = deck()
        d.shuffle()
        p = hand()
        b = hand('Banker')
        for i in range(2):
            p.add(d.draw())
            b.add(d.draw())
        b.showFirst()
        p.showHand()
        while p.tally() < 21:
            s = input('Please input H(hit) or S(stand)：')
            if s == 'H':
                p.add(d.draw())
                p.showHand()
            elif s == 'S':
                break
            else:
                print('Input wrong, please input again')
        if p.tally() > 21:
            print('You are explode! You lose')
            lose += 1
        else:
            while b.tally() < 17:
                b.add(d.draw())
            b.showHand()
            if p.tally() > b.tally():
                print('You win')
                win += 1
            elif p.tally() == b.tally():
                print('Same point, no one win')
                same += 1
            else:
                print('You lose')
                lose += 1
        print('win:%d lose:%d draw:%d'%(win,lose,same))
        if input('Continue or not？(Y/N)') == 'N':
            flag = False

# print(deck().pai)
if __name__ == '__main__':
    main()

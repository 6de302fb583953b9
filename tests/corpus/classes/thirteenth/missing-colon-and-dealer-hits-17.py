import random as rd

points = {'A':11,'K':10,'Q':10,'J':10}
for n in range(2,11):
    points[str(n)] = n

class card:
    def __init__(self, suit, rank):
        """card with a suit and rank"""
        self.st = suit
        self.rk = rank
    def cardInfo(self):
        """string version of card"""
        return f'{self.rk}-{self.st}'

class deck:
    def __init__(self):
        """full deck"""
        self.d = [card(x,y) for x in ('Clubs','Hearts','Spades','Diamonds') for y in points.keys()]
    def shuffle(self):
        """randomize deck"""
        rd.shuffle(self.d)
    def draw(self):
        """get next card"""
        nxt = self.d[-1]
        self.d = self.d[:-1]
        return nxt

class hand:
    def __init__(self, owner="Player"):
        """empty hand"""
        self.who = owner
        self.h = []
    def add(self, card):
        """card goes in hand"""
        self.h.append(card)
    def showFirst(self):
        """1st card only"""
        print(f'{self.who}: {self.h[0].cardInfo()} ??')
    def cardList(self):
        """all cards"""
        print('  '.join([x.cardInfo() for x in self.h]))
    def showHand(self):
        """owner cards and sum"""
        print(f'{self.who}:', end=' ')
        self.cardList()
        print(f'sum = {self.tally()}')
    def tally(self):
        """sum with aces"""
        vals = sorted(points[x.rk] for x in self.h)
        while sum(vals)>21 and vals[-1]==11:
            vals = [1]+vals[:-1]
        return sum(vals)

def game():
    """one game, 1 = win, -1 = loss, 0 = tie"""
    dk = deck(); dk.shuffle()
    p = hand(); dl = hand('Dealer')
    p.add(dk.draw()); dl.add(dk.draw()); p.add(dk.draw()); dl.add(dk.draw())
    dl.showFirst()
    p.showHand()
    if p.tally()==21:
        dl.showHand()
        return 0 if dl.tally()==21 else 1
    while True:
        ch = input('h = hit, s = stand: ')
        if ch in ('s','S'):
            break
        if ch in ('h','H'):
            p.add(dk.draw())
            p.showHand()
            if p.tally()>21: return -1
            if p.tally()==21: return 1
    # dealer goes up to 17
    while dl.tally()<=17:
        dl.add(dk.draw())
    dl.showHand()
    if dl.tally()>21 or dl.tally()<p.tally(): return 1
    if dl.tally()>p.tally(): return -1
    return 0

def main():
    """keeps score"""
    W = L = T = 0
    while True:
        res = game()
        if res==1:
            W+=1
            print('You win :)')
        elif res==-1:
            L+=1
            print('You lose :(')
        else
            T+=1
            print('Tie :|')
        print(f'W: {W}  L: {L}  T: {T}')
        if input('play again (y/n): ') in ('n','N'):
            break

if __name__ == "__main__":
    main()

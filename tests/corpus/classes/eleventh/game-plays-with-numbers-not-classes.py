import random

##### PART 1 - CLASSES #####

class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        return f'{self.rank} of {self.suit}'

class deck:
    def __init__(self):
        self.list1 = []
        for a in ('Hearts','Diamonds','Clubs','Spades'):
            for b in ('2','3','4','5','6','7','8','9','10','Jack','Queen','King','Ace'):
                self.list1.append(card(a,b))
    def shuffle(self):
        random.shuffle(self.list1)
    def draw(self):
        return self.list1.pop()

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.list2 = []
    def add(self, card):
        self.list2.append(card)
    def showFirst(self):
        print(self.list2[0].cardInfo())
    def cardList(self):
        for a in self.list2:
            print(a.cardInfo())
    def showHand(self):
        self.cardList()
        print('Tally', self.tally())
    def tally(self):
        nums = []
        for a in self.list2:
            if a.rank == 'Ace':
                nums.append(11)
            elif len(a.rank) > 2:
                nums.append(10)
            else:
                nums.append(int(a.rank))
        return addUp(nums)

##### PART 2 - GAME #####

def addUp(nums):
    #total with aces going down to 1
    n = sum(nums)
    for a in nums:
        if a == 11 and n > 21:
            n -= 10
    return n

def newPile():
    #only the points matter for the game
    pile = [2,3,4,5,6,7,8,9,10,10,10,10,11] * 4
    random.shuffle(pile)
    return pile

def showMine(mine):
    print('You have', mine, 'for a total of', addUp(mine))

def hitting(pile, mine):
    #players turn
    flag = True
    while flag and addUp(mine) < 21:
        inp = input('Do you want to hit? (y/n): ').lower()
        if inp == 'y':
            mine.append(pile.pop())
            showMine(mine)
        elif inp == 'n':
            flag = False
        else:
            print('y or n please')

def dealing(pile, comp):
    #dealers turn
    while addUp(comp) < 17:
        comp.append(pile.pop())

def check(mine, comp):
    #who won
    print('Dealer has', comp, 'for a total of', addUp(comp))
    if addUp(mine) > 21:
        print('Bust, you lose')
        return 'loss'
    elif addUp(comp) > 21 or addUp(mine) > addUp(comp):
        print('You win')
        return 'win'
    elif addUp(mine) == addUp(comp):
        print('Push')
        return 'draw'
    print('You lose')
    return 'loss'

def game():
    pile = newPile()
    comp = [pile.pop(), pile.pop()]
    mine = [pile.pop(), pile.pop()]
    print('Dealer shows', comp[0])
    showMine(mine)
    natural = addUp(mine) == 21
    if not natural:
        hitting(pile, mine)
        dealing(pile, comp)
    return check(mine, comp)

if __name__ == '__main__':
    results = []
    flag2 = True
    while flag2:
        results.append(game())
        if input('Keep playing? (y/n): ').lower() == 'n':
            flag2 = False
    print('Wins:', results.count('win'), 'Losses:', results.count('loss'), 'Draws:', results.count('draw'))

import random

######## PART 1 CLASSES ########

class card:
    def __init__(self, suit, rank):
        '''sets up a card'''
        self.suit = suit
        self.rank = rank
    def cardInfo(self):
        '''shows the card'''
        return "%s of %s" % (self.rank, self.suit)

class deck:
    def __init__(self):
        '''sets up a deck'''
        self.cards = list()
        for rank in ['2','3','4','5','6','7','8','9','10','Jack','Queen','King','Ace']:
            for suit in ['Clubs','Hearts','Diamonds','Spades']:
                self.cards.append(card(suit,rank))
    def shuffle(self):
        '''shuffles a deck'''
        random.shuffle(self.cards)
    def draw(self):
        '''draws from a deck'''
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        '''sets up a hand'''
        self.owner = owner
        self.cards = list()
    def add(self, card):
        '''adds to a hand'''
        self.cards.append(card)
    def showFirst(self):
        '''shows the 1st card'''
        print(self.cards[1].cardInfo())
    def cardList(self):
        '''shows all cards'''
        for each in self.cards:
            print(each.cardInfo())
    def showHand(self):
        '''shows the hand'''
        print(self.owner)
        self.cardList()
        print(self.tally())
    def tally(self):
        '''counts the hand'''
        nums = []
        for each in self.cards:
            if each.rank == 'Ace':
                nums.append(11)
            elif len(each.rank) > 2:
                nums.append(10)
            else:
                nums.append(int(each.rank))
        return fix(nums)

######## PART 2 GAME ########
# kept getting missing 1 required positional argument self so I used lists here

def fix(nums):
    '''changes 11s to 1s if its over'''
    while sum(nums) > 21 and 11 in nums:
        nums[nums.index(11)] = 1
    return sum(nums)

won = 0
lost = 0
tied = 0
run = True
while run:
    pack = [2,3,4,5,6,7,8,9,10,10,10,10,11] * 4
    random.shuffle(pack)
    mine = [pack.pop(), pack.pop()]
    his = [pack.pop(), pack.pop()]
    fix(mine)
    fix(his[:])
    print("\nDealer shows", his[0])
    print("You have", mine, "total", fix(mine))
    turn = True
    while turn and fix(mine) < 21:
        do = input("Hit? (y/n) ")
        if do in ['y','Y','yes']:
            mine.append(pack.pop())
            fix(mine)
            print("You have", mine, "total", fix(mine))
        elif do in ['n','N','no']:
            turn = False
        else:
            print("Invalid")
    if turn == False:
        while fix(his) < 17:
            his.append(pack.pop())
    print("Dealer has", his, "total", fix(his))
    if fix(mine) > 21:
        print("Bust, you lose!")
        lost += 1
    elif fix(his) > 21:
        print("You win!")
        won += 1
    elif fix(mine) > fix(his):
        print("You win!")
        won += 1
    elif fix(mine) == fix(his):
        print("Tie!")
        tied += 1
    else:
        print("You lose!")
        lost += 1
    print("Won:", won, "Lost:", lost, "Tied:", tied)
    if input("Again? (y/n) ") in ['n','N','no']:
        run = False

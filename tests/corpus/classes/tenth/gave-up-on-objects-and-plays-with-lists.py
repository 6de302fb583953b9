# Blackjack
# part 1 is the classes and part 2 is the game
import random

#################### PART 1 ####################

class card:
    # makes a card
    def __init__(self, suit, rank):
        self.theSuit = suit
        self.theRank = rank

    # card as words
    def cardInfo(self):
        return self.theRank + " of " + self.theSuit

class deck:
    # makes the deck
    def __init__(self):
        self.theCards = []
        for one in ["Hearts", "Diamonds", "Spades", "Clubs"]:
            for two in ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
                self.theCards.append(card(one, two))

    # shuffles
    def shuffle(self):
        random.shuffle(self.theCards)

    # draws
    def draw(self):
        return self.theCards.pop()

class hand:
    # makes a hand
    def __init__(self, owner="Player"):
        self.theOwner = owner
        self.theCards = []

    # adds
    def add(self, card):
        self.theCards.append(card)

    # first card
    def showFirst(self):
        print(self.theCards[0].cardInfo())

    # all cards
    def cardList(self):
        for each in self.theCards:
            print(each.cardInfo())

    # whole hand
    def showHand(self):
        print(self.theOwner)
        self.cardList()
        print(self.tally())

    # points
    def tally(self):
        points = 0
        ace = "no"
        for each in self.theCards:
            if each.theRank == "Ace":
                ace = "yes"
                points += 1
            elif each.theRank in ("King", "Queen", "Jack"):
                points += 10
            else:
                points += int(each.theRank)
        if ace == "yes" and points <= 11:
            points += 10
        return points

#################### PART 2 ####################
# kept getting "missing 1 required positional argument: self" so I used lists

won = 0
lost = 0
tied = 0
again = "y"
while again != "n":
    numbers = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11] * 4
    random.shuffle(numbers)
    mine = [numbers.pop(), numbers.pop()]
    his = [numbers.pop(), numbers.pop()]
    if sum(mine) == 22:
        mine[1] = 1
    if sum(his) == 22:
        his[1] = 1
    print("Dealer shows", his[0])
    print("Your cards", mine, "total", sum(mine))
    turn = "me"
    while turn == "me" and sum(mine) < 21:
        reply = input("h for hit, s for stand > ").lower()
        if reply == "h":
            mine.append(numbers.pop())
            while sum(mine) > 21 and 11 in mine:
                mine[mine.index(11)] = 1
            print("Your cards", mine, "total", sum(mine))
        if reply == "s":
            turn = "dealer"
    while turn == "dealer" and sum(his) < 17:
        his.append(numbers.pop())
        while sum(his) > 21 and 11 in his:
            his[his.index(11)] = 1
    print("Dealer cards", his, "total", sum(his))
    if sum(mine) > 21:
        print("You lose, over 21")
        lost += 1
    elif sum(his) > 21:
        print("You win, dealer is over 21")
        won += 1
    elif sum(mine) == sum(his):
        print("Tie")
        tied += 1
    elif sum(mine) > sum(his):
        print("You win")
        won += 1
    else:
        print("You lose")
        lost += 1
    print("Won", won, "Lost", lost, "Tied", tied)
    again = input("Go again? y or n > ").lower()

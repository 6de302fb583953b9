import random, sys
sys.setrecursionlimit(100000) # from stack overflow

class card():
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + ' of ' + self.suit


class deck():
    def __init__(self):
        self.cardsLeft = []
        for suitName in 'Spades', 'Diamonds', 'Hearts', 'Clubs':
            for rankName in 'Ace', 'King', 'Queen', 'Jack', '10', '9', '8', '7', '6', '5', '4', '3', '2':
                self.cardsLeft.insert(0, card(suitName, rankName))

    def shuffle(self):
        random.shuffle(self.cardsLeft)

    def draw(self):
        picked = self.cardsLeft[0]
        self.cardsLeft.remove(picked)
        return picked


class hand():
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cardsHeld = []

    def add(self, card):
        self.cardsHeld.append(card)

    def showFirst(self):
        print(self.owner + ' turns over the ' + self.cardsHeld[0].cardInfo())

    def cardList(self):
        print([oneCard.cardInfo() for oneCard in self.cardsHeld])

    def showHand(self):
        print(self.owner + ' is holding')
        self.cardList()
        print('for a total of', self.tally())

    def tally(self):
        score = 0
        for oneCard in self.cardsHeld:
            if oneCard.rank in ['King', 'Queen', 'Jack']:
                score += 10
            elif oneCard.rank == 'Ace':
                score += 1
            else:
                score += int(oneCard.rank)
        for oneCard in self.cardsHeld:
            if oneCard.rank == 'Ace' and score <= 11:
                score += 10
        return score


numWins = 0
numLosses = 0
numDraws = 0

def newRound():
    # deals and then goes to askPlayer
    global myDeck, myHand, dealerHand
    myDeck = deck()
    myDeck.shuffle()
    myHand = hand()
    dealerHand = hand('Dealer')
    myHand.add(myDeck.draw())
    dealerHand.add(myDeck.draw())
    myHand.add(myDeck.draw())
    dealerHand.add(myDeck.draw())
    dealerHand.showFirst()
    myHand.showHand()
    askPlayer()

def askPlayer():
    # checks for 21 and bust first then asks
    if myHand.tally() == 21:
        print('Twenty one!')
        youWin()
    if myHand.tally() > 21:
        print('Bust!')
        youLose()
    reply = input('Do you want to hit or stand? (h/s) ')
    if reply == 'h':
        myHand.add(myDeck.draw())
        myHand.showHand()
        askPlayer()
    elif reply == 's':
        dealerTurn()
    else:
        print('Thats not an option')
        askPlayer()

def dealerTurn():
    # calls itself until 17
    if dealerHand.tally() < 17:
        dealerHand.add(myDeck.draw())
        dealerTurn()
    dealerHand.showHand()
    compare()

def compare():
    # goes to the right ending
    if dealerHand.tally() > 21:
        youWin()
    if myHand.tally() > dealerHand.tally():
        youWin()
    if myHand.tally() < dealerHand.tally():
        youLose()
    youDraw()

def youWin():
    global numWins
    numWins += 1
    print('You win!')
    print('Wins:', numWins, 'Losses:', numLosses, 'Draws:', numDraws)
    playAgain()

def youLose():
    global numLosses
    numLosses += 1
    print('You lose!')
    print('Wins:', numWins, 'Losses:', numLosses, 'Draws:', numDraws)
    playAgain()

def youDraw():
    global numDraws
    numDraws += 1
    print('Its a draw!')
    print('Wins:', numWins, 'Losses:', numLosses, 'Draws:', numDraws)
    playAgain()

def playAgain():
    # added sys.exit because it wouldnt stop
    reply = input('Do you want to play again? (y/n) ')
    if reply == 'y' or 'Y':
        print()
        newRound()
    else:
        print('Goodbye')
        sys.exit()

newRound()

import random

class card:
    def __init__(self, suit, rank):
        self.cardSuit = suit
        self.cardRank = rank
    def cardInfo(self):
        return self.cardRank + ' of ' + self.cardSuit

class deck:
    def __init__(self):
        self.allCards = []
        s = ['Diamonds', 'Clubs', 'Hearts', 'Spades']
        r = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace']
        a = 0
        while a < 4:
            b = 0
            while b < 13:
                self.allCards.append(card(s[a], r[b]))
                b += 1
            a += 1
    def shuffle(self):
        random.shuffle(self.allCards)
    def draw(self):
        topCard = self.allCards[0]
        self.allCards.remove(topCard)
        return topCard

class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.myCards = []
    def add(self, card):
        self.myCards.append(card)
    def showFirst(self):
        print(self.owner, 'has', self.myCards[0].cardInfo(), 'and a mystery card')
    def cardList(self):
        for thing in self.myCards:
            print('   ' + thing.cardInfo())
    def showHand(self):
        print(self.owner, 'has')
        self.cardList()
        print('for a total of', self.tally())
    def tally(self):
        count = 0
        for thing in self.myCards:
            if thing.cardRank == 'Ace':
                count += 11   # do the 1 or 11 thing later
            elif len(thing.cardRank) > 2:
                count += 10
            else:
                count += int(thing.cardRank)
        return count

def main():
    theDeck = deck()
    theDeck.shuffle()
    me = hand()
    cpu = hand('Dealer')
    me.add(theDeck.draw())
    cpu.add(theDeck.draw())
    me.add(theDeck.draw())
    cpu.add(theDeck.draw())
    cpu.showFirst()
    me.showHand()

    move = ''
    while move != 'S':
        move = input('Press H to hit or S to stand: ').upper()
        if move == 'H':
            me.add(theDeck.draw())
            me.showHand()
        if me.tally() > 21:
            print('Bust! You lose')
            return

    print('Dealers turn')
    cpu.showHand()
    # dealer goes here
    # while cpu.tally
    # then winner, then loop it all

main()

import random

class card:
    """One playing card."""
    def __init__(self, suit, rank):
        self.suit = rank
        self.rank = suit

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

class deck:
    """A pack of playing cards."""
    def __init__(self):
        self.cards = []
        for a in ['A','2','3','4','5','6','7','8','9','10','J','Q','K']:
            for b in ['hearts','diamonds','clubs','spades']:
                self.cards.append(card(a,b))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()

class hand:
    """The cards that the player or the dealer holds."""
    def __init__(self, owner="Player"):
        self.owner = "Player"
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.cards[0].cardInfo())

    def cardList(self):
        for c in self.cards:
            print(c.cardInfo())

    def showHand(self):
        print(self.owner)
        self.cardList()
        print('total =', self.tally())

    def tally(self):
        total = 0
        for c in self.cards:
            if c.rank == 'J':
                total = total + 10
            elif c.rank == 'Q':
                total = total + 10
            elif c.rank == 'K':
                total = total + 10
            elif c.rank == 'A':
                total = total + 11
            else:
                total = total + int(c.rank)
        return total

def main():
    """Play rounds of Blackjack until the player quits."""
    while True:
        wins = 0
        losses = 0
        draws = 0
        deck1 = deck()
        deck1.shuffle()
        hand1 = hand()
        hand2 = hand('Dealer')
        hand1.add(deck1.draw())
        hand1.add(deck1.draw())
        hand2.add(deck1.draw())
        hand2.add(deck1.draw())
        print('the dealers card is')
        hand2.showFirst()
        print('your cards are')
        hand1.showHand()
        mine = hand1.tally()
        ans = input('do you want to hit or stand ')
        if ans == 'hit':
            hand1.add(deck1.draw())
            hand1.showHand()
        while hand2.tally() < 17:
            hand2.add(deck1.draw())
        print('the dealers cards are')
        hand2.showHand()
        if mine > 21:
            print('you busted')
            losses = losses + 1
        elif hand2.tally() > 21 or mine > hand2.tally():
            print('you beat the dealer')
            wins = wins + 1
        elif mine == hand2.tally():
            print('nobody won')
            draws = draws + 1
        else:
            print('the dealer beat you')
            losses = losses + 1
        print('wins', wins, 'losses', losses, 'draws', draws)
        ans = input('do you want to play again ')
        if ans == 'no':
            break

if __name__ == "__main__":
    main()

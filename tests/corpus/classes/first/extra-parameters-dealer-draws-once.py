import random

names = ['two','three','four','five','six','seven','eight','nine','ten','jack','queen','king','ace']
nums = [2,3,4,5,6,7,8,9,10,10,10,10,11]

class card:
    def __init__(self, suit, rank, value):
        # card has 3 things
        self.suit = suit
        self.rank = rank
        self.value = value

    def cardInfo(self):
        # name of card
        return self.rank.title() + ' of ' + self.suit.title()

class deck:
    def __init__(self):
        # 4 x 13
        self.d = []
        for suit in ['clubs','spades','hearts','diamonds']:
            for i in range(13):
                self.d.append(card(suit, names[i], nums[i]))

    def shuffle(self):
        # shuffles
        random.shuffle(self.d)

    def draw(self, howMany):
        # gets cards off the top
        got = self.d[:howMany]
        self.d = self.d[howMany:]
        return got

class hand:
    def __init__(self, owner, startCards):
        # starts with the dealt cards
        self.owner = owner
        self.h = startCards

    def add(self, cards):
        # more cards
        self.h = self.h + cards

    def showFirst(self):
        # for dealer
        print('dealer card 1:', self.h[0].cardInfo())

    def cardList(self):
        # numbered
        for i in range(len(self.h)):
            print(self.owner, 'card', str(i+1) + ':', self.h[i].cardInfo())

    def showHand(self):
        # for both
        self.cardList()
        print(self.owner, 'total:', self.tally())

    def tally(self):
        # adds up
        x = 0
        for c in self.h:
            x += c.value
        for c in self.h:
            if x > 21 and c.value == 11:
                c.value = 1
                x -= 10
        return x

def main():
    wins, losses, draws = 0, 0, 0
    stop = ''
    while stop != 'x':
        cards = deck()
        cards.shuffle()
        dealer = hand('dealer', cards.draw(2))
        player = hand('player', cards.draw(2))
        dealer.showFirst()
        player.showHand()
        while player.tally() < 21:
            k = input('press a for another card or s to stand ')
            if k == 's':
                break
            else:
                player.add(cards.draw(1))
                player.showHand()
        if dealer.tally() < 17:
            dealer.add(cards.draw(1))
        dealer.showHand()
        p = player.tally()
        q = dealer.tally()
        if p > 21 and q > 21:
            print('both bust so its a draw')
            draws += 1
        elif p > 21 or (q > p and q <= 21):
            print('dealer won')
            losses += 1
        elif p == q:
            print('its a draw')
            draws += 1
        else:
            print('player won')
            wins += 1
        print('wins =', wins, 'losses =', losses, 'draws =', draws)
        stop = input('press x to exit or enter to keep playing ')

if __name__ == '__main__':
    main()

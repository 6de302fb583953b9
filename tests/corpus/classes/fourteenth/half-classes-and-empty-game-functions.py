# Sorry, I ran out of time because of my chemistry midterm. Got to milestone 3.
import random as rd


class card:
    def __init__(self, suit, rank):
        '''stores suit and rank'''
        self.data = {'suit': suit, 'rank': rank}

    def cardInfo(self):
        '''name of the card as a string'''
        return '%(rank)s of %(suit)s' % self.data


class deck:
    def __init__(self):
        '''builds the pile one suit at a time'''
        self.pile = []
        for suit in 'Diamonds Clubs Hearts Spades'.split():
            for number in range(2, 11):
                self.pile.append(card(suit, str(number)))
            for face in 'Jack Queen King Ace'.split():
                self.pile.append(card(suit, face))

    def shuffle(self):
        '''randomizes the pile'''
        rd.shuffle(self.pile)

    def draw(self):
        '''hands over the first card of the pile'''
        top = self.pile[0]
        self.pile.remove(top)
        return top


class hand:
    def __init__(self, owner="Player"):
        '''no cards to begin with'''
        self.person = owner
        self.holding = []

    def add(self, card):
        '''one more card'''
        self.holding.append(card)

    def showFirst(self):
        '''prints only the first'''
        print('First card:', self.holding[0].cardInfo())

    def cardList(self):
        '''prints them all'''
        print([each.cardInfo() for each in self.holding])

    def showHand(self):
        '''prints name, cards, score'''
        print(self.person)
        self.cardList()
        print('Score:', self.tally())

    def tally(self):
        '''score of the hand'''
        score = 0
        has_ace = False
        for each in self.holding:
            rank = each.data['rank']
            if rank == 'Ace':
                has_ace = True
                score = score + 11
            elif len(rank) > 2:  # Jack, Queen, King
                score = score + 10
            else:
                score = score + int(rank)
        if has_ace and score > 21:
            score = score - 10
        return score


def deal_cards():
    # TODO
    pass


def hit_or_stand():
    # TODO
    pass


def who_won():
    # TODO
    pass


def main():
    print('Welcome to Blackjack!')
    print('(game not done)')


if __name__ == "__main__":
    main()

import random

# Blackjack lab, not done, I got stuck on hand


class card:
    def __init__(self, suit, rank):
        # save them
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # say the card
        print(self.rank, "of", self.suit)


class deck:
    def __init__(self):
        # make the cards
        self.cards = []
        for suit in ("Clubs", "Hearts", "Spades", "Diamonds"):
            for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # mix up the cards
        random.shuffle(self.cards)

    def draw(self):
        # pick a card
        picked = random.choice(self.cards)
        return picked


class hand:
    def __init__(self, owner="Player"):
        # empty list
        self.owner = owner
        self.cards = []

    def add(self, card):
        # add to list
        self.cards.append(card)

    def showFirst(self):
        # first one
        self.cards[0].cardInfo()

    def cardList(self):
        # why does this print 0x000 stuff
        print(self.cards)

    def showHand(self):
        pass

    def tally(self):
        total = 0
        # for c in self.cards:
        #     total = total + c.rank
        return total


print("Welcome to Blackjack")

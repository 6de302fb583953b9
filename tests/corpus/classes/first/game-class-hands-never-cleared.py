# Blackjack (object oriented version)
import random
import sys


class Card(object):
    RANK_NAMES = [None, "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
    SUIT_NAMES = ["Clubs", "Diamonds", "Hearts", "Spades"]

    def __init__(self, suit=0, rank=2):
        self.suit = suit
        self.rank = rank

    def __repr__(self):
        return "%s of %s" % (Card.RANK_NAMES[self.rank], Card.SUIT_NAMES[self.suit])


class Deck(object):
    def __init__(self):
        self.cards = [Card(s, r) for s in range(4) for r in range(1, 14)]
        random.shuffle(self.cards)

    def deal(self):
        return self.cards.pop()


class Hand(object):
    def __init__(self, label=""):
        self.label = label
        self.cards = []

    def addCard(self, card):
        self.cards.append(card)

    def getValue(self):
        value = 0
        for card in self.cards:
            if card.rank == 1 and value < 11:
                value += 11
            elif card.rank >= 10:
                value += 10
            else:
                value += card.rank
        return value

    def show(self):
        print(self.label, self.cards, "Value:", self.getValue())


class Game(object):
    def __init__(self):
        self.player = Hand("You")
        self.dealer = Hand("Dealer")
        self.wins = 0
        self.losses = 0
        self.draws = 0

    def newRound(self):
        """Deal out the cards"""
        self.deck = Deck()
        for i in range(2):
            self.player.addCard(self.deck.deal())
            self.dealer.addCard(self.deck.deal())
        print("Dealer's visible card:", self.dealer.cards[0])
        self.player.show()

    def turns(self):
        """Both turns"""
        while self.player.getValue() < 21:
            cmd = input("Command (hit, stand): ").strip().lower()
            if cmd.startswith("h"):
                self.player.addCard(self.deck.deal())
                self.player.show()
            elif cmd.startswith("s"):
                break
            else:
                print("Unknown command")
        while self.dealer.getValue() < 17:
            self.dealer.addCard(self.deck.deal())
        self.dealer.show()

    def result(self):
        """Decide the winner"""
        a, b = self.player.getValue(), self.dealer.getValue()
        if a > 21:
            print(">>> Player busts. Dealer wins.")
            self.losses += 1
        elif b > 21 or a > b:
            print(">>> Player wins.")
            self.wins += 1
        elif a < b:
            print(">>> Dealer wins.")
            self.losses += 1
        else:
            print(">>> Draw.")
            self.draws == self.draws + 1
        print("Wins: %d Losses: %d Draws: %d" % (self.wins, self.losses, self.draws))

    def run(self):
        while True:
            self.newRound()
            self.turns()
            self.result()
            if input("Command (deal, quit): ").strip().lower().startswith("q"):
                sys.exit()


if __name__ == "__main__":
    Game().run()

# Blackjack with the betting stretch goal
from random import randrange


class Card:
    def __init__(self, suit, rank):
        # rank is a number, 1 = ace up to 13 = king
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # swap the special numbers for their names
        special = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return special.get(self.rank, str(self.rank)) + " of " + self.suit


class Deck:
    def __init__(self):
        # 4 suits x 13 ranks
        suits = ("Hearts", "Spades", "Diamonds", "Clubs")
        self.pile = [Card(s, r) for s in suits for r in range(1, 14)]

    def shuffle(self):
        # sampling without replacement, same as in stats
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # take the top card off
        return self.pile.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        # empty to begin with
        self.owner = owner
        self.held = []

    def add(self, card):
        # new card goes on the end
        self.held.append(card)

    def showFirst(self):
        # the other card stays secret
        print(f"{self.owner}: {self.held[0].cardInfo()} and one face down")

    def cardList(self):
        # all the cards on one line
        print(", ".join(c.cardInfo() for c in self.held))

    def showHand(self):
        # owner, cards, total
        print(self.owner, end=": ")
        self.cardList()
        print(f"  total = {self.tally()}")

    def tally(self):
        # aces start at 1 and go up by 10 if there is room
        values = [min(c.rank, 10) for c in self.held]
        if 1 in values and sum(values) + 10 <= 21:
            return sum(values) + 10
        return sum(values)


class Table:
    def __init__(self, betting):
        # things that last between rounds
        self.betting = betting
        self.credits = 100
        self.wins = self.losses = self.pushes = 0

    def takeBet(self):
        # loops until the bet is legal
        while True:
            try:
                bet = float(input(f"You have {self.credits:g} credits. Bet: "))
            except ValueError:
                print("Numbers only please.")
                continue
            if 0 < bet <= self.credits:
                return bet
            print("That bet is not allowed.")

    def deal(self):
        # new deck and two cards each
        self.deck = Deck()
        self.deck.shuffle()
        self.player = Hand()
        self.dealer = Hand("Dealer")
        for receiver in (self.player, self.dealer, self.player, self.dealer):
            receiver.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def playerMoves(self):
        # ends on a stand or a bust
        while self.player.tally() <= 21:
            move = input("hit or stand? ").lower().strip()
            if move in ("stand", "s"):
                return
            if move in ("hit", "h"):
                self.player.add(self.deck.draw())
                self.player.showHand()

    def playHands(self):
        # returns the number to multiply the bet by
        if self.player.tally() == 21:
            return 0 if self.dealer.tally() == 21 else 1.5
        self.playerMoves()
        mine = self.player.tally()
        if mine > 21:
            return -1
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        if self.dealer.tally() > 21 or mine > self.dealer.tally():
            return 1
        return 0 if mine == self.dealer.tally() else -1

    def settle(self, factor, bet):
        # announce the result and update the counts
        if factor > 0:
            print("*** You win ***")
            self.wins += 1
        elif factor < 0:
            print("*** Dealer wins ***")
            self.losses += 1
        else:
            print("*** Push ***")
            self.pushes += 1
        self.credits += factor * bet
        print(f"Wins {self.wins} | Losses {self.losses} | Pushes {self.pushes}")
        if self.betting:
            print(f"Credits: {self.credits:g}")

    def run(self):
        # one pass of the loop is one round
        while self.credits > 0:
            bet = self.takeBet() if self.betting else 0
            self.deal()
            factor = self.playHands()
            self.dealer.showHand()
            self.settle(factor, bet)
            if self.credits > 0 and not agrees("Keep playing?"):
                break
        print("Game over.")


def agrees(question):
    # True for yes, False for no, otherwise asks again
    while True:
        reply = input(question + " [yes/no] ").lower().strip()
        if reply in ("y", "yes", "n", "no"):
            return reply[0] == "y"


if __name__ == "__main__":
    Table(agrees("Do you want to play with betting?")).run()

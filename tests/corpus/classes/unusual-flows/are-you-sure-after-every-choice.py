# Blackjack lab
# I kept pressing the wrong key so now it double checks everything
import random


class card:
    def __init__(self, suit, rank):
        # saves suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # name of the card
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        # 4 suits times 13 ranks
        self.pile = []
        for s in ("Clubs", "Diamonds", "Hearts", "Spades"):
            for r in ("Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"):
                self.pile.append(card(s, r))

    def shuffle(self):
        # random order
        random.shuffle(self.pile)

    def draw(self):
        # takes the front card
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # no cards yet
        self.owner = owner
        self.held = []

    def add(self, card):
        # one more card
        self.held.append(card)

    def showFirst(self):
        # only the face up card
        print(f"{self.owner}'s first card: {self.held[0].cardInfo()}")

    def cardList(self):
        # all the cards in a row
        print(", ".join(c.cardInfo() for c in self.held))

    def showHand(self):
        # everything about the hand
        print(f"{self.owner}'s hand: ", end="")
        self.cardList()
        print(f"{self.owner}'s total: {self.tally()}")

    def tally(self):
        # only one ace can ever be 11
        points = 0
        hasAce = False
        for c in self.held:
            if c.rank == "Ace":
                points += 1
                hasAce = True
            elif type(c.rank) == str:
                points += 10
            else:
                points += c.rank
        if hasAce and points <= 11:
            points += 10
        return points


def sure(what):
    # the double check
    while True:
        reply = input(f"Are you sure you want to {what}? (y/n) ").lower()
        if reply in ("y", "yes"):
            return True
        if reply in ("n", "no"):
            return False


def getMove():
    # loops until a move is picked AND confirmed
    while True:
        move = input("Hit or stand? (h/s) ").lower()
        if move in ("h", "hit"):
            if sure("hit"):
                return "hit"
        elif move in ("s", "stand"):
            if sure("stand"):
                return "stand"
        else:
            print("Type h or s")


def keepGoing():
    # quitting gets checked too
    while True:
        reply = input("Play again? (y/n) ").lower()
        if reply in ("y", "yes"):
            return True
        if reply in ("n", "no") and sure("quit"):
            return False


def oneRound():
    # returns 0 for win, 1 for loss, 2 for draw
    cards = deck()
    cards.shuffle()
    dealer = hand("Dealer")
    me = hand()
    dealer.add(cards.draw())
    dealer.add(cards.draw())
    me.add(cards.draw())
    me.add(cards.draw())
    dealer.showFirst()
    me.showHand()
    if me.tally() == 21 or dealer.tally() == 21:
        dealer.showHand()
    else:
        while me.tally() < 21 and getMove() == "hit":
            me.add(cards.draw())
            me.showHand()
        if me.tally() > 21:
            return 1
        if me.tally() == 21:
            return 0
        while dealer.tally() < 17:
            dealer.add(cards.draw())
        dealer.showHand()
    if dealer.tally() > 21 or me.tally() > dealer.tally():
        return 0
    if me.tally() < dealer.tally():
        return 1
    return 2


def main():
    # runs the game and the score
    record = [0, 0, 0]
    playing = True
    while playing:
        print()
        outcome = oneRound()
        print(["You won this round!", "You lost this round.", "Push."][outcome])
        record[outcome] += 1
        print(f"Wins: {record[0]} | Losses: {record[1]} | Draws: {record[2]}")
        playing = keepGoing()


main()

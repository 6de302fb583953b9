# blackjack with a sticker chart
import random


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return "(" + self.rank + " " + self.suit + ")"


class deck:
    def __init__(self):
        self.allCards = []
        for suit in ["♥", "♠", "♦", "♣"]:
            for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
                newCard = card(suit, rank)
                self.allCards.append(newCard)

    def shuffle(self):
        random.shuffle(self.allCards)

    def draw(self):
        return self.allCards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.myCards = []

    def add(self, card):
        self.myCards.append(card)

    def showFirst(self):
        print("~*~", self.owner, "~*~", self.myCards[0].cardInfo(), "(shh)")

    def cardList(self):
        for oneCard in self.myCards:
            print(oneCard.cardInfo(), end=" ")

    def showHand(self):
        print("~*~", self.owner, "~*~", end=" ")
        self.cardList()
        print("adds up to", self.tally())

    def tally(self):
        total = 0
        foundAce = False
        for oneCard in self.myCards:
            if oneCard.rank == "J" or oneCard.rank == "Q" or oneCard.rank == "K":
                total = total + 10
            elif oneCard.rank == "A":
                total = total + 1
                foundAce = True
            else:
                total = total + int(oneCard.rank)
        if foundAce and total < 12:
            total = total + 10
        return total


def playRound():
    # returns True for a win, False for a loss and None for a draw
    cards = deck()
    cards.shuffle()
    me = hand()
    dealer = hand("Dealer")
    me.add(cards.draw())
    me.add(cards.draw())
    dealer.add(cards.draw())
    dealer.add(cards.draw())
    dealer.showFirst()
    me.showHand()
    choice = ""
    while me.tally() < 21 and choice != "s":
        choice = input("Would you like to hit (h) or stand (s)? :) ").lower()
        if choice == "h":
            me.add(cards.draw())
            me.showHand()
    while choice == "s" and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if me.tally() == dealer.tally():
        print("It's a draw! Sharing is caring :)")
        return None
    if me.tally() > 21 or me.tally() < dealer.tally() <= 21:
        print("Aww, you lost. Good try though :(")
        return False
    print("You won!! Gold star :D")
    return True


def main():
    # gives out a sticker every round
    wins = 0
    losses = 0
    draws = 0
    while True:
        won = playRound()
        if won:
            wins = wins + 1
        elif not won:
            losses = losses + 1
        else:
            draws = draws + 1
        print("Wins  ", "★" * wins, "(" + str(wins) + ")")
        print("Losses", "☂" * losses, "(" + str(losses) + ")")
        print("Draws ", "☯" * draws, "(" + str(draws) + ")")
        if input("Play again (y/n)? :) ").lower() == "n":
            break


main()

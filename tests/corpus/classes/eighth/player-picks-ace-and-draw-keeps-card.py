# Blackjack
# In this version you get to choose what your ace is, like when we play at my grandmas
import random

class card:
    def __init__(self, suit, rank):
        # every card also knows how much it is worth
        self.suit = suit
        self.rank = rank
        if rank == "King" or rank == "Queen" or rank == "Jack":
            self.worth = 10
        elif rank == "Ace":
            self.worth = 11
        else:
            self.worth = int(rank)

    def cardInfo(self):
        # the name
        return str(self.rank) + " of " + str(self.suit)


class deck:
    def __init__(self):
        # all the cards
        self.cards = []
        for suit in ["Hearts", "Spades", "Diamonds", "Clubs"]:
            self.cards.append(card(suit, "Ace"))
            for number in range(2, 10):
                self.cards.append(card(suit, str(number)))
            self.cards.append(card(suit, "Jack"))
            self.cards.append(card(suit, "Queen"))
            self.cards.append(card(suit, "King"))

    def shuffle(self):
        # shuffle
        random.shuffle(self.cards)

    def draw(self):
        # pick a card, any card
        return random.choice(self.cards)


class hand:
    def __init__(self, owner="Player"):
        # the cards and the points so far
        self.owner = owner
        self.cards = []
        self.points = 0

    def add(self, card):
        # add the card and its points
        self.cards.append(card)
        self.points = self.points + card.worth

    def showFirst(self):
        # first card
        print("You can see the dealer has a " + self.cards[0].cardInfo() + ".")

    def cardList(self):
        # every card
        for thing in self.cards:
            print("    " + thing.cardInfo())

    def showHand(self):
        # the whole thing
        print("Here is the " + self.owner + "'s hand:")
        self.cardList()
        print("It is worth " + str(self.tally()) + " points.")

    def tally(self):
        # the points
        return self.points


def giveMeACard(myDeck, myHand):
    # draws for the player and asks about aces
    got = myDeck.draw()
    print("You got the " + got.cardInfo() + ".")
    if got.rank == "Ace":
        if input("Should it count as 1 or 11? ") == "1":
            got.worth = 1
    myHand.add(got)


def main():
    # the game
    wins = 0
    losses = 0
    draws = 0
    stop = False
    while stop == False:
        myDeck = deck()
        myDeck.shuffle()
        myHand = hand()
        dealersHand = hand("Dealer")
        dealersHand.add(myDeck.draw())
        dealersHand.add(myDeck.draw())
        dealersHand.showFirst()
        giveMeACard(myDeck, myHand)
        giveMeACard(myDeck, myHand)
        myHand.showHand()

        standing = False
        while standing == False and myHand.tally() < 21:
            decision = input("Would you like to hit (h) or stand (s)? ")
            if decision == "h":
                giveMeACard(myDeck, myHand)
                myHand.showHand()
            if decision == "s":
                standing = True

        if myHand.tally() > 21:
            print("Sorry, you went over 21 so you lose.")
            losses = losses + 1
        else:
            while dealersHand.tally() < 17:
                dealersHand.add(myDeck.draw())
            dealersHand.showHand()
            if dealersHand.tally() > 21 or myHand.tally() > dealersHand.tally():
                print("Well done, you win!")
                wins = wins + 1
            elif myHand.tally() == dealersHand.tally():
                print("It was a draw.")
                draws = draws + 1
            else:
                print("Sorry, you lose.")
                losses = losses + 1

        if input("Would you like to stop now (y/n)? ") == "y":
            stop = True
    print("Final score: " + str(wins) + " wins, " + str(losses) + " losses, " + str(draws) + " draws")


main()

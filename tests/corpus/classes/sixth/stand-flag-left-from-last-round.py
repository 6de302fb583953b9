# My Blackjack Game!!
import random

wins = 0
losses = 0
draws = 0
standing = False


class card:
    def __init__(self, suit, rank):
        # sets up a card
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # what the card is called
        info = "the " + str(self.rank) + " of " + str(self.suit)
        return info


class deck:
    def __init__(self):
        # makes the cards one suit at a time
        self.allCards = []
        self.makeSuit("Hearts")
        self.makeSuit("Diamonds")
        self.makeSuit("Spades")
        self.makeSuit("Clubs")

    def makeSuit(self, suit):
        # the 13 cards for one suit
        self.allCards.append(card(suit, "Ace"))
        number = 2
        while number <= 10:
            self.allCards.append(card(suit, number))
            number = number + 1
        self.allCards.append(card(suit, "Jack"))
        self.allCards.append(card(suit, "Queen"))
        self.allCards.append(card(suit, "King"))

    def shuffle(self):
        # mixes them up
        random.shuffle(self.allCards)

    def draw(self):
        # takes one out
        picked = self.allCards[-1]
        self.allCards.remove(picked)
        return picked


class hand:
    def __init__(self, owner="Player"):
        # sets up a hand
        self.owner = owner
        self.handCards = []

    def add(self, card):
        # puts a card in
        self.handCards.append(card)

    def showFirst(self):
        # just the first one
        print(self.owner, "has", self.handCards[0].cardInfo(), "and a secret card")

    def cardList(self):
        # all of them
        for thisCard in self.handCards:
            print(thisCard.cardInfo())

    def showHand(self):
        # everything about the hand
        print("~~~", self.owner, "~~~")
        self.cardList()
        print("That comes to", self.tally())

    def tally(self):
        # adds up the points
        points = 0
        for thisCard in self.handCards:
            if thisCard.rank == "Jack" or thisCard.rank == "Queen" or thisCard.rank == "King":
                points = points + 10
            elif thisCard.rank == "Ace":
                if points + 11 > 21:
                    points = points + 1
                else:
                    points = points + 11
            else:
                points = points + thisCard.rank
        return points


def askPlayer():
    # the players turn
    global standing
    while standing == False and you.tally() < 21:
        choice = input("Do you want to hit or stand? Type h or s: ")
        if choice == "h" or choice == "H":
            you.add(theDeck.draw())
            you.showHand()
        elif choice == "s" or choice == "S":
            standing = True
        else:
            print("Oops, try again!")


def dealerGoes():
    # the dealers turn
    if you.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(theDeck.draw())
    dealer.showHand()


def checkWinner():
    # sees who won and counts it
    global wins, losses, draws
    if you.tally() > 21:
        print("Oh no, you busted! You lose :(")
        losses = losses + 1
    elif dealer.tally() > 21:
        print("Dealer busted! You win :)")
        wins = wins + 1
    elif you.tally() == dealer.tally():
        print("It's a tie!")
        draws = draws + 1
    elif you.tally() > dealer.tally():
        print("Yay, you win :)")
        wins = wins + 1
    else:
        print("Sorry, you lose :(")
        losses = losses + 1


print("Welcome to Blackjack!!")
again = "yes"
while again == "yes" or again == "y":
    # get everything ready
    theDeck = deck()
    theDeck.shuffle()
    you = hand()
    dealer = hand("Dealer")
    you.add(theDeck.draw())
    you.add(theDeck.draw())
    dealer.add(theDeck.draw())
    dealer.add(theDeck.draw())
    dealer.showFirst()
    you.showHand()
    askPlayer()
    dealerGoes()
    checkWinner()
    print("You have", wins, "wins,", losses, "losses and", draws, "draws")
    again = input("Play again? Type yes or no: ").lower()
print("Bye for now!")

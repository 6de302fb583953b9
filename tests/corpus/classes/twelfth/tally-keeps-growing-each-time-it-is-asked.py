# Blackjack lab
# the numbers come out too big sometimes and I can't find why
import random


class card:
    def __init__(self, suit, rank):
        # saves suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # tells you what the card is
        print(self.rank, "of", self.suit)


class deck:
    def __init__(self):
        # builds the deck
        self.deck = []
        suitlist = ["Hearts", "Spades", "Clubs", "Diamonds"]
        ranklist = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
        for s in suitlist:
            for r in ranklist:
                newcard = card(s, r)
                self.deck.append(newcard)

    def shuffle(self):
        # shuffles the deck
        random.shuffle(self.deck)

    def draw(self):
        # gets a card from the deck
        return self.deck.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # all the variables for a hand
        self.owner = owner
        self.hand = []
        self.total = 0

    def add(self, card):
        # puts the card in the hand
        self.hand.append(card)

    def showFirst(self):
        # shows the first card
        print(self.owner + " has a hidden card and:")
        self.hand[0].cardInfo()

    def cardList(self):
        # shows all the cards
        for thing in self.hand:
            thing.cardInfo()

    def showHand(self):
        # shows name, cards and total
        print(self.owner + " has:")
        self.cardList()
        print("Total is", self.tally())

    def tally(self):
        # counts the points
        aces = 0
        for thing in self.hand:
            if thing.rank == "A":
                aces = aces + 1
                self.total = self.total + 11
            elif thing.rank in ["K", "Q", "J"]:
                self.total = self.total + 10
            else:
                self.total = self.total + int(thing.rank)
        while aces > 0 and self.total > 21:
            self.total = self.total - 10
            aces = aces - 1
        return self.total


def playgame():
    # does one round and returns the winner
    mydeck = deck()
    mydeck.shuffle()
    user = hand()
    computer = hand("Dealer")
    user.add(mydeck.draw())
    computer.add(mydeck.draw())
    user.add(mydeck.draw())
    computer.add(mydeck.draw())
    computer.showFirst()
    print("You have:")
    user.cardList()
    userscore = user.tally()
    print("Total is", userscore)
    natural = userscore == 21
    while userscore < 21:
        answer = input("Do you want to hit? y/n ").lower()
        if answer == "y":
            user.add(mydeck.draw())
            user.cardList()
            userscore = user.tally()
            print("Total is", userscore)
        elif answer == "n":
            break
    if userscore > 21:
        return "dealer"
    compscore = computer.tally()
    while compscore < 17 and not natural:
        computer.add(mydeck.draw())
        compscore = computer.tally()
    print("Dealer has:")
    computer.cardList()
    print("Total is", compscore)
    if compscore > 21 or userscore > compscore:
        return "player"
    elif userscore == compscore:
        return "tie"
    return "dealer"


w = 0
l = 0
t = 0
keepgoing = "y"
while keepgoing != "n":
    winner = playgame()
    if winner == "player":
        print("You win!")
        w = w + 1
    elif winner == "dealer":
        print("The dealer wins!")
        l = l + 1
    else:
        print("Tie game!")
        t = t + 1
    print("Wins:", w, "Losses:", l, "Ties:", t)
    keepgoing = input("Play again? y/n ").lower()

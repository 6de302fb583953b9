import random

Suits = ["Diamonds", "Spades", "Hearts", "Clubs"]
Ranks = {"2":2, "3":3, "4":4, "5":5, "6":6, "7":7, "8":8, "9":9, "10":10,
         "Jack":10, "Queen":10, "King":10, "Ace":11}

class card:

    def _init_(self, suit, rank):
        """ This function is keeping the suit and rank """
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """ This function is returning the card informations """
        return f"{self.rank} of {self.suit}"

class deck:

    def __init__(self):
        """ This function is creating the deck """
        self.cards = [card(s, r) for s in Suits for r in Ranks]

    def shuffle(self):
        """ This function is doing the shuffling """
        random.shufle(self.cards)

    def draw(self):
        """ This function is removing one card """
        return self.cards.pop()

class hand:

    def __init__(self, owner="Player"):
        """ This function is creating the hand """
        self.owner = owner
        self.cards = []

    def add(self, card):
        """ This function is adding the card """
        self.cards.append(card)

    def showFirst(self):
        """ This function is displaying first card only """
        print("First card of", self.owner, "is", self.cards[0].cardInfo())

    def cardList(self):
        """ This function is displaying all the cards """
        for item in self.cards:
            print("\t" + item.cardInfo())

    def showHand(self):
        """ This function is displaying full details """
        print("Cards of", self.owner)
        self.cardList()
        print("Total is", self.tally())

    def tally(self):
        """ This function is calculating total """
        result = sum(Ranks[item.rank] for item in self.cards)
        for item in self.cards:
            if item.rank == "Ace" and result > 21:
                result -= 10
        return result

def game():
    """ This function is playing one time """
    D = deck()
    D.shuffle()
    P = hand()
    C = hand("Dealer")
    P.add(D.draw()); P.add(D.draw())
    C.add(D.draw()); C.add(D.draw())
    C.showFirst()
    P.showHand()
    while input("Kindly enter H for hit or S for stand: ") in ["H", "h"]:
        P.add(D.draw())
        P.showHand()
        if P.tally() > 21:
            return "Lost"
    while C.tally() <= 17:
        C.add(D.draw())
    C.showHand()
    if C.tally() > 21 or P.tally() > C.tally():
        return "Won"
    elif P.tally() == C.tally():
        return "Drawn"
    return "Lost"

record = {"Won": 0, "Lost": 0, "Drawn": 0}
while True:
    outcome = game()
    print("You have", outcome, "the game")
    record[outcome] += 1
    print(record)
    if input("Do you wish to continue (Y/N): ") in ["N", "n"]:
        break

'''
Blackjack using inheritance (I did Java at school).
Participant is the base class, Human and House override wantsCard().
'''
import random


class Card(object):

    def __init__(self, suit, rank):
        # Constructor
        self.__suit = suit
        self.__rank = rank

    def getRank(self):
        # Getter for rank
        return self.__rank

    def cardInfo(self):
        # Like toString
        return str(self.__rank) + " of " + str(self.__suit)


class Deck(object):

    def __init__(self):
        # Constructor, fills the list
        suits = ["Diamonds", "Clubs", "Hearts", "Spades"]
        ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        self.__cards = []
        for i in range(0, len(suits)):
            for j in range(0, len(ranks)):
                self.__cards.append(Card(suits[i], ranks[j]))

    def shuffle(self):
        # Randomizes the list
        random.shuffle(self.__cards)

    def draw(self):
        # Removes and returns the last element
        return self.__cards.pop(len(self.__cards) - 1)


class Hand(object):

    def __init__(self, owner="Player"):
        # Constructor
        self.__owner = owner
        self.__cards = []

    def add(self, card):
        # Adds a card to the list
        self.__cards.append(card)

    def showFirst(self):
        # Prints element 0
        print(self.__owner + "'s first card: " + self.__cards[0].cardInfo())

    def cardList(self):
        # Prints each element
        for i in range(0, len(self.__cards)):
            print("  - " + self.__cards[i].cardInfo())

    def showHand(self):
        # Prints the owner, cards and tally
        print(self.__owner + "'s cards:")
        self.cardList()
        print(self.__owner + "'s tally: " + str(self.tally()))

    def tally(self):
        # Calculates the value of the hand
        total = 0
        softAces = 0
        for current in self.__cards:
            if (current.getRank() == "Ace"):
                total = total + 11
                softAces = softAces + 1
            elif (current.getRank() in ["Jack", "Queen", "King"]):
                total = total + 10
            else:
                total = total + int(current.getRank())
        while (total > 21 and softAces > 0):
            total = total - 10
            softAces = softAces - 1
        return total


class Participant(object):

    def __init__(self, name):
        # Fields shared by both subclasses
        self.name = name
        self.standing = False
        self.wins = 0

    def newHand(self, deck):
        # Throws away the old hand and takes two cards
        self.hand = Hand(self.name)
        self.hand.add(deck.draw())
        self.hand.add(deck.draw())

    def play(self, deck):
        # Same loop for everybody, polymorphism does the rest
        self.hand.showHand()
        while (self.hand.tally() < 21 and self.wantsCard()):
            self.hand.add(deck.draw())
            self.hand.showHand()

    def getScore(self):
        # A bust hand is worth nothing
        if (self.hand.tally() > 21):
            return 0
        return self.hand.tally()


class Human(Participant):

    def wantsCard(self):
        # Asks the user, unless they already stood
        while (self.standing == False):
            choice = input("Enter H to hit or S to stand: ").upper()
            if (choice == "H"):
                return True
            elif (choice == "S"):
                self.standing = True
            else:
                print("ERROR: invalid input")
        return False


class House(Participant):

    def wantsCard(self):
        # Fixed rule
        return self.hand.tally() < 17


class BlackjackApp(object):

    def __init__(self):
        # Creates the two participants
        self.human = Human("Player")
        self.house = House("Dealer")
        self.draws = 0

    def playRound(self):
        # Deals and gives each participant a turn
        deck = Deck()
        deck.shuffle()
        self.human.newHand(deck)
        self.house.newHand(deck)
        self.house.hand.showFirst()
        self.human.play(deck)
        if (self.human.hand.tally() == 21):
            self.house.hand.showHand()
        else:
            self.house.play(deck)

    def declareWinner(self):
        # Higher score gets the point
        if (self.human.getScore() == self.house.getScore()):
            print("RESULT: Draw")
            self.draws = self.draws + 1
        else:
            winner = max([self.human, self.house], key=Participant.getScore)
            print("RESULT: " + winner.name + " wins")
            winner.wins = winner.wins + 1

    def run(self):
        # Main loop
        choice = "C"
        while (choice != "Q"):
            self.playRound()
            self.declareWinner()
            print("Wins:", self.human.wins, "Losses:", self.house.wins, "Draws:", self.draws)
            choice = input("Enter C to continue or Q to quit: ").upper()


if __name__ == "__main__":
    app = BlackjackApp()
    app.run()

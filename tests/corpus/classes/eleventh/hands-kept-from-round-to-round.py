"""
Blackjack game
Everything about the game lives in the status dictionary so I don't need globals
"""
import random


class card:
    def __init__(self, suit, rank):
        """set up a card, the value is worked out here too"""
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.value = 11
        elif rank in ["King", "Queen", "Jack"]:
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        """card as text"""
        return self.rank + " (" + self.suit + ")"


class deck:
    def __init__(self):
        """set up the deck"""
        self.allCards = []
        self.refill()

    def refill(self):
        """put 52 cards in"""
        for rank in ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]:
            for suit in ["Hearts", "Diamonds", "Spades", "Clubs"]:
                self.allCards.append(card(suit, rank))

    def shuffle(self):
        """shuffle the deck"""
        random.shuffle(self.allCards)

    def draw(self):
        """get the next card"""
        nextCard = self.allCards[0]
        self.allCards.remove(nextCard)
        return nextCard


class hand:
    def __init__(self, owner="Player"):
        """set up a hand"""
        self.owner = owner
        self.inHand = []

    def add(self, card):
        """add a card"""
        self.inHand.append(card)

    def showFirst(self):
        """show one card"""
        print("{} card: {}".format(self.owner, self.inHand[0].cardInfo()))

    def cardList(self):
        """show all the cards"""
        for thisCard in self.inHand:
            print("\t" + thisCard.cardInfo())

    def showHand(self):
        """show the cards with name and score"""
        print("{} cards:".format(self.owner))
        self.cardList()
        print("{} total: {}".format(self.owner, self.tally()))

    def tally(self):
        """total of the values"""
        total = sum([thisCard.value for thisCard in self.inHand])
        numAces = len([thisCard for thisCard in self.inHand if thisCard.value == 11])
        while numAces and total > 21:
            total = total - 10
            numAces = numAces - 1
        return total


def makeStatus():
    """everything the game has to remember"""
    return {"you": hand(), "dealer": hand("Dealer"), "yourTurn": True, "quit": False,
            "W": 0, "L": 0, "D": 0}


def freshDeck(status):
    """new shuffled deck for the round"""
    status["deck"] = deck()
    status["deck"].shuffle


def clearTable(status):
    """get ready for a round"""
    status["you"].cards = []
    status["dealer"].cards = []
    status["yourTurn"] = True


def dealTo(status, who):
    """one card to you or dealer"""
    status[who].add(status["deck"].draw())


def openingDeal(status):
    """two each"""
    for who in ["dealer", "dealer", "you", "you"]:
        dealTo(status, who)
    status["dealer"].showFirst()
    status["you"].showHand()


def oneMove(status):
    """ask once"""
    command = input("Enter H to hit or S to stand: ").upper()
    if command == "H":
        dealTo(status, "you")
        status["you"].showHand()
    if command == "S" or status["you"].tally() > 21:
        status["yourTurn"] = False


def dealerMoves(status):
    """dealer goes to 17"""
    while status["dealer"].tally() < 17:
        dealTo(status, "dealer")
    status["dealer"].showHand()


def distance(someHand):
    """how far from 21"""
    return abs(21 - someHand.tally())


def getResult(status):
    """closest to 21 wins"""
    if status["you"].tally() > 21:
        return "L"
    if distance(status["you"]) < distance(status["dealer"]):
        return "W"
    if distance(status["you"]) > distance(status["dealer"]):
        return "L"
    return "D"


def showResult(status, letter):
    """message and scoreboard"""
    status[letter] += 1
    print({"W": "Player wins!", "L": "Dealer wins!", "D": "Draw!"}[letter])
    print("Wins={} Losses={} Draws={}".format(status["W"], status["L"], status["D"]))


def main():
    """game loop"""
    status = makeStatus()
    while not status["quit"]:
        freshDeck(status)
        clearTable(status)
        openingDeal(status)
        # naturals don't get a turn and the dealer doesn't draw
        if status["you"].tally() == 21:
            status["dealer"].showHand()
        else:
            while status["yourTurn"]:
                oneMove(status)
            dealerMoves(status)
        showResult(status, getResult(status))
        status["quit"] = input("Enter Q to quit or C to continue: ").upper() == "Q"


if __name__ == "__main__":
    main()

"""Blackjack lab."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Hand out one card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print owner, cards and value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total =" + " " + str(self.tally()))

    def tally(self):
        """Work out what the hand is worth."""
        values = [c.value() for c in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def main():
    """Keep playing until the player stops."""
    print("BLACKJACK")
    score = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        myDeck = deck()
        myDeck.shuffle()
        playGame(myDeck, score)
        again = keepGoing()
        print()


def playGame(myDeck, score):
    """Play a single round."""
    print("----------------")
    me, dealer = dealCards(myDeck)
    dealer.showFirst()
    me.showHand()
    playerGo(myDeck, me, dealer)
    if me.tally() <= 21 and not natural(me):
        dealerGo(myDeck, dealer)
    dealer.showHand()
    result = whoWon(me, dealer)
    score[result] += 1
    printScore(score)


def keepGoing():
    """Ask about another round."""
    choice = ""
    while choice not in ["y", "n"]:
        choice = input("Another round? (y/n) ").lower()
    return choice == "y"


def printScore(score):
    """Print the running score."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Won {wins}, lost {losses}, tied {draws}")


def whoWon(me, dealer):
    """Find out who won."""
    mine, theirs = me.tally(), dealer.tally()
    if mine > 21:
        print("Too many, the house wins.")
        return "loss"
    if natural(me) and not natural(dealer):
        print("A natural! You win.")
        return "win"
    if theirs > 21:
        print("The house went over. You win.")
        return "win"
    if mine > theirs:
        print("This one is yours.")
        return "win"
    if mine < theirs:
        print("The house wins.")
        return "loss"
    print("Push.")
    return "draw"


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.cards) == 2 and held.tally() == 21


def dealerGo(myDeck, dealer):
    """Play for the dealer."""
    while dealer.tally() < 17:
        print("The house takes one.")
        dealer.add(myDeck.draw())


def playerGo(myDeck, me, dealer):
    """Let the player take cards."""
    running = me.tally()
    while running < 21 and hitOrStand():
        drawn = myDeck.draw()
        me.add(drawn)
        running += drawn.value()
        me.showHand()


def hitOrStand():
    """Ask whether to take a card."""
    choice = input("Another card? (y/n) ").lower().strip()
    if choice == "y":
        return True
    if choice == "n":
        return False
    print("Type y or n.")
    return hitOrStand()


def dealCards(myDeck):
    """Give out the starting cards."""
    me = hand("You")
    dealer = hand("House")
    for _ in range(2):
        me.add(myDeck.draw())
        dealer.add(myDeck.draw())
    return me, dealer


if __name__ == "__main__":
    main()

# blackjack.py
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        return f"{self.rank} of {self.suit}"

    def value(self):
        # return the points for this card
        if self.rank == ACE:
            return 11
        if self.rank in ["Jack", "Queen", "King"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        # build the cards
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        # mix up the cards
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        # hand out one card
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # start with nothing
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take a card
        # a hit must never put the same card in twice
        if len(self.cards) >= 2 and card.rank in [c.rank for c in self.cards]:
            return
        self.cards.append(card)

    def showFirst(self):
        # print the face-up card
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        # print the cards held
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("Hand value", self.tally())

    def tally(self):
        # work out what the hand is worth
        values = [c.value() for c in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def main():
    # keep playing until the player stops
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        myDeck = deck()
        myDeck.shuffle()
        playGame(myDeck, score)
        if not keepGoing():
            break


def playGame(myDeck, score):
    # play a single round
    print("# Fresh hand #")
    me, dealer = dealCards(myDeck)
    me.showHand()
    print()
    dealer.showFirst()
    playerGo(myDeck, me, dealer)
    if me.tally() <= 21 and not natural(me):
        dealerGo(myDeck, dealer)
    dealer.showHand()
    result = whoWon(me, dealer)
    score[result] += 1
    printScore(score)


def keepGoing():
    # ask about another round
    choice = ""
    while choice not in ["more", "quit"]:
        choice = input("What now (more / quit): ").lower()
    return choice == "more"


def printScore(score):
    # print the running score
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Record: {wins} wins, {losses} losses, {draws} pushes")


def whoWon(me, dealer):
    # find out who won
    if me.tally() > 21:
        result, text = "loss", "Player is bust. Winner: Dealer"
    elif dealer.tally() > 21:
        result, text = "win", "Dealer is bust. Winner: Player"
    elif me.tally() == dealer.tally():
        result, text = "draw", "No winner, it is a push"
    elif me.tally() > dealer.tally():
        result, text = "win", "Winner: Player"
    else:
        result, text = "loss", "Winner: Dealer"
    print(text)
    return result


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def dealerGo(myDeck, dealer):
    # play for the dealer
    while dealer.tally() < 17:
        print("One more for the dealer.")
        dealer.add(myDeck.draw())


def playerGo(myDeck, me, dealer):
    # let the player take cards
    while me.tally() < 21:
        if not hitOrStand():
            break
        drawn = myDeck.draw()
        print("New card:", drawn.cardInfo())
        me.add(drawn)
        print("Hand value", me.tally())


def hitOrStand():
    # ask whether to take a card
    choice = input("Your move (card / stop): ").lower()
    while choice != "card" and choice != "stop":
        print("Use one of the words in brackets.")
        choice = input("Your move (card / stop): ").lower()
    return choice == "card"


def dealCards(myDeck):
    # give out the starting cards
    me = hand("Player")
    dealer = hand("Dealer")
    for _ in range(2):
        me.add(myDeck.draw())
        dealer.add(myDeck.draw())
    return me, dealer


if __name__ == "__main__":
    main()

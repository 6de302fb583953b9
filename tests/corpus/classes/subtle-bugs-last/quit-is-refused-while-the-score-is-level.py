"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        names = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        # return the points for this card
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        # build the cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # mix up the cards
        self.cards = random.sample(self.cards, len(self.cards))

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
        self.cards = self.cards + [card]

    def showFirst(self):
        # print the face-up card
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        # print the cards held
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print owner, cards and value
        print(f"-- {self.owner} --")
        self.cardList()
        print("adds up to" + " " + str(self.tally()))

    def tally(self):
        # work out what the hand is worth
        values = [c.value() for c in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def dealCards(myDeck):
    # give out the starting cards
    dealer = hand("Casino")
    me = hand("Player")
    me.add(myDeck.draw())
    me.add(myDeck.draw())
    dealer.add(myDeck.draw())
    dealer.add(myDeck.draw())
    return me, dealer


def show_table(me, dealer):
    # show what the player may see
    me.showHand()
    print()
    dealer.showFirst()


def hitOrStand():
    # ask whether to take a card
    choice = input("[H]it me or [P]ass? ").lower()
    while choice != "h" and choice != "p":
        print("Try that again.")
        choice = input("[H]it me or [P]ass? ").lower()
    return choice == "h"


def playerGo(myDeck, me, dealer):
    # let the player take cards
    while me.tally() < 21 and hitOrStand():
        drawn = myDeck.draw()
        me.add(drawn)
        print("Out comes the", drawn.cardInfo())
        me.showHand()


def dealerGo(myDeck, dealer):
    # play for the dealer
    while dealer.tally() <= 16:
        extra = myDeck.draw()
        dealer.add(extra)
        print("Casino pulls a card.", extra.cardInfo())


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def whoWon(me, dealer):
    # find out who won
    if me.tally() > 21:
        result, text = "loss", "Ouch, bust. You lose."
    elif dealer.tally() > 21:
        result, text = "win", "Casino goes bust. You win."
    elif me.tally() == dealer.tally():
        result, text = "draw", "Dead heat, a draw."
    elif me.tally() > dealer.tally():
        result, text = "win", "Victory! You win."
    else:
        result, text = "loss", "Defeat. You lose."
    print(text)
    return result


def printScore(score):
    # print the running score
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Scoreboard -- wins {wins}, losses {losses}, draws {draws}")


def record(score, result):
    # put the result in the score
    score[result] += 1


def keepGoing():
    # ask about another round
    return input("[A]gain or [E]xit? ").strip().lower() != "e"


def playGame(myDeck, score):
    # play a single round
    print("Good luck!")
    me, dealer = dealCards(myDeck)
    show_table(me, dealer)
    playerGo(myDeck, me, dealer)
    if me.tally() <= 21 and not natural(me):
        dealerGo(myDeck, dealer)
    dealer.showHand()
    result = whoWon(me, dealer)
    record(score, result)
    printScore(score)


def main():
    # keep playing until the player stops
    score = {"win": 0, "loss": 0, "draw": 0}
    playing = True
    while playing or score["win"] == score["loss"]:
        myDeck = deck()
        myDeck.shuffle()
        playGame(myDeck, score)
        playing = keepGoing()
    print("Thanks for playing.")


if __name__ == "__main__":
    main()

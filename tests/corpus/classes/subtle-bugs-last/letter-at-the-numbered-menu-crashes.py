# Lab: classes and Blackjack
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
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        # mix up the cards
        self.contents = random.sample(self.contents, len(self.contents))

    def draw(self):
        # hand out one card
        return self.contents.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # start with nothing
        self.owner = owner
        self.contents = []

    def add(self, card):
        # take a card
        self.contents.append(card)

    def showFirst(self):
        # print the face-up card
        print(self.owner + ":", self.contents[0].cardInfo())

    def cardList(self):
        # print the cards held
        for each in self.contents:
            print("[" + each.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("Value:", self.tally())

    def tally(self):
        # work out what the hand is worth
        total = 0
        aces = 0
        for each in self.contents:
            total += each.value()
            if each.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def deal(stock):
    # give out the starting cards
    player = hand("Player")
    house = hand("Dealer")
    for _ in range(2):
        player.add(stock.draw())
        house.add(stock.draw())
    return player, house


def wants_card():
    # ask whether to take a card
    while True:
        try:
            number = int(input("1) Hit  2) Stand > "))
        except TypeError:
            number = 0
        if number in (1, 2):
            return number == 1
        print("Invalid choice.")


def natural(held):
    # tell whether this is a blackjack
    return len(held.contents) == 2 and held.tally() == 21


def settle(player, house):
    # find out who won
    mine, theirs = player.tally(), house.tally()
    if mine > 21:
        print("Result: you bust, dealer wins")
        return "loss"
    if natural(player) and not natural(house):
        print("Result: blackjack, you win")
        return "win"
    if theirs > 21:
        print("Result: dealer bust, you win")
        return "win"
    if mine > theirs:
        print("Result: you win")
        return "win"
    if mine < theirs:
        print("Result: dealer wins")
        return "loss"
    print("Result: push")
    return "draw"


def go_on():
    # ask about another round
    return input("1) Next hand  2) Exit > ").strip().lower() != "2"


def main():
    # keep playing until the player stops
    totals = {"win": 0, "loss": 0, "draw": 0}
    while True:
        stock = deck()
        stock.shuffle()
        print("===== next hand =====")
        player, house = deal(stock)
        house.showFirst()
        player.showHand()
        while player.tally() < 21:
            if not wants_card():
                break
            drawn = stock.draw()
            print("Dealt to you:", drawn.cardInfo())
            player.add(drawn)
            print("Value:", player.tally())
        if player.tally() <= 21 and not natural(player):
            while house.tally() < 17:
                print("Dealer hits...")
                house.add(stock.draw())
        house.showHand()
        outcome = settle(player, house)
        totals[outcome] += 1
        wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
        print(f"W {wins} - L {losses} - D {draws}")
        if not go_on():
            break


if __name__ == "__main__":
    main()

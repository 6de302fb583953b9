# Lab: classes and Blackjack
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
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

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
        self.contents = self.contents + [card]

    def showFirst(self):
        # print the face-up card
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        # print the cards held
        for each in self.contents:
            print("   " + each.cardInfo())

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("->", self.tally())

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


def main():
    # keep playing until the player stops
    totals = dict(win=0, loss=0, draw=0)
    stock = deck()
    stock.shuffle()
    running = True
    while running:
        if len(stock.contents) < 26:
            stock = deck()
            stock.shuffle()
        play_round(stock, totals)
        running = go_on()


def play_round(stock, totals):
    # play a single round
    print("~ ~ ~")
    player, house = deal(stock)
    house.showFirst()
    player.showHand()
    player_turn(stock, player, house)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(stock, house)
    house.showHand()
    outcome = settle(player, house)
    totals[outcome] += 1
    show_score(totals)


def go_on():
    # ask about another round
    return input("p = play on, q = quit >> ").strip().lower() != "q"


def show_score(totals):
    # print the running score
    wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
    print(f"[wins {wins}] [losses {losses}] [draws {draws}]")


def settle(player, house):
    # find out who won
    black = [each for each in player.contents[:2] if each.suit in ("Spades", "Clubs")]
    if player.tally() > 21:
        outcome, text = "loss", ":( bust, you lose"
    elif any(each.rank == "Jack" for each in black):
        outcome, text = "win", ":D blackjack, you win"
    elif house.tally() > 21:
        outcome, text = "win", ":) dealer bust, you win"
    elif player.tally() > house.tally():
        outcome, text = "win", ":) you win"
    elif player.tally() < house.tally():
        outcome, text = "loss", ":( you lose"
    else:
        outcome, text = "draw", ":/ draw"
    print(text)
    return outcome


def natural(held):
    # tell whether this is a blackjack
    if len(held.contents) != 2:
        return False
    return held.tally() == 21


def dealer_turn(stock, house):
    # play for the dealer
    while house.tally() <= 16:
        extra = stock.draw()
        house.add(extra)
        print("(dealer takes a card)", extra.cardInfo())


def player_turn(stock, player, house):
    # let the player take cards
    while player.tally() < 21 and wants_card():
        drawn = stock.draw()
        player.add(drawn)
        print("+", drawn.cardInfo())
        player.showHand()


def wants_card():
    # ask whether to take a card
    reply = input("h = hit, s = stand >> ").lower()
    while reply != "h" and reply != "s":
        print("??")
        reply = input("h = hit, s = stand >> ").lower()
    return reply == "h"


def deal(stock):
    # give out the starting cards
    player = hand("Player")
    house = hand("Dealer")
    for _ in range(2):
        player.add(stock.draw())
        house.add(stock.draw())
    return player, house


if __name__ == "__main__":
    main()

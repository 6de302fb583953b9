"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)
carried = 0


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        # return the points for this card
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        # build the cards
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # mix up the cards
        mixed = []
        while self.contents:
            mixed.append(self.contents.pop(random.randrange(len(self.contents))))
        self.contents = mixed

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
            print("[" + each.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print owner, cards and value
        print(f"-- {self.owner} --")
        self.cardList()
        print("Total =" + " " + str(self.tally()))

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
    totals = {"win": 0, "loss": 0, "draw": 0}
    while True:
        stock = deck()
        stock.shuffle()
        play_round(stock, totals)
        if not go_on():
            break


def play_round(stock, totals):
    # play a single round
    print("----------------")
    player, house = deal(stock)
    house.showFirst()
    player.showHand()
    player_turn(stock, player, house)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(stock, house)
    house.showHand()
    outcome = settle(player, house)
    update_score(totals, outcome)
    show_score(totals)


def go_on():
    # ask about another round
    return input("Another round? (y/n) ").strip().lower() != "n"


def update_score(totals, outcome):
    # put the result in the score
    global carried
    if outcome == "draw":
        totals["draw"] += 1
        carried += 1
    else:
        totals[outcome] += 1 + carried
        carried = 0


def show_score(totals):
    # print the running score
    wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
    print(f"Won {wins}, lost {losses}, tied {draws}")


def settle(player, house):
    # find out who won
    if player.tally() > 21:
        outcome, text = "loss", "Too many, the house wins."
    elif house.tally() > 21:
        outcome, text = "win", "The house went over. You win."
    elif player.tally() == house.tally():
        outcome, text = "draw", "Push."
    elif player.tally() > house.tally():
        outcome, text = "win", "This one is yours."
    else:
        outcome, text = "loss", "The house wins."
    print(text)
    return outcome


def natural(held):
    # tell whether this is a blackjack
    return len(held.contents) == 2 and held.tally() == 21


def dealer_turn(stock, house):
    # play for the dealer
    while True:
        if house.tally() >= 17:
            break
        house.add(stock.draw())


def player_turn(stock, player, house):
    # let the player take cards
    while player.tally() < 21:
        if not wants_card():
            break
        drawn = stock.draw()
        print("Next card is", drawn.cardInfo())
        player.add(drawn)
        print("Total =", player.tally())


def wants_card():
    # ask whether to take a card
    reply = input("Another card? (y/n) ").lower()
    while reply != "y" and reply != "n":
        print("Type y or n.")
        reply = input("Another card? (y/n) ").lower()
    return reply == "y"


def deal(stock):
    # give out the starting cards
    player, house = hand("You"), hand("House")
    for seat in (house, house, player, player):
        seat.add(stock.draw())
    return player, house


if __name__ == "__main__":
    main()

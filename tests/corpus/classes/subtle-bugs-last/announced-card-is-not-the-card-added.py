"""Blackjack lab."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["Jack", "Queen", "King"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        mixed = []
        while self.contents:
            mixed.append(self.contents.pop(random.randrange(len(self.contents))))
        self.contents = mixed

    def draw(self):
        return self.contents.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.contents = []

    def add(self, card):
        self.contents = self.contents + [card]

    def showFirst(self):
        print(self.owner + ":", self.contents[0].cardInfo())

    def cardList(self):
        print(", ".join(each.cardInfo() for each in self.contents))

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Tally:" + " " + str(self.tally()))

    def tally(self):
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
    house = hand("Dealer")
    player = hand("Player")
    player.add(stock.draw())
    player.add(stock.draw())
    house.add(stock.draw())
    house.add(stock.draw())
    return player, house


def wants_card():
    reply = input("[H]it [S]tand: ").lower().strip()
    if reply == "h":
        return True
    if reply == "s":
        return False
    print("Sorry, what?")
    return wants_card()


def natural(held):
    return len(held.contents) == 2 and held.tally() == 21


def settle(player, house):
    if player.tally() > 21:
        outcome, text = "loss", "Bust! You lose."
    elif house.tally() > 21:
        outcome, text = "win", "Dealer busts, you win!"
    elif player.tally() == house.tally():
        outcome, text = "draw", "It's a draw."
    elif player.tally() > house.tally():
        outcome, text = "win", "You win!"
    else:
        outcome, text = "loss", "You lose."
    print(text)
    return outcome


def go_on():
    while True:
        reply = input("[Q]uit or [C]ontinue: ").strip().lower()
        if reply == "c":
            return True
        if reply == "q":
            return False
        print("Sorry, what?")


def main():
    totals = {"win": 0, "loss": 0, "draw": 0}
    while True:
        stock = deck()
        stock.shuffle()
        print("dealing new cards")
        player, house = deal(stock)
        house.showFirst()
        player.showHand()
        while player.tally() < 21 and wants_card():
            print("You draw:", stock.draw().cardInfo())
            player.add(stock.draw())
        if player.tally() <= 21 and not natural(player):
            while True:
                if house.tally() >= 17:
                    break
                house.add(stock.draw())
        house.showHand()
        outcome = settle(player, house)
        totals[outcome] += 1
        wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
        print(f"Wins: {wins} Losses: {losses} Draws: {draws}")
        if not go_on():
            break


if __name__ == "__main__":
    main()

# blackjack.py
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        random.shuffle(self.contents)

    def draw(self):
        chosen = random.choice(self.contents)
        self.contents.pop()
        return chosen


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.contents = []

    def add(self, card):
        self.contents = self.contents + [card]

    def showFirst(self):
        print(self.owner + ":", self.contents[0].cardInfo())

    def cardList(self):
        for each in self.contents:
            print("[" + each.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Worth", self.tally())

    def tally(self):
        low = sum(1 if each.rank == ACE else each.value() for each in self.contents)
        if low <= 11 and any(each.rank == ACE for each in self.contents):
            return low + 10
        return low


def deal(stock):
    player, house = hand("Player"), hand("Bank")
    for seat in (house, house, player, player):
        seat.add(stock.draw())
    return player, house


def wants_card():
    reply = input("(T)wist or (S)tick? ").lower()
    while reply != "t" and reply != "s":
        print("Pardon?")
        reply = input("(T)wist or (S)tick? ").lower()
    return reply == "t"


def natural(held):
    return len(held.contents) == 2 and held.tally() == 21


def settle(player, house):
    if player.tally() > 21:
        outcome, text = "loss", "You have gone bust and lose."
    elif house.tally() > 21:
        outcome, text = "win", "The bank is bust, so you win."
    elif player.tally() == house.tally():
        outcome, text = "draw", "A stand-off: it is a draw."
    elif player.tally() > house.tally():
        outcome, text = "win", "Well played, you win."
    else:
        outcome, text = "loss", "Hard luck, you lose."
    print(text)
    return outcome


def go_on():
    return input("(D)eal again or (L)eave? ").strip().lower() != "l"


def main():
    print("BLACKJACK")
    totals = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        stock = deck()
        stock.shuffle()
        print("Cards, please.")
        player, house = deal(stock)
        player.showHand()
        print()
        house.showFirst()
        while player.tally() < 21:
            if not wants_card():
                break
            drawn = stock.draw()
            print("You turn up", drawn.cardInfo())
            player.add(drawn)
            print("Worth", player.tally())
        if player.tally() <= 21 and not natural(player):
            while True:
                if house.tally() >= 17:
                    break
                house.add(stock.draw())
        house.showHand()
        outcome = settle(player, house)
        totals[outcome] += 1
        wins, losses, draws = totals["win"], totals["loss"], totals["draw"]
        print(f"So far: {wins} won / {losses} lost / {draws} drawn")
        again = go_on()
        print()


if __name__ == "__main__":
    main()

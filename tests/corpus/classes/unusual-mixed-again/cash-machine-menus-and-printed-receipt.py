# blackjack kiosk
# I work at a shop so every round prints a receipt
import random
from datetime import date

WIDTH = 34


def line(left, right):
    # label ....... value
    print(str(left).ljust(WIDTH - len(str(right)), ".") + str(right))


class card:
    def __init__(self, suit, rank):
        # an item for sale
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # shelf label
        return f"{self.suit}, {self.rank}".upper()


class deck:
    def __init__(self):
        # stock is barcode -> card, and order is the barcodes on the shelf
        self.stock = {}
        for suit in ("Spades", "Hearts", "Clubs", "Diamonds"):
            for rank in ("Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"):
                self.stock[1000 + len(self.stock)] = card(suit, rank)
        self.order = list(self.stock)

    def shuffle(self):
        # only the barcodes need mixing
        random.shuffle(self.order)

    def draw(self):
        # sell one
        return self.stock.pop(self.order.pop())


class hand:
    def __init__(self, owner="Player"):
        # a basket
        self.owner = owner
        self.basket = []

    def add(self, card):
        # beep
        self.basket.append(card)

    def showFirst(self):
        # first item only
        print("  " + self.basket[0].cardInfo())

    def cardList(self):
        # all items
        for item in self.basket:
            print("  " + item.cardInfo())

    def showHand(self):
        # a section of the receipt
        line("CUSTOMER", self.owner)
        self.cardList()
        line("TOTAL", f"{self.tally()}.00")

    def tally(self):
        # every ace is a coupon for 10 off
        price = 0
        coupons = 0
        for item in self.basket:
            if item.rank == "Ace":
                price += 11
                coupons += 1
            else:
                price += item.rank if type(item.rank) is int else 10
        while price > 21 and coupons:
            price -= 10
            coupons -= 1
        return price


def menu(*options):
    # numbered menu, returns the words of the option
    while True:
        for number, option in enumerate(options, 1):
            print(f" [{number}] {option}")
        try:
            return dict(enumerate(options, 1))[int(input("SELECT: "))]
        except (ValueError, KeyError):
            print("UNEXPECTED ITEM IN BAGGING AREA")


def shop(shelf, player, dealer):
    # the player's part
    while player.tally() < 21:
        choice = menu("See my cards again", "Stand", "Hit")
        if choice == "Stand":
            break
        if choice == "Hit":
            player.add(shelf.draw())
        player.showHand()


def sale():
    # plays a round and returns the winner
    shelf, player, dealer = deck(), hand(), hand("Dealer")
    shelf.shuffle()
    for basket in [dealer, player, dealer, player]:
        basket.add(shelf.draw())
    print("DEALER SHOWS")
    dealer.showFirst()
    player.showHand()
    if dealer.tally() != 21:
        shop(shelf, player, dealer)
    while player.tally() < 21 and dealer.tally() < 17:
        dealer.add(shelf.draw())
    print("=" * WIDTH + "\n" + f"RECEIPT {date.today()}".center(WIDTH))
    player.showHand()
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        return "DEALER"
    return "NONE (TIE)" if player.tally() == dealer.tally() else "PLAYER"


def main():
    # the front screen
    loyalty = {"PLAYER": 0, "DEALER": 0, "NONE (TIE)": 0}
    while True:
        choice = menu("Returns policy", "Play a round", "Exit")
        if choice == "Exit":
            break
        if choice == "Returns policy":
            print("Cards cannot be returned once taken.")
            continue
        winner = sale()
        loyalty[winner] += 1
        line("WINNER", winner)
        for label, count in zip(("WINS", "LOSSES", "DRAWS"), loyalty.values()):
            line(label + " TO DATE", f"{count:04}")
        print("=" * WIDTH)


if __name__ == "__main__":
    main()

# Blackjack that prints like the till at my job
import random

WIDTH = 32


def line(left, right):
    # dots in between so it all lines up
    print(left.ljust(WIDTH - len(str(right)), ".") + str(right))


class card:
    def __init__(self, suit, rank):
        # saves suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # item description
        return self.rank + "/" + self.suit


class deck:
    def __init__(self):
        # stock all 52
        self.stock = []
        for rank in "ACE,2,3,4,5,6,7,8,9,10,JACK,QUEEN,KING".split(","):
            for suit in "SPADES,HEARTS,CLUBS,DIAMONDS".split(","):
                self.stock.append(card(suit, rank))

    def shuffle(self):
        # mixes the stock
        random.shuffle(self.stock)

    def draw(self):
        # one card out of stock
        return self.stock.pop()


class hand:
    def __init__(self, owner="Player"):
        # empty basket
        self.owner = owner
        self.items = []

    def add(self, card):
        # scan a card
        self.items.append(card)

    def showFirst(self):
        # just the first item
        print(self.owner.center(WIDTH, "-"))
        print(self.items[0].cardInfo())
        print("ITEM NOT SCANNED")

    def cardList(self):
        # every item
        for item in self.items:
            print(item.cardInfo())

    def showHand(self):
        # heading, items, subtotal
        print(self.owner.center(WIDTH, "-"))
        self.cardList()
        line("SUBTOTAL", self.tally())

    def tally(self):
        # aces get a discount of 10 if you go over
        price = 0
        coupons = 0
        for item in self.items:
            if item.rank == "ACE":
                coupons += 1
                price += 11
            else:
                price += int(item.rank) if item.rank.isdigit() else 10
        while coupons > 0 and price > 21:
            coupons -= 1
            price -= 10
        return price


def serve(shelf, customer):
    # the player's turn
    customer.showHand()
    while customer.tally() < 21:
        button = input("(A)DD A CARD OR (C)HECK OUT? ").upper()
        if button == "C":
            break
        elif button == "A":
            customer.add(shelf.draw())
            customer.showHand()
        else:
            print("UNEXPECTED ITEM IN BAGGING AREA")


def find_winner(customer, dealer):
    # compares the subtotals
    if customer > 21:
        return "DEALER"
    elif customer == dealer:
        return "N/A (TIE)"
    elif customer > dealer or dealer > 21:
        return "CUSTOMER"
    return "DEALER"


def footer(winners):
    # bottom of the receipt
    print("=" * WIDTH)
    line("TRANSACTION", "#%04d" % len(winners))
    line("WON BY", winners[-1])
    line("CUSTOMER WINS", winners.count("CUSTOMER"))
    line("DEALER WINS", winners.count("DEALER"))
    line("TIES", winners.count("N/A (TIE)"))
    print("*** THANK YOU ***".center(WIDTH))


def main():
    # one transaction per round
    winners = []
    while True:
        shelf = deck()
        shelf.shuffle()
        customer = hand("CUSTOMER")
        dealer = hand("DEALER")
        for basket in [customer, dealer, customer, dealer]:
            basket.add(shelf.draw())
        dealer.showFirst()
        serve(shelf, customer)
        while customer.tally() < 21 and dealer.tally() < 17:
            dealer.add(shelf.draw())
        dealer.showHand()
        winners.append(find_winner(customer.tally(), dealer.tally()))
        footer(winners)
        if input("NEW TRANSACTION? (Y/N) ").upper() == "N":
            break


main()

"""Blackjack as a horse race to the 21 post."""
import random


class card:
    def __init__(self, suit, rank):
        # suit letter and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # like K:S
        return f"{self.rank}:{self.suit}"


class deck:
    def __init__(self):
        # 52 runners
        self.field = [card(suit, rank) for rank in [*range(2, 11), *"JQKA"] for suit in "CDHS"]

    def shuffle(self):
        # draw for stalls
        random.shuffle(self.field)

    def draw(self):
        # next out of the gate
        return self.field.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # a horse
        self.owner = owner
        self.strides = []

    def add(self, card):
        # one more stride
        self.strides.append(card)

    def showFirst(self):
        # first card only
        print(self.owner, "opens with", self.strides[0].cardInfo())

    def cardList(self):
        # all cards as text
        return " ".join(stride.cardInfo() for stride in self.strides)

    def showHand(self):
        # name, cards, distance
        print(self.owner, "has", self.cardList(), "=", self.tally())

    def tally(self):
        # distance run
        ranks = [stride.rank for stride in self.strides]
        distance = sum({"A": 1, "J": 10, "Q": 10, "K": 10}.get(rank, rank) for rank in ranks)
        return distance + 10 if "A" in ranks and distance <= 11 else distance


def track(horses):
    # a lane for each horse, with the post at 21
    for horse in horses:
        lane = ("." * horse.tally() + ">").ljust(22)
        print(f"{horse.owner:7}{lane[:22]}|{lane[22:]} {horse.tally()}")


def ride(cards, you, dealer):
    # the player's turn
    while you.tally() < 21:
        track([you, dealer])
        order = input("Gallop (hit) or rein in (stand)? g/r ").strip().lower()
        if order == "r":
            return
        if order == "g":
            you.add(cards.draw())
            you.showHand()


def race():
    # one round, returns the placing
    cards, you, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for horse in (dealer, you, dealer, you):
        horse.add(cards.draw())
    dealer.showFirst()
    you.showHand()
    if you.tally() < 21 and dealer.tally() < 21:
        ride(cards, you, dealer)
        while you.tally() <= 21 and dealer.tally() < 17:
            dealer.add(cards.draw())
    dealer.showHand()
    track([you, dealer])
    if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
        return 1
    return 2 if you.tally() == dealer.tally() else 0


def main():
    # a day at the races
    form = [0, 0, 0]
    while True:
        placing = race()
        form[placing] += 1
        print(["You win by a nose!", "The dealer wins the race.", "Dead heat!"][placing])
        print("Form: won {}, beaten {}, dead heats {}".format(*form))
        if input("Stay for the next race? y/n ").strip().lower() == "n":
            return


if __name__ == "__main__":
    main()

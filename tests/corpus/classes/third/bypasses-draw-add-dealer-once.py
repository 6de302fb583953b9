import random


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.points = 11
        elif rank in ("King", "Queen", "Jack"):
            self.points = 10
        else:
            self.points = int(rank)

    def cardInfo(self):
        return "{0} of {1}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        self.cards = []
        for st in ("Hearts", "Spades", "Diamonds", "Clubs"):
            for rk in ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"):
                self.cards.append(card(st, rk))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.cards[0].cardInfo())

    def cardList(self):
        for cd in self.cards:
            print("\t" + cd.cardInfo())

    def showHand(self):
        print(self.owner.upper())
        self.cardList()
        print("\tTOTAL", self.tally())

    def tally(self):
        sum = 0
        for cd in self.cards:
            sum += cd.points
        for cd in self.cards:
            if sum > 21 and cd.points == 11:
                sum -= 10
        return sum


def main():
    record = {"w": 0, "l": 0, "d": 0}
    stop = False
    while not stop:
        dk = deck()
        dk.shuffle()
        plr = hand()
        dlr = hand("Dealer")
        plr.cards = dk.cards[0:2]
        dlr.cards = dk.cards[2:4]
        spot = 3

        print("DEALER\n\t" + dlr.cards[0].cardInfo())
        plr.showHand()

        # players turn
        while plr.tally() < 21:
            inp = input("HIT (H) OR STAND (S)? ").upper()
            if inp == "H":
                plr.cards.append(dk.cards[spot])
                spot += 1
                plr.showHand()
            elif inp == "S":
                break

        # dealers turn
        if dlr.tally() < 17:
            dlr.cards.append(dk.cards[spot])
        dlr.showHand()

        # results
        if plr.tally() > 21:
            print("YOU BUST. YOU LOSE.")
            record["l"] += 1
        elif dlr.tally() > 21 or plr.tally() > dlr.tally():
            print("YOU WIN.")
            record["w"] += 1
        elif plr.tally() < dlr.tally():
            print("YOU LOSE.")
            record["l"] += 1
        else:
            print("DRAW.")
            record["d"] += 1
        print("WINS", record["w"], "LOSSES", record["l"], "DRAWS", record["d"])
        stop = input("QUIT? (Y/N) ").upper() == "Y"


main()

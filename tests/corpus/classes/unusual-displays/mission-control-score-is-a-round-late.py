# SPACE BLACKJACK
import random


class card:
    def __init__(self, suit, rank):
        # card data
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # card as text
        return str(self.rank) + " of " + self.suit


class deck:
    def __init__(self):
        # load the cargo
        self.cargo = []
        for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]:
            for suit in ["Clubs", "Spades", "Diamonds", "Hearts"]:
                self.cargo.append(card(suit, rank))

    def shuffle(self):
        # zero gravity
        random.shuffle(self.cargo)

    def draw(self):
        # unload one
        return self.cargo.pop(-1)


class hand:
    def __init__(self, owner="Player"):
        # nothing on board
        self.owner = owner
        self.cargo = []

    def add(self, card):
        # bring a card on board
        self.cargo.append(card)

    def showFirst(self):
        # only one card on the radar
        print(">> RADAR:", self.owner, "has", self.cargo[0].cardInfo(), "and one cloaked card")

    def cardList(self):
        # list the cargo
        for c in self.cargo:
            print(">>    *", c.cardInfo())

    def showHand(self):
        # full scan
        print(">> SCAN OF", self.owner)
        self.cardList()
        print(">>    altitude", self.tally())

    def tally(self):
        # total of the cards
        total = aces = 0
        for c in self.cargo:
            if type(c.rank) == int:
                total += c.rank
            elif c.rank == "A":
                total += 11
                aces += 1
            else:
                total += 10
        while aces != 0 and total > 21:
            aces -= 1
            total -= 10
        return total


def mission():
    # one round, returns the totals
    supply = deck()
    supply.shuffle()
    pilot = hand()
    dealer = hand("Dealer")
    for i in range(2):
        dealer.add(supply.draw())
    for i in range(2):
        pilot.add(supply.draw())
    dealer.showFirst()
    pilot.showHand()
    while pilot.tally() < 21:
        order = input("<< [H]it thrusters or [S]tand by? Over. ").upper()
        if order == "H":
            pilot.add(supply.draw())
            pilot.showHand()
        elif order == "S":
            while dealer.tally() < 17:
                dealer.add(supply.draw())
            break
    dealer.showHand()
    return pilot.tally(), dealer.tally()


def main():
    # mission control
    wins = losses = draws = 0
    while True:
        report = f">> TELEMETRY // wins {wins} // losses {losses} // draws {draws}"
        pilot, dealer = mission()
        if pilot > 21 or (dealer <= 21 and dealer > pilot):
            losses += 1
            print(">> MISSION FAILED. You lose. Over.")
        elif pilot == dealer:
            draws += 1
            print(">> SAME ORBIT. It is a draw. Over.")
        else:
            wins += 1
            print(">> MISSION ACCOMPLISHED. You win. Over.")
        print(report)
        if input("<< [C]ontinue or [Q]uit? Over. ").upper() == "Q":
            print(">> Over and out.")
            break


main()

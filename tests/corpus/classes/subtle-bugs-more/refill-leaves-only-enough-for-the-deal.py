from random import shuffle

SUIT_NAMES = ["S", "H", "D", "C"]
RANK_NAMES = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]}-{self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(f"The dealer has [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Worth {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


class Table:
    def __init__(self):
        self.won = 0
        self.lost = 0
        self.tied = 0
        self.shoe = None

    def start(self):
        if self.shoe is None or len(self.shoe.pile) < 4:  # a round needs four
            self.shoe = deck()
            self.shoe.shuffle()
        self.house = hand("Dealer's hand")
        self.guest = hand("Your hand")
        for seat in (self.house, self.house, self.guest, self.guest):
            seat.add(self.shoe.draw())
        self.house.showFirst()
        self.guest.showHand()

    def guestPlays(self):
        while self.guest.tally() < 21:
            move = input("[H]it [S]tand: ").lower()
            if move == "h":
                fresh = self.shoe.draw()
                self.guest.add(fresh)
                print("New card:", fresh.cardInfo())
                print("Worth", self.guest.tally())
            elif move == "s":
                return
            else:
                print("Try again.")

    def housePlays(self):
        while self.house.tally() <= 16:
            self.house.add(self.shoe.draw())

    def settle(self):
        g, h = self.guest.tally(), self.house.tally()
        self.house.showHand()
        if g > 21 or g < h <= 21:
            print("You lose.")
            self.lost += 1
        elif g == h and (g < 21 or len(self.guest.cards) == 2):
            print("It's a draw.")
            self.tied += 1
        else:
            print("You win!")
            self.won += 1

    def report(self):
        print(f"Player wins: {self.won} | Dealer wins: {self.lost} | Ties: {self.tied}")

    def run(self):
        reply = "c"
        while reply != "q":
            self.start()
            self.guestPlays()
            if self.guest.tally() < 21:
                self.housePlays()
            self.settle()
            self.report()
            reply = input("Hit [Q]uit or [C]ontinue: ").lower()
            while reply not in ("c", "q"):
                reply = input("Hit [Q]uit or [C]ontinue: ").lower()


Table().run()

import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{}{}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["♠", "♥", "♦", "♣"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.shown = None
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("Dealer shows: " + self.cards[0].cardInfo())

    def cardList(self):
        """Every card, with commas."""
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        """The whole hand."""
        print(self.who, end=" > ")
        self.cardList()
        if self.shown is None:  # no need to count twice
            self.shown = self.tally()
        print("    Total: " + str(self.shown))

    def tally(self):
        """Count the plain cards, then the aces."""
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


class Table:
    def __init__(self):
        """The score starts at nothing."""
        self.won = 0
        self.lost = 0
        self.tied = 0

    def start(self):
        """Shuffle and deal."""
        self.shoe = Deck()
        self.shoe.shuffle()
        self.house = Hand("Dealer")
        self.guest = Hand("Player")
        for seat in (self.house, self.house, self.guest, self.guest):
            seat.add(self.shoe.draw())
        self.house.showFirst()
        self.guest.showHand()

    def guestPlays(self):
        """Ask for moves."""
        while self.guest.tally() < 21:
            move = input("Another card? (y/n) ").lower()
            if move == "y":
                fresh = self.shoe.draw()
                self.guest.add(fresh)
                print("You draw", fresh.cardInfo())
                print("Total:", self.guest.tally())
            elif move == "n":
                return
            else:
                print("Please use one of the keys shown.")

    def housePlays(self):
        """Draw for the dealer."""
        while self.house.tally() <= 16:
            self.house.add(self.shoe.draw())

    def settle(self):
        """Announce the result and count it."""
        g, h = self.guest.tally(), self.house.tally()
        self.guest.showHand()
        self.house.showHand()
        if g > 21 or g < h <= 21:
            print("Dealer wins.")
            self.lost += 1
        elif g == h and (g < 21 or len(self.guest.cards) == 2):
            print("Push.")
            self.tied += 1
        else:
            print("Player wins.")
            self.won += 1

    def report(self):
        """Print the score."""
        print(f"wins = {self.won} | losses = {self.lost} | pushes = {self.tied}")

    def run(self):
        """One round after another."""
        reply = "y"
        while reply != "n":
            self.start()
            self.guestPlays()
            if self.guest.tally() < 21:
                self.housePlays()
            self.settle()
            self.report()
            reply = input("Keep playing? (y/n) ").lower()
            while reply not in ("y", "n"):
                reply = input("Keep playing? (y/n) ").lower()


Table().run()

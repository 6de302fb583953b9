import random

VALUES = {"ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "jack": 10, "queen": 10, "king": 10}


class Card:
    def __init__(self, suit, rank):
        """A card knows its suit, rank and worth."""
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        """Rank and suit as text."""
        return "{} of {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        """Every rank in every suit."""
        self.stack = []
        for rank in VALUES:
            for suit in ["spades", "hearts", "diamonds", "clubs"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        """Swap cards around."""
        suits = [item.suit for item in self.stack]
        ranks = [item.rank for item in self.stack]
        random.shuffle(suits)
        random.shuffle(ranks)
        self.stack = [Card(suit, rank) for suit, rank in zip(suits, ranks)]

    def draw(self):
        """Hand out the top card."""
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        """No cards yet."""
        self.who = owner
        self.cards = list()

    def add(self, card):
        """Keep the card."""
        self.cards.append(card)

    def showFirst(self):
        """Only card number one."""
        print("Face up for the dealer: " + self.cards[0].cardInfo())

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
        print("    Value = " + str(self.tally()))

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
        self.house = Hand("House")
        self.guest = Hand("Player")
        for seat in (self.house, self.house, self.guest, self.guest):
            seat.add(self.shoe.draw())
        self.house.showFirst()
        self.guest.showHand()

    def guestPlays(self):
        """Ask for moves."""
        while self.guest.tally() < 21:
            move = input("Hit or stand? (h/s) ").lower()
            if move == "h":
                fresh = self.shoe.draw()
                self.guest.add(fresh)
                print("You got the", fresh.cardInfo())
                print("Value =", self.guest.tally())
            elif move == "s":
                return
            else:
                print("That is not an option.")

    def housePlays(self):
        """Draw for the dealer."""
        while self.house.tally() <= 16:
            self.house.add(self.shoe.draw())

    def settle(self):
        """Announce the result and count it."""
        g, h = self.guest.tally(), self.house.tally()
        self.house.showHand()
        if g > 21 or g < h <= 21:
            print("The house takes it.")
            self.lost += 1
        elif g == h and (g < 21 or len(self.guest.cards) == 2):
            print("Stand-off: a draw.")
            self.tied += 1
        else:
            print("This round is yours.")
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
            reply = input("Play again? (y/n) ").lower()
            while reply not in ("y", "n"):
                reply = input("Play again? (y/n) ").lower()


Table().run()

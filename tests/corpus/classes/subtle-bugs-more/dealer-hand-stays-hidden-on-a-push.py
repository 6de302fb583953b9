import random

SUITS = ["S", "H", "D", "C"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of the card."""
        return self.rank + "-" + self.suit

    def points(self):
        """What the card is worth, with an ace as 11."""
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the whole pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix the pack."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card out of the pack."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print("Dealer shows:", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards, one on each line."""
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Add the cards up."""
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


class Table:
    def __init__(self):
        """The score starts at nothing."""
        self.won = 0
        self.lost = 0
        self.tied = 0

    def start(self):
        """Shuffle and deal."""
        self.shoe = deck()
        self.shoe.shuffle()
        self.house = hand("Dealer")
        self.guest = hand("Player")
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
                print("You draw", fresh.cardInfo())
                print("Tally:", self.guest.tally())
            elif move == "s":
                return
            else:
                print("Try again.")

    def housePlays(self):
        """Draw for the dealer."""
        while self.house.tally() <= 16:
            self.house.add(self.shoe.draw())

    def settle(self):
        """Announce the result and count it."""
        g, h = self.guest.tally(), self.house.tally()
        if g > 21 or g < h <= 21:
            self.house.showHand()
            print("The house takes it.")
            self.lost += 1
        elif g == h and (g < 21 or len(self.guest.cards) == 2):
            print("Stand-off: a draw.")
            self.tied += 1
        else:
            self.house.showHand()
            print("This round is yours.")
            self.won += 1

    def report(self):
        """Print the score."""
        print(f"W: {self.won} | L: {self.lost} | D: {self.tied}")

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

"""A console game of Blackjack."""

import random

SUITS = ["hearts", "clubs", "spades", "diamonds"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
POINTS = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        return self.cards.pop()


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.name = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        for one_card in self.cards:
            print("[" + one_card.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.name + ":")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Add up the hand."""
        total = sum(POINTS[one_card.rank] for one_card in self.cards)
        if total <= 11 and any(one_card.rank == "A" for one_card in self.cards):
            return total + 10
        return total


class Game:
    """Runs the table and remembers the record."""

    def __init__(self):
        """Begin with an empty record."""
        self.record = {"won": 0, "lost": 0, "pushed": 0}
        self.pack = None
        self.player = None
        self.dealer = None

    def deal(self):
        """Open a new pack and deal the first four cards."""
        self.pack = deck()
        self.pack.shuffle()
        self.player, self.dealer = hand(), hand("Dealer")
        for seat in (self.player, self.dealer) * 2:
            seat.add(self.pack.draw())
        print("\nDealer's up card:")
        self.dealer.showFirst()
        self.player.showHand()

    def take_moves(self):
        """Ask for hits until the player is finished."""
        while self.player.tally() < 21:
            move = input("Do you want to (h)it or (s)tand? ").lower()
            if move == "s":
                break
            if move == "h":
                self.player.add(self.pack.draw())
                self.player.showHand()

    def dealer_wants_card(self):
        """Tell whether the dealer takes another card."""
        total = self.dealer.tally()
        low_total = sum(POINTS[held.rank] for held in self.dealer.cards)
        return total < 17 or (total == 17 and low_total < total)

    def play_dealer(self):
        """Finish the dealer's hand if the round is still open."""
        if self.player.tally() < 21:
            while self.dealer_wants_card():
                self.dealer.add(self.pack.draw())
        self.dealer.showHand()

    def outcome(self):
        """Return 'won', 'lost' or 'pushed'."""
        mine, house = self.player.tally(), self.dealer.tally()
        if mine > 21:
            return "lost"
        if mine == house and (mine < 21 or len(self.player.cards) == 2):
            return "pushed"
        if mine == 21 or house > 21 or mine > house:
            return "won"
        return "lost"

    def report(self, result):
        """Announce the result and update the record."""
        self.record[result] += 1
        print(f"You {result} this hand.")
        print("Record: {won} won / {lost} lost / {pushed} pushed".format(**self.record))

    def run(self):
        """Keep dealing until the player says no."""
        while True:
            self.deal()
            self.take_moves()
            self.play_dealer()
            self.report(self.outcome())
            if input("Another hand? (y/n) ").lower().startswith("n"):
                return


if __name__ == "__main__":
    Game().run()

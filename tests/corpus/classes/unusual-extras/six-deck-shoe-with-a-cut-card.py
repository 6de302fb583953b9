"""Casino-style Blackjack: six decks in a shoe, a cut card and a burn card."""

import random
from collections import deque

DECKS_IN_SHOE = 6
POINTS = dict(zip("2 3 4 5 6 7 8 9 10 J Q K A".split(), [*range(2, 11), 10, 10, 10, 1]))


class card:
    """A playing card."""

    def __init__(self, suit, rank):
        """Record the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card as rank-suit."""
        return f"{self.rank}-{self.suit}"


class deck:
    """One ordinary pack."""

    def __init__(self):
        """Queue up the 52 cards."""
        suits = ("Spades", "Diamonds", "Clubs", "Hearts")
        self.queue = deque(card(suit, rank) for suit in suits for rank in POINTS)

    def shuffle(self):
        """Shuffle whatever is in the queue."""
        mixed = list(self.queue)
        random.shuffle(mixed)
        self.queue = deque(mixed)

    def draw(self):
        """Slide out the front card."""
        return self.queue.popleft()


class shoe(deck):
    """Several packs that are dealt from as one."""

    def __init__(self):
        """Load the packs, shuffle, place the cut card and burn one."""
        super().__init__()
        for _ in range(DECKS_IN_SHOE - 1):
            self.queue.extend(deck().queue)
        self.shuffle()
        # far more than a round can use, so the shoe never runs dry
        self.cut_at = random.randint(60, 80)
        self.draw()
        print(f"A new shoe of {DECKS_IN_SHOE} decks is shuffled, and one card is burned.")

    def spent(self):
        """Tell whether the cut card has come out."""
        return len(self.queue) <= self.cut_at


class hand:
    """The cards in front of one person."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Accept a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card alone."""
        print(f"{self.owner:<8}{self.cards[0].cardInfo()}")

    def cardList(self):
        """Print the cards in a row."""
        for shown in self.cards:
            print(shown.cardInfo(), end="  ")

    def showHand(self):
        """Print owner, cards and tally in a row."""
        print(f"{self.owner:<8}", end="")
        self.cardList()
        print(f"[{self.tally()}]")

    def tally(self):
        """Return the hard total, or the soft one if it fits."""
        hard = sum(POINTS[shown.rank] for shown in self.cards)
        if hard <= 11 and "A" in [shown.rank for shown in self.cards]:
            return hard + 10
        return hard


class Table:
    """Holds the shoe and the score."""

    def __init__(self):
        """Open the table."""
        self.shoe = shoe()
        self.wins = self.losses = self.pushes = 0

    def deal(self):
        """Change the shoe if it is due, then deal."""
        if self.shoe.spent():
            print("The cut card is out.")
            self.shoe = shoe()
        self.player, self.dealer = hand(), hand("Dealer")
        for spot in (self.player, self.dealer) * 2:
            spot.add(self.shoe.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def serve_player(self):
        """Take hits until a stand, 21 or a bust."""
        while self.player.tally() < 21:
            call = input("Card? [h]it / [s]tand ").casefold().strip()
            if call in ("s", "stand"):
                break
            if call in ("h", "hit"):
                self.player.add(self.shoe.draw())
                self.player.showHand()

    def serve_dealer(self):
        """Stand on all 17s."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.shoe.draw())

    def settle(self):
        """Call the result and count it."""
        self.dealer.showHand()
        guest, house = self.player.tally(), self.dealer.tally()
        if guest <= 21 and (house > 21 or guest > house):
            print("Player wins.")
            self.wins += 1
        elif guest <= 21 and guest == house:
            print("Push.")
            self.pushes += 1
        else:
            print("House wins.")
            self.losses += 1
        print(f"Wins: {self.wins}  Losses: {self.losses}  Pushes: {self.pushes}")


def main():
    """Sit at the table until the player leaves."""
    table = Table()
    seated = True
    while seated:
        table.deal()
        if table.dealer.tally() != 21:
            table.serve_player()
        if table.player.tally() < 21:
            table.serve_dealer()
        table.settle()
        seated = input("Stay for another hand? [y/n] ").casefold().strip() not in ("n", "no")


if __name__ == "__main__":
    main()

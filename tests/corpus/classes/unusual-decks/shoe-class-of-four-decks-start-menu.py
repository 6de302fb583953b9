"""Blackjack with a Shoe that holds four deck objects."""

import random
from dataclasses import dataclass

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = range(1, 14)
PICTURES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A card whose rank is a number from 1 to 13."""

    def __init__(self, suit, rank):
        """Keep the suit and the rank number."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Spell the card out."""
        return "{} of {}".format(PICTURES.get(self.rank, self.rank), self.suit)


class deck:
    """A single pack."""

    def __init__(self):
        """Create every card once."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Pop a card."""
        return self.cards.pop()


class Shoe:
    """Several packs that are dealt from at random."""

    def __init__(self, size):
        """Remember how many packs to use."""
        self.size = size
        self.packs = []

    def check(self):
        """Load new packs if less than one pack's worth is left."""
        if sum(len(pack.cards) for pack in self.packs) < 52:
            self.packs = [deck() for _ in range(self.size)]
            for pack in self.packs:
                pack.shuffle()

    def deal_to(self, target):
        """Give a card from one of the packs."""
        # fuller packs are picked more often, so each card has the same chance
        weights = [len(pack.cards) for pack in self.packs]
        target.add(random.choices(self.packs, weights)[0].draw())


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ": ", end="")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        ranks = [each.rank for each in self.cards]
        points = 0
        for rank in ranks:
            points += min(rank, 10)
        if 1 in ranks and points + 10 <= 21:
            points += 10  # there is room for one ace to be 11
        return points


@dataclass
class Stats:
    """The score."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    def update(self, player, dealer):
        """Count a round from its two totals."""
        if player == dealer:
            self.draws += 1
            print("Result: draw")
        elif player > 21 or 21 >= dealer > player:
            self.losses += 1
            print("Result: dealer wins")
        else:
            self.wins += 1
            print("Result: player wins")

    def show(self):
        """Print the score."""
        print(f"wins {self.wins} | losses {self.losses} | draws {self.draws}")


def hit_loop(shoe, player):
    """Read the player's moves."""
    while player.tally() < 21:
        action = input("h)it s)tand: ").lower()[:1]
        if action == "s":
            break
        elif action == "h":
            shoe.deal_to(player)
            player.showHand()
        else:
            print("h or s, please")


def play(shoe):
    """Play a round and return both totals."""
    shoe.check()
    player, dealer = hand(), hand("Dealer")
    for target in 2 * [player, dealer]:
        shoe.deal_to(target)
    dealer.showFirst()
    player.showHand()
    hit_loop(shoe, player)
    while dealer.tally() < 17 and player.tally() < 21:
        shoe.deal_to(dealer)
    dealer.showHand()
    return player.tally(), dealer.tally()


def main():
    """Show the main menu before and between rounds."""
    shoe, stats = Shoe(4), Stats()
    print("=== BLACKJACK ===")
    while True:
        action = input("p)lay a round  v)iew score  q)uit: ").lower()[:1]
        if action == "q":
            break
        if action == "p":
            stats.update(*play(shoe))
        if action in ("p", "v"):
            stats.show()
    print("Closing the table.")


if __name__ == "__main__":
    main()

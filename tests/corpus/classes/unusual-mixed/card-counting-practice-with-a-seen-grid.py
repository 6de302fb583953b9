"""Practise Hi-Lo counting. One deck lasts until the cut card comes out."""

import random

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
CUT_CARD = 22  # reshuffle between rounds with fewer cards than this


class card:
    def __init__(self, suit, rank):
        """Suit and rank are strings."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """For example 'Q of clubs'."""
        return f"{self.rank} of {self.suit}"

    def value(self):
        """Points with the ace high."""
        return 11 if self.rank == "A" else min(RANKS.index(self.rank) + 2, 10)

    def hilo(self):
        """Low cards are +1 and high cards are -1."""
        return (self.value() <= 6) - (self.value() >= 10)


class deck:
    def __init__(self):
        """52 cards, none of them seen."""
        self.cards = [card(suit, rank) for rank in RANKS
                      for suit in ("clubs", "diamonds", "hearts", "spades")]
        self.seen = []

    def shuffle(self):
        """Mix the undealt cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal a card and remember it for the count."""
        dealt = self.cards.pop()
        self.seen.append(dealt)
        return dealt


class hand:
    def __init__(self, owner="Player"):
        """Cards are numbered in the order they arrive."""
        self.owner = owner
        self.cards = {}

    def add(self, card):
        """File the card under the next number."""
        self.cards[len(self.cards) + 1] = card

    def showFirst(self):
        """Card number one."""
        print(f"{self.owner} up: {self.cards[1].cardInfo()}")

    def cardList(self):
        """All the cards."""
        print(*[held.cardInfo() for held in self.cards.values()], sep=" ~ ")

    def showHand(self):
        """Owner, cards, tally."""
        print(self.owner, end=": ")
        self.cardList()
        print("Tally", self.tally())

    def tally(self):
        """Soften aces one at a time."""
        values = [held.value() for held in self.cards.values()]
        total = sum(values)
        for _ in range(values.count(11)):
            total -= 10 if total > 21 else 0
        return total


def deal(shoe):
    """Return the two starting hands."""
    player, dealer = hand(), hand("Dealer")
    for side in (dealer, player, dealer, player):
        side.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    return player, dealer


def play_out(shoe, player, dealer):
    """Both turns, unless the player was dealt 21."""
    if player.tally() == 21:
        return
    action = ""
    while action != "s" and player.tally() < 21:
        action = input("h to hit, s to stand: ").lower()
        if action == "h":
            player.add(shoe.draw())
            player.showHand()
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(shoe.draw())


def net(mine, theirs):
    """+1, 0 or -1 for the player."""
    if mine > 21:
        return -1
    if theirs > 21 or mine > theirs:
        return 1
    return 0 if mine == theirs else -1


def quiz(shoe):
    """Ask for the running count, then show what has gone."""
    count = sum(gone.hilo() for gone in shoe.seen)
    guess = input("Quiz: what is the running count? (Enter skips) ").strip().lstrip("+")
    print("Spot on." if guess == str(count) else f"It is {count:+d}.")
    print("rank", *[f"{rank:>2}" for rank in RANKS])
    print("seen", *[f"{sum(gone.rank == rank for gone in shoe.seen):>2}" for rank in RANKS])


def main():
    """Play and count."""
    shoe, results = deck(), []
    shoe.shuffle()
    while True:
        player, dealer = deal(shoe)
        play_out(shoe, player, dealer)
        dealer.showHand()
        results.append(net(player.tally(), dealer.tally()))
        print({1: "Hand to you.", 0: "Hand pushed.", -1: "Hand to the dealer."}[results[-1]])
        print(f"Net {sum(results):+d} from {results.count(1)} won, "
              f"{results.count(-1)} lost, {results.count(0)} pushed")
        quiz(shoe)
        if input("n for the next hand, q to quit: ").lower() == "q":
            break
        if len(shoe.cards) < CUT_CARD:
            print("Cut card! New deck, and the count is back to zero.")
            shoe = deck()
            shoe.shuffle()


if __name__ == "__main__":
    main()

"""We just did exceptions in class, so every way a round can end is one."""
import random
from collections import Counter

VALUES = dict(zip("2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(),
                  [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]))


class RoundOver(Exception):
    """The parent of the three results."""


class Win(RoundOver):
    """Player won."""


class Loss(RoundOver):
    """Dealer won."""


class Draw(RoundOver):
    """Nobody won."""


class card:
    def __init__(self, suit, rank):
        """Save both parts."""
        self.suit = suit
        self.rank = rank

    def __repr__(self):
        """So that printing a list of cards looks right."""
        return self.cardInfo()

    def cardInfo(self):
        """Rank and suit."""
        return f"{self.rank} of {self.suit}"


class deck(list):
    def __init__(self):
        """A deck IS a list of cards."""
        super().__init__(card(suit, rank) for rank in VALUES
                         for suit in ("Clubs", "Hearts", "Spades", "Diamonds"))

    def shuffle(self):
        """Shuffle myself."""
        random.shuffle(self)

    def draw(self):
        """Pop myself."""
        return self.pop()


class hand(list):
    def __init__(self, owner="Player"):
        """A list with an owner."""
        super().__init__()
        self.owner = owner

    def add(self, card):
        """Another name for append."""
        self.append(card)

    def showFirst(self):
        """A slice with just the first card."""
        print(self.owner, self[:1], "...")

    def cardList(self):
        """The list prints itself."""
        print(self)

    def showHand(self):
        """Owner, list, tally."""
        print(self.owner, self, "->", self.tally())

    def tally(self):
        """Sorted so the aces come last, and an ace leaves room for the others."""
        points = sorted(VALUES[item.rank] for item in self)
        total = 0
        for index, value in enumerate(points):
            still_to_come = len(points) - index - 1
            total += 1 if value == 11 and total + 11 + still_to_come > 21 else value
        return total


def opening(pack, player, dealer):
    """Deal, and look for two-card 21s."""
    pack.shuffle()
    for target in (dealer, player) * 2:
        target.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() == dealer.tally() == 21:
        raise Draw("two blackjacks")
    if player.tally() == 21:
        raise Win("you have blackjack")
    if dealer.tally() == 21:
        raise Loss("the dealer has blackjack")


def player_part(pack, player):
    """Hit until standing, 21 or bust."""
    while True:
        try:
            wants_card = {"+": True, "=": False}[input("+ to hit, = to stand: ").strip()]
        except KeyError:
            print("Only + or = please")
            continue
        if not wants_card:
            return
        player.add(pack.draw())
        player.showHand()
        if player.tally() > 21:
            raise Loss("you went over")
        if player.tally() == 21:
            raise Win("you made exactly 21")


def dealer_part(pack, dealer, target):
    """The dealer draws. This always raises something."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() > 21:
        raise Win("the dealer went over")
    if dealer.tally() == target:
        raise Draw("same total")
    if dealer.tally() > target:
        raise Loss("the dealer is higher")
    raise Win("the dealer is lower")


def main():
    """Catch each result and count it by its class."""
    pack, player, dealer, caught = deck(), hand(), hand("Dealer"), Counter()
    while True:
        try:
            opening(pack, player, dealer)
            player_part(pack, player)
            dealer_part(pack, dealer, player.tally())
        except RoundOver as ending:
            dealer.showHand()
            print(f"{type(ending).__name__}: {ending}")
            caught[type(ending)] += 1
        print({kind.__name__: caught[kind] for kind in (Win, Loss, Draw)})
        # the cards go home again
        pack += player + dealer
        player.clear()
        dealer.clear()
        if input("> to play on, . to stop: ").strip() == ".":
            raise SystemExit


if __name__ == "__main__":
    main()

"""Blackjack with the ceremony of a real table: riffle, cut, burn, deal."""

import random
from collections import deque


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Keep the pair together."""
        self.face = (rank, suit)

    def cardInfo(self):
        """Such as 'Jack of Clubs'."""
        return "{} of {}".format(*self.face)


class deck:
    """The pack, with its top on the left."""

    def __init__(self):
        """New-pack order."""
        ranks = ["Ace"] + [str(pip) for pip in range(2, 11)] + ["Jack", "Queen", "King"]
        self.cards = deque(card(suit, rank) for suit in ("Hearts", "Clubs", "Diamonds", "Spades")
                           for rank in ranks)

    def riffle(self):
        """Split the pack and let the halves fall together unevenly."""
        middle = len(self.cards) // 2
        left, right = list(self.cards)[:middle], list(self.cards)[middle:]
        self.cards.clear()
        while left or right:
            half = left if random.randrange(len(left) + len(right)) < len(left) else right
            self.cards.appendleft(half.pop())

    def shuffle(self):
        """Seven riffles is meant to be enough, so twenty surely is."""
        for _ in range(20):
            self.riffle()

    def draw(self):
        """Slide off the top card."""
        return self.cards.popleft()


class hand:
    """A box on the felt."""

    def __init__(self, owner="Player"):
        """Nothing in the box."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Lay a card in the box."""
        self.cards.append(card)

    def showFirst(self):
        """Announce the up card."""
        print(f'"{self.owner} shows the {self.cards[0].cardInfo()}."')

    def cardList(self):
        """Return the names."""
        return ", ".join(laid.cardInfo() for laid in self.cards)

    def showHand(self):
        """Announce the hand."""
        print(f'"{self.owner}: {self.cardList()}. {self.tally()}."')

    def tally(self):
        """Count high, then take tens off for aces."""
        total = aces = 0
        for rank, _ in (laid.face for laid in self.cards):
            aces += rank == "Ace"
            total += int(rank) if rank.isdigit() else 11 if rank == "Ace" else 10
        while aces and total > 21:
            total, aces = total - 10, aces - 1
        return total


def ceremony(pack):
    """Shuffle, offer the cut, and burn the top card to the bottom."""
    pack.shuffle()
    place = input("Cut the pack: a number from 1 to 51, or Enter to decline. ").strip()
    if place.isdecimal() and 1 <= int(place) <= 51:
        pack.cards.rotate(-int(place))
    burned = pack.draw()
    pack.cards.append(burned)
    print(f"Burned: {burned.cardInfo()}")


def signals(pack, player):
    """At a real table you use your hand, not words."""
    while player.tally() < 21:
        signal = input("tap (hit) or wave (stand)? ").strip().lower()
        if signal in ("wave", "w"):
            break
        if signal in ("tap", "t"):
            player.add(pack.draw())
            player.showHand()


def call(player, dealer):
    """What the croupier says at the end."""
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        return "House"
    return "Push" if player.tally() == dealer.tally() else "Player"


def coup(pack, player, dealer):
    """Deal and play one round."""
    for box in (player, dealer, player, dealer):
        box.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    if player.tally() != 21 and dealer.tally() != 21:
        signals(pack, player)
        while player.tally() <= 21 and dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()


def main():
    """The same pack and the same two boxes all night."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    board = {"Player": 0, "House": 0, "Push": 0}
    while True:
        ceremony(pack)
        coup(pack, player, dealer)
        result = call(player, dealer)
        board[result] += 1
        print('"Push."' if result == "Push" else f'"{result} has it."')
        print("Rounds to: " + " / ".join(f"{side} {count}" for side, count in board.items()))
        for box in (player, dealer):
            pack.cards.extend(box.cards)
            box.cards = []
        if input("stay or leave? ").strip().lower().startswith("l"):
            break


if __name__ == "__main__":
    main()

"""Blackjack trainer. A coach works out the odds and stops you doing silly things."""

import random

VALUES = {"Ace": 1, "Jack": 10, "Queen": 10, "King": 10}
VALUES.update({str(number): number for number in range(2, 11)})


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name the card."""
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack that can leave out the cards on the table when it refills."""

    def __init__(self):
        """Start full."""
        self.on_table = []
        self.fill()

    def fill(self):
        """Make every card that is not in play."""
        busy = [each.cardInfo() for each in self.on_table]
        everything = [card(suit, rank) for rank in VALUES
                      for suit in ("Hearts", "Spades", "Diamonds", "Clubs")]
        self.cards = [each for each in everything if each.cardInfo() not in busy]

    def shuffle(self):
        """Mix the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal one, refilling first if needed."""
        if not self.cards:
            self.fill()
            self.shuffle()
        self.on_table.append(self.cards.pop())
        return self.on_table[-1]


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the up card."""
        print(f"{self.owner}'s up card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print a numbered list."""
        for place, each in zip("abcdefghijklmnop", self.cards):
            print(f"  {place}) {each.cardInfo()}")

    def showHand(self):
        """Show both totals when an ace could go either way."""
        print(self.owner)
        self.cardList()
        if self.low() != self.tally():
            print(f"  {self.low()} or {self.tally()}, best {self.tally()}")
        else:
            print(f"  hard {self.tally()}")

    def low(self):
        """Total with all aces as 1."""
        return sum(VALUES[each.rank] for each in self.cards)

    def tally(self):
        """Best total."""
        has_ace = any(each.rank == "Ace" for each in self.cards)
        return self.low() + 10 if has_ace and self.low() < 12 else self.low()


def risk(player):
    """Percent of the 13 ranks that would bust this hand."""
    return round(100 * sum(player.low() + value > 21 for value in VALUES.values()) / 13)


def wants_card(player):
    """Ask for a move, and double check the bad ones."""
    while True:
        print(f"Coach: {risk(player)}% chance you bust and lose if you hit.")
        move = input("Hit or stand? ").strip().lower()[:1]
        if move not in ("h", "s"):
            continue
        silly = (move == "h" and player.low() >= 17) or (move == "s" and player.tally() <= 11)
        if not silly or input("Coach: I wouldn't. Are you sure? (y/n) ").lower()[:1] == "y":
            return move == "h"


def play(pack):
    """Play out both hands and return their totals."""
    player, dealer = hand(), hand("Dealer")
    pack.on_table.clear()
    for seat in (player, dealer, player, dealer):
        seat.add(pack.draw())
    dealer.showFirst()
    player.showHand()
    natural = player.tally() == 21 or dealer.tally() == 21
    while not natural and player.tally() < 21 and wants_card(player):
        player.add(pack.draw())
        player.showHand()
    while not natural and player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())
    dealer.showHand()
    return player.tally(), dealer.tally()


def verdict(mine, theirs):
    """One word for the result."""
    if mine > 21 or mine < theirs < 22:
        return "lost"
    return "drew" if mine == theirs else "won"


def main():
    """Run the training session."""
    pack = deck()
    pack.shuffle()
    results = []
    while not results or input("Keep training? (y/n) ").lower()[:1] != "n":
        results.append(verdict(*play(pack)))
        print(f"You {results[-1]}.")
        for word in ("won", "lost", "drew"):
            count = results.count(word)
            print(f"  {word} {count}/{len(results)} ({count / len(results):.0%})")


if __name__ == "__main__":
    main()

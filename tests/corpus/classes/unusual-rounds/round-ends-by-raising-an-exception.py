"""Blackjack. A round can end in lots of places so I used an exception for it."""
import random
import sys


class card:
    def __init__(self, suit, rank):
        """Keep suit and rank."""
        self._suit = suit
        self._rank = rank

    def cardInfo(self):
        """Name the card."""
        return f"{self._rank} of {self._suit}"

    def value(self):
        """Value with the ace low."""
        try:
            return int(self._rank)
        except ValueError:
            return 1 if self._rank == "Ace" else 10


class deck:
    def __init__(self):
        """Create the pack."""
        ranks = [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"]
        self._cards = [card(suit, rank)
                       for suit in ("Clubs", "Hearts", "Spades", "Diamonds")
                       for rank in ranks]

    def shuffle(self):
        """Randomise the pack."""
        random.shuffle(self._cards)

    def draw(self):
        """Deal one card."""
        return self._cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Create an empty hand."""
        self.owner = owner
        self._cards = []

    def add(self, card):
        """Accept a card."""
        self._cards.append(card)

    def showFirst(self):
        """Print the visible card."""
        print(f"{self.owner} card: {self._cards[0].cardInfo()}")

    def cardList(self):
        """Print all cards."""
        print("; ".join(item.cardInfo() for item in self._cards))

    def showHand(self):
        """Print the hand with its total."""
        print(f"{self.owner} cards: ", end="")
        self.cardList()
        print(f"{self.owner} total: {self.tally()}")

    def tally(self):
        """Return the total."""
        values = [item.value() for item in self._cards]
        bonus = 10 if 1 in values and sum(values) <= 11 else 0
        return sum(values) + bonus


class RoundOver(Exception):
    """Carries the outcome and the reason."""


def choose(prompt):
    """Read 1 or 0 and return it."""
    while True:
        try:
            number = int(input(prompt))
            if number not in (0, 1):
                raise ValueError
            return number
        except ValueError:
            print("Error: please enter 1 or 0.")


def player_phase(pack, player, dealer):
    """Check for blackjack, then take hits."""
    if player.tally() == 21:
        if dealer.tally() == 21:
            raise RoundOver("DRAW", "you both have blackjack")
        raise RoundOver("WIN", "blackjack")
    while choose("Enter 1 to hit or 0 to stand: "):
        player.add(pack.draw())
        player.showHand()
        if player.tally() > 21:
            raise RoundOver("LOSE", "you went bust")
        if player.tally() == 21:
            raise RoundOver("WIN", "exactly 21")


def dealer_phase(pack, player, dealer):
    """Draw to 17 and end the round."""
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() > 21:
        raise RoundOver("WIN", "the dealer went bust")
    if dealer.tally() > player.tally():
        raise RoundOver("LOSE", "the dealer is higher")
    if dealer.tally() < player.tally():
        raise RoundOver("WIN", "the dealer is lower")
    raise RoundOver("DRAW", "same total")


def play(totals):
    """One round from deal to result."""
    pack, player, dealer = deck(), hand(), hand("Dealer")
    pack.shuffle()
    for receiver in (dealer, dealer, player, player):
        receiver.add(pack.draw())
    player.showHand()
    dealer.showFirst()
    try:
        player_phase(pack, player, dealer)
        dealer_phase(pack, player, dealer)
    except RoundOver as ending:
        outcome, reason = ending.args
        totals[outcome] += 1
        print(f"YOU {outcome} ({reason})")
    dealer.showHand()


def main():
    """Repeat rounds."""
    totals = {"WIN": 0, "LOSE": 0, "DRAW": 0}
    while True:
        play(totals)
        print("Wins={WIN} Losses={LOSE} Draws={DRAW}".format(**totals))
        if not choose("Enter 1 to play again or 0 to quit: "):
            sys.exit()


if __name__ == "__main__":
    main()

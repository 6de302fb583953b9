"""Vegas-style blackjack.

I renamed the camelCase methods because my linter kept complaining (PEP 8).
"""

import random
from enum import Enum

DECKS_IN_SHOE = 6
PENETRATION = 60


class Suit(Enum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"


class Card:
    """An immutable-ish playing card."""

    def __init__(self, suit, rank):
        """Store a Suit and a rank string."""
        self.suit = suit
        self.rank = rank

    def card_info(self):
        """Return the rank followed by the suit symbol."""
        return self.rank + self.suit.value

    @property
    def pips(self):
        """Hard value of the card, with an ace as one."""
        return {"A": 1, "J": 10, "Q": 10, "K": 10}.get(self.rank) or int(self.rank)


class Deck:
    """A casino shoe, so that counting cards is harder."""

    def __init__(self):
        """Load the shoe."""
        self.cards = [
            Card(suit, rank)
            for _ in range(DECKS_IN_SHOE)
            for suit in Suit
            for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        ]

    def shuffle(self):
        """Randomise the order."""
        random.shuffle(self.cards)

    def draw(self):
        """Slide one card out of the shoe."""
        return self.cards.pop()


class Hand:
    """Cards in front of one participant."""

    def __init__(self, owner="Player"):
        """Create an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Append a card."""
        self.cards.append(card)

    def show_first(self):
        """Print the up card and mask the hole card."""
        print(f"{self.owner:>7}: {self.cards[0].card_info()} ??")

    def card_list(self):
        """Return all the cards as one string."""
        return " ".join(card.card_info() for card in self.cards)

    def show_hand(self):
        """Print a one-line summary."""
        print(f"{self.owner:>7}: {self.card_list()}  ({self.tally()})")

    def is_soft(self):
        """Return True if an ace is being counted as eleven."""
        pips = [card.pips for card in self.cards]
        return 1 in pips and sum(pips) <= 11

    def tally(self):
        """Return the best total."""
        return sum(card.pips for card in self.cards) + (10 if self.is_soft() else 0)


def prompt(message, **options):
    """Loop until the user types one of the keyword names; return its value."""
    while (key := input(message).strip().lower()) not in options:
        print(f"Expected one of: {', '.join(options)}")
    return options[key]


def opening_hands(shoe):
    """Deal alternately, player first."""
    hands = Hand(), Hand("Dealer")
    for receiver in hands * 2:
        receiver.add(shoe.draw())
    return hands


def run_player(shoe, player):
    """Let the player act."""
    player.show_hand()
    while player.tally() < 21 and prompt("[h]it / [s]tand: ", h=True, s=False):
        player.add(shoe.draw())
        player.show_hand()


def run_dealer(shoe, dealer):
    """Play the dealer the way they do on the Strip."""
    # A soft 17 can't bust, so it isn't really 17 yet.
    while dealer.tally() < 17 or (dealer.tally() == 17 and dealer.is_soft()):
        dealer.add(shoe.draw())


def resolve(player, dealer):
    """Return the scoreboard column and a message."""
    if player.tally() > 21:
        return "Losses", "Bust. House wins."
    if dealer.tally() > 21:
        return "Wins", "Dealer busts. You win."
    if player.tally() == dealer.tally():
        return "Pushes", "Push."
    if player.tally() > dealer.tally():
        return "Wins", "You win."
    return "Losses", "House wins."


def main():
    """Run the table."""
    board = dict.fromkeys(("Wins", "Losses", "Pushes"), 0)
    shoe = None
    while True:
        if shoe is None or len(shoe.cards) < PENETRATION:
            shoe = Deck()
            shoe.shuffle()
        player, dealer = opening_hands(shoe)
        dealer.show_first()
        run_player(shoe, player)
        if player.tally() < 21:
            run_dealer(shoe, dealer)
        dealer.show_hand()
        column, message = resolve(player, dealer)
        board[column] += 1
        print(message)
        print("   ".join(f"{name}: {count}" for name, count in board.items()))
        if not prompt("Play again? [y/n]: ", y=True, n=False):
            break


if __name__ == "__main__":
    main()

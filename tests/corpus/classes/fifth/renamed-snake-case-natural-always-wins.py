"""Console blackjack. My editor warned about camelCase so I fixed the names."""

import itertools
import random
from collections import Counter

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = [str(n) for n in range(2, 11)] + ["J", "Q", "K", "A"]


class Card:
    """A playing card."""

    def __init__(self, suit: str, rank: str) -> None:
        """Keep the suit and rank."""
        self.suit = suit
        self.rank = rank

    def card_info(self) -> str:
        """Describe the card."""
        return f"{self.rank} of {self.suit}"

    @property
    def points(self) -> int:
        """Value of the card, with the ace high."""
        if self.rank == "A":
            return 11
        return int(self.rank) if self.rank.isdigit() else 10


class Deck:
    """A standard deck."""

    def __init__(self) -> None:
        """Build every suit and rank pair."""
        self.cards = [Card(*pair) for pair in itertools.product(SUITS, RANKS)]

    def shuffle(self) -> None:
        """Randomise the order."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self) -> Card:
        """Remove and return the last card."""
        return self.cards.pop()


class Hand:
    """Somebody's cards."""

    def __init__(self, owner: str = "Player") -> None:
        """Begin with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card: Card) -> None:
        """Receive a card."""
        self.cards.append(card)

    def show_first(self) -> None:
        """Print only the up card."""
        print(f"{self.owner}: {self.cards[0].card_info()}, <hidden>")

    def card_list(self) -> None:
        """Print the cards with commas between."""
        print(", ".join(card.card_info() for card in self.cards), end="")

    def show_hand(self) -> None:
        """Print owner, cards and total."""
        print(f"{self.owner}: ", end="")
        self.card_list()
        print(f" ({self.tally()})")

    def tally(self) -> int:
        """Total the hand, lowering aces as needed."""
        total = sum(card.points for card in self.cards)
        for card in self.cards:
            if card.rank == "A" and total > 21:
                total -= 10
        return total


def deal(deck: Deck, owner: str) -> Hand:
    """Return a starting hand."""
    new_hand = Hand(owner)
    new_hand.add(deck.draw())
    new_hand.add(deck.draw())
    return new_hand


def wants_card() -> bool:
    """Ask for a move. Only the first letter matters, so 'Hit' works too."""
    return input("hit / stand >>> ").lower()[0] == "h"


def compare(player: Hand, dealer: Hand) -> str:
    """Name the outcome when the player has not bust."""
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        return "win"
    return "push" if player.tally() == dealer.tally() else "loss"


def play_round() -> str:
    """Play one round and return the outcome."""
    deck = Deck()
    deck.shuffle()
    player, dealer = deal(deck, "Player"), deal(deck, "Dealer")
    dealer.show_first()
    player.show_hand()
    # nothing beats a blackjack, so return early
    if player.tally() == 21:
        print("Blackjack!")
        return "win"
    while wants_card():
        player.add(deck.draw())
        player.show_hand()
        if player.tally() > 21:
            print("Bust!")
            return "loss"
    while dealer.tally() < 17:
        dealer.add(deck.draw())
    dealer.show_hand()
    return compare(player, dealer)


def main() -> None:
    """Loop until the user exits."""
    stats = Counter()
    messages = {"win": "You win.", "loss": "You lose.", "push": "Push."}
    while True:
        outcome = play_round()
        stats[outcome] += 1
        print(messages[outcome])
        print(f"{stats['win']} wins / {stats['loss']} losses / {stats['push']} pushes")
        if input("Enter for a new round, q to quit >>> ").lower() == "q":
            break


if __name__ == "__main__":
    main()

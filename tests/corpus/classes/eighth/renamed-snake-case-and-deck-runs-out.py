"""A console Blackjack game."""

from dataclasses import dataclass
from enum import Enum
import random

LIMIT = 21
DEALER_MINIMUM = 17

Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")
Rank = Enum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")


@dataclass
class Card:
    """A single card."""

    rank: Rank
    suit: Suit

    def card_info(self) -> str:
        """Describe the card."""
        return f"{self.rank.name.title()} of {self.suit.name.title()}"


class Deck:
    """A standard pack."""

    def __init__(self) -> None:
        """Build one of every card."""
        self.cards = [Card(rank, suit) for suit in Suit for rank in Rank]

    def shuffle(self) -> None:
        """Randomise the order."""
        random.shuffle(self.cards)

    def draw_card(self) -> Card:
        """Take the top card."""
        return self.cards.pop()


class Hand:
    """Cards held by one participant."""

    def __init__(self, name: str = "Player") -> None:
        """Start empty."""
        self.name = name
        self.cards: list[Card] = []

    def add_card(self, new_card: Card) -> None:
        """Receive a card."""
        self.cards.append(new_card)

    def show_first(self) -> None:
        """Display the face-up card."""
        print(f"{self.name}: {self.cards[0].card_info()}, <hidden>")

    def card_list(self) -> str:
        """Join the card names with commas."""
        return ", ".join(card.card_info() for card in self.cards)

    def show_hand(self) -> None:
        """Display the full hand."""
        print(f"{self.name}: {self.card_list()} (score {self.score})")

    @property
    def score(self) -> int:
        """Best value of the hand."""
        low = sum(min(card.rank.value, 10) for card in self.cards)
        if any(card.rank is Rank.ACE for card in self.cards) and low + 10 <= LIMIT:
            return low + 10
        return low


def confirm(question: str) -> bool:
    """Ask a yes/no question until it is answered."""
    while (reply := input(f"{question} [y/n] ").casefold()) not in {"y", "n"}:
        print("Please enter y or n.")
    return reply == "y"


def deal_hand(deck: Deck, name: str) -> Hand:
    """Make a two card hand."""
    hand = Hand(name)
    hand.add_card(deck.draw_card())
    hand.add_card(deck.draw_card())
    return hand


def run_player(deck: Deck, player: Hand) -> None:
    """Offer cards to the player."""
    player.show_hand()
    while player.score < LIMIT and confirm("Hit?"):
        player.add_card(deck.draw_card())
        player.show_hand()


def run_dealer(deck: Deck, dealer: Hand) -> None:
    """Follow the house rule."""
    while dealer.score < DEALER_MINIMUM:
        dealer.add_card(deck.draw_card())
    dealer.show_hand()


def find_winner(player: Hand, dealer: Hand) -> str | None:
    """Return the winner's name, or None for a push."""
    if player.score > LIMIT:
        return dealer.name
    if player.score == dealer.score:
        return None
    standing = [hand for hand in (player, dealer) if hand.score <= LIMIT]
    return max(standing, key=lambda hand: hand.score).name


def main() -> None:
    """Run the game."""
    deck = Deck()
    results = {"Player": 0, "Dealer": 0, None: 0}
    while True:
        deck.shuffle()  # back to a full random pack for each round
        dealer, player = deal_hand(deck, "Dealer"), deal_hand(deck, "Player")
        dealer.show_first()
        run_player(deck, player)
        run_dealer(deck, dealer)
        winner = find_winner(player, dealer)
        results[winner] += 1
        print(f"Round goes to: {winner}" if winner else "Round is a push")
        print(f"Player {results['Player']} - {results['Dealer']} Dealer ({results[None]} pushed)")
        if not confirm("Play another round?"):
            return


if __name__ == "__main__":
    main()

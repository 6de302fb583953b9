"""
Blackjack
I renamed things to match PEP 8 since my editor kept underlining them.
"""

import random


class Card:
    """A single card."""

    def __init__(self, suit, rank):
        """Save suit and rank."""
        self.suit = suit
        self.rank = rank

    def card_info(self):
        """Readable name."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """52 cards."""

    SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
    RANKS = ("Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King")

    def __init__(self):
        """Build the deck."""
        self.cards = [Card(s, r) for s in self.SUITS for r in self.RANKS]

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self.cards)

    def draw(self):
        """Deal from the top."""
        return self.cards.pop()


class Hand:
    """Cards for one person."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Add a card."""
        self.cards.append(card)

    def show_first(self):
        """Print the up card."""
        print(f"{self.owner} shows {self.cards[0].card_info()}")

    def card_list(self):
        """Print all cards."""
        print(" | ".join(c.card_info() for c in self.cards))

    def show_hand(self):
        """Print everything."""
        print(f"{self.owner}:")
        self.card_list()
        print(f"Score: {self.tally()}")

    def tally(self):
        """Score the hand."""
        score = 0
        for c in self.cards:
            if isinstance(c.rank, int):
                score += c.rank
            elif c.rank != "Ace":
                score += 10
            elif score + 11 > 21:
                score += 1
            else:
                score += 11
        return score


def play_round(deck):
    """Play a round and give back the winner."""
    player, dealer = Hand(), Hand("Dealer")
    for _ in range(2):
        player.add(deck.draw())
        dealer.add(deck.draw())
    dealer.show_first()
    player.show_hand()
    while input("(h)it or (s)tand: ").lower() == "h":
        player.add(deck.draw())
        player.show_hand()
        if player.tally() > 21:
            return "Dealer"
    # Dealer's turn
    while dealer.tally() < player.tally():
        dealer.add(deck.draw())
    dealer.show_hand()
    if dealer.tally() > 21:
        return "Player"
    if dealer.tally() == player.tally():
        return "Nobody"
    return "Dealer"


def main():
    """Run the game."""
    deck = Deck()
    deck.shuffle()
    results = {"Player": 0, "Dealer": 0, "Nobody": 0}
    while True:
        winner = play_round(deck)
        results[winner] += 1
        print(f"{winner} wins this round.")
        print(f"Wins {results['Player']} | Losses {results['Dealer']} | Draws {results['Nobody']}")
        if input("Keep playing? (y/n): ").lower() != "y":
            break


if __name__ == "__main__":
    main()

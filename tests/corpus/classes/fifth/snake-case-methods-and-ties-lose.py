"""
Blackjack game.
Note: my editor kept underlining the method names so I let it fix them.
"""

import random


class Card:
    """A single card."""

    def __init__(self, suit: str, rank: str):
        """Save suit and rank."""
        self.suit = suit
        self.rank = rank

    def card_info(self) -> str:
        """Describe the card."""
        return f"{self.rank} ({self.suit})"


class Deck:
    """52 cards."""

    RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
    SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]

    def __init__(self):
        """Fill the deck."""
        self._cards = [Card(suit, rank) for suit in self.SUITS for rank in self.RANKS]

    def shuffle(self):
        """Randomize the order."""
        self._cards = random.sample(self._cards, len(self._cards))

    def draw(self) -> Card:
        """Hand out the next card."""
        return self._cards.pop()


class Hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Begin with no cards."""
        self.owner = owner
        self._cards = []

    def add(self, card):
        """Accept a card."""
        self._cards.append(card)

    def show_first(self):
        """Print the up card."""
        print(f"{self.owner:<7}| {self._cards[0].card_info()}")

    def card_list(self) -> str:
        """Return all cards as one string."""
        return ", ".join(card.card_info() for card in self._cards)

    def show_hand(self):
        """Print a table row for this hand."""
        print(f"{self.owner:<7}| {self.card_list()} | {self.tally()}")

    def tally(self) -> int:
        """Total the hand, doing the aces last."""
        others = [card.rank for card in self._cards if card.rank != "Ace"]
        total = sum(int(rank) if rank.isdigit() else 10 for rank in others)
        for _ in range(len(self._cards) - len(others)):
            total += 11 if total + 11 <= 21 else 1
        return total


class Game:
    """Runs the table."""

    def __init__(self):
        """Zero the counters."""
        self.rounds = 0
        self.wins = 0
        self.losses = 0

    def deal(self):
        """Set up a new round."""
        self.rounds += 1
        self.deck = Deck()
        self.deck.shuffle()
        self.player, self.dealer = Hand(), Hand("Dealer")
        for seat in (self.player, self.dealer) * 2:
            seat.add(self.deck.draw())
        print(f"\n===== Round {self.rounds} =====")
        self.dealer.show_first()
        self.player.show_hand()

    def player_phase(self):
        """Take the player's commands."""
        while self.player.tally() < 21:
            match input("Action [hit/stand]: ").strip().lower():
                case "hit" | "h":
                    self.player.add(self.deck.draw())
                    self.player.show_hand()
                case "stand" | "s":
                    return
                case _:
                    print("Unknown action.")

    def dealer_phase(self):
        """Play the dealer by the house rule."""
        while self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())

    def player_won(self) -> bool:
        """Check whether the player beat the dealer."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        return mine <= 21 and (theirs > 21 or mine > theirs)

    def settle(self):
        """Update and print the standings."""
        self.dealer.show_hand()
        if self.player_won():
            self.wins += 1
            print("Winner: Player")
        else:
            self.losses += 1
            print("Winner: Dealer")
        draws = self.rounds - self.wins - self.losses  # whatever is left over
        print(f"wins={self.wins} losses={self.losses} draws={draws}")

    def run(self):
        """Loop over rounds."""
        while True:
            self.deal()
            # no turns needed after a blackjack
            if self.player.tally() < 21:
                self.player_phase()
                self.dealer_phase()
            self.settle()
            if input("Continue? [Y/n]: ").strip().lower() in ("n", "no"):
                return


if __name__ == "__main__":
    Game().run()

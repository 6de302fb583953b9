"""A console Blackjack game.

I used PEP 8 names because my editor kept underlining the other ones.
"""

import random

TARGET = 21
DEALER_MINIMUM = 17


class Card:
    """A single card."""

    def __init__(self, rank, suit):
        """Store the rank and the suit."""
        self.rank = rank
        self.suit = suit

    def describe(self):
        """Return a readable name."""
        return f"{self.rank} of {self.suit.title()}"

    @property
    def points(self):
        """Return the highest value of this card."""
        named = {"Ace": 11, "King": 10, "Queen": 10, "Jack": 10}
        return named.get(self.rank) or int(self.rank)


class Deck:
    """A standard deck."""

    def __init__(self):
        """Create one card of every kind."""
        ranks = [str(pips) for pips in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
        suits = ["clubs", "spades", "diamonds", "hearts"]
        self.cards = [Card(rank, suit) for rank in ranks for suit in suits]

    def shuffle(self):
        """Reorder the deck at random."""
        random.shuffle(self.cards)

    def deal_card(self):
        """Give out the top card."""
        return self.cards.pop()


class Hand:
    """Somebody's cards."""

    def __init__(self, name):
        """Begin with nothing."""
        self.name = name
        self.cards = []

    def add_card(self, new_card):
        """Receive a card."""
        self.cards.append(new_card)

    def show_first(self):
        """Display the upcard."""
        print(f"{self.name} upcard ... {self.cards[0].describe()}")

    def list_cards(self):
        """Display all cards on a line."""
        print("; ".join(entry.describe() for entry in self.cards))

    def show_hand(self):
        """Display the name, the cards and the total."""
        print(f"{self.name} ... ", end="")
        self.list_cards()
        print(f"{self.name} total ... {self.get_total()}")

    def get_total(self):
        """Return the best total."""
        total = sum(entry.points for entry in self.cards)
        for entry in self.cards:
            # An ace drops from 11 to 1
            if entry.rank == "Ace" and total > TARGET:
                total -= 10
        return total


def choose(*words):
    """Let the user pick a word, or its first letter."""
    while True:
        typed = input(f"Choose {' or '.join(words)}: ").lower()
        for word in words:
            if typed in (word, word[0]):
                return word


def new_table():
    """Shuffle and deal."""
    source = Deck()
    source.shuffle()
    guest, dealer = Hand("Player"), Hand("Dealer")
    while len(dealer.cards) < 2:
        guest.add_card(source.deal_card())
        dealer.add_card(source.deal_card())
    return source, guest, dealer


def run_guest(source, guest):
    """Take the user's moves."""
    guest.show_hand()
    while guest.get_total() < TARGET:
        if choose("hit", "stand") == "stand":
            break
        guest.add_card(source.deal_card())
        guest.show_hand()


def run_dealer(source, dealer, must_play):
    """Complete and reveal the dealer's hand."""
    while must_play and dealer.get_total() < DEALER_MINIMUM:
        dealer.add_card(source.deal_card())
    dealer.show_hand()


def find_winner(guest_total, dealer_total):
    """Return who takes the round."""
    if guest_total > TARGET:
        return "Dealer"
    if guest_total == dealer_total:
        return "Nobody"
    return "Dealer" if guest_total < dealer_total <= TARGET else "Player"


def main():
    """Repeat rounds and keep their history."""
    history = []
    while not history or choose("continue", "quit") == "continue":
        source, guest, dealer = new_table()
        dealer.show_first()
        run_guest(source, guest)
        run_dealer(source, dealer, guest.get_total() < TARGET)
        history.append(find_winner(guest.get_total(), dealer.get_total()))
        print(f"{history[-1]} wins this round.")
        wins, losses, draws = map(history.count, ("Player", "Dealer", "Nobody"))
        print(f"So far: {wins} won, {losses} lost, {draws} drawn\n")


if __name__ == "__main__":
    main()
